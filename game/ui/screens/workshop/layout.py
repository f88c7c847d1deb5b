"""Where things stand on the page in Observe and Custom."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PAD_SIZE, Page, square_split


class WorkshopLayout(NamedTuple):
    """Observe and Custom. The optional rows appear where there is room."""

    bar: Box
    view: Box
    modes: Box | None
    transport: Box
    tools: Box
    """Next to the arrows, so it has nothing to press while a ship is steered."""
    switches: Box | None
    hands: Box
    """The fields and arrows, or what replaces them during a run."""
    aside: Box | None


@lru_cache(maxsize=1)
def workshop_layout(page: Page) -> WorkshopLayout:
    bar, view, rest = square_split(page, 5 * ROW)
    modes = switches = aside = None
    if page.landscape and page.roomy:
        modes, rest = rest.top(ROW)
        rest = rest.top(2 * UNIT)[1]
    transport, rest = rest.top(ROW)
    if rest.h >= PAD_SIZE + 2 * ROW:
        switches, rest = rest.bottom(ROW) if page.landscape else rest.top(ROW)
    tools, rest = rest.top(ROW)
    if page.landscape and rest.h >= 6 * ROW:
        rest, aside = rest.top(3.5 * ROW + 2 * UNIT)
    hands = rest.centred(rest.w, max(3 * ROW, min(PAD_SIZE, rest.h - 2 * UNIT)))
    return WorkshopLayout(bar, view, modes, transport, tools, switches, hands, aside)
