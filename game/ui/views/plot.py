"""A live plot. It keeps its picture, and adds only the newest stretch of each curve."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import cos, hypot, inf, sin, tau
from operator import itemgetter

from game.lab.charts import Chart, Series
from game.lab.sampling import Sample
from game.lab.units import labelled
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.graphics.theme import UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views.axes import Axis, axis_around, exact_axis
from game.ui.views.graph_paper import GraphPaper, Key

_MARKER_PITCH = 11 * UNIT


def _polygon(corners: int, turn: float = 0.0, size: float = 1.0) -> tuple[Point, ...]:
    angles = (tau * (corner + turn) / corners for corner in range(corners))
    return tuple((size * sin(angle), -size * cos(angle)) for angle in angles)


_RING, _DIAMOND, _TRIANGLE = _polygon(12, size=0.9), _polygon(4), _polygon(3, size=1.1)
_BALL_MARKERS = (
    (_RING, 0.0),
    (_DIAMOND, 1.0),
    (_TRIANGLE, 1.0),
    (_polygon(4, 0.5, 1.15), 0.0),
    (_polygon(3, 0.5, 1.2), 0.0),
    (_RING, 1.0),
)
"""Each shape with its fill. They tell the curves apart without colour."""
_QUANTITIES = {
    "total": Key("", theme.WHITE),
    "kinetic": Key("", theme.GREEN, _TRIANGLE),
    "potential": Key("", theme.VIOLET, *_BALL_MARKERS[3]),
}


class _Curve:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.points: list[tuple[int, float, float]] = []
        """The sample's index, x and y."""
        self.drawn = 0
        self.next_marker = 0.0
        """How much farther on it is, in points."""

    def markers(self, line: Sequence[Point], across_only: bool) -> Iterator[Point]:
        """Their places on the next stretch. A plot against time spaces them evenly in time."""
        for (x0, y0), (x1, y1) in pairwise(line):
            length = x1 - x0 if across_only else hypot(x1 - x0, y1 - y0)
            while self.next_marker < length:
                share = self.next_marker / length
                yield x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
                self.next_marker += _MARKER_PITCH if across_only else 3 * _MARKER_PITCH
            self.next_marker -= length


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

    def picture(
        self,
        box: Box,
        samples: Sequence[Sample],
        count: int | None = None,
        trusted_until: float | None = None,
    ) -> Picture:
        """The first `count` of `samples`, a list that only grows.

        The axes fit what has been shown so far, and so give nothing away. What lies past
        `trusted_until` is marked.
        """
        self._trusted_until = trusted_until
        self._shown = len(samples) if count is None else count
        for index in range(self._read, self._shown):
            for curve in self._curves:
                x, y = curve.series.x(samples[index]), curve.series.y(samples[index])
                if x is not None and y is not None:
                    curve.points.append((index, x, y))
                    self._xs = min(self._xs[0], x), max(self._xs[1], x)
                    self._ys = min(self._ys[0], y), max(self._ys[1], y)
        self._read = max(self._read, self._shown)
        return Picture(box, self, (self._span, self._shown, self.title, trusted_until))

    @property
    def title(self) -> str:
        return labelled(self._say(f"chart.{self.chart.name}"), self.chart.unit)

    def draw(self, pen: Pen, box: Box) -> None:
        dues = [bisect_left(curve.points, self._shown, key=itemgetter(0)) for curve in self._curves]
        if any(due < curve.drawn for due, curve in zip(dues, self._curves, strict=True)):
            self._sheet.clear()
        axes = self.axes(box)
        if self._sheet.renew(pen, box, (axes, self.title)):
            self._paper = GraphPaper(box, *axes, self._has_legend)
            self._keys = [self._key(curve.series.name) for curve in self._curves]
            legend = self._keys if self._has_legend else []
            self._paper.draw(self._sheet.pen, self.title, self.chart.x_label, legend)
            # The markers take turns, so that curves that coincide all show.
            for index, curve in enumerate(self._curves):
                curve.drawn, curve.next_marker = 0, _MARKER_PITCH * (index + 0.5) / len(dues)
        self._sheet.show(pen)
        for curve, key, due in zip(self._curves, self._keys, dues, strict=True):
            fresh = curve.points[max(0, curve.drawn - 1) : due]
            line = [self._paper.place(x, y) for _, x, y in fresh]
            self._sheet.pen.line(line, key.colour, 1.6)
            for place in curve.markers(line, self.chart.against_time) if self._has_legend else ():
                key.draw_marker(self._sheet.pen, place)
            curve.drawn = due
            if line:
                pen.circle(line[-1], UNIT / 2, key.colour)
        if self._trusted_until is not None and self.chart.against_time:
            frame, x = self._paper.frame, self._paper.place(self._trusted_until, 0)[0]
            doubted = frame.left(x - frame.x)[1]
            pen.fill(doubted, theme.YELLOW, 0.07)
            pen.fill(doubted.left(1)[0], theme.YELLOW, 0.7)

    @property
    def _has_legend(self) -> bool:
        return len(self._curves) > 1

    def _key(self, name: int | str) -> Key:
        if isinstance(name, int):
            return Key(self.chart.ball_names[name], theme.ball_colour(name), *_BALL_MARKERS[name])
        if name in _QUANTITIES:
            return _QUANTITIES[name]._replace(label=self._say(f"series.{name}"))
        return Key("", theme.YELLOW)

    def axes(self, box: Box) -> tuple[Axis, Axis]:
        across, up = GraphPaper.most_steps(box)
        xs, ys = (self._xs, self._ys) if self._xs[0] <= self._xs[1] else [(0.0, 0.0)] * 2
        whole_numbers = self.chart.powers_of_ten or self.chart.name == "count"
        if self.chart.name == "count":
            ys = 0, max(1, ys[1])
        elif self.chart.shows_zero and any(ys):
            ys = min(0.0, ys[0]), max(0.0, ys[1])
        y_axis = axis_around(ys, up, least_step=float(whole_numbers))
        if self.chart.against_time:
            y_axis = y_axis._replace(powers_of_ten=self.chart.powers_of_ten)
            return exact_axis(*self._span, across), y_axis
        # A path keeps its shape: both axes get the same scale.
        x_axis = axis_around(xs, across)
        frame = GraphPaper(box, x_axis, y_axis, self._has_legend).frame
        scale = max((x_axis.high - x_axis.low) / frame.w, (y_axis.high - y_axis.low) / frame.h)
        x, y = (x_axis.low + x_axis.high) / 2, (y_axis.low + y_axis.high) / 2
        return (
            exact_axis(x - scale * frame.w / 2, x + scale * frame.w / 2, across),
            exact_axis(y - scale * frame.h / 2, y + scale * frame.h / 2, up + 1),
        )
