"""Three equal masses that chase each other round one figure-eight."""

from itertools import islice
from math import dist, sqrt

from game.lab.experiment import Constant, Experiment, Measurement, Parameter, Values
from game.lab.experiments.chaos import energy_drift
from game.lab.timeline import Timeline
from game.physics import World
from game.physics.world import State

PERIOD = 6.325914
"""For unit masses, G and size. It has no closed form: the tests find it again with SciPy."""
_BACK_WITHIN = 1e-5
"""Of the size. The starting values have eight digits, so no return is exact."""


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
        passes = timeline.crossings(
            lambda s: 2 * s[2][0] - s[0][0] - s[1][0], _time_unit(values) / 4
        )
        back = next(islice(passes, 1, None), None)
        if (
            back
            and _miss(timeline.state_at(back), timeline.world.start) > _BACK_WITHIN * values["size"]
        ):
            back = None
        formula = None if values["nudge"] else PERIOD * _time_unit(values)
        equation = rf"T = {PERIOD} \sqrt{{\frac{{s^3}}{{Gm}}}}" if formula else ""
        period = Measurement("period", back or timeline.end, back, formula, equation)
        return [period, energy_drift(timeline)] if back or formula else [energy_drift(timeline)]

    def remark(self, timeline: Timeline, values: Values, results: list[Measurement]) -> str:
        if results[0].name != "period":
            return "no_period"
        return super().remark(timeline, values, results)

    def constants(self, world: World) -> list[Constant]:
        return [Constant("G", world.mutual_gravity)]


def _miss(state: State, start: State) -> float:
    """How far the balls are from their starting places, as seen from ball 3."""
    now, then = ([(x - s[2][0], y - s[2][1]) for x, y, _, _ in s] for s in (state, start))
    return max(map(dist, now, then))


def _time_unit(values: Values) -> float:
    return sqrt(values["size"] ** 3 / values["mass"])
