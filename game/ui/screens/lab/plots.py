"""A scenario's plots, and the buttons that go through them."""

from game.lab.charts import HISTOGRAM, chart
from game.lab.playhead import samples_until
from game.lab.sampling import Sample
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Description, Picture, Widget
from game.ui.views.lab.histogram import Histogram
from game.ui.views.plot import Plot

_CURVE_AFTER_COLLISIONS = 3
"""To a ball. By then a gas has taken the shape of Maxwell's curve, which is no longer a secret."""


class Plots:
    def __init__(self, playback: ScenarioPlayback, say: Say, first: int = 0) -> None:
        self._playback, self._say, self.first = playback, say, first
        self._names = playback.scenario.charts
        self._plots: dict[str, Plot] = {}
        self._histogram = Histogram(say)

    def widgets(self, box: Box) -> list[Widget]:
        buttons, rest = box.right(ROW)
        cells = [rest]
        if rest.w >= 10 * ROW:
            cells = rest.grid(2)
        elif rest.h >= 8 * ROW:
            cells = rest.rows(2)
        widgets: list[Widget] = []
        for index, cell in enumerate(cells, self.first):
            name, inner = self._names[index % len(self._names)], cell.inset(UNIT / 2)
            described = self._say("lab.plot_of", title=self._say(f"chart.{name}"))
            widgets += (
                self.picture(name, inner, self._playback.playhead.now),
                Description(inner, described),
            )
        return widgets + parts.page_turner(buttons, self.first, len(self._names), self._turn)

    def _turn(self, step: int) -> None:
        self.first += step

    def picture(self, name: str, box: Box, until: Sample) -> Picture:
        scenario, timeline = self._playback.scenario, self._playback.timeline
        if name == HISTOGRAM:
            collisions = max(until.collisions, self._playback.playhead.seen.collisions)
            with_curve = collisions >= _CURVE_AFTER_COLLISIONS * len(until.state)
            return self._histogram.picture(box, until.state, with_curve)
        if name not in self._plots:
            drawn = chart(name, scenario.world, scenario.space)
            self._plots[name] = Plot(drawn, (0.0, timeline.duration), self._say)
        count = samples_until(timeline.samples, until.t, until.collisions)
        return self._plots[name].picture(box, timeline.samples, count)
