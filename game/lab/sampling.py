"""Samples of a run for plotting, with a twin run beside it that started a hair away."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.physics import Simulation, World, WorldError
from game.physics.resolution import check_fall
from game.physics.simulation import Progress
from game.physics.world import State

TWIN_OFFSET = 1e-6
MOST_BALLS_PLOTTED = 6
_MOST_SAMPLES_BETWEEN = 32
"""Between two regular samples. Past this, only the collisions that set an extreme are kept."""


class Sample(NamedTuple):
    t: float
    state: State
    impulses: int
    """How many have happened. It puts in order the samples that share a time."""
    twin: State | None = None


class Sampler:
    """Advances a simulation and samples it: at collisions, and otherwise `spacing` apart."""

    def __init__(self, world: World, spacing: float, with_twin: bool, frozen: bool = False) -> None:
        self.simulation = Simulation(world, frozen=frozen)
        self.twin = _twin_of(world, frozen) if with_twin else None
        self._spacing, self._impulses = spacing, 0
        self.samples = [Sample(0.0, world.start, 0, self.twin.state if self.twin else None)]
        self._pending: list[Sample] = []
        """Samples of the collisions since the last regular one."""

    def advance(self, until: float, budget: float) -> Progress:
        simulation = self.simulation
        progress = simulation.advance(until, budget)
        check_fall(simulation.world, simulation.t, simulation.state)
        if len(simulation.state) <= MOST_BALLS_PLOTTED:
            for count, event in enumerate(progress.events, self._impulses):
                self._pending.append(Sample(event.t, event.before, count))
                self._pending.append(Sample(event.t, event.after, count + 1))
            if len(self._pending) > _MOST_SAMPLES_BETWEEN:
                self._pending = _envelope(self._pending)
        self._impulses += len(progress.events)
        try:
            abreast = self.twin and self.twin.advance(simulation.t, 2 * budget).finished
        except WorldError:  # that ends the twin, and not the run
            self.twin, abreast = None, False
        if progress.finished and simulation.t - self.samples[-1].t >= 0.99 * self._spacing:
            self.sample_now(self.twin.state if self.twin and abreast else None)
        return progress

    def sample_now(self, twin: State | None = None) -> None:
        simulation = self.simulation
        self.samples += self._pending
        self.samples.append(Sample(simulation.t, simulation.state, self._impulses, twin))
        self._pending = []

    def forget_before(self, t: float) -> None:
        self.samples = [sample for sample in self.samples[:-1] if sample.t >= t] + self.samples[-1:]


def _envelope(samples: list[Sample]) -> list[Sample]:
    """The first, the last, and those where a ball's coordinate or velocity is least or greatest."""
    kept = {0, len(samples) - 1}
    for ball in zip(*(sample.state for sample in samples), strict=True):
        for column in zip(*ball, strict=True):
            kept |= {column.index(min(column)), column.index(max(column))}
    return [samples[index] for index in sorted(kept)]


def _twin_of(world: World, frozen: bool) -> Simulation | None:
    """The same world with ball 1 moved a little, in the first direction that has room."""
    first = world.balls[0]
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        moved = replace(first, x=first.x + dx * TWIN_OFFSET, y=first.y + dy * TWIN_OFFSET)
        with suppress(WorldError):
            return Simulation(replace(world, balls=(moved, *world.balls[1:])), frozen=frozen)
    return None
