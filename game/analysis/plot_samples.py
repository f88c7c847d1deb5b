"""What a plot shows of a run: even samples, and the corners that collisions put between them."""

from collections.abc import Iterator
from heapq import merge
from operator import itemgetter

from game.analysis.run import Collisions, sample_times
from game.analysis.trajectory import Trajectory, tabulate
from game.physics import Event, World
from game.physics.world import State

MAX_INTERVALS = 5000
MAX_CORNERS = 20_000
"""Beyond this many, collisions are too dense for a plot to show one by one."""
MAX_MOTIONS = 400_000
"""Balls times samples, and balls times corners."""


class PlotSamples:
    def __init__(self, world: World) -> None:
        self._world, self._most = world, MAX_MOTIONS // len(world.balls)
        self._samples: list[tuple[float, State]] = []
        self._corners: list[tuple[float, State]] | None = []

    def times(self, until: float) -> Iterator[float]:
        return sample_times(until, until / min(MAX_INTERVALS, self._most) or None, ball_count=1)

    def take(self, t: float, state: State) -> None:
        self._samples.append((t, state))

    def note(self, events: list[Event]) -> None:
        if self._corners is None:
            return
        if len(self._corners) + 2 * len(events) >= min(MAX_CORNERS, self._most):
            self._corners = None
            return
        for event in events:
            self._corners += (event.t, event.before), (event.t, event.after)

    def trajectory(self, collisions: Collisions) -> Trajectory:
        samples = merge(self._corners or [], self._samples, key=itemgetter(0))
        return tabulate(self._world, samples, collisions)
