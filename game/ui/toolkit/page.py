"""The window in points, and how the main screens divide it."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.host import Viewport

PANEL_WIDTH = 58 * UNIT
"""Fits the narrowest phone, with a margin."""
PAD_SIZE = 4 * ROW

# Every screen fits the smaller size of each pair. Past the larger, everything is drawn bigger.
_LANDSCAPE = (640, 360), (1040, 620)
_PORTRAIT = (360, 560), (480, 840)


class Page(NamedTuple):
    box: Box
    zoom: float
    """CSS pixels to a point."""
    landscape: bool

    @classmethod
    def of(cls, viewport: Viewport) -> "Page":
        width, height = max(1, viewport.width), max(1, viewport.height)
        landscape = width > 1.1 * height
        least, ample = (
            min(width / w, height / h) for w, h in (_LANDSCAPE if landscape else _PORTRAIT)
        )
        zoom = min(least, max(1.0, ample))
        return cls(Box(0, 0, width / zoom, height / zoom), zoom, landscape)

    @property
    def safe(self) -> Box:
        return self.box.inset(UNIT)

    @property
    def roomy(self) -> bool:
        return self.box.h >= 12 * ROW if self.landscape else self.box.h >= 16 * ROW


class SplitLayout(NamedTuple):
    """Something to look at, with a bar and a panel of controls for it."""

    bar: Box
    view: Box
    panel: Box


def square_split(page: Page, panel_height: float) -> SplitLayout:
    """The largest square view that leaves the panel its height."""
    safe = page.safe
    if page.landscape:
        side = min(safe.h, safe.w - PANEL_WIDTH - UNIT)
        width = min(safe.w, side + 2 * UNIT + 1.25 * PANEL_WIDTH)
        view, rest = safe.centred(width, safe.h).left(side)
        bar, panel = rest.right(max(PANEL_WIDTH, rest.w - 2 * UNIT))[0].top(ROW)
        return SplitLayout(bar, view.centred(side, side), panel)
    side = min(safe.w, safe.h - ROW - UNIT - panel_height)
    bar, rest = safe.centred(max(side, PANEL_WIDTH), safe.h).top(ROW)
    view, panel = rest.top(side)
    return SplitLayout(bar, view.centred(side, side), panel.bottom(panel.h - UNIT)[0])


@lru_cache(maxsize=1)
def wide_split(page: Page, panel_height: float) -> SplitLayout:
    """A view of any shape, with all the room that the panel leaves."""
    if page.landscape:
        column, view = page.safe.right(max(PANEL_WIDTH, page.safe.w * 0.38))
        bar, panel = column.top(ROW)
        return SplitLayout(bar, view.left(view.w - UNIT)[0], panel)
    bar, rest = page.safe.top(ROW)
    panel, view = rest.bottom(panel_height)
    return SplitLayout(bar, view, panel)
