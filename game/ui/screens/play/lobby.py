"""The frame of the screens that come before a run: a heading, a picture, and what to play."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.parts import main_button
from game.ui.toolkit.widgets import Button, Label, Widget

_LARGEST_PICTURE = 8.5 * ROW


class LobbyLayout(NamedTuple):
    bar: Box
    picture: Box
    """A square."""
    panel: Box


def lobby_layout(page: Page, panel_height: float) -> LobbyLayout:
    safe, width = page.safe, PANEL_WIDTH + ROW
    if page.landscape:
        side = min(safe.h - ROW - UNIT, safe.w - PANEL_WIDTH - 2 * UNIT, _LARGEST_PICTURE)
        sheet = safe.centred(side + 4 * UNIT + width, ROW + UNIT + max(side, panel_height))
        bar, body = sheet.top(ROW)
        picture, rest = body.left(side)
        panel = rest.right(min(width, rest.w - UNIT))[0]
    else:
        side = min(safe.w, safe.h - ROW - 2 * UNIT - panel_height, _LARGEST_PICTURE)
        bar, body = safe.centred(width, ROW + side + 4 * UNIT + panel_height).top(ROW)
        panel, picture = body.bottom(panel_height)
    return LobbyLayout(bar, picture.centred(side, side), panel.centred(panel.w, panel_height))


def heading_bar(session: Session, box: Box, heading: str, aside: str = "") -> list[Widget]:
    """A way back to the title, the heading, and a few words at the other end."""
    back, rest = box.left(ROW)
    right, left = rest.inset(UNIT, 0).right(2.5 * ROW if aside else 0)

    def to_title() -> None:
        session.navigator.go("title")

    return [
        Button(back, "title", on_press=to_title, icon="back", shortcuts=(Action.BACK,)),
        Label(left, heading, theme.HEADING, align="left"),
        *([Label(right, aside, theme.CONTROL, theme.YELLOW, "right")] if aside else ()),
    ]


def play_button(box: Box, text: str, play: Callable[[], object], enabled: bool = True) -> Button:
    return replace(main_button(box, "play", text, play, icon="play"), enabled=enabled)
