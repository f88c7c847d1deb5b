"""A live plot. It keeps its picture, and adds only the newest stretch of each curve."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import inf
from operator import itemgetter

from game.lab.charts import Chart, Series
from game.lab.sampling import Sample
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.graphics.theme import UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views.axes import Axis, axis_around, exact_axis
from game.ui.views.graph_paper import GraphPaper

_COLOURS = {"total": theme.WHITE, "kinetic": theme.GREEN, "potential": theme.VIOLET}


class _Curve:
    def __init__(self, series: Series) -> None:
        self.series = series
        name = series.name
        self.colour: Colour = (
            theme.ball_colour(name) if isinstance(name, int) else _COLOURS.get(name, theme.YELLOW)
        )
        self.points: list[tuple[int, float, float]] = []
        """The sample's index, x and y."""
        self.drawn = 0


class Plot:
    def __init__(self, chart: Chart, span: tuple[float, float], say: Callable[[str], str]) -> None:
        """`span` is the stretch of time that the plot covers."""
        self.chart, self._say = chart, say
        self._start_over(span)

    def slide_to(self, span: tuple[float, float]) -> None:
        """Cover another stretch of time, whose samples are a new list."""
        if span != self._span:
            self._start_over(span)

    def _start_over(self, span: tuple[float, float]) -> None:
        self._span = span
        self._curves = [_Curve(series) for series in self.chart.series]
        self._read = self._shown = 0
        self._xs: Point = (inf, -inf)
        self._ys: Point = (inf, -inf)
        self._sheet = Sheet()

    def picture(self, box: Box, samples: Sequence[Sample], count: int | None = None) -> Picture:
        """The first `count` of `samples`, a list that only grows.

        The axes fit what has been shown so far, and so give nothing away.
        """
        self._shown = len(samples) if count is None else count
        for index in range(self._read, self._shown):
            for curve in self._curves:
                x, y = curve.series.x(samples[index]), curve.series.y(samples[index])
                if x is not None and y is not None:
                    curve.points.append((index, x, y))
                    self._xs = min(self._xs[0], x), max(self._xs[1], x)
                    self._ys = min(self._ys[0], y), max(self._ys[1], y)
        self._read = max(self._read, self._shown)
        return Picture(box, self, (self._span, self._shown, self.title))

    @property
    def title(self) -> str:
        return self._say(f"chart.{self.chart.name}")

    def draw(self, pen: Pen, box: Box) -> None:
        dues = [bisect_left(curve.points, self._shown, key=itemgetter(0)) for curve in self._curves]
        if any(due < curve.drawn for due, curve in zip(dues, self._curves, strict=True)):
            self._sheet.clear()
        axes = self.axes(box)
        if self._sheet.renew(pen, box, (axes, self.title)):
            self._paper = GraphPaper(box, *axes)
            legend = [(self._name(curve), curve.colour) for curve in self._curves]
            self._paper.draw(
                self._sheet.pen, self.title, self.chart.x_label, legend if len(legend) > 1 else []
            )
            for curve in self._curves:
                curve.drawn = 0
        self._sheet.show(pen)
        for curve, due in zip(self._curves, dues, strict=True):
            fresh = curve.points[max(0, curve.drawn - 1) : due]
            line = [self._paper.place(x, y) for _, x, y in fresh]
            self._sheet.pen.line(line, curve.colour, 1.6)
            curve.drawn = due
            if line:
                pen.circle(line[-1], UNIT / 2, curve.colour)

    def _name(self, curve: _Curve) -> str:
        name = curve.series.name
        if isinstance(name, int):
            return str(name + 1)
        return self._say(f"series.{name}") if name in _COLOURS else ""

    def axes(self, box: Box) -> tuple[Axis, Axis]:
        across, up = GraphPaper.most_steps(box)
        xs, ys = (self._xs, self._ys) if self._xs[0] <= self._xs[1] else [(0.0, 0.0)] * 2
        whole_numbers = self.chart.powers_of_ten or self.chart.name == "count"
        if self.chart.name == "count":
            ys = 0, max(1, ys[1])
        y_axis = axis_around(ys, up, least_step=float(whole_numbers))
        if self.chart.against_time:
            y_axis = y_axis._replace(powers_of_ten=self.chart.powers_of_ten)
            return exact_axis(*self._span, across), y_axis
        # A path keeps its shape: both axes get the same scale.
        x_axis = axis_around(xs, across)
        frame = GraphPaper(box, x_axis, y_axis).frame
        scale = max((x_axis.high - x_axis.low) / frame.w, (y_axis.high - y_axis.low) / frame.h)
        x, y = (x_axis.low + x_axis.high) / 2, (y_axis.low + y_axis.high) / 2
        return (
            exact_axis(x - scale * frame.w / 2, x + scale * frame.w / 2, across),
            exact_axis(y - scale * frame.h / 2, y + scale * frame.h / 2, up + 1),
        )
