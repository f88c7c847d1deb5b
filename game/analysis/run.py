"""A simulation from start to finish, within stated limits."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import dist, floor, inf, isfinite, sqrt
from operator import itemgetter
from typing import Protocol

from game.analysis.progress import OnProgress
from game.analysis.report import LISTED_COLLISIONS, Report
from game.analysis.trust import Check
from game.physics import Event, Simulation, Tally, World, WorldError, energy, kinetic_energy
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
"""The share of a limit that must be used before the rest is predicted from it."""
_STEADY_CROSSINGS = 50
"""Balls that have crossed their range this often are taken to go on at the same pace."""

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


class CollisionLog:
    """Keeps a run's collisions, and passes its events on to the `listeners`."""

    def __init__(self, world: World) -> None:
        self.listeners: list[OnEvents] = []
        self.impulses: Collisions = []
        self.visible = self.impulses if world.is_elastic else []
        """Those that a person would see as collisions."""
        self._tally = None if world.is_elastic else Tally(world)

    def add(self, events: list[Event]) -> None:
        self.impulses += [(event.t, event.contact.balls) for event in events]
        if self._tally:
            self.visible += [(event.t, event.balls) for event in events if self._tally.add(event)]
        for listener in self.listeners:
            listener(events)

    def progress(self) -> str:
        return f"simulated, {len(self.visible):,} collisions"


class AnyRun(Protocol):
    """A world on its way to time `until`, in floats or in exact numbers."""

    until: float
    log: CollisionLog

    @property
    def trusted_until(self) -> float | None: ...

    def state_at(self, t: float) -> State: ...

    def report(self, title: str) -> Report: ...


class BoundedRun:
    """One world on its way to time `until`.

    With `check`, it finds how far it can be trusted. With `forecast`, a run that is on course to
    pass a limit is refused without the wait.
    """

    def __init__(
        self,
        world: World,
        until: float,
        on_progress: OnProgress | None = None,
        *,
        check: bool = True,
        forecast: bool = True,
    ) -> None:
        if not 0 <= until <= LARGEST:
            raise ValueError(f"until must be between 0 and {LARGEST:g}, not {until:g}")
        self.world, self.until = world, until
        self._simulation = Simulation(world)
        self.log = CollisionLog(world)
        self.check = Check(self._simulation, until, self._tell_progress) if check else None
        self._on_progress = on_progress
        self._pace = Pace(self._simulation) if forecast else None
        self._most_steps = MAX_WORK // len(world.balls)
        self._steps = self._slices = 0
        self._limit_used = 0.0
        self._last_leg: object = None

    @property
    def trusted_until(self) -> float | None:
        """So far, if it is checked."""
        return self.check.trusted_until if self.check else None

    def state_at(self, t: float) -> State:
        """Move on to `t`, which may not be earlier than last time. Raises LimitError, or WorldError
        where the engine cannot go on."""
        while self.check and self.check.next_look <= t:
            self._advance(self.check.next_look)
            self.check.look(self._steps + len(self.log.impulses))
        self._advance(t)
        check_fall(self.world, t, self._simulation.state)
        return self._simulation.state

    def report(self, title: str) -> Report:
        world, state = self.world, self.state_at(self.until)
        report = Report(
            title=title,
            names=[ball.name for ball in world.balls],
            t=self.until,
            balls=state,
            collisions=self.log.impulses,
            visible=self.log.visible,
            start_energy=energy(world, world.start),
            end_energy=energy(world, state),
            energy_lost=None if world.is_elastic else self._simulation.energy_lost,
            trusted_until=self.trusted_until,
        )
        return replace(report, known=self._known(report, self.check)) if self.check else report

    def _known(self, report: Report, check: Check) -> Report:
        t, (start, end, lost) = check.known.ours.t, check.known.energies()
        impulses, visible = (
            collisions[: bisect_right(collisions, t, key=itemgetter(0))]
            for collisions in (self.log.impulses, self.log.visible)
        )
        listed = [(check.time_of_collision(t), balls) for t, balls in visible[:LISTED_COLLISIONS]]
        return replace(
            report,
            t=t,
            balls=check.known.balls(),
            collisions=impulses,
            visible=[*listed, *visible[LISTED_COLLISIONS:]],
            start_energy=start,
            end_energy=end,
            energy_lost=None if self.world.is_elastic else lost,
        )

    def _advance(self, t: float) -> None:
        finished = False
        while not finished:
            events, finished, legs = self._simulation.advance(t, _SLICE)
            self.log.add(events)
            if legs:  # the first may be one that the last slice began
                self._steps += len(legs) - (legs[0] is self._last_leg)
                self._last_leg = legs[-1]
            self._check_limits()
            self._tell_progress()

    def _tell_progress(self) -> None:
        if self._on_progress and self.until:
            t = self._simulation.t
            if self.check and self.check.next_look < inf:
                t = (t + 2 * self.check.twin.t) / 3  # the twin has twice the steps
            self._on_progress(t / self.until, self.log.progress(), self._limit_used)

    def _check_limits(self) -> None:
        t, collisions = self._simulation.t, len(self.log.impulses)
        if collisions / MAX_COLLISIONS >= self._steps / self._most_steps:
            used, limit = collisions / MAX_COLLISIONS, f"the limit of {MAX_COLLISIONS:,} collisions"
        else:
            used = self._steps / self._most_steps
            limit = f"this scene's limit of {self._most_steps:,} steps"
        self._limit_used = used
        if used > 1:
            raise LimitError(f"the run passes {limit} at t = {t:.6g}; stop sooner")
        self._slices += 1
        if not self._pace or self._slices % _SLICES_TO_FORECAST or used < _LEAST_TO_FORECAST:
            return
        if used * self.until > self._pace.doubt(self._steps, collisions) * t:
            raise LimitError(f"the run would pass {limit} near t = {t / used:.2g}; stop sooner")


