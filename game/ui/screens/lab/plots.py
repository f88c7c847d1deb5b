"""A scenario's plots, and the buttons that go through them."""

from game.lab.charts import HISTOGRAM, MOMENTA, chart
from game.lab.playhead import Playhead, samples_until
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Description, Picture, Widget
from game.ui.views.lab.histogram import Histogram
from game.ui.views.lab.momenta import TipToTail
from game.ui.views.plot import Plot

_CURVE_AFTER_COLLISIONS = 3
"""To a ball. By then a gas has Maxwell's distribution, so drawing it gives nothing away."""


class Plots:
    def __init__(self, playback: ScenarioPlayback, say: Say, first: str = "") -> None:
        """`first` names the chart to begin with."""
        self._playback, self._say, scenario = playback, say, playback.scenario
        self._names = scenario.charts
        self._first = self._names.index(first) if first in self._names else 0
        self._plots: dict[str, Plot] = {}
        self._histogram = Histogram(say, scenario.units.velocity)
        self._momenta = TipToTail(scenario.world, scenario.units.momentum, say)

    @property
    def first(self) -> str:
        return self._names[self._first % len(self._names)]

    def widgets(self, box: Box) -> list[Widget]:
        buttons, rest = box.right(ROW)
        cells = [rest]
        if rest.w >= 10 * ROW:
            cells = rest.grid(2)
        elif rest.h >= 8 * ROW:
            cells = rest.rows(2)
        widgets: list[Widget] = []
        for index, cell in enumerate(cells, self._first):
            name, inner = self._names[index % len(self._names)], cell.inset(UNIT / 2)
            described = self._say("lab.plot_of", title=self._say(f"chart.{name}"))
            widgets += (
                self.picture(name, inner, self._playback.playhead),
                Description(inner, described),
            )
        return widgets + parts.page_turner(buttons, self._first, len(self._names), self._turn)

    def _turn(self, step: int) -> None:
        self._first += step

    def picture(self, name: str, box: Box, playhead: Playhead) -> Picture:
        scenario, timeline, now = self._playback.scenario, self._playback.timeline, playhead.now
        if name == HISTOGRAM:
            with_curve = playhead.seen.impulses >= _CURVE_AFTER_COLLISIONS * len(now.state)
            return self._histogram.picture(box, now.state, with_curve)
        if name == MOMENTA:
            hits = playhead.latest_collision()
            return self._momenta.picture(box, now.state, hits[0].before if hits else None)
        if name not in self._plots:
            drawn = chart(name, scenario.world, scenario.space, scenario.units, timeline)
            self._plots[name] = Plot(drawn, (0.0, timeline.duration), self._say)
        count = samples_until(timeline.samples, now.t, now.impulses)
        return self._plots[name].picture(
            box, timeline.samples, count, timeline.certainty.doubted_by(now.t)
        )
