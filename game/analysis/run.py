"""A simulation from start to finish, within stated limits."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import floor, isfinite

from game.analysis.pace import Pace
from game.analysis.progress import OnProgress
from game.analysis.report import Report
from game.physics import Event, Simulation, World, energy
from game.physics.resolution import check_fall
from game.physics.validity import LARGEST
from game.physics.world import State

MAX_COLLISIONS = 1_000_000
MAX_WORK = 10_000_000
"""Legs of the path, times the number of balls."""
MAX_ROWS = 10_000_000
"""For one ball. Two may have half as many, and so on."""

DEFAULT_INTERVALS = 1000

_SLICE = 1000
"""The engine's budget between two looks at the limits: some milliseconds."""

_SLICES_TO_FORECAST = 20
_LEAST_TO_FORECAST = 5e-4
"""The share of a limit that must be used before the rest is foretold from it."""

Collisions = list[tuple[float, tuple[int, ...]]]
"""The time and balls of each. Plain tuples, which the garbage collector need not watch."""

OnEvents = Callable[[list[Event]], None]


class LimitError(ValueError):
    """A run that is too large. The message says which limit it passes, and what would fit."""


def sample_times(until: float, every: float | None, ball_count: int) -> Iterator[float]:
    """0, `every`, twice that and so on, as far as `until`."""
    if every is None:
        every = until / DEFAULT_INTERVALS or 1.0
    if not (isfinite(every) and every > 0):
        raise ValueError(f"the time between rows must be greater than 0, not {every:g}")
    most = MAX_ROWS // ball_count
    if until / every > most:
        raise LimitError(
            f"a row every {every:g} s until t = {until:g} passes this scene's limit "
            f"of {most:,} rows; space them further apart"
        )
    # As a fraction, three steps of 0.1 come to 0.3 and not 0.30000000000000004.
    simple = Fraction(every).limit_denominator(10**9)
    top, bottom = (simple if float(simple) == every else every).as_integer_ratio()
    last = floor(until / every * (1 + 1e-14))
    return (min(count * top / bottom, until) for count in range(last + 1))


class BoundedRun:
    """One world on its way to time `until`. It keeps the collisions, and tells its `listeners`.

    With `forecast`, a run that is on course to pass a limit is refused without the wait.
    """

    def __init__(
        self,
        world: World,
        until: float,
        on_progress: OnProgress | None = None,
        *,
        step_scale: float = 1.0,
        forecast: bool = True,
    ) -> None:
        if not 0 <= until <= LARGEST:
            raise ValueError(f"until must be between 0 and {LARGEST:g}, not {until:g}")
        self.world, self.until = world, until
        self.collisions: Collisions = []
        self.listeners: list[OnEvents] = []
        self._simulation = Simulation(world, step_scale=step_scale)
        self._on_progress = on_progress
        self._pace = Pace(self._simulation) if forecast else None
        self._most_steps = int(MAX_WORK // len(world.balls) / step_scale)
        self._steps = self._slices = 0
        self._last_leg: object = None

    def state_at(self, t: float) -> State:
        """Move on to `t`, which may not be earlier than last time. Raises LimitError, or WorldError
        for balls that stray too far."""
        simulation, finished = self._simulation, False
        while not finished:
            events, finished, legs = simulation.advance(t, _SLICE)
            self.collisions += [(event.t, event.contact.balls) for event in events]
            for listener in self.listeners:
                listener(events)
            if legs:  # the first may be one that the last slice began
                self._steps += len(legs) - (legs[0] is self._last_leg)
                self._last_leg = legs[-1]
            self._check_limits()
            if self._on_progress and self.until:
                done = f"simulated, {len(self.collisions):,} collisions"
                self._on_progress(simulation.t / self.until, done)
        check_fall(self.world, t, simulation.state)
        return simulation.state

    def report(self, title: str) -> Report:
        world, state = self.world, self.state_at(self.until)
        return Report(
            title=title,
            t=self.until,
            balls=state,
            collisions=self.collisions,
            start_energy=energy(world, world.start),
            end_energy=energy(world, state),
            energy_lost=None if world.is_elastic else self._simulation.energy_lost,
        )

    def _check_limits(self) -> None:
        t, collisions = self._simulation.t, len(self.collisions)
        if collisions / MAX_COLLISIONS >= self._steps / self._most_steps:
            used, limit = collisions / MAX_COLLISIONS, f"the limit of {MAX_COLLISIONS:,} collisions"
        else:
            used = self._steps / self._most_steps
            limit = f"this scene's limit of {self._most_steps:,} steps"
        if used > 1:
            raise LimitError(f"the run passes {limit} at t = {t:.6g}; stop sooner")
        self._slices += 1
        if not self._pace or self._slices % _SLICES_TO_FORECAST or used < _LEAST_TO_FORECAST:
            return
        if used * self.until > self._pace.doubt(self._steps, collisions) * t:
            raise LimitError(f"the run would pass {limit} near t = {t / used:.2g}; stop sooner")
