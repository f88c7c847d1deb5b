"""One ball between three slanted walls."""

from math import dist, hypot, isclose, sqrt

from game.lab.experiment import Constant, Experiment, Measurement, Parameter, Values
from game.lab.timeline import Timeline
from game.physics import World
from game.physics.world import Motion

INRADIUS = 5.0
_SAME = 1e-9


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
        return 2 * _perimeter(world) / world.balls[0].vx

    def constants(self, world: World) -> list[Constant]:
        return [Constant("R", INRADIUS, "m")]

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        ball, (first, *later) = timeline.world.balls[0], timeline.events
        arrival = (2 * (INRADIUS - ball.radius) - ball.y) / (sqrt(3) * ball.vx)
        again = next((e.t for e in later if _is_same(e.after[0], first.after[0])), None)
        # A path parallel to a side closes after one perimeter. Through the middles of the sides,
        # its second half is its first again.
        halves = 1 if isclose(ball.y, (INRADIUS - ball.radius) / 2, rel_tol=_SAME) else 2
        return [
            Measurement(
                "first_contact", first.t, first.t, arrival, r"t = \frac{2(R − r) − y}{\sqrt{3} v}"
            ),
            Measurement(
                "pattern",
                again or timeline.end,
                again and again - first.t,
                halves * _perimeter(timeline.world) / 2 / ball.vx,
                rf"T = \frac{{{3 * halves}\sqrt{{3}}(R − r)}}{{v}}",
            ),
        ]


def _is_same(one: Motion, other: Motion) -> bool:
    same_velocity = dist(one[2:], other[2:]) < _SAME * hypot(*one[2:])
    return same_velocity and dist(one[:2], other[:2]) < _SAME * INRADIUS


def _perimeter(world: World) -> float:
    """Of the triangle that the ball's centre can reach."""
    return 6 * sqrt(3) * (INRADIUS - world.balls[0].radius)
