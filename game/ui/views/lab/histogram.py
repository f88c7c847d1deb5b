"""The speeds in a gas at one moment."""

from game.lab import maxwell
from game.lab.units import labelled
from game.physics.world import State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Picture
from game.ui.views.axes import axis_around, exact_axis
from game.ui.views.graph_paper import GraphPaper, Key


def style_for_speed(share_of_rms: float) -> int:
    """Which ball a member of a gas looks like: blue if slow, then violet, then red."""
    if share_of_rms < 0.7:
        return 0
    return 3 if share_of_rms < 1.3 else 1


class Histogram:
    def __init__(self, say: Say, unit: str) -> None:
        self._say, self._unit, self._sheet = say, unit, Sheet()

    def picture(self, box: Box, state: State, with_curve: bool) -> Picture:
        speeds = maxwell.speeds(state)
        # Rounded, so that the last bits of a constant do not redraw the axes at every frame.
        self._rms = float(f"{maxwell.rms(speeds) or 1:.3g}")
        self._counts, self._with_curve = maxwell.histogram(speeds, self._rms), with_curve
        return Picture(box, self, (self._counts, self._rms, with_curve, self._say("chart.speeds")))

    def draw(self, pen: Pen, box: Box) -> None:
        counts, rms, per_bin = self._counts, self._rms, maxwell.WIDTH * sum(self._counts)
        top = 1.4 * per_bin
        while top < max(counts):
            top *= 2
        across, up = GraphPaper.most_steps(box)
        x_axis, y_axis = (
            exact_axis(0, maxwell.BINS * maxwell.WIDTH * rms, across),
            axis_around((0, top), up, 1),
        )
        paper = GraphPaper(box, x_axis, y_axis, has_legend=True)
        legend = [Key(self._say("series.maxwell"), theme.YELLOW)] if self._with_curve else []
        title = self._say("chart.speeds")
        if self._sheet.renew(pen, box, (x_axis, y_axis, title, self._with_curve)):
            paper.draw(self._sheet.pen, title, labelled("v", self._unit), legend)
        self._sheet.show(pen)
        for index, count in enumerate(counts):
            middle = index * maxwell.WIDTH
            left, y = paper.place(max(0, middle - maxwell.WIDTH / 2) * rms, count)
            right, foot = paper.place((middle + maxwell.WIDTH / 2) * rms, 0)
            if count:
                colour = theme.ball_colour(style_for_speed(middle))
                pen.fill(Box(left + 1, y, right - left - 1, foot - y), colour, 0.8)
        if self._with_curve:
            shares = [step * maxwell.WIDTH / 3 for step in range(3 * maxwell.BINS)]
            curve = [paper.place(u * rms, per_bin * maxwell.density(u)) for u in shares]
            pen.line(curve, theme.YELLOW, 2)
