"""Samples of a run for plotting, with a ghost run beside it that started a hair away."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.physics import Simulation, World, WorldError
from game.physics.simulation import Progress
from game.physics.world import State

GHOST_OFFSET = 1e-6
_MOST_SAMPLES = 4500
"""Past this many, collisions are still counted but no longer drawn one by one."""


class Sample(NamedTuple):
    t: float
    state: State
    collisions: int
    ghost: State | None = None


class Trace:
    def __init__(self, world: World, spacing: float, with_ghost: bool) -> None:
        """Samples are taken at collisions, and otherwise about `spacing` apart."""
        self.simulation = Simulation(world)
        self.ghost = _ghost_of(world) if with_ghost else None
        self._spacing, self._collisions = spacing, 0
        self.samples = [Sample(0.0, world.start, 0, self.ghost.state if self.ghost else None)]

    def advance(self, until: float, budget: float) -> Progress:
        simulation, samples = self.simulation, self.samples
        progress = simulation.advance(until, budget)
        for count, event in enumerate(progress.events, self._collisions):
            if len(samples) < _MOST_SAMPLES:
                samples.append(Sample(event.t, event.before, count))
                samples.append(Sample(event.t, event.after, count + 1))
        self._collisions += len(progress.events)
        abreast = self.ghost and self.ghost.advance(simulation.t, 2 * budget).finished
        if simulation.t - samples[-1].t >= 0.99 * self._spacing:
            ghost = self.ghost.state if self.ghost and abreast else None
            samples.append(Sample(simulation.t, simulation.state, self._collisions, ghost))
        return progress

    def forget_before(self, t: float) -> None:
        self.samples = [sample for sample in self.samples[:-1] if sample.t >= t] + self.samples[-1:]


def _ghost_of(world: World) -> Simulation | None:
    """The same world with ball 1 moved a little, in the first direction that has room."""
    first = world.balls[0]
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        moved = replace(first, x=first.x + dx * GHOST_OFFSET, y=first.y + dy * GHOST_OFFSET)
        with suppress(WorldError):
            return Simulation(replace(world, balls=(moved, *world.balls[1:])))
    return None
