"""Single collisions: head-on, oblique, and passed along Newton's cradle."""

from dataclasses import replace

from game.lab.experiment import Experiment, Measurement, Parameter, Values, denoised, speed
from game.lab.timeline import Timeline
from game.physics import Wall, World


class HeadOn(Experiment):
    family = "head_on"
    charts = ("vx", "px", "energy")

    def parameters(self) -> list[Parameter]:
        return [*self.masses(), *self.velocities("vx", 1000), *self.radii(high=4.5)]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World) -> float:
        a, b = world.balls
        closing = a.vx - b.vx
        return 2 * (b.x - a.x - a.radius - b.radius) / closing if closing > 1e-6 else 5.0

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        a, b = timeline.world.balls
        # In the frame of the centre of mass, each ball simply turns round.
        centre = (a.mass * a.vx + b.mass * b.vx) / (a.mass + b.mass)
        formulas = {"v1_after": 2 * centre - a.vx, "v2_after": 2 * centre - b.vx}
        formulas["parting_speed"] = a.vx - b.vx
        if not timeline.events:
            return [Measurement(name, None, None) for name in formulas]
        v1, v2 = (ball[2] for ball in timeline.events[0].after)
        pairs = zip(formulas.items(), (v1, v2, v2 - v1), strict=True)
        scale = abs(a.vx) + abs(b.vx)
        return [
            Measurement(name, denoised(measured, scale), denoised(formula, scale))
            for (name, formula), measured in pairs
        ]


class Oblique(Experiment):
    family = "oblique"
    charts = ("px", "py", "energy")
    compares_laws = True

    def parameters(self) -> list[Parameter]:
        striker = self.base.balls[0]
        return [
            *self.masses(),
            Parameter("vx1", "m/s", 0.01, 1000, striker.vx, 0),
            Parameter("offset", "m", -8, 8, striker.y),
            *self.radii(high=4),
        ]

    def build(self, values: Values) -> World:
        return self.with_balls(values, y=[values["offset"], 0.0])

    def duration(self, world: World) -> float:
        return 16 / world.balls[0].vx

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        a, b = timeline.world.balls
        incoming = a.mass * a.vx**2 / 2
        passed_on = incoming * 4 * a.mass * b.mass / (a.mass + b.mass) ** 2
        reach = a.radius + b.radius
        if abs(a.y) >= reach:
            passed_on = 0.0
        elif timeline.world.collisions == "normal":
            passed_on *= 1 - (a.y / reach) ** 2  # cos² of the angle to the line of centres
        after = timeline.rows[-1].state
        return [
            Measurement(
                "energy1_after",
                denoised(a.mass * speed(after, 0) ** 2 / 2, incoming),
                incoming - passed_on,
            ),
            Measurement("energy2_after", b.mass * speed(after, 1) ** 2 / 2, passed_on),
        ]


class Cradle(Experiment):
    family = "cradle"
    charts = ("vx", "energy")
    seconds = 14.0

    def parameters(self) -> list[Parameter]:
        striker, other = self.base.balls[:2]
        return [
            Parameter("m1", "kg", 0.001, 1000, striker.mass, 0),
            Parameter("other_mass", "kg", 0.001, 1000, other.mass),
            Parameter("vx1", "m/s", 0.01, 1000, striker.vx, 0),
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

    def duration(self, world: World) -> float:
        return 20 * world.balls[0].radius / world.balls[0].vx

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        striker, other, *rest = timeline.world.balls
        blow = timeline.instant(0)
        arrival = (other.x - striker.x - 2 * other.radius) / striker.vx
        launch = 2 * striker.mass * striker.vx / (striker.mass + other.mass)
        moving = sum(abs(vx) > 1e-9 * striker.vx for _, _, vx, _ in blow[-1].after)
        return [
            Measurement("first_contact", blow[0].t, arrival),
            # A heavier striker follows through and strikes again.
            Measurement(
                "impulses", len(blow), 1 + len(rest) if striker.mass <= other.mass else None
            ),
            Measurement("last_ball_speed", blow[-1].after[-1][2], launch),
            Measurement("balls_moving", moving, 1 if striker.mass == other.mass else None),
        ]