def trusted_until(world: World, until: float) -> float:
    """How long the path can be trusted, up to `until`. It simulates no further than it must."""
    run = BoundedRun(world, until, forecast=False)
    assert run.check
    with suppress(LimitError, WorldError):
        while run.check.next_look < inf and not run.check.has_parted:
            run.state_at(run.check.next_look)
    return run.check.trusted_until


class Pace:
    """Whether a run's work so far predicts the rest, so that a hopeless one is refused early."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, balls = simulation, simulation.world.balls
        self._range = max(ball.radius for ball in balls)
        self._energy_lost = 0.0
        masses = [ball.mass for ball in balls if ball.mass]
        self._mass = sum(masses)
        # A heavy ball that squeezes a light one makes about π·√(mass ratio) collisions at once.
        self._longest_burst = 10 * len(balls) * sqrt(max(masses) / min(masses))

    def doubt(self, steps: int, collisions: int) -> float:
        """By what factor the work per simulated second might yet fall. It has no bound for balls
        that fly apart or lose energy, or during one burst of collisions: all those end cheaply."""
        simulation, world = self._simulation, self._simulation.world
        for ball, (x, y, _, _) in zip(world.balls, simulation.state, strict=True):
            self._range = max(self._range, dist((ball.x, ball.y), (x, y)))
        lost_before, self._energy_lost = self._energy_lost, simulation.energy_lost
        if self._energy_lost > lost_before:
            return inf
        travelled = simulation.t * sqrt(2 * kinetic_energy(world, simulation.state) / self._mass)
        if travelled > _STEADY_CROSSINGS * self._range:
            return 2.0
        in_burst = steps / 2 < collisions < self._longest_burst
        if world.box and world.is_elastic and travelled and not in_burst:
            # At worst they began close together, and will thin out over the whole box.
            spread = max(world.box) / travelled
            return 2.0 + 10 * spread * spread
        return inf
