"""The window in points, and how the main screens divide it."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.box import Box
from game.ui.ports import Viewport
from game.ui.theme import ROW, UNIT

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


class Bench(NamedTuple):
    """Something to look at, with a bar and a panel of controls for it."""

    bar: Box
    view: Box
    panel: Box


def square_bench(page: Page, panel_height: float) -> Bench:
    """The largest square view that leaves the panel its height."""
    safe = page.safe
    if page.landscape:
        side = min(safe.h, safe.w - PANEL_WIDTH - UNIT)
        width = min(safe.w, side + 2 * UNIT + 1.25 * PANEL_WIDTH)
        view, rest = safe.centred(width, safe.h).left(side)
        bar, panel = rest.right(max(PANEL_WIDTH, rest.w - 2 * UNIT))[0].top(ROW)
        return Bench(bar, view.centred(side, side), panel)
    side = min(safe.w, safe.h - ROW - UNIT - panel_height)
    bar, rest = safe.centred(max(side, PANEL_WIDTH), safe.h).top(ROW)
    view, panel = rest.top(side)
    return Bench(bar, view.centred(side, side), panel.bottom(panel.h - UNIT)[0])


@lru_cache(maxsize=1)
def wide_bench(page: Page, panel_height: float) -> Bench:
    """A view of any shape, with all the room that the panel leaves."""
    if page.landscape:
        column, view = page.safe.right(max(PANEL_WIDTH, page.safe.w * 0.38))
        bar, panel = column.top(ROW)
        return Bench(bar, view.left(view.w - UNIT)[0], panel)
    bar, rest = page.safe.top(ROW)
    panel, view = rest.bottom(panel_height)
    return Bench(bar, view, panel)


class Cockpit(NamedTuple):
    """A campaign stage: the arena, with gauges at the top and controls under the thumbs."""

    arena: Box
    lives: Box
    time: Box
    score: Box
    buttons: Box
    left_hand: Box
    right_hand: Box


@lru_cache(maxsize=1)
def cockpit(page: Page) -> Cockpit:
    safe = page.safe
    if page.landscape:
        side = min(safe.h, safe.w - 2 * (3 * ROW + UNIT))
        arena = safe.centred(side, side)
        wing = min((safe.w - side) / 2 - UNIT, PAD_SIZE + 2 * UNIT)
        whole = safe.centred(side + 2 * (wing + UNIT), safe.h)
        gauge = 1.5 * ROW if page.roomy else ROW + UNIT
        lives, left = whole.left(wing)[0].top(gauge)
        time, left = left.top(gauge)
        buttons, right = whole.right(wing)[0].top(gauge)
        score, right = right.top(gauge)
        hands = [rest.bottom(wing + UNIT)[0] for rest in (left, right)]
        return Cockpit(arena, lives, time, score, buttons.centred(2 * ROW, ROW), *hands)
    bar, arena, hands_box = square_bench(page, 3 * ROW)
    buttons, gauges = bar.right(2 * ROW)
    lives, time, score = gauges.grid(3)
    right, left = hands_box.right(hands_box.w * 0.62)
    return Cockpit(arena, lives, time, score, buttons, left, right)


class Desk(NamedTuple):
    """Observe and Custom. The optional rows appear where there is room."""

    bar: Box
    view: Box
    modes: Box | None
    transport: Box
    tools: Box
    switches: Box | None
    hands: Box
    """The fields and arrows, or what replaces them during a run."""
    aside: Box | None


@lru_cache(maxsize=1)
def workshop_desk(page: Page) -> Desk:
    bar, view, rest = square_bench(page, 5 * ROW)
    modes = switches = aside = None
    if page.landscape and page.roomy:
        modes, rest = rest.top(ROW)
        rest = rest.top(2 * UNIT)[1]
    transport, rest = rest.top(ROW)
    tools, rest = rest.top(ROW)
    if rest.h >= PAD_SIZE + ROW:
        switches, rest = rest.bottom(ROW) if page.landscape else rest.top(ROW)
    if page.landscape and rest.h >= 6 * ROW:
        rest, aside = rest.top(3.5 * ROW + 2 * UNIT)
    hands = rest.centred(rest.w, max(3 * ROW, min(PAD_SIZE, rest.h - 2 * UNIT)))
    return Desk(bar, view, modes, transport, tools, switches, hands, aside)
