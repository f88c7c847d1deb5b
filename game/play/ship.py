"""The player's ship, and the input that moves it."""

from math import sqrt
from typing import NamedTuple

from game.physics.world import Point

TICKS_PER_SECOND = 60
RADIUS = 6.0
STRIDE = 240 / TICKS_PER_SECOND
RING = 160.0
"""In the campaign, the ship's centre stays this close to the origin."""
SIDE = 400.0
"""Of the box."""
EDGE = SIDE / 2 - RADIUS

FULL = 16
"""A held key, in the units of `Steer`. Dragging uses the whole numbers below it too."""

_LAST_STEP = 4.0
_DRAG_TOLERANCE = 4.0
"""Both in the units of `Steer`, where 4 is one unit of the arena."""


class Steer(NamedTuple):
    """The input of one tick. Whole numbers, so that a replay holds it exactly."""

    x: int = 0
    y: int = 0
    focus: bool = False
    """Half the ship's stride."""
    slow: bool = False
    """The tick lasts twice as long on screen, which the Focus meter pays for."""


def ticks_in(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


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


def steer_toward(position: Point, target: Point, held: Steer) -> Steer:
    """The input that follows a finger to `target`. `held` is what this gave for the last tick.

    Every change of input lengthens a replay, so `held` is kept while it is nearly right. The ship
    never passes a target that stands still, and stops within a quarter unit of it on each axis.
    """
    # The way to the target in the units of Steer, of which FULL make a stride.
    dx, dy = (target[0] - position[0]) * FULL / STRIDE, (target[1] - position[1]) * FULL / STRIDE
    distance = sqrt(dx * dx + dy * dy)
    if distance < _LAST_STEP:
        return Steer(int(dx), int(dy))
    # Going half way in each tick smooths the jitter of touch events, for one tick of lag.
    speed = min(FULL, distance / 2)
    x, y = dx * speed / distance, dy * speed / distance
    error = sqrt((held.x - x) * (held.x - x) + (held.y - y) * (held.y - y))
    step_squared = held.x * held.x + held.y * held.y
    stops_short = 0 < step_squared <= held.x * dx + held.y * dy
    if stops_short and error <= _DRAG_TOLERANCE and not held.focus:
        return held
    return Steer(2 * round(x / 2), 2 * round(y / 2))
