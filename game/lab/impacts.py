"""Single collisions: head-on, oblique, and passed along Newton's cradle."""

from dataclasses import replace

from game.lab.experiment import Experiment, Figure, Quantity, Values, speed
from game.lab.recording import Recording
from game.physics import Wall, World


class HeadOn(Experiment):
    charts = ("vx", "px", "energy")

    def quantities(self) -> list[Quantity]:
        return [*self.masses(), *self.velocities("vx", 1000), *self.radii(high=4.5)]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World) -> float:
        a, b = world.balls
        closing = a.vx - b.vx
        return 2 * (b.x - a.x - a.radius - b.radius) / closing if closing > 1e-6 else 5.0

    def figures(self, recording: Recording) -> list[Figure]:
        a, b = recording.world.balls
        # In the frame of the centre of mass, each ball simply turns round.
        centre = (a.mass * a.vx + b.mass * b.vx) / (a.mass + b.mass)
        formulas = {"v1_after": 2 * centre - a.vx, "v2_after": 2 * centre - b.vx}
        formulas["parting_speed"] = a.vx - b.vx
        if not recording.events:
            return [Figure(name, None, None) for name in formulas]
        v1, v2 = (ball[2] for ball in recording.events[0].after)
        pairs = zip(formulas.items(), (v1, v2, v2 - v1), strict=True)
        return [Figure(name, measured, formula) for (name, formula), measured in pairs]


class Oblique(Experiment):
    charts = ("px", "py", "energy")
    compares_laws = True

    def quantities(self) -> list[Quantity]:
        striker = self.base.balls[0]
        return [
            *self.masses(),
            Quantity("vx1", "m/s", 0.01, 1000, striker.vx, 0),
            Quantity("offset", "m", -8, 8, striker.y),
            *self.radii(high=4),
        ]

    def build(self, values: Values) -> World:
        return self.with_balls(values, y=[values["offset"], 0.0])

    def duration(self, world: World) -> float:
        return 16 / world.balls[0].vx

    def figures(self, recording: Recording) -> list[Figure]:
        a, b = recording.world.balls
        incoming = a.mass * a.vx**2 / 2
        passed_on = incoming * 4 * a.mass * b.mass / (a.mass + b.mass) ** 2
        reach = a.radius + b.radius
        if abs(a.y) >= reach:
            passed_on = 0.0
        elif recording.world.collisions == "normal":
            passed_on *= 1 - (a.y / reach) ** 2  # cos² of the angle to the line of centres
        after = recording.rows[-1][1]
        return [
            Figure("energy1_after", a.mass * speed(after, 0) ** 2 / 2, incoming - passed_on),
            Figure("energy2_after", b.mass * speed(after, 1) ** 2 / 2, passed_on),
        ]


class Cradle(Experiment):
    charts = ("vx", "energy")
    seconds = 14.0

    def quantities(self) -> list[Quantity]:
        striker, other = self.base.balls[:2]
        return [
            Quantity("m1", "kg", 0.001, 1000, striker.mass, 0),
            Quantity("other_mass", "kg", 0.001, 1000, other.mass),
            Quantity("vx1", "m/s", 0.01, 1000, striker.vx, 0),
            Quantity("radius", "m", 0.01, 100, striker.radius),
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

    def figures(self, recording: Recording) -> list[Figure]:
        striker, other, *rest = recording.world.balls
        blow = recording.instant(0)
        arrival = (other.x - striker.x - 2 * other.radius) / striker.vx
        launch = 2 * striker.mass * striker.vx / (striker.mass + other.mass)
        moving = sum(abs(vx) > 1e-9 * striker.vx for _, _, vx, _ in blow[-1].after)
        return [
            Figure("first_contact", blow[0].t, arrival),
            # A heavier striker follows through and strikes again.
            Figure("impulses", len(blow), 1 + len(rest) if striker.mass <= other.mass else None),
            Figure("last_ball_speed", blow[-1].after[-1][2], launch),
            Figure("balls_moving", moving, 1 if striker.mass == other.mass else None),
        ]
