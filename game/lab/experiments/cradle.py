"""A blow passed along a row of touching balls."""

from dataclasses import replace

from game.lab.experiment import (
    Constant,
    Experiment,
    Measurement,
    Parameter,
    Values,
)
from game.lab.timeline import Timeline
from game.physics import Wall, World


class Cradle(Experiment):
    family = "cradle"
    charts = ("vx", "energy")
    seconds = 14.0

    def parameters(self) -> list[Parameter]:
        striker, other = self.base.balls[:2]
        return [
            Parameter("m1", "kg", 0.001, 1000, striker.mass, 0),
            Parameter("other_mass", "kg", 0.001, 1000, other.mass),
            Parameter("vx1", "m/s", 0.01, 1000, striker.vx, 0, "vx"),
            Parameter("radius", "m", 0.01, 100, striker.radius),
        ]

    def build(self, values: Values) -> World:
        balls, size = self.base.balls, values["radius"]
        world = self.with_balls(
            values,
            x=[ball.x * size for ball in balls],
            radius=[size for _ in balls],
            mass=[values["m1"], *(values["other_mass"] for _ in balls[1:])],
        )
        walls = (Wall((w.start[0] * size, 0), (w.end[0] * size, size)) for w in world.walls)
        return replace(world, walls=tuple(walls))

    def duration(self, world: World, values: Values) -> float:
        return 20 * world.balls[0].radius / world.balls[0].vx

    def constants(self, world: World) -> list[Constant]:
        striker, other = world.balls[:2]
        return [Constant("d", other.x - striker.x - 2 * other.radius, "m")]

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        striker, other, *rest = timeline.world.balls
        blow = timeline.instant(0)
        t, after = blow[0].t, blow[-1].after
        arrival = (other.x - striker.x - 2 * other.radius) / striker.vx
        launch = 2 * striker.mass * striker.vx / (striker.mass + other.mass)
        moving = sum(abs(vx) > 1e-9 * striker.vx for _, _, vx, _ in after)
        # A heavier striker follows through and strikes again.
        impulses = 1 + len(rest) if striker.mass <= other.mass else None
        return [
            Measurement("first_contact", t, t, arrival, r"t = \frac{d}{u}"),
            Measurement("impulses", t, len(blow), impulses),
            Measurement("last_ball_speed", t, after[-1][2], launch, r"v = \frac{2m_1}{m_1 + m} u"),
            Measurement("balls_moving", t, moving, 1 if striker.mass == other.mass else None),
        ]
