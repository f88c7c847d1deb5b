"""Hundreds of balls that start at one speed, and share it out as Maxwell found."""

from functools import cached_property
from math import ceil, exp, pi, sqrt
from random import Random

from game.lab import maxwell
from game.lab.charts import HISTOGRAM
from game.lab.experiment import Experiment, Measurement, Parameter, Values
from game.lab.timeline import Timeline
from game.physics import Ball, World
from game.physics.world import Point

WIDTH, HEIGHT = 12.0, 8.0


class IdealGas(Experiment):
    family = "gas"
    charts = (HISTOGRAM, "count", "energy")
    overlays = ()
    seconds = 30.0

    @cached_property
    def base(self) -> World:
        return self.build(self.defaults)

    def parameters(self) -> list[Parameter]:
        return [
            Parameter("count", "", 50, 600, 300, whole=True),
            Parameter("speed", "m/s", 0.1, 5, 1.5),
            Parameter("radius", "m", 0.03, 0.15, 0.08),
            Parameter("mass", "kg", 0.001, 1000, 1.0),
        ]

    def build(self, values: Values) -> World:
        count, rng = round(values["count"]), Random(1)
        columns = ceil(sqrt(count * WIDTH / HEIGHT))
        rows = ceil(count / columns)
        balls = []
        for index in range(count):
            row, column = divmod(index, columns)
            dx, dy = _direction(rng)
            balls.append(
                Ball(
                    x=((column + 0.5) / columns - 0.5) * WIDTH,
                    y=((row + 0.5) / rows - 0.5) * HEIGHT,
                    vx=dx * values["speed"],
                    vy=dy * values["speed"],
                    mass=values["mass"],
                    radius=values["radius"],
                )
            )
        return World(balls=tuple(balls), box=(WIDTH, HEIGHT))

    def duration(self, world: World, values: Values) -> float:
        return self.seconds

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        """Over the second half of the run, when the start is forgotten."""
        rows, start, end = timeline.rows, values["speed"], timeline.end
        speeds = [v for row in rows[len(rows) // 2 :] for v in maxwell.speeds(row.state)]
        mean, faster = sum(speeds) / len(speeds), sum(v > start for v in speeds) / len(speeds)
        density = r"f(v) = \frac{2v}{u^2} exp\left(−\frac{v^2}{u^2}\right)"
        return [
            Measurement("rms_speed", end, maxwell.rms(speeds), start, density),
            Measurement(
                "mean_speed",
                end,
                mean,
                start * sqrt(pi) / 2,
                r"v_{mean} = \frac{\sqrt{π}}{2} u",
                "≈",
            ),
            Measurement("faster_share", end, faster, exp(-1), r"P(v > u) = exp(−1)", "≈"),
        ]


def _direction(rng: Random) -> Point:
    """Without sin and cos, which round differently from one platform to another."""
    while True:
        x, y = 2 * rng.random() - 1, 2 * rng.random() - 1
        if 0.1 < (length := sqrt(x * x + y * y)) <= 1:
            return x / length, y / length
