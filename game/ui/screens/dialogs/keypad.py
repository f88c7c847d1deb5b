"""Sets one number, by typing or by touch alone."""

from collections.abc import Callable
from functools import partial
from math import floor, log10
from typing import NamedTuple

from game.formats.numbers import NumberError, format_number, parse_number
from game.physics import WorldError
from game.ui.graphics import theme
from game.ui.graphics.lettering import can_draw
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.screens.dialogs.dialog import Dialog
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import RESERVED, Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Plate, Widget

MAX_TYPED = 40
_EXACT = 15
"""Digits that show any typed value in full."""


class Field(NamedTuple):
    key: str
    caption: str
    value: float
    low: float
    high: float
    set: Callable[[float], object]
    """Raises WorldError if the value does not fit with the others."""
    accent: Colour | None = None


def field_button(session: Session, box: Box, field: Field) -> Button:
    return Button(
        box,
        field.key,
        format_number(field.value, 5),
        lambda: session.navigator.open(KeypadDialog(session, field)),
        caption=field.caption,
        accent=field.accent,
    )


def stepped(field: Field, value: float, direction: int) -> float:
    """Positive quantities go by factors (1, 2, 5, 10…), signed ones by equal steps."""
    if field.low > 0:
        power = floor(log10(value))
        choices = [float(f"{f}e{power + shift}") for shift in (-1, 0, 1) for f in (1, 2, 5)]
        result = parts.neighbour(choices, value, direction)
    else:
        step = 100 if field.high > 1000 else 0.5
        result = (round(value / step) + direction) * step
    return float(max(field.low, min(field.high, result)))


class KeypadDialog(Dialog):
    name = "keypad"
    lets_back_screen_run = True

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
        return PANEL_WIDTH - 2 * UNIT, 5 * ROW + 1.5 * LINE

    def place(self, page: Page, width: float, height: float) -> Box:
        """Over the controls, so that the effect of each step can be seen."""
        side = page.safe.right(max(width, page.safe.w * 0.42))[0]
        return (side if page.landscape else page.safe.bottom(height)[0]).centred(width, height)

    def content(self, box: Box, page: Page) -> list[Widget]:
        entry, rest = box.top(ROW)
        note, keys = rest.top(1.5 * LINE)
        less, entry = entry.left(ROW)
        more, entry = entry.right(ROW)
        shown = "".join(c if can_draw(c) else "?" for c in self.text[-24:])
        return [
            Button(less, "step-down", on_press=partial(self._step, -1), icon="minus"),
            Plate(entry.inset(UNIT / 2), theme.NIGHT, theme.RED if self.problem else theme.BLUE),
            Label(
                entry.inset(2 * UNIT, UNIT),
                shown if self._untouched else shown + "|",
                theme.HEADING,
                theme.BLUE if self._untouched else theme.WHITE,
            ),
            Button(more, "step-up", on_press=partial(self._step, 1), icon="plus"),
            Label(
                note.inset(UNIT / 2, 0),
                self.problem or self._about_range("keypad.range"),
                theme.BODY,
                theme.RED if self.problem else theme.MUTED,
            ),
            *self._keys(keys),
        ]

    def _keys(self, box: Box) -> list[Widget]:
        side, digits = box.right(box.w / 4)
        erase, exponent, _, ok = side.rows(4)
        cells = [*zip(digits.grid(3, 4), "789456123−0.", strict=True), (exponent, "e")]
        return [
            *(Button(cell, f"key-{c}", c, partial(self.on_text, c)) for cell, c in cells),
            Button(erase, "erase", on_press=self._erase, icon="erase"),
            Button(
                side.bottom(2 * ok.h)[0],
                "ok",
                self.say("common.ok"),
                self._accept,
                primary=True,
                shortcuts=(Action.CONFIRM,),
            ),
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
        return name not in RESERVED and name != "NumpadEnter"

    def on_text(self, text: str) -> bool:
        # One over the limit, so that a long paste is refused rather than read in part.
        self.text = (("" if self._untouched else self.text) + text)[: MAX_TYPED + 1]
        self._untouched, self.problem = False, ""
        return True

    def _erase(self) -> None:
        self.text = "" if self._untouched else self.text[:-1]
        self._untouched, self.problem = False, ""

    def _step(self, direction: int) -> None:
        if self._take_typed():
            self._set(stepped(self._field, self._value, direction))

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
        try:
            self._field.set(value)
        except WorldError:
            self._refuse("keypad.no_room")
            return False
        self._show(value)
        return True

    def _refuse(self, key: str) -> None:
        self.problem = self._about_range(key)
        self.session.host.announce(self.problem)
