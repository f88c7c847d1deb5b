"""The title screen: three ways to play, and three to explore."""

from dataclasses import replace
from functools import partial

from game.ui.audio.listener import closeness
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.menu import EXPLORING, dialog_buttons, place_button
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.title_view import BOUNDS, TitleView

_MENU_HEIGHT = LINE + 4 * ROW + 10 * UNIT
_LARGEST_LOGO = 11 * ROW


class TitleScreen(SessionScreen):
    name = sky = music = "title"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._view = TitleView(session.appearance)

    @property
    def moving(self) -> bool:
        return True

    def update(self, dt: float) -> bool:
        changed = self._view.update(dt)
        self.session.speaker.music.feel(closeness(self._view.state, BOUNDS.span))
        return changed

    def widgets(self, page: Page) -> list[Widget]:
        safe = page.safe
        if page.landscape:
            side = min(safe.h, safe.w - PANEL_WIDTH, _LARGEST_LOGO)
            menu, logo = safe.centred(side + ROW + PANEL_WIDTH, safe.h).right(PANEL_WIDTH)
        else:
            side = min(safe.w, safe.h - _MENU_HEIGHT, _LARGEST_LOGO)
            menu, logo = safe.centred(safe.w, side + LINE + _MENU_HEIGHT).bottom(_MENU_HEIGHT)
        return [
            self._view.picture(page.box, logo.centred(side, side)),
            *self._menu(menu.centred(PANEL_WIDTH, _MENU_HEIGHT)),
        ]

    def _menu(self, box: Box) -> list[Widget]:
        session = self.session
        tagline, rest = box.top(LINE + UNIT)
        start, rest = rest.top(ROW + 3 * UNIT)
        games, rest = rest.top(ROW + 2 * UNIT)
        dialogs, rest = rest.bottom(ROW)
        voyage, endless = games.grid(2)
        cells = zip(rest.centred(rest.w, ROW).grid(len(EXPLORING)), EXPLORING, strict=True)
        return [
            Label(tagline, self.say("title.tagline"), theme.BODY, theme.MUTED),
            parts.main_button(
                start,
                "campaign",
                self.say("screen.campaign"),
                partial(session.navigator.go, "campaign"),
                icon="play",
            ),
            place_button(session, voyage, "voyage"),
            place_button(session, endless, "endless"),
            *(place_button(session, cell, place) for cell, place in cells),
            *map(_as_icon, dialog_buttons(session, dialogs.centred(3.75 * ROW, ROW).grid(3))),
        ]


def _as_icon(button: Button) -> Button:
    """Quieter than the modes. Each of these has an icon of its own name."""
    return replace(button, text="", name=button.text, icon=button.id)
