"""One ball between three slanted walls."""

from math import sqrt

from game.lab.experiment import Experiment, Figure, Quantity, Values
from game.lab.recording import Recording
from game.physics import World

INRADIUS = 5.0
BOUNCES_IN_PATTERN = 6


class Triangle(Experiment):
    charts = ("xy", "x", "y")
    seconds = 16.0

    def quantities(self) -> list[Quantity]:
        ball = self.base.balls[0]
        return [
            Quantity("vx1", "m/s", 0.01, 1000, ball.vx, 0),
            Quantity("y1", "m", -2.9, 5, ball.y, 0),
            *self.radii(high=2),
        ]

    def build(self, values: Values) -> World:
        return self.with_balls(values, y=[values["y1"]])

    def duration(self, world: World) -> float:
        return 2 * _period(world)

    def figures(self, recording: Recording) -> list[Figure]:
        ball, events = recording.world.balls[0], recording.events
        arrival = (2 * (INRADIUS - ball.radius) - ball.y) / (sqrt(3) * ball.vx)
        return [
            Figure("first_contact", events[0].t, arrival),
            Figure("pattern", events[BOUNCES_IN_PATTERN].t - events[0].t, _period(recording.world)),
        ]


def _period(world: World) -> float:
    """A path parallel to a side closes after one perimeter of the triangle its centre can reach."""
    ball = world.balls[0]
    return 6 * sqrt(3) * (INRADIUS - ball.radius) / ball.vx
