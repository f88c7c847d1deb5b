"""Shows a newcomer how to steer: a picture of the keys, the stick or a dragging finger."""

from dataclasses import dataclass
from math import cos, sin
from typing import Literal

from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Look

Means = Literal["keys", "stick", "finger"]

_KEYS = {"n": 1, "e": 5, "s": 4, "w": 3}
"""Each arrow's cell in a grid of three by two, in the order in which they light up."""
_HAND = [
    *((-4, 2), (-2.5, -1), (0, -2), (2.5, -1), (4, 2), (4, 14), (9, 13), (11, 16), (16, 16)),
    *((18, 19), (22, 20), (23, 31), (19, 41), (1, 41), (-13, 25), (-11, 21), (-4, 26)),
]
"""In points from the tip of its forefinger."""


@dataclass
class SteeringCard(Label):
    means: Means = "keys"
    age: float = 0.0

    def draw(self, pen: Pen, look: Look) -> None:
        pen.plate(self.box, theme.NIGHT, theme.ACCENT, alpha=0.85)
        picture, words = self.box.inset(1.5 * UNIT).left(16 * UNIT)
        draw = {"keys": _draw_keys, "stick": _draw_stick, "finger": _draw_finger}[self.means]
        draw(pen, picture, self.age)
        pen.text(self.text, words.inset(UNIT, 0), self.style, self.colour)


def _draw_keys(pen: Pen, box: Box, age: float) -> None:
    cells = box.centred(box.w, box.w * 2 / 3).grid(3, 2)
    for turn, (arrow, cell) in enumerate(_KEYS.items()):
        is_down, cap = turn == int(1.5 * age) % len(_KEYS), cells[cell].inset(2)
        pen.fill(cap, theme.WHITE if is_down else theme.RAISED)
        pen.rectangle(cap, theme.WHITE, 1, 0.7)
        pen.icon(arrow, cap, 3 * UNIT, theme.NIGHT if is_down else theme.WHITE)


def _draw_stick(pen: Pen, box: Box, age: float) -> None:
    (x, y), radius = box.centre, min(box.w, box.h) / 2
    pen.circle((x, y), radius, theme.RAISED)
    pen.circle((x, y), radius, theme.WHITE, 1, 0.7)
    knob = x + 0.4 * radius * cos(2 * age), y + 0.4 * radius * sin(2 * age)
    pen.circle(knob, 0.5 * radius, theme.WHITE)
    pen.circle(knob, 0.33 * radius, theme.EDGE, 1.5)


def _draw_finger(pen: Pen, box: Box, age: float) -> None:
    """The ship moves as the finger does, well clear of it."""
    middle, y = box.centre[0], box.y + box.h - 42
    x = middle + 0.25 * box.w * sin(2.2 * age)
    for arrow, side in ("back", -1), ("next", 1):
        pen.icon(arrow, (middle + side * 0.45 * box.w, y, 0, 0), 2.5 * UNIT, theme.ACCENT)
    pen.line([(middle - 0.42 * box.w, y), (middle + 0.42 * box.w, y)], theme.ACCENT, 1.5, 0.6)
    pen.icon("life", (x, box.y + 1.5 * UNIT, 0, 0), 3 * UNIT, theme.SHIP)
    pen.circle((x, y), 1.5 * UNIT, theme.ACCENT, alpha=0.5)
    pen.polygon([(x + dx, y + dy) for dx, dy in _HAND], theme.WHITE)
