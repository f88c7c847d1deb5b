"""Typesets an equation: fractions stacked, roots drawn, small type raised and lowered."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.lab import equations
from game.lab.equations import Fenced, Fraction, Root, Row, Scripts
from game.physics.world import Point
from game.ui.graphics import lettering, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import UNIT, Type
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Look, Widget

_BREAK = ",   "
"""Between two statements, where a line may end."""
_MEASURING_SIZE = 60
_GAP = 2.0


class Typeset(NamedTuple):
    """In points, from the left end of the line that fraction bars lie on."""

    width: float = 0.0
    above: float = 0.0
    below: float = 0.0
    words: tuple[tuple[str, Type, float, float], ...] = ()
    strokes: tuple[tuple[Point, ...], ...] = ()

    def plus(self, other: "Typeset", x: float, y: float = 0.0) -> "Typeset":
        words = ((text, style, x + dx, y + dy) for text, style, dx, dy in other.words)
        strokes = (tuple((x + dx, y + dy) for dx, dy in stroke) for stroke in other.strokes)
        return Typeset(
            max(self.width, x + other.width),
            max(self.above, other.above - y),
            max(self.below, other.below + y),
            (*self.words, *words),
            (*self.strokes, *strokes),
        )


@lru_cache(maxsize=32)
def typeset(source: str, width: float) -> Typeset:
    whole = _row(equations.parse(source), theme.BODY)
    if whole.width <= width:
        return whole
    lines = Typeset()
    for statement in source.split(_BREAK):
        line = _row(equations.parse(statement), theme.BODY)
        lines = lines.plus(line, 0, lines.below + line.above + _GAP if lines.width else 0)
    return lines


def _row(row: Row, style: Type) -> Typeset:
    done, last = Typeset(), Typeset()
    for part in row:
        match part:
            case str():
                width = lettering.font(_MEASURING_SIZE, False).size(part)[0] / _MEASURING_SIZE
                half = 0.6 * style.size
                last = Typeset(width * style.size, half, half, ((part, style, 0, 0),))
            case Fraction(over, under):
                last = _fraction(_row(over, style), _row(under, style))
            case Root(inside):
                last = _root(_row(inside, style))
            case Fenced(fences, inside):
                last = _fenced(fences, _row(inside, style))
            case Scripts(above, below):
                raised = Typeset().plus(_row(above, theme.SMALL), 0.5, 3 - last.above)
                last = raised if above else Typeset()
                if below:
                    last = last.plus(_row(below, theme.SMALL), 0.5, 4.5)
        done = done.plus(last, done.width)
    return done


def _fraction(over: Typeset, under: Typeset) -> Typeset:
    width = max(over.width, under.width) + 3 * _GAP
    bar = Typeset(width, strokes=(((1, 1), (width - 1, 1)),))
    bar = bar.plus(over, (width - over.width) / 2, -over.below)
    return bar.plus(under, (width - under.width) / 2, under.above + _GAP)


def _root(inside: Typeset) -> Typeset:
    top, foot, width = -inside.above - 1, inside.below - 1, inside.width + 13
    sign = (1, foot - 6), (3, foot - 7.5), (6, foot), (10, top), (width - 1, top)
    return Typeset(width, 2 - top, strokes=(sign,)).plus(inside, 11)


def _fenced(fences: str, inside: Typeset) -> Typeset:
    top, foot, width = -inside.above, inside.below, inside.width + 2 * UNIT + _GAP
    left: list[Point]
    if fences == "()":
        shares = [step / 4 - 1 for step in range(9)]
        left = [(1.5 + 4 * s * s, (top + foot) / 2 + s * (foot - top) / 2) for s in shares]
    elif fences == "⌈⌉":
        left = [(UNIT, top), (2, top), (2, foot)]
    else:
        left = [(2, top), (2, foot), (UNIT, foot)]
    strokes = tuple(left), tuple((width - x, y) for x, y in left)
    return Typeset(width, strokes=strokes).plus(inside, UNIT + 1)


@dataclass
class Equation(Widget):
    source: str

    def draw(self, pen: Pen, look: Look) -> None:
        _, above, below, words, strokes = typeset(self.source, self.box.w)
        left, line = self.box.x, self.box.centre[1] + (above - below) / 2
        for text, style, x, y in words:
            room = Box(left + x, line + y - style.size, self.box.w, 2 * style.size)
            pen.text(text, room, style, theme.ACCENT, "left")
        for stroke in strokes:
            pen.line([(left + x, line + y) for x, y in stroke], theme.ACCENT, 1.1)
