"""How close things come to the ship, and the near misses that it earns by that."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from math import sqrt

from game.physics.world import Point

NEAR = 14.0
"""A pass begins when the ship comes this close to a ball's surface…"""
CLEAR = 30.0
"""…and ends only this far away, so that trembling beside a ball is still one pass."""


class Pass(Enum):
    """How the ship's pass by one ball is going."""

    NONE = auto()
    CLEAN = auto()
    SPOILT = auto()


def follow_passes(
    passes: Sequence[Pass], clearances: Sequence[float], hurt: bool
) -> tuple[tuple[Pass, ...], list[int]]:
    """The passes after a tick, and the balls whose pass ended clean in it: the near misses.

    `hurt` says that the ship was hit in the tick, or was still safe from a hit before it.
    """
    after, missed = [], []
    for ball, (current, clearance) in enumerate(zip(passes, clearances, strict=True)):
        if clearance <= NEAR and current is Pass.NONE:
            current = Pass.CLEAN
        if hurt and current is Pass.CLEAN:
            current = Pass.SPOILT
        if clearance > CLEAR:
            if current is Pass.CLEAN:
                missed.append(ball)
            current = Pass.NONE
        after.append(current)
    return tuple(after), missed


def closest_approach(points: list[Point]) -> float:
    """The least distance from the origin to the line through `points`."""
    least = min([x * x + y * y for x, y in points])
    for (x1, y1), (x2, y2) in pairwise(points):
        dx, dy = x2 - x1, y2 - y1
        if x1 * dx + y1 * dy < 0 < x2 * dx + y2 * dy:
            cross = x1 * dy - y1 * dx
            least = min(least, cross * cross / (dx * dx + dy * dy))
    return sqrt(least)
