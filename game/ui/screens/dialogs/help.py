"""How to play, the controls, and the equations that move the balls."""

from functools import partial

from game.lab import equations
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, WIDE, Dialog
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action, chosen_keys, key_label
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Description, Label, Widget
from game.ui.views.lab.equation import Equation, typeset

_PAGES = {
    "playing": ("goal", "score", "bullets", "focus"),
    "controls": ("move", "keys", "edit", "pad"),
    "physics": ("gravity", "wall", "collision", "steps"),
}
EQUATIONS = {
    "gravity": r"a_1 = G m_2 \frac{r_2 − r_1}{|r_2 − r_1|^3}",
    "wall": r"V_x = −v_x,   V_y = v_y",
    "collision": r"V_1 = \frac{(m_1 − m_2) v_1 + 2 m_2 v_2}{m_1 + m_2}",
}


class HelpDialog(Dialog):
    name = "help"
    closing_keys = (Action.BACK, Action.CONFIRM, Action.HELP)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._page = "playing"

    def _turn_to(self, page: str) -> None:
        self._page = page

    def size(self, page: Page) -> tuple[float, float]:
        return (WIDE, 6.25 * ROW) if page.landscape else (NARROW + ROW, 10.5 * ROW)

    def content(self, box: Box, page: Page) -> list[Widget]:
        tabs, body = box.top(ROW)
        widgets: list[Widget] = [
            Button(
                cell,
                f"help-{name}",
                self.say(f"help.{name}"),
                partial(self._turn_to, name),
                selected=name == self._page,
            )
            for cell, name in zip(tabs.grid(len(_PAGES)), _PAGES, strict=True)
        ]
        cells = body.grid(2, 2) if page.landscape else body.rows(4)
        for cell, topic in zip(cells, _PAGES[self._page], strict=True):
            widgets += self._topic(cell.inset(UNIT, 1), topic)
        return widgets

    def _topic(self, box: Box, topic: str) -> list[Widget]:
        chosen, legends = chosen_keys(self.session.settings.keys), self.session.host.key_legends()
        keys = {str(action): key_label(key, legends) for action, key in chosen.items()}
        heading, body = box.top(LINE)
        widgets: list[Widget] = [
            Label(heading, self.say(f"help.{topic}"), theme.CONTROL, theme.REWARD, "left")
        ]
        if source := EQUATIONS.get(topic):
            setting = typeset(source, body.w)
            line, body = body.top(setting.above + setting.below + UNIT / 2)
            spoken = equations.spoken(equations.parse(source))
            widgets += Equation(line, source), Description(line, spoken)
        return [*widgets, Label(body, self.say(f"help.{topic}_text", **keys), align="top")]
