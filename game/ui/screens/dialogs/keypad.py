"""Sets one number, by typing, by touch alone or with a slider."""

from functools import partial

from game.formats.numbers import NumberError, format_number, parse_number
from game.physics import WorldError
from game.physics.problem import Problem
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import Dialog
from game.ui.screens.dialogs.field import Field
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import RESERVED
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Plate, Slider, Widget

MAX_TYPED = 40
_EXACT = 15
"""Digits that show any typed value in full."""


def field_button(session: Session, box: Box, field: Field) -> Button:
    return Button(
        box,
        field.key,
        format_number(field.value, 5),
        lambda: session.navigator.open(KeypadDialog(session, field)),
        caption=field.caption,
        accent=field.accent,
    )


def say_refused(session: Session, problem: Problem) -> None:
    session.notify(session.say("editor.refused", cause=problem.message(session.language)))


def is_typed(key: str) -> bool:
    """Whether a text field takes this key, which then has no other meaning."""
    return key not in RESERVED and key != "NumpadEnter"


class KeypadDialog(Dialog):
    name = "keypad"
    previews_changes = True

    def __init__(self, session: Session, field: Field) -> None:
        super().__init__(session)
        self._field = field
        self._show(field.value)

    def _show(self, value: float) -> None:
        self._value, self.text, self.problem = value, format_number(value, _EXACT), ""
        self._untouched = True

    @property
    def heading(self) -> str:
        return self._field.caption

    def size(self, page: Page) -> tuple[float, float]:
        return PANEL_WIDTH - 2 * UNIT, 4 * ROW + LINE

    def place(self, page: Page, width: float, height: float) -> Box:
        """Over the controls, so that the effect of each step can be seen."""
        side = page.safe.right(max(width, page.safe.w * 0.42))[0]
        return (side if page.landscape else page.safe.bottom(height)[0]).centred(width, height)

    def heading_widgets(self, box: Box) -> list[Widget]:
        """The number shares this row, so that the keypad hides less of a phone's arena."""
        entry, caption = box.right(box.w * (0.75 if len(self.heading) < 5 else 0.5))
        shown = self.text[-24:] if self._untouched else self.text[-24:] + "|"
        return [
            Label(caption.inset(UNIT, 0), self.heading, theme.HEADING, align="left"),
            Plate(entry.inset(UNIT / 2), theme.NIGHT, theme.RED if self.problem else theme.BLUE),
            Label(
                entry.inset(2 * UNIT, UNIT),
                shown,
                theme.HEADING,
                theme.BLUE if self._untouched else theme.WHITE,
            ),
        ]

    def content(self, box: Box, page: Page) -> list[Widget]:
        note, rest = box.top(LINE)
        steps, keys = rest.top(ROW)
        less, slider = steps.left(ROW)
        more, slider = slider.right(ROW)
        share, value = self._field.share_of(self._value), format_number(self._value)
        return [
            Label(
                note.inset(UNIT / 2, 0),
                self.problem or self._about_range("keypad.range"),
                theme.BODY,
                theme.RED if self.problem else theme.MUTED,
            ),
            Button(less, "step-down", on_press=partial(self._step, -1), icon="minus"),
            Slider(slider, "slider", share, self._slide, name=self.heading, value=value),
            Button(more, "step-up", on_press=partial(self._step, 1), icon="plus"),
            *self._keys(keys),
        ]

    def _keys(self, box: Box) -> list[Widget]:
        side, digits = box.right(box.w / 5)
        erase, exponent, ok = side.rows(3)
        cells = [*zip(digits.grid(4, 3), "789−456.1230", strict=True), (exponent, "e")]
        return [
            *(Button(cell, f"key-{c}", c, partial(self.on_text, c)) for cell, c in cells),
            Button(erase, "erase", on_press=self._erase, icon="erase"),
            parts.main_button(ok, "ok", self.say("common.ok"), self._accept),
        ]

    def _about_range(self, key: str) -> str:
        field = self._field
        return self.say(key, low=format_number(field.low), high=format_number(field.high))

    def on_key(self, name: str) -> bool:
        if name in ("Backspace", "Delete"):
            self._erase()
        elif name == "Tab" and not self._untouched:  # as in any form, leaving a field enters it
            self._accept()
            return True
        return is_typed(name)

    def on_text(self, text: str) -> bool:
        # One over the limit, so that a long paste is refused rather than read in part.
        self._edit((("" if self._untouched else self.text) + text)[: MAX_TYPED + 1])
        return True

    def _erase(self) -> None:
        self._edit("" if self._untouched else self.text[:-1])

    def _edit(self, text: str) -> None:
        self.text, self._untouched, self.problem = text, False, ""
        self.session.host.announce(text or self.say("keypad.empty"))

    def _step(self, direction: int) -> None:
        if self._take_typed() and self._set(self._field.stepped(self._value, direction)):
            self.session.host.announce(self.text)

    def _slide(self, share: float) -> None:
        if (value := self._field.value_at(share)) != self._value or not self._untouched:
            self._set(value)

    def _accept(self) -> None:
        if self._take_typed():
            self.dismiss()

    def _take_typed(self) -> bool:
        """Set what has been typed, if anything, and say whether all is well."""
        if len(self.text) > MAX_TYPED:
            self._refuse("keypad.not_a_number")
            return False
        try:
            low, high = self._field.low, self._field.high
            return self._untouched or self._set(parse_number(self.text, low, high))
        except NumberError as error:
            self._refuse(f"keypad.{error.reason}")
            return False

    def _set(self, value: float) -> bool:
        if self._field.is_whole and value != round(value):
            self._refuse("keypad.not_whole")
            return False
        try:
            self._field.set(value)
        except WorldError:
            self._refuse("keypad.no_room")
            return False
        except Problem as problem:
            self._refuse("keypad.past_limit")
            say_refused(self.session, problem)
            return False
        self._show(value)
        return True

    def _refuse(self, key: str) -> None:
        self.problem = self._about_range(key)
        self.session.host.announce(self.problem)
