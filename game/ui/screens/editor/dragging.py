"""Moving things in a view: with a pointer, or with the arrows."""

from collections.abc import Callable, Iterable
from math import dist
from typing import NamedTuple

from game.physics.world import Point
from game.play.ship import FULL, Steer
from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import DragArea
from game.ui.views.camera import Camera

REPEAT_DELAY = 0.2
REPEAT_RATE = 130
"""An arrow moves a thing by one step and then, if held, by this many a second."""


class Grip(NamedTuple):
    """Something that can be taken hold of. Lengths are the world's."""

    handle: Point
    place: Point
    """The point that a drag moves. It differs from `handle` if it is out of sight."""
    radius: float
    select: Callable[[], object]
    move: Callable[[Point], object]


class Dragging:
    def __init__(self) -> None:
        self._grip: Grip | None = None
        self._start: Point = (0.0, 0.0)

    def area(
        self,
        box: Box,
        camera: Camera,
        grips: Callable[[], Iterable[Grip]],
        on_miss: Callable[[str, float, float], object] = lambda phase, x, y: None,
    ) -> DragArea:
        """`on_miss` hears the whole of a gesture that began on nothing."""

        def on_pointer(phase: str, x: float, y: float) -> None:
            point = camera.world_at(x, y)
            if phase == "down":
                self._grip, self._start = _nearest(grips(), point, camera.scale), point
            if self._grip is None:
                on_miss(phase, x, y)
            elif phase == "down":
                self._grip.select()
            elif phase == "move":
                (x, y), (from_x, from_y) = self._grip.place, self._start
                self._grip.move((x + point[0] - from_x, y + point[1] - from_y))

        return DragArea(box, "arena", on_pointer)


def _nearest(grips: Iterable[Grip], point: Point, scale: float) -> Grip | None:
    in_reach = [
        grip
        for grip in grips
        if dist(point, grip.handle) * scale <= max(ROW / 2, grip.radius * scale + UNIT)
    ]
    return min(in_reach, key=lambda grip: dist(point, grip.handle), default=None)


class KeyRepeat:
    """Turns held arrows into steps."""

    def __init__(self) -> None:
        self._held_for: float | None = None

    @property
    def repeating(self) -> bool:
        return self._held_for is not None and self._held_for > REPEAT_DELAY

    def steps(self, steer: Steer, dt: float) -> Point:
        if not (steer.x or steer.y):
            self._held_for = None
            return 0.0, 0.0
        if self._held_for is None:
            count = 1
        elif self.repeating:
            count = max(1, round(dt * (REPEAT_RATE / 4 if steer.focus else REPEAT_RATE)))
        else:
            count = 0
        self._held_for = (self._held_for or 0.0) + dt
        return count * steer.x / FULL, count * steer.y / FULL
