"""An area on which several fingers may rest, while the one that moves does the dragging."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist, inf

from game.physics.world import Point
from game.ui.graphics.pen import Pen
from game.ui.toolkit.widgets import Control, Look

WOBBLE = 4.0
"""A finger that stays within this many points is resting."""
REST_SECONDS = 0.1
"""The finger that drags must rest this long before another can take over."""


@dataclass
class Trackpad(Control):
    """Invisible. `on_move` hears how far the dragging finger has moved, in points."""

    on_move: Callable[[float, float], object] = field(compare=False)

    def draw(self, pen: Pen, look: Look) -> None:
        """The thing that it moves shows what happens."""


class Fingers:
    """Those on a trackpad. One leads at a time, so a palm adds no jitter and two do not add up."""

    def __init__(self) -> None:
        self._places: dict[int, Point] = {}
        self._rests: dict[int, Point] = {}
        """Where each was when it came down, or when the leader was last seen to travel."""
        self._leader: int | None = None
        self._leader_rested = inf

    def update(self, dt: float) -> None:
        self._leader_rested += dt

    def move(self, finger: int, place: Point) -> Point:
        """How far this drags. A finger's first event only says where it is."""
        if finger not in self._places:
            self._places[finger] = self._rests[finger] = place
            if self._leader is None:
                self._leader, self._leader_rested = finger, inf
        start, self._places[finger] = self._places[finger], place
        travels = dist(place, self._rests[finger]) > WOBBLE
        if finger != self._leader:
            if not travels or self._leader_rested < REST_SECONDS:
                return 0.0, 0.0
            self._leader, start = finger, self._rests[finger]
        if travels:
            self._rests, self._leader_rested = dict(self._places), 0.0
        return place[0] - start[0], place[1] - start[1]

    def lift(self, finger: int) -> None:
        self._places.pop(finger, None)
        self._rests.pop(finger, None)
        if finger == self._leader:
            self._leader, self._leader_rested = None, inf

    def lose_places(self) -> None:
        """The page has moved under the fingers. That must not count as a drag."""
        self._places.clear()
        self._rests.clear()
