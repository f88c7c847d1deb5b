"""When a quantity of a run changes sign."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from game.lab.timeline import Timeline
from game.physics.world import State

_HALVINGS = 30


def crossings(timeline: Timeline, read: Callable[[State], float]) -> Iterator[float]:
    """The times after the start at which `read` passes zero, found by bisection."""
    for before, after in pairwise(timeline.rows[1:]):
        positive = read(before.state) > 0
        if positive != (read(after.state) > 0):
            early, late = before.t, after.t
            for _ in range(_HALVINGS):
                middle = (early + late) / 2
                if (read(timeline.state_at(middle)) > 0) == positive:
                    early = middle
                else:
                    late = middle
            yield late
