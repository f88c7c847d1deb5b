"""Sparks: the slow bullets that a collision between two balls throws."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from game.physics import Event
from game.play import ship
from game.play.events import SparksThrown
from game.play.ship import TICKS_PER_SECOND

RADIUS = 4.0
STRIDE = 110 / TICKS_PER_SECOND
HOLLOW_TICKS = TICKS_PER_SECOND // 4
COOLDOWN_TICKS = TICKS_PER_SECOND
"""A collision this soon after a throw makes no sparks, so a rattle cannot fill the box."""

_COS, _SIN = 0.9238795325112867, 0.3826834323650898
_PATTERN = [
    (a * along, b * across)
    for along, across in ((_COS, _SIN), (_SIN, _COS))
    for a in (1, -1)
    for b in (1, -1)
]
"""Eight even directions, along and across the line of centres."""


class Spark(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float
    """It moves by (dx, dy) in each tick."""
    age: int = 0

    @property
    def hollow(self) -> bool:
        """Whether it is still harmless."""
        return self.age <= HOLLOW_TICKS


class Sparks:
    """The sparks in flight. They go straight, and end at the walls."""

    def __init__(self) -> None:
        self.flying: tuple[Spark, ...] = ()
        self._cooldown = 0

    def move(self) -> None:
        self._cooldown = max(0, self._cooldown - 1)
        self.flying = tuple(
            Spark(x + dx, y + dy, dx, dy, age + 1)
            for x, y, dx, dy, age in self.flying
            if abs(x + dx) <= ship.EDGE and abs(y + dy) <= ship.EDGE
        )

    def throw(self, collisions: Iterable[Event]) -> list[SparksThrown]:
        clash = next((event for event in collisions if len(event.balls) == 2), None)
        if clash is None or self._cooldown:
            return []
        self._cooldown = COOLDOWN_TICKS
        first, second = (clash.before[ball] for ball in clash.balls)
        dx, dy = second[0] - first[0], second[1] - first[1]
        scale = STRIDE / sqrt(dx * dx + dy * dy)
        dx, dy = dx * scale, dy * scale
        x, y = clash.point
        self.flying += tuple(
            Spark(x, y, along * dx - across * dy, along * dy + across * dx)
            for along, across in _PATTERN
        )
        return [SparksThrown((x, y))]
