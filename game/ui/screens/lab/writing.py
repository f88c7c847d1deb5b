"""Writing a title, a question, or the name of a ball or a unit."""

from collections.abc import Callable
from functools import partial

from game.formats.text import printable
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.dialog import WIDE
from game.ui.screens.dialogs.naming import NameDialog
from game.ui.screens.lab.words import NOTHING
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Plate, Widget

_EXTRA_HEIGHT = 3 * ROW
_BYTES_SHOWN = 300
"""Of a long text's end. In UTF-8, a wide character has more bytes than a narrow one."""


class TextDialog(NameDialog):
    """Unlike a name, the text is added to rather than replaced, may be long, and may be empty."""

    def __init__(
        self, session: Session, heading: str, text: str, limit: int, accept: Callable[[str], object]
    ) -> None:
        super().__init__(session, "", accept)
        self._heading, self.text, self._limit = heading, text, limit

    @property
    def heading(self) -> str:
        return self._heading

    def size(self, page: Page) -> tuple[float, float]:
        width, height = super().size(page)
        return (WIDE, height) if page.landscape else (width, height + _EXTRA_HEIGHT)

    def content(self, box: Box, page: Page) -> list[Widget]:
        paper, keys = box.left(box.w - 7 * ROW) if page.landscape else box.top(_EXTRA_HEIGHT)
        end = self.text.encode()[-_BYTES_SHOWN:].decode(errors="ignore")
        shown = end if end == self.text else f"…{end}"
        return [
            Plate(paper.inset(UNIT / 2), theme.NIGHT, theme.BLUE),
            Label(paper.inset(1.5 * UNIT), f"{shown}|", align="top"),
            *super().content(keys, page),
        ]

    def _entry(self, box: Box) -> list[Widget]:
        clear, keyboard = box.grid(2)
        widgets: list[Widget] = [
            Button(clear, "clear", self.say("lab.clear"), partial(self._edit, ""))
        ]
        if self.session.host.has_text_prompt:
            widgets.append(Button(keyboard, "keyboard", self.say("name.keyboard"), self.ask_host))
        return widgets

    def ask_host(self) -> None:
        self.session.host.ask_for_text(self.heading, self.text, self._limit)

    def on_text(self, text: str) -> bool:
        self._edit((self.text + "".join(printable(c) or " " for c in text))[: self._limit])
        return True

    def on_text_entered(self, text: str) -> None:
        self.text = printable(text)[: self._limit]
        self._accept()

    def _accept(self) -> None:
        self.dismiss()
        self._accept_name(self.text.strip())


def ask_for_text(
    session: Session, heading: str, text: str, limit: int, accept: Callable[[str], object]
) -> None:
    dialog = TextDialog(session, heading, text, limit, accept)
    session.navigator.open(dialog)
    if session.host.has_text_prompt and session.steering.device == "touch":
        dialog.ask_host()


def text_button(
    session: Session, key: str, text: str, limit: int, accept: Callable[[str], object], box: Box
) -> Button:
    """Shows how a text begins, and asks for a new one."""
    caption = session.say(f"lab.{key}")
    ask = partial(ask_for_text, session, caption, text, limit, accept)
    return Button(box, key, beginning(text, box), ask, caption=caption)


def beginning(text: str, button: Box) -> str:
    room = int(button.w / (theme.SMALL.size * (0.65 if text.isascii() else 1.1))) - 1
    return printable(text if len(text) <= room else text[: room - 1] + "…") or NOTHING
