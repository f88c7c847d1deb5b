"""How to play, on one screen."""

from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, WIDE, Dialog
from game.ui.toolkit.actions import Action, chosen_keys, key_label
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Label, Widget

_TOPICS = {
    "goal": theme.YELLOW,
    "score": theme.YELLOW,
    "move": theme.BLUE,
    "keys": theme.BLUE,
    "edit": theme.RED,
    "pad": theme.RED,
}


class HelpDialog(Dialog):
    name = "help"
    closing_keys = (Action.BACK, Action.CONFIRM, Action.HELP)

    def size(self, page: Page) -> tuple[float, float]:
        return (WIDE, 6.5 * ROW) if page.landscape else (NARROW + ROW, 11.5 * ROW)

    def content(self, box: Box, page: Page) -> list[Widget]:
        chosen = chosen_keys(self.session.settings.keys)
        legends = self.session.host.key_legends()
        keys = {str(action): key_label(key, legends) for action, key in chosen.items()}
        cells = box.grid(2, 3) if page.landscape else box.rows(len(_TOPICS))
        widgets: list[Widget] = []
        for cell, (topic, colour) in zip(cells, _TOPICS.items(), strict=True):
            heading, body = cell.inset(UNIT, UNIT / 2).top(LINE)
            widgets += [
                Label(heading, self.say(f"help.{topic}"), theme.CONTROL, colour, "left"),
                Label(body, self.say(f"help.{topic}_text", **keys), align="top"),
            ]
        return widgets
