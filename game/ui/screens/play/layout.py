"""Where things stand on the page during a run."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PAD_SIZE, Page, square_split


class PlayLayout(NamedTuple):
    """A campaign stage: the arena, with gauges at the top and controls under the thumbs."""

    arena: Box
    lives: Box
    time: Box
    score: Box
    buttons: Box
    left_hand: Box
    right_hand: Box


@lru_cache(maxsize=1)
def play_layout(page: Page) -> PlayLayout:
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
        return PlayLayout(arena, lives, time, score, buttons.centred(2 * ROW, ROW), *hands)
    bar, arena, hands_box = square_split(page, 3 * ROW)
    buttons, gauges = bar.right(2 * ROW)
    lives, time, score = gauges.grid(3)
    right, left = hands_box.right(hands_box.w * 0.62)
    return PlayLayout(arena, lives, time, score, buttons, left, right)
