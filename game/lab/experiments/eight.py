"""Three equal masses that chase each other round one figure-eight."""

from itertools import islice
from math import sqrt

from game.lab.crossings import crossings
from game.lab.experiment import Experiment, Measurement, Parameter, Values
from game.lab.experiments.chaos import energy_drift
from game.lab.timeline import Timeline
from game.physics import World

PERIOD = 6.325914
"""For unit masses, G and size. It has no closed form: the tests find it again with SciPy."""


class FigureEight(Experiment):
    family = "eight"
    charts = ("x", "y", "energy", "angular")
    overlays = ("trails",)
    seconds = 18.0

    def parameters(self) -> list[Parameter]:
        return [
            Parameter("nudge", "m/s", -1, 1, 0.0, 2, "vx"),
            Parameter("mass", "kg", 0.01, 100, 1.0),
            Parameter("size", "m", 0.1, 10, 1.0),
        ]

    def build(self, values: Values) -> World:
        balls, size = self.base.balls, values["size"]
        pace = sqrt(values["mass"] / size)
        nudges = 0.0, 0.0, values["nudge"]
        return self.with_balls(
            values,
            x=[ball.x * size for ball in balls],
            y=[ball.y * size for ball in balls],
            vx=[ball.vx * pace + nudge for ball, nudge in zip(balls, nudges, strict=True)],
            vy=[ball.vy * pace for ball in balls],
            mass=[values["mass"] for _ in balls],
            radius=[ball.radius * size for ball in balls],
        )

    def duration(self, world: World, values: Values) -> float:
        return 15 * _time_unit(values)

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        # Ball 3 starts midway between the others, and passes there twice in a period.
        passes = crossings(timeline, lambda s: 2 * s[2][0] - s[0][0] - s[1][0])
        back = next(islice(passes, 1, None), None)
        formula = None if values["nudge"] else PERIOD * _time_unit(values)
        equation = rf"T = {PERIOD} \sqrt{{\frac{{s^3}}{{Gm}}}}" if formula else ""
        period = Measurement("period", back or timeline.end, back, formula, equation)
        return [period, energy_drift(timeline)]


def _time_unit(values: Values) -> float:
    return sqrt(values["size"] ** 3 / values["mass"])
