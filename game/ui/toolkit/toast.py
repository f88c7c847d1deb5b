"""A short message that shows over any screen and goes by itself."""

from functools import lru_cache

from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH
from game.ui.toolkit.widgets import Label, Plate, Widget

_LEAST_SECONDS = 2.0
_CHARACTERS_READ_IN_A_SECOND = 40
_WIDTH, _HEIGHT = 1.3 * PANEL_WIDTH, ROW + LINE / 2
_NARROW_HEIGHT = 2.5 * ROW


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

    def widgets(self, room: Box) -> list[Widget]:
        if not self.text:
            return []
        box = room.centred(_WIDTH, _HEIGHT if room.w >= PANEL_WIDTH else _NARROW_HEIGHT)
        return [Plate(box, theme.RAISED, theme.BLUE), Label(box.inset(UNIT, 2), self.text)]


@lru_cache(maxsize=2)
def room_beside(arena: Box, safe: Box) -> Box:
    """The widest margin that the arena leaves: just under it, or at one side."""
    below = safe.bottom(safe.y + safe.h - arena.y - arena.h - UNIT)[0]
    left = safe.left(arena.x - safe.x - UNIT)[0]
    right = safe.right(safe.x + safe.w - arena.x - arena.w - UNIT)[0]
    side = right if right.w > left.w + UNIT else left
    return below.top(_HEIGHT)[0] if below.h > side.w else side
