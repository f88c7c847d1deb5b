"""Shown when something unexpected has gone wrong."""

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW
from game.ui.screens.session import SessionScreen
from game.ui.toolkit.actions import Action
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Widget


class ErrorScreen(SessionScreen):
    name = "error"

    def widgets(self, page: Page) -> list[Widget]:
        heading, rest = page.safe.centred(PANEL_WIDTH, 4 * ROW).top(ROW)
        button, text = rest.bottom(ROW)
        return [
            Label(heading, self.announcement, theme.HEADING),
            Label(text, self.say("error.text"), theme.BODY, theme.MUTED),
            Button(
                button,
                "title",
                self.say("menu.title"),
                lambda: self.session.navigator.go("title"),
                primary=True,
                shortcuts=(Action.CONFIRM, Action.BACK),
            ),
        ]
