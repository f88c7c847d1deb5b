"""One ball between three slanted walls."""

from math import sqrt

from game.lab.experiment import Experiment, Measurement, Parameter, Values
from game.lab.timeline import Timeline
from game.physics import World

INRADIUS = 5.0
BOUNCES_IN_PATTERN = 6


class Triangle(Experiment):
    family = "triangle"
    charts = ("xy", "x", "y")
    seconds = 16.0

    def parameters(self) -> list[Parameter]:
        ball = self.base.balls[0]
        return [
            Parameter("vx1", "m/s", 0.01, 1000, ball.vx, 0),
            Parameter("y1", "m", -2.9, 5, ball.y, 0),
            *self.radii(high=2),
        ]

    def build(self, values: Values) -> World:
        return self.with_balls(values, y=[values["y1"]])

    def duration(self, world: World) -> float:
        return 2 * _period(world)

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        ball, events = timeline.world.balls[0], timeline.events
        arrival = (2 * (INRADIUS - ball.radius) - ball.y) / (sqrt(3) * ball.vx)
        return [
            Measurement("first_contact", events[0].t, arrival),
            Measurement(
                "pattern", events[BOUNCES_IN_PATTERN].t - events[0].t, _period(timeline.world)
            ),
        ]


def _period(world: World) -> float:
    """A path parallel to a side closes after one perimeter of the triangle its centre can reach."""
    ball = world.balls[0]
    return 6 * sqrt(3) * (INRADIUS - ball.radius) / ball.vx
