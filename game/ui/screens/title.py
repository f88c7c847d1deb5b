"""The title screen: Play, and under it three ways to play and three to explore."""

from functools import cached_property, partial

from game.formats.voyage import Level
from game.ui.audio.listener import closeness
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.menu import PLACES, as_icon, dialog_buttons, place_button
from game.ui.screens.play.voyage_map import level_to_play
from game.ui.screens.play.wording import numbered_name
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.title_view import BOUNDS, TitleView

_MENU_HEIGHT = LINE + 4 * ROW + 10 * UNIT
_LARGEST_LOGO = 11 * ROW


class TitleScreen(SessionScreen):
    name = sky = music = "title"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._view = TitleView(session.appearance)

    @cached_property
    def _coming(self) -> Level:
        return level_to_play(self.session)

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

    def _tagline(self) -> str:
        """For someone who is under way, it is where Play leads."""
        if not self.session.save.saved.medals:
            return self.say("title.tagline")
        return self.say("title.next", level=numbered_name(self.say, self._coming))

    def _menu(self, box: Box) -> list[Widget]:
        session = self.session
        tagline, rest = box.top(LINE + UNIT)
        start, rest = rest.top(ROW + 4 * UNIT)
        dialogs, rest = rest.bottom(ROW)
        cells = zip(rest.centred(rest.w, 2 * ROW).grid(3, 2), PLACES, strict=True)
        play = partial(session.navigator.go, "play")
        return [
            Label(tagline, self._tagline(), theme.BODY, theme.MUTED),
            parts.main_button(start, "play", self.say("play.start"), play, icon="play"),
            *(place_button(session, cell, place) for cell, place in cells),
            *map(as_icon, dialog_buttons(session, dialogs.centred(3.75 * ROW, ROW).grid(3))),
        ]
