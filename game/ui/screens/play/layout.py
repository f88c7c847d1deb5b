"""Where things stand on the page during a run."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PAD_SIZE, Page, square_split

_CHAIN_HEIGHT = ROW - 2 * UNIT
_MESSAGE_HEIGHT = ROW - UNIT


class PlayLayout(NamedTuple):
    """The arena, with gauges and words around it and controls under the thumbs."""

    arena: Box
    lives: Box
    time: Box
    score: Box
    chain: Box
    message: Box
    buttons: Box
    left_hand: Box
    right_hand: Box


@lru_cache(maxsize=1)
def play_layout(page: Page, has_chain: bool = True) -> PlayLayout:
    return _with_wings(page) if page.landscape else _stacked(page, has_chain)


def _with_wings(page: Page) -> PlayLayout:
    safe = page.safe
    side = min(safe.h, safe.w - 2 * (3 * ROW + UNIT))
    wing = min((safe.w - side) / 2 - UNIT, PAD_SIZE + 2 * UNIT)
    whole = safe.centred(side + 2 * (wing + UNIT), safe.h)
    gauge = 1.5 * ROW if page.roomy else ROW + UNIT
    lives, left = whole.left(wing)[0].top(gauge)
    time, left = left.top(gauge)
    left_hand, message = left.bottom(min(wing + UNIT, left.h - 2 * ROW))
    buttons, right = whole.right(wing)[0].top(gauge)
    score, right = right.top(gauge)
    chain, right = right.top(_CHAIN_HEIGHT)
    return PlayLayout(
        arena=safe.centred(side, side),
        lives=lives,
        time=time,
        score=score,
        chain=chain.centred(2.5 * ROW, chain.h),
        message=message.top(min(message.h, 3 * ROW))[0],
        buttons=buttons.centred(2 * ROW, ROW),
        left_hand=left_hand,
        right_hand=right.bottom(min(wing + UNIT, right.h))[0],
    )


def _stacked(page: Page, has_chain: bool) -> PlayLayout:
    bar, arena, below = square_split(page, 3 * ROW + _MESSAGE_HEIGHT)
    buttons, gauges = bar.right(2 * ROW)
    if below.h >= PAD_SIZE + _MESSAGE_HEIGHT + ROW + UNIT:
        # A tall page has room for the gauges in a row of their own, next to the arena.
        row = bar._replace(y=bar.y + ROW, h=ROW + UNIT)
        chain, rest = row.right(row.w / 4 if has_chain else 0)
        lives, time, score = rest.grid(3)
        arena = arena._replace(y=arena.y + row.h)
        message, hands = gauges, below.top(row.h)[1]
    else:
        lives, time, score = gauges.grid(3)
        strip, hands = below.top(_MESSAGE_HEIGHT)
        chain, message = strip.right(1.75 * ROW if has_chain else 0)
    right_hand, left_hand = hands.right(hands.w * 0.62)
    chain = chain.centred(chain.w, _CHAIN_HEIGHT)
    return PlayLayout(arena, lives, time, score, chain, message, buttons, left_hand, right_hand)
