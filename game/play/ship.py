"""The player's ship, and the input that moves it."""

from math import sqrt
from typing import NamedTuple

from game.physics.world import Point

TICKS_PER_SECOND = 60
RADIUS = 6.0
STRIDE = 240 / TICKS_PER_SECOND
RING = 160.0
"""In the campaign, the ship's centre stays this close to the origin."""
EDGE = 200 - RADIUS

FULL = 16
"""A held key, in the units of `Steer`. Dragging uses the whole numbers below it too."""


class Steer(NamedTuple):
    """The input of one tick. Whole numbers, so that a replay holds it exactly."""

    x: int = 0
    y: int = 0
    focus: bool = False


def confine(point: Point, in_ring: bool) -> Point:
    """The nearest place where the ship may be."""
    x, y = point
    if not in_ring:
        return max(-EDGE, min(EDGE, x)), max(-EDGE, min(EDGE, y))
    distance = sqrt(x * x + y * y)
    return point if distance <= RING else (x * RING / distance, y * RING / distance)


def move(position: Point, steer: Steer, in_ring: bool) -> Point:
    stride = STRIDE / 2 if steer.focus else STRIDE
    scale = stride / max(FULL, sqrt(steer.x * steer.x + steer.y * steer.y))
    return confine((position[0] + steer.x * scale, position[1] + steer.y * scale), in_ring)


def steer_toward(position: Point, target: Point) -> Steer:
    """Head for `target`, rounding down so as never to overshoot and turn back."""
    dx, dy = target[0] - position[0], target[1] - position[1]
    distance = sqrt(dx * dx + dy * dy)
    if distance > 2 * STRIDE:
        return Steer(round(dx * FULL / distance), round(dy * FULL / distance))
    scale = FULL / max(STRIDE, distance)
    return Steer(int(dx * scale), int(dy * scale))
