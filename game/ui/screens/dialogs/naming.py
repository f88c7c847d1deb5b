"""Asks for a name: from a keyboard, the system's own text box, or a grid of letters."""

from collections.abc import Callable
from functools import partial

from game.formats.library import MAX_NAME
from game.formats.text import printable
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.dialogs.keypad import is_typed
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Plate, Widget

_COLUMNS, _ROWS = 7, 4


class NameDialog(Dialog):
    name = "name"

    def __init__(self, session: Session, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(session)
        self.text, self._accept_name = printable(text)[:MAX_NAME], accept
        self._untouched, self._composing = True, ""
        self._alphabets = self.say("name.letters").split("|")
        self._alphabet = 0

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW, (_ROWS + 2) * ROW

    def content(self, box: Box, page: Page) -> list[Widget]:
        entry, rest = box.top(ROW)
        last_row, grid = rest.bottom(ROW)
        switch, space, erase, ok = last_row.grid(4)
        letters = zip(grid.grid(_COLUMNS, _ROWS), self._alphabets[self._alphabet], strict=False)
        following = (self._alphabet + 1) % len(self._alphabets)
        return [
            *self._entry(entry),
            *(
                Button(cell, f"letter-{index}", letter, partial(self._press_letter, letter))
                for index, (cell, letter) in enumerate(letters)
            ),
            Button(
                switch, "letters", self._alphabets[following][:3], partial(self._show, following)
            ),
            Button(space, "space", self.say("name.space"), partial(self.on_text, " ")),
            Button(erase, "erase", on_press=self._erase, icon="erase"),
            parts.main_button(ok, "ok", self.say("common.ok"), self._accept),
        ]

    def _entry(self, box: Box) -> list[Widget]:
        widgets: list[Widget] = []
        if self.session.host.has_text_prompt:
            button, box = box.right(2 * ROW)
            widgets.append(Button(button, "keyboard", self.say("name.keyboard"), self.ask_host))
        text, colour = f"{self._kept}{self._composing}|", theme.WHITE
        if self._untouched and not self._composing:
            text, colour = self.text, theme.BLUE
        return [
            Plate(box.inset(UNIT / 2), theme.NIGHT, theme.BLUE),
            Label(box.inset(2 * UNIT, UNIT), text, theme.BODY, colour),
            *widgets,
        ]

    @property
    def _kept(self) -> str:
        """The first thing typed replaces the old name."""
        return "" if self._untouched else self.text

    def ask_host(self) -> None:
        self.session.host.ask_for_text(self.heading, self.text, MAX_NAME)

    def _show(self, alphabet: int) -> None:
        self._alphabet = alphabet

    def _press_letter(self, letter: str) -> None:
        """After a name's first letter, capitals give way to small letters."""
        self.on_text(letter)
        if letter.isupper() and self.text == letter:
            self._alphabet = (self._alphabet + 1) % len(self._alphabets)

    def on_key(self, name: str) -> bool:
        if name in ("Backspace", "Delete"):
            self._erase()
        return is_typed(name)

    def on_text(self, text: str) -> bool:
        self._composing = ""
        self._edit((self._kept + "".join(printable(c) or " " for c in text))[:MAX_NAME])
        return True

    def on_composing(self, text: str) -> None:
        self._composing = text

    def on_text_entered(self, text: str) -> None:
        self.text = text[:MAX_NAME]
        self._accept()

    def _erase(self) -> None:
        self._edit(self.text[:-1])

    def _edit(self, text: str) -> None:
        self.text, self._untouched = text, False
        self.session.host.announce(text)

    def _accept(self) -> None:
        """An empty name changes nothing."""
        self.dismiss()
        if name := printable(self.text):
            self._accept_name(name)


def ask_for_name(session: Session, text: str, accept: Callable[[str], object]) -> None:
    """The system's box has accents and input methods, so it opens at once, except for a gamepad."""
    dialog = NameDialog(session, text, accept)
    session.navigator.open(dialog)
    if session.host.has_text_prompt and session.steering.device != "gamepad":
        dialog.ask_host()
