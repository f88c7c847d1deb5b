"""How a run ended, and what can be done next."""

from collections.abc import Sequence
from math import ceil

from game.play.run import Run
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog, way_out
from game.ui.screens.dialogs.dialog import NARROW, WIDE, Dialog
from game.ui.screens.play import scorecard
from game.ui.screens.play.ending import ending_of
from game.ui.screens.play.scorecard import Scorecard
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.awards import MEDAL_SECONDS, MEDALS_SETTLED

_REMARK_HEIGHT = 3 * LINE
_MOST_BESIDE = 3


class ResultDialog(Dialog):
    """It leads with the first choice, has `beside` more by it, and keeps the rest under More.

    `remark` is a sentence under the figures.
    """

    name = "result"
    lets_retry_through = True

    def __init__(
        self,
        session: Session,
        run: Run,
        card: Scorecard,
        choices: Sequence[Choice],
        remark: str = "",
        beside: int = 2,
    ) -> None:
        super().__init__(session)
        self.result, self._card, self._remark = card.result, card, remark
        shown = 1 + (beside if len(choices) > 1 + _MOST_BESIDE else _MOST_BESIDE)
        (self._main, *self._beside), self._others = choices[:shown], choices[shown:]
        self._ending = ending_of(run)
        self._age = MEDALS_SETTLED if session.appearance.reduced_motion else 0.0

    @property
    def heading(self) -> str:
        return self.say(self._ending.banner) if self._ending else ""

    @property
    def announcement(self) -> str:
        return self._card.spoken(self.say, self.heading, self._remark)

    def corner_button(self, bar: Box) -> Button:
        """It has no key: a late Escape, meant as a pause, would throw the replay away."""
        out = way_out(self.session)
        return Button(bar.right(2 * ROW)[0], out.id, out.text, out.act)

    def update(self, dt: float) -> bool:
        before, self._age = self._age, self._age + dt
        medals = self._card.medals
        if any(before < MEDAL_SECONDS * (medal + 1) <= self._age for medal in range(medals)):
            self.session.speaker.play("medal")
        return medals > 0 and before < MEDALS_SETTLED

    def _is_wide(self, page: Page) -> bool:
        return page.landscape and not page.roomy

    @property
    def _row(self) -> list[Choice]:
        more = Choice("more", self.say("result.more"), self._offer_others)
        return [*self._beside, more] if self._others else self._beside

    def _offer_others(self) -> None:
        heading = self.say("result.more").rstrip("…")
        self.session.navigator.open(ChoicesDialog(self.session, "more", heading, self._others))

    def _columns(self, page: Page) -> int:
        return 2 if self._is_wide(page) or len(self._row) == 4 else 3

    def _choices_height(self, page: Page) -> float:
        return ROW + UNIT + ROW * ceil(len(self._row) / self._columns(page))

    def size(self, page: Page) -> tuple[float, float]:
        figures = scorecard.HEIGHT + (_REMARK_HEIGHT if self._remark else 0)
        if self._is_wide(page):
            return WIDE, max(figures, self._choices_height(page))
        return NARROW + ROW, figures + self._choices_height(page)

    def content(self, box: Box, page: Page) -> list[Widget]:
        if self._is_wide(page):
            buttons, figures = box.right(box.w * 0.45)
            buttons = buttons.centred(buttons.w, self._choices_height(page))
        else:
            buttons, figures = box.bottom(self._choices_height(page))
        remark: list[Widget] = []
        if self._remark:
            words, figures = figures.bottom(_REMARK_HEIGHT)
            remark.append(Label(words.inset(UNIT, UNIT / 2), self._remark, theme.BODY))
        return [
            *self._card.widgets(self.say, figures, self._age),
            *remark,
            *self._buttons(buttons, self._columns(page)),
        ]

    def _buttons(self, box: Box, columns: int) -> list[Widget]:
        main, others = self._main, self._row
        first, rest = box.top(ROW + UNIT)
        widgets: list[Widget] = [parts.main_button(first, main.id, main.text, main.act)]
        for start in range(0, len(others), columns):
            choices, (row, rest) = others[start : start + columns], rest.top(ROW)
            cells = zip(row.grid(len(choices)), choices, strict=True)
            widgets += [Button(cell, choice.id, choice.text, choice.act) for cell, choice in cells]
        return widgets
