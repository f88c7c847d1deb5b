"""A live plot. It keeps its picture, and adds only the newest stretch of each curve."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from math import inf
from operator import itemgetter

from game.formats.numbers import format_number
from game.lab.charts import Chart, Series
from game.lab.trace import Sample
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.graphics.theme import LINE, UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views.axes import Axis, axis_around, exact_axis

_COLOURS = {"total": theme.WHITE, "kinetic": theme.GREEN, "potential": theme.VIOLET}
_TICK_WIDTH = 8 * UNIT
_TICK_HEIGHT = 3 * UNIT


class _Curve:
    def __init__(self, series: Series) -> None:
        self.series = series
        name = series.name
        self.colour: Colour = (
            theme.ball_colour(name) if isinstance(name, int) else _COLOURS.get(name, theme.YELLOW)
        )
        self.points: list[tuple[float, float, float]] = []
        """(t, x, y)"""
        self.drawn = 0


class Plot:
    def __init__(self, chart: Chart, span: tuple[float, float], say: Callable[[str], str]) -> None:
        """`span` is the stretch of time that the plot covers."""
        self.chart, self._span, self._say = chart, span, say
        self._curves = [_Curve(series) for series in chart.series]
        self._read, self._now = 0, span[0]
        self._xs: Point = (inf, -inf)
        self._ys: Point = (inf, -inf)
        self._sheet = Sheet()

    def picture(self, box: Box, samples: Sequence[Sample], now: float) -> Picture:
        """The curves up to `now`, on axes that fit all of `samples`, a list that only grows."""
        for sample in samples[self._read :]:
            for curve in self._curves:
                x, y = curve.series.x(sample), curve.series.y(sample)
                if x is not None and y is not None:
                    curve.points.append((sample.t, x, y))
                    self._xs = min(self._xs[0], x), max(self._xs[1], x)
                    self._ys = min(self._ys[0], y), max(self._ys[1], y)
        self._read, self._now = len(samples), now
        return Picture(box, self, (self._read, now, self._title))

    @property
    def _title(self) -> str:
        return self._say(f"chart.{self.chart.name}")

    def draw(self, pen: Pen, box: Box) -> None:
        body = box.bottom(box.h - LINE - UNIT)[0].top(box.h - LINE - _TICK_HEIGHT - 2 * UNIT)[0]
        frame = body.right(box.w - _TICK_WIDTH - UNIT)[0].left(box.w - _TICK_WIDTH - 4 * UNIT)[0]
        x_axis, y_axis = self._axes(frame)
        dues = [bisect_right(curve.points, self._now, key=itemgetter(0)) for curve in self._curves]
        if any(due < curve.drawn for due, curve in zip(dues, self._curves, strict=True)):
            self._sheet.clear()
        if self._sheet.renew(pen, box, (x_axis, y_axis, self._title)):
            self._draw_paper(box, frame, x_axis, y_axis)
            for curve in self._curves:
                curve.drawn = 0

        x_scale = frame.w / (x_axis.high - x_axis.low)
        y_scale = frame.h / (y_axis.high - y_axis.low)
        left, bottom = frame.x - x_axis.low * x_scale, frame.y + frame.h + y_axis.low * y_scale
        self._sheet.show(pen)
        for curve, due in zip(self._curves, dues, strict=True):
            fresh = curve.points[max(0, curve.drawn - 1) : due]
            line = [(left + x * x_scale, bottom - y * y_scale) for _, x, y in fresh]
            self._sheet.pen.line(line, curve.colour, 1.3)
            curve.drawn = due
            if line:
                pen.circle(line[-1], UNIT / 2, curve.colour)

    def _axes(self, frame: Box) -> tuple[Axis, Axis]:
        across, up = max(2, int(frame.w / (9 * UNIT))), max(2, int(frame.h / (4.5 * UNIT)))
        xs, ys = (self._xs, self._ys) if self._xs[0] <= self._xs[1] else [(0.0, 0.0)] * 2
        whole_numbers = self.chart.powers_of_ten or self.chart.name == "count"
        y_axis = axis_around(ys, up, least_step=float(whole_numbers))
        if self.chart.against_time:
            return exact_axis(*self._span, across), y_axis
        # A path keeps its shape: both axes get the same scale.
        x_axis = axis_around(xs, across)
        scale = max((x_axis.high - x_axis.low) / frame.w, (y_axis.high - y_axis.low) / frame.h)
        x, y = (x_axis.low + x_axis.high) / 2, (y_axis.low + y_axis.high) / 2
        return (
            exact_axis(x - scale * frame.w / 2, x + scale * frame.w / 2, across),
            exact_axis(y - scale * frame.h / 2, y + scale * frame.h / 2, up + 1),
        )

    def _draw_paper(self, whole: Box, frame: Box, x_axis: Axis, y_axis: Axis) -> None:
        pen = self._sheet.pen
        grid = pen.mix(theme.PANEL, theme.EDGE, 0.45)
        pen.plate(whole, theme.PANEL, theme.RAISED)
        for tick in y_axis.ticks():
            y = frame.y + frame.h * (y_axis.high - tick) / (y_axis.high - y_axis.low)
            pen.fill(Box(frame.x, y, frame.w, 1), grid if tick else theme.EDGE)
            label = format_number(10**tick if self.chart.powers_of_ten else tick, 4)
            box = Box(whole.x, y - _TICK_HEIGHT / 2, _TICK_WIDTH, _TICK_HEIGHT)
            pen.text(label, box, theme.SMALL, theme.MUTED, "right")
        foot = whole.inset(UNIT, UNIT / 2).bottom(_TICK_HEIGHT)[0]
        name = foot.right(6 * UNIT)[0]
        pen.text(self.chart.x_label, name, theme.SMALL, theme.WHITE, "right")
        for tick in x_axis.ticks():
            x = frame.x + frame.w * (tick - x_axis.low) / (x_axis.high - x_axis.low)
            pen.fill(Box(x, frame.y, 1, frame.h), grid if tick else theme.EDGE)
            if x < name.x - 2 * UNIT:
                box = Box(x - _TICK_WIDTH / 2, foot.y, _TICK_WIDTH, foot.h)
                pen.text(format_number(tick, 4), box, theme.SMALL, theme.MUTED)
        self._draw_heading(whole.inset(1.5 * UNIT, 0).top(LINE)[0])

    def _draw_heading(self, row: Box) -> None:
        pen = self._sheet.pen
        for curve in reversed(self._curves if self._curves[1:] else []):
            name = curve.series.name
            label = str(name + 1) if isinstance(name, int) else self._say(f"series.{name}")
            box, row = row.right(pen.width_of(label, row, theme.SMALL) + 1.5 * UNIT)
            pen.text(label, box, theme.SMALL, curve.colour, "right")
        pen.text(self._title, row, theme.SMALL, theme.WHITE, "left")
