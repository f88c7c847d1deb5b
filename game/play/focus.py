"""The meter that lets Focus slow the whole game.

A slowed tick is an ordinary tick that lasts twice as long on screen. So the meter counts ticks, and
no route, time or par depends on it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.events import GameEvent, Grazed, NearMiss, StarTaken, Threaded
from game.play.ship import Steer, ticks_in

SLOWED_SPEED = 0.5
"""How fast a slowed tick passes on screen."""
FULL = ticks_in(3 * SLOWED_SPEED)
"""Three real seconds."""

_GRAZE, _FEAT = ticks_in(0.1 * SLOWED_SPEED), ticks_in(0.5 * SLOWED_SPEED)
_REFILLS = {Grazed: _GRAZE, NearMiss: _FEAT, StarTaken: _FEAT, Threaded: _FEAT}


class Meter(NamedTuple):
    ticks: int = FULL
    """Slowed ticks left."""
    overdrawn: bool = False
    """Whether a tick was slowed with none left, as Assist allows."""

    @property
    def share(self) -> float:
        return self.ticks / FULL

    def after(self, steer: Steer, events: Iterable[GameEvent]) -> "Meter":
        ticks, overdrawn = self
        if steer.slow:
            ticks, overdrawn = max(0, ticks - 1), overdrawn or not ticks
        for event in events:
            ticks = min(FULL, ticks + _REFILLS.get(type(event), 0))
        return Meter(ticks, overdrawn)

    def applied_to(self, steer: Steer, assist: bool = False) -> Steer:
        """Holding Focus slows the game while that can be paid for, and otherwise only the ship."""
        if steer.focus and (self.ticks or assist):
            return Steer(steer.x, steer.y, slow=True)
        return steer
