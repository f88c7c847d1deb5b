"""A plot's plate, grid, numbers and heading."""

from collections.abc import Sequence
from typing import NamedTuple

from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.views.axes import Axis

_TICK_HEIGHT = 3 * UNIT
_DIGIT_WIDTH = 7.0
_MARKER_SIZE = 4.2


class Key(NamedTuple):
    """One curve's entry in a legend."""

    label: str
    colour: Colour
    marker: tuple[Point, ...] = ()
    """The outline of the shape that stands on the curve at intervals, if any does."""
    fill: float = 1.0

    def draw_marker(self, pen: Pen, place: Point) -> None:
        if self.marker:
            pen.outline(self.marker, place, _MARKER_SIZE, self.colour, self.fill)


class GraphPaper:
    def __init__(self, box: Box, x_axis: Axis, y_axis: Axis, has_legend: bool = False) -> None:
        self._box, self._x_axis, self._y_axis = box, x_axis, y_axis
        self._margin = _DIGIT_WIDTH * max(4, *map(len, y_axis.labels())) + UNIT
        heading = LINE + (_TICK_HEIGHT if has_legend else UNIT)
        body = box.top(heading)[1].bottom(_TICK_HEIGHT + UNIT)[1]
        self.frame = frame = body.left(self._margin + UNIT)[1].right(2 * UNIT)[1]
        self._x_scale = frame.w / (x_axis.high - x_axis.low)
        self._y_scale = frame.h / (y_axis.high - y_axis.low)

    @staticmethod
    def most_steps(box: Box) -> tuple[int, int]:
        """Across and up."""
        return max(2, int(box.w / (10 * UNIT)) - 1), max(3, int(box.h / (4.5 * UNIT)) - 2)

    def place(self, x: float, y: float) -> Point:
        across, down = x - self._x_axis.low, self._y_axis.high - y
        return self.frame.x + across * self._x_scale, self.frame.y + down * self._y_scale

    def draw(self, pen: Pen, title: str, x_label: str, legend: Sequence[Key]) -> None:
        box, frame, grid = self._box, self.frame, pen.mix(theme.PANEL, theme.EDGE, 0.45)
        pen.plate(box, theme.PANEL, theme.RAISED)
        for tick, label in zip(self._y_axis.ticks(), self._y_axis.labels(), strict=True):
            y = self.place(0, tick)[1]
            pen.fill(Box(frame.x, y, frame.w, 1), grid if tick else theme.EDGE)
            room = Box(box.x, y - _TICK_HEIGHT / 2, self._margin, _TICK_HEIGHT)
            pen.text(label, room, theme.SMALL, theme.MUTED, "right")
        foot = box.inset(UNIT, UNIT / 2).bottom(_TICK_HEIGHT)[0]
        name = foot.right(_DIGIT_WIDTH * len(x_label))[0]
        pen.text(x_label, name, theme.SMALL, theme.WHITE, "right")
        free_from = box.x
        for tick, label in zip(self._x_axis.ticks(), self._x_axis.labels(), strict=True):
            x, half = self.place(tick, 0)[0], _DIGIT_WIDTH * (len(label) + 1) / 2
            pen.fill(Box(x, frame.y, 1, frame.h), grid if tick else theme.EDGE)
            if free_from <= x - half and x + half <= name.x:
                pen.text(label, Box(x - half, foot.y, 2 * half, foot.h), theme.SMALL, theme.MUTED)
                free_from = x + half
        row = box.inset(1.5 * UNIT, 0).top(LINE)[0]
        pen.text(title, row, theme.SMALL, theme.WHITE, "left")
        row = row._replace(y=row.y + LINE - UNIT, h=_TICK_HEIGHT)
        for key in legend:
            sample, row = row.left(2 * UNIT)
            pen.fill(sample.centred(sample.w, 1.6), key.colour)
            key.draw_marker(pen, sample.centre)
            widest = row._replace(w=max(row.w / 2, box.w / len(legend) - 4 * UNIT, 2 * UNIT))
            room, row = row.left(
                min(row.w, pen.width_of(key.label, widest, theme.SMALL) + 1.6 * UNIT)
            )
            pen.text(key.label, room.left(UNIT / 2)[1], theme.SMALL, key.colour, "left")
