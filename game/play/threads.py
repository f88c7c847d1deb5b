"""Threading: flying across the tether, the line between two balls that are close together."""

from itertools import combinations
from math import sqrt
from typing import NamedTuple

from game.physics.world import Point, State
from game.play.events import Threaded

LONGEST_TETHER = 150.0
"""The centres of the two balls must be closer than this as the ship crosses."""
WELL_CLEAR = 15.0
"""The ship must go from this far on one side of the line to this far on the other…"""
OWN_TRAVEL = 20.0
"""…and fly this much of it, since the line of a turning pair also sweeps over a parked ship."""


class _Crossing(NamedTuple):
    side: float
    """The side on which the ship was last well clear: 1 for left, −1 for right, 0 for neither."""
    travel: float = 0.0
    """How far it has flown toward the other side since then."""
    crossed: bool = False
    between: bool = False
    """Whether it crossed between the balls, while they were close enough."""


class Threads:
    """Watches every pair of balls. One thread counts, and then none until a star is taken."""

    def __init__(self, balls: int) -> None:
        self._pairs = tuple(combinations(range(balls), 2))
        self._crossings: dict[tuple[int, int], _Crossing] = {}
        self.count = 0
        self.ready = True
        """Whether a thread would count now."""

    def open_pairs(self, state: State) -> list[tuple[int, int]]:
        """The pairs whose tether can be threaded at `state`."""
        if not self.ready:
            return []
        return [(i, j) for i, j in self._pairs if _span(state, i, j)[2] < LONGEST_TETHER]

    def tick(self, start: Point, end: Point, state: State, hurt: bool) -> list[Threaded]:
        """Follow a tick that took the ship from `start` to `end`, and the balls to `state`."""
        # A new dict for each tick, so that a copy of the run shares nothing that changes.
        before, self._crossings = self._crossings, {}
        if hurt or not self.ready:
            return []
        for pair in self._pairs:
            dx, dy, length = _span(state, *pair)
            x, y = end[0] - state[pair[0]][0], end[1] - state[pair[0]][1]
            left = (dx * y - dy * x) / length
            side, travel, crossed, between = before.get(pair, _Crossing(0.0))
            travel -= side * (dx * (end[1] - start[1]) - dy * (end[0] - start[0])) / length
            if side * left >= 0:
                crossed = between = False
            elif not crossed:
                crossed = True
                between = length < LONGEST_TETHER and 0 < x * dx + y * dy < length * length

            if abs(left) < WELL_CLEAR:
                self._crossings[pair] = _Crossing(side, travel, crossed, between)
            elif between and travel >= OWN_TRAVEL:
                self.count, self.ready, self._crossings = self.count + 1, False, {}
                return [Threaded(end, pair)]
            else:
                self._crossings[pair] = _Crossing(1.0 if left > 0 else -1.0)
        return []


def _span(state: State, first: int, second: int) -> tuple[float, float, float]:
    """The vector from one ball to another, and its length."""
    dx, dy = state[second][0] - state[first][0], state[second][1] - state[first][1]
    return dx, dy, sqrt(dx * dx + dy * dy)
