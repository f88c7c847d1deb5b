"""A short message that shows over any screen and goes by itself."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist

from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH
from game.ui.toolkit.widgets import Button, Label, Picture, Plate, Slider, Widget

_LEAST_SECONDS = 2.0
_CHARACTERS_READ_IN_A_SECOND = 40
_WIDTH, _HEIGHT = 1.3 * PANEL_WIDTH, ROW + LINE / 2
_NARROW_HEIGHT = 2.5 * ROW
_SHAPES = (_WIDTH, _HEIGHT), (_WIDTH, ROW - UNIT), (4 * ROW, 2 * ROW), (2.5 * ROW, _NARROW_HEIGHT)


class Toast:
    def __init__(self) -> None:
        self.text, self._seconds_left = "", 0.0
        self._changed = False

    def show(self, text: str) -> None:
        self.text, self._changed = text, True
        self._seconds_left = _LEAST_SECONDS + len(text) / _CHARACTERS_READ_IN_A_SECOND

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass, and say whether the text has changed since the last call."""
        self._seconds_left -= dt
        if self.text and self._seconds_left <= 0:
            self.text, self._changed = "", True
        changed, self._changed = self._changed, False
        return changed

    def widgets(self, room: Box, safe: Box, under: Sequence[Widget]) -> list[Widget]:
        """In the middle of `room`, unless that would cover one of the controls `under` it."""
        if not self.text:
            return []
        box = room.centred(_WIDTH, _HEIGHT if room.w >= PANEL_WIDTH else _NARROW_HEIGHT)
        controls = tuple(each.box for each in under if isinstance(each, Button | Slider))
        if any(map(box.overlaps, controls)):
            seen = tuple(each.box for each in under if isinstance(each, Picture | Plate))
            box = _clearest_place(box, safe, controls, seen)
        return [Plate(box, theme.RAISED, theme.BLUE), Label(box.inset(UNIT, 2), self.text)]


@lru_cache(maxsize=2)
def _clearest_place(
    wanted: Box, safe: Box, controls: tuple[Box, ...], seen: tuple[Box, ...]
) -> Box:
    """Off the controls above all, then off what is to be `seen`, then near `wanted`."""
    edges = {y for box in (safe, *controls, *seen) for y in (box.y, box.y + box.h)}
    places = [
        Box(x, y, w, h)
        for w, h in ((min(safe.w, w), h) for w, h in _SHAPES)
        for x in (safe.centred(w, h).x, safe.x, safe.x + safe.w - w)
        for y in sorted({*edges, *(edge - h for edge in edges)})
        if safe.y <= y <= safe.y + safe.h - h
    ]

    def cost(place: Box) -> float:
        hidden = 100 * _share_covered(place, controls) + _share_covered(place, seen)
        return hidden + 0.2 * dist(place.centre, wanted.centre) / (safe.w + safe.h)

    return min(places, key=cost, default=wanted)


def _share_covered(place: Box, boxes: Sequence[Box]) -> float:
    area = 0.0
    for x, y, w, h in filter(place.overlaps, boxes):
        across = min(x + w, place.x + place.w) - max(x, place.x)
        area += across * (min(y + h, place.y + place.h) - max(y, place.y))
    return area / (place.w * place.h)


@lru_cache(maxsize=2)
def room_beside(arena: Box, safe: Box) -> Box:
    """The widest margin that the arena leaves: just under it, or at one side."""
    below = safe.bottom(safe.y + safe.h - arena.y - arena.h - UNIT)[0]
    left = safe.left(arena.x - safe.x - UNIT)[0]
    right = safe.right(safe.x + safe.w - arena.x - arena.w - UNIT)[0]
    side = right if right.w > left.w + UNIT else left
    return below.top(_HEIGHT)[0] if below.h > side.w else side
