"""A message, a question or a short list to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.requests import Request
from game.ui.toolkit.widgets import Button, Label, Widget

_MOST_ROWS = 4
_CHARACTERS_TO_A_LINE = 36


class Choice(NamedTuple):
    id: str
    text: str
    act: Callable[[], object] = lambda: None
    enabled: bool = True
    request: Request | None = None


class ChoicesDialog(Dialog):
    """Closes, then does what was chosen. Enter takes the first choice."""

    def __init__(
        self, session: Session, name: str, heading: str, choices: Sequence[Choice], text: str = ""
    ) -> None:
        super().__init__(session)
        self.name, self._heading, self._choices, self.text = name, heading, choices, text
        self._columns = 1 if len(choices) <= _MOST_ROWS else 2
        self._rows = ceil(len(choices) / self._columns)

    @property
    def heading(self) -> str:
        return self._heading

    @property
    def announcement(self) -> str:
        return f"{self._heading} {self.text}"

    def size(self, page: Page) -> tuple[float, float]:
        lines = ceil(len(self.text.encode()) / _CHARACTERS_TO_A_LINE)
        return NARROW, self._rows * ROW + (min(lines, 9) * LINE + UNIT if lines else 0)

    def content(self, box: Box, page: Page) -> list[Widget]:
        buttons, words = box.bottom(self._rows * ROW)
        widgets: list[Widget] = []
        if self.text:
            widgets.append(Label(words.inset(UNIT, 0), self.text, theme.BODY, theme.MUTED, "left"))
        for cell, choice in zip(
            buttons.grid(self._columns, self._rows), self._choices, strict=False
        ):
            first = choice is self._choices[0]
            widgets.append(
                Button(
                    cell,
                    choice.id,
                    choice.text,
                    partial(self._choose, choice),
                    enabled=choice.enabled,
                    selected=first and self._columns == 1,
                    shortcuts=(Action.CONFIRM,) if first else (),
                    request=choice.request,
                )
            )
        return widgets

    def _choose(self, choice: Choice) -> None:
        self.session.navigator.close()
        choice.act()


def tell(session: Session, heading: str, text: str) -> None:
    session.navigator.open(
        ChoicesDialog(session, "message", heading, [Choice("ok", session.say("common.ok"))], text)
    )


def way_out(session: Session) -> Choice:
    """Back to where the player came from, or else to the title."""
    if origin := session.navigator.base.came_from:
        text = session.say("voyage.map" if origin.name == "voyage" else "common.back")
        return Choice("back", text, lambda: session.navigator.show(origin))
    return Choice("title", session.say("menu.title"), lambda: session.navigator.go("title"))


def leave(session: Session, go: Callable[[], object], ask: bool = False) -> None:
    """Go elsewhere, asking first if told to, or if that would end a long run."""
    if not (ask or session.navigator.base.asks_before_leaving):
        go()
        return
    say = session.say
    choices = [Choice("stay", say("leave.stay")), Choice("leave", say("leave.leave"), go)]
    session.navigator.open(
        ChoicesDialog(session, "leave", say("leave.heading"), choices, say("leave.text"))
    )
