"""A simulation from start to finish, within stated limits."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import dist, floor, isfinite, sqrt
from typing import NamedTuple

from game.physics import Simulation, World, kinetic_energy
from game.physics.validity import LARGEST
from game.physics.world import State

MAX_COLLISIONS = 1_000_000
MAX_WORK = 10_000_000
"""Legs of the path, times the number of balls."""
MAX_ROWS = 10_000_000
"""For one ball. Two may have half as many, and so on."""

DEFAULT_INTERVALS = 1000

MAX_CORNERS = 20_000
"""Beyond this many, collisions are too dense for a plot to show one by one."""

_SLICE = 4000
"""The engine's budget between two looks at the limits: some hundredths of a second."""

_STEADY_CROSSINGS = 50
"""Balls that have crossed their range this often are taken to go on at the same pace."""

OnProgress = Callable[[float, int], None]
"""Told the share of the time simulated, and the number of collisions so far."""


class LimitError(ValueError):
    """A run that is too large. The message says which limit it passes, and what would fit."""


class Collision(NamedTuple):
    """One impulse. `balls` has one index for a wall, two for a pair."""

    t: float
    balls: tuple[int, ...]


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
    """One world on its way to time `until`, keeping its collisions."""

    def __init__(self, world: World, until: float, on_progress: OnProgress | None = None) -> None:
        if not 0 <= until <= LARGEST:
            raise ValueError(f"until must be between 0 and {LARGEST:g}, not {until:g}")
        self.world, self.until = world, until
        self.collisions: list[Collision] = []
        self.corners: list[tuple[float, State]] = []
        """The states on both sides of each of the first collisions, where a plot's lines turn."""
        self._simulation = Simulation(world)
        self._on_progress = on_progress
        self._work = self._work_at_forecast = 0
        self._range = max(ball.radius for ball in world.balls)

    @property
    def energy_lost(self) -> float:
        return self._simulation.energy_lost

    def state_at(self, t: float) -> State:
        """Move on to `t`, which may not be earlier than last time. Raises LimitError."""
        simulation = self._simulation
        while True:
            events, finished, legs = simulation.advance(t, _SLICE)
            for event in events:
                self.collisions.append(Collision(event.t, event.balls))
                if len(self.corners) < MAX_CORNERS:
                    self.corners += (event.t, event.before), (event.t, event.after)
            self._work += len(self.world.balls) * (len(legs) - finished)  # all but the open leg
            self._check_limits()
            if self._on_progress and self.until:
                self._on_progress(simulation.t / self.until, len(self.collisions))
            if finished:
                return simulation.state

    def _check_limits(self) -> None:
        t = self._simulation.t
        used = max(len(self.collisions) / MAX_COLLISIONS, self._work / MAX_WORK)
        if used > 1:
            raise LimitError(f"the run passes {self._nearest_limit()} at t = {t:.6g}; stop sooner")
        # Rather than make someone wait for a refusal, foresee it where the pace is steady.
        if self._work > self._work_at_forecast + _SLICE:
            self._work_at_forecast = self._work
            if self._is_steady() and used * self.until > 2 * t:
                raise LimitError(
                    f"the run would pass {self._nearest_limit()} near t = {t / used:.2g}; "
                    "stop sooner"
                )

    def _nearest_limit(self) -> str:
        if len(self.collisions) / MAX_COLLISIONS >= self._work / MAX_WORK:
            return f"the limit of {MAX_COLLISIONS:,} collisions"
        return f"this scene's limit of {MAX_WORK // len(self.world.balls):,} steps"

    def _is_steady(self) -> bool:
        """False for balls that fly apart, and during one burst of collisions: both end cheaply."""
        world, state = self.world, self._simulation.state
        for ball, (x, y, _, _) in zip(world.balls, state, strict=True):
            self._range = max(self._range, dist((ball.x, ball.y), (x, y)))
        speed = sqrt(2 * kinetic_energy(world, state) / sum(ball.mass for ball in world.balls))
        return speed * self._simulation.t > _STEADY_CROSSINGS * self._range
