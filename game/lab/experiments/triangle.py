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
    overlays = ("velocity", "trails")
    seconds = 16.0

    def parameters(self) -> list[Parameter]:
        ball = self.base.balls[0]
        return [
            Parameter("vx1", "m/s", 0.01, 1000, ball.vx, 0, "vx"),
            Parameter("y1", "m", -2.9, 5, ball.y, 0, "y"),
            *self.radii(high=2),
        ]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World, values: Values) -> float:
        return 2 * _period(world)

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        ball, times = timeline.world.balls[0], [event.t for event in timeline.events]
        found = []
        if times:
            arrival = (2 * (INRADIUS - ball.radius) - ball.y) / (sqrt(3) * ball.vx)
            equation = r"t = \frac{2(R − r) − y}{\sqrt{3} v}"
            found.append(Measurement("first_contact", times[0], times[0], arrival, equation))
        if len(times) > BOUNCES_IN_PATTERN:
            again, period = times[BOUNCES_IN_PATTERN], _period(timeline.world)
            equation = r"T = \frac{6\sqrt{3}(R − r)}{v},   R = 5 m"
            found.append(Measurement("pattern", again, again - times[0], period, equation))
        return found


def _period(world: World) -> float:
    """A path parallel to a side closes after one perimeter of the triangle its centre can reach."""
    ball = world.balls[0]
    return 6 * sqrt(3) * (INRADIUS - ball.radius) / ball.vx
