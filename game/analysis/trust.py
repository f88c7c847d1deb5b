"""Which digits of a path hold: those that rounding and the step's length do not move.

The run is compared with its twin now and then. The moment at which they part is then found by
halving, from copies of both.
"""

from collections.abc import Callable
from math import dist, hypot, inf
from typing import NamedTuple

from game.analysis.report import LISTED_COLLISIONS, Estimate
from game.physics import Simulation, Tally, WorldError, energy
from game.physics.twin import AGREEMENT, NO_AGREEMENT, Extent, twin_of
from game.physics.work import FEW

_FIRST_LOOK, _FEWEST_LOOKS = 1e-9, 64
_SLICE = 1000
_TWINS_WORK, _SPARE_WORK = 8, 3000
"""The twin may take so many times the run's steps and impulses, and so many more."""
_SAME_INSTANT = 1e-12


class Comparison(NamedTuple):
    """Copies of the run and its twin at one time."""

    ours: Simulation
    theirs: Simulation
    size: float

    def balls(self) -> list[list[Estimate]]:
        """x, y, vx and vy for each."""
        pairs = list(zip(self.ours.state, self.theirs.state, strict=True))
        errors = [(dist(p[:2], q[:2]), dist(p[2:], q[2:])) for p, q in pairs]
        if len(errors) > FEW:  # among so many, some are sure to agree by luck
            errors = [(max(e[0] for e in errors), max(e[1] for e in errors))] * len(errors)
        fastest = max(self.size / (self.ours.t or inf), *(hypot(*p[2:]) for p, _ in pairs))
        return [
            [
                *(Estimate(value, place) for value in ours[:2]),
                *(Estimate(value, speed if speed <= fastest / 10 else inf) for value in ours[2:]),
            ]
            for (ours, _), (place, speed) in zip(pairs, errors, strict=True)
        ]

    def energies(self) -> list[Estimate]:
        """At the start, now, and lost in between."""
        ours, theirs = (
            (energy(run.world, run.world.start), energy(run.world, run.state), run.energy_lost)
            for run in (self.ours, self.theirs)
        )
        return [Estimate(p, abs(p - q)) for p, q in zip(ours, theirs, strict=True)]


class Check:
    """Whoever advances `simulation` must stop it at `next_look`, and call `look`."""

    def __init__(self, simulation: Simulation, until: float, on_work: Callable[[], None]) -> None:
        self._simulation, self._until, self._on_work = simulation, until, on_work
        self.twin = twin_of(simulation.world)
        self.next_look = _rounded(until * _FIRST_LOOK) or until
        """Infinite once the check is over."""
        self._extent = Extent(simulation.world)
        self._work_to_look = 24 + 4 * len(simulation.state)
        self._work = self._work_at_look = self._twins_work = 0
        self._twins_tally, self._twins_times = Tally(self.twin.world), list[float]()
        self._trusted = self.known = self._comparison(simulation, self.twin)
        """The end, if any digit holds there, or else the last moment that is trusted."""
        self.has_parted = False

    @property
    def trusted_until(self) -> float:
        return self._trusted.ours.t

    def look(self, work: int) -> None:
        """`work` counts the run's steps and impulses. A look waits until they outweigh its cost."""
        ours, t, until = self._simulation, self.next_look, self._until
        self._work = work
        self.next_look = min(until, _rounded(t + min(t, until / _FEWEST_LOOKS)))
        if t == until:
            self.next_look = inf
        elif work < self._work_at_look + self._work_to_look:
            return
        self._work_at_look = work
        self._extent.include(ours.state)
        twin = self._twin_at_end() if t == until else self._brought_to(t, self.twin)
        apart = self._apart(ours, twin)
        if apart > AGREEMENT and not self.has_parted:
            self._find_parting(min(t, self.twin.t))
        if apart > NO_AGREEMENT or twin is None:
            self.next_look, self.known = inf, self._trusted
        elif not self.has_parted:
            self._trusted = self.known = self._comparison(ours, twin)
        elif t == until:
            self.known = self._comparison(ours, twin)

    def time_of_collision(self, t: float) -> Estimate:
        """For one of the first few."""
        return Estimate(t, min((abs(t - other) for other in self._twins_times), default=0.0))

    def _comparison(self, ours: Simulation, theirs: Simulation) -> Comparison:
        return Comparison(ours.copy(), theirs.copy(), self._extent.size)

    def _apart(self, ours: Simulation, theirs: Simulation | None) -> float:
        return self._extent.apart(ours.state, theirs.state) if theirs else inf

    def _twin_at_end(self) -> Simulation | None:
        """A collision at the very end may fall just before or after it in the twin."""
        early = self._brought_to(self._until * (1 - _SAME_INSTANT), self.twin)
        if early is None:
            return None
        early, work = early.copy(), self._twins_work
        on_time = self._brought_to(self._until, self.twin)
        late = on_time and self._brought_to(self._until * (1 + _SAME_INSTANT), on_time.copy())
        if not (on_time and late) or self._twins_work == work:
            return on_time
        ours = self._simulation.state
        return min(
            (on_time, early, late),
            key=lambda twin: sum(dist(p[2:], q[2:]) for p, q in zip(ours, twin.state, strict=True)),
        )

    def _brought_to(self, t: float, twin: Simulation) -> Simulation | None:
        """None if the twin meets a limit that the run has not."""
        while self._twins_work < _TWINS_WORK * self._work + _SPARE_WORK:
            try:
                events, finished, legs = twin.advance(t, _SLICE)
            except WorldError:
                break
            self._twins_work += len(events) + max(0, len(legs) - 1)
            if twin is self.twin and self._twins_tally.count < 2 * LISTED_COLLISIONS:
                self._twins_times += [event.t for event in events if self._twins_tally.add(event)]
            if finished:
                return twin
            self._on_work()
        return None

    def _find_parting(self, late: float) -> None:
        """Move the last trusted moment as near to `late` as three digits allow."""
        self.has_parted, spent = True, self._twins_work
        while late > self._until * _FIRST_LOOK * _FIRST_LOOK:
            middle = _rounded((self.trusted_until + late) / 2)
            if not self.trusted_until < middle < late:
                break
            ours, self._twins_work = self._trusted.ours.copy(), 0
            while not ours.advance(middle, _SLICE).finished:
                self._on_work()
            theirs = self._brought_to(middle, self._trusted.theirs.copy())
            if theirs and self._apart(ours, theirs) <= AGREEMENT:
                self._trusted = Comparison(ours, theirs, self._extent.size)
            else:
                late = middle
        self._twins_work = spent


def _rounded(t: float) -> float:
    return float(f"{t:.3g}")
