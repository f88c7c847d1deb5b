"""Single collisions: head-on and oblique."""

from dataclasses import replace
from math import atan2, degrees, sqrt, tau

from game.lab.annotations import Angle, Annotation
from game.lab.derivations import DERIVATIONS, Step
from game.lab.experiment import (
    Constant,
    Experiment,
    Measurement,
    Parameter,
    Values,
    denoised,
    elasticity,
    energy_lost,
    speed,
)
from game.lab.timeline import Timeline
from game.physics import Event, World

_REDUCED_MASS = r"\frac{m_1m_2}{m_1+m_2}"


class HeadOn(Experiment):
    family = "head_on"
    charts = ("vx", "px", "energy", "momenta")

    def parameters(self) -> list[Parameter]:
        left, right = self.components("x", 100)
        return [
            *self.masses(),
            *self.components("vx", 1000),
            elasticity(self.base.restitution),
            *self.radii(high=4.5),
            left._replace(high=-0.01),
            right._replace(low=0.01),
        ]

    def build(self, values: Values) -> World:
        return replace(self.with_balls(values), restitution=values["e"])

    def freed(self, world: World) -> World:
        """Balls that go on together along a line should also do so once they are moved off it."""
        return replace(world, stick=world.restitution == 0)

    def duration(self, world: World, values: Values) -> float:
        a, b = world.balls
        gap, closing = b.x - a.x - a.radius - b.radius, a.vx - b.vx
        return 2 * gap / closing if closing > 1e-6 and gap > 0 else 5.0

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        world, hit = timeline.world, timeline.events[0]
        (a, b), e = world.balls, world.restitution
        total, closing = a.mass + b.mass, a.vx - b.vx
        momentum = a.mass * a.vx + b.mass * b.vx
        v1, v2 = (ball[2] for ball in hit.after)

        def velocity(name: str, measured: float, formula: float, equation: str) -> Measurement:
            scale = abs(a.vx) + abs(b.vx)
            clean = denoised(measured, scale), denoised(formula, scale)
            return Measurement(name, hit.t, *clean, equation)

        return [
            velocity(
                "vx1_after",
                v1,
                (momentum - e * b.mass * closing) / total,
                r"v_1 = \frac{m_1u_1 + m_2u_2 − e m_2(u_1 − u_2)}{m_1 + m_2}",
            ),
            velocity(
                "vx2_after",
                v2,
                (momentum + e * a.mass * closing) / total,
                r"v_2 = \frac{m_1u_1 + m_2u_2 + e m_1(u_1 − u_2)}{m_1 + m_2}",
            ),
            velocity("parting_speed", v2 - v1, e * closing, r"v_2 − v_1 = e(u_1 − u_2)"),
            Measurement(
                "energy_lost",
                hit.t,
                energy_lost(world, hit),
                (1 - e * e) * a.mass * b.mass / total * closing**2 / 2,
                rf"ΔE = \frac{{1 − e^2}}{{2}} {_REDUCED_MASS} (u_1 − u_2)^2",
            ),
        ]


class Oblique(Experiment):
    family = "oblique"
    charts = ("momenta", "px", "py", "energy")
    compares_laws = True

    def parameters(self) -> list[Parameter]:
        striker = self.base.balls[0]
        return [
            *self.masses(),
            Parameter("vx1", "m/s", 0.01, 1000, striker.vx, 0, "vx"),
            Parameter("offset", "m", -8, 8, striker.y, 0, "y"),
            elasticity(self.base.restitution),
            *self.radii(high=4),
        ]

    def build(self, values: Values) -> World:
        return replace(self.with_balls(values, y=[values["offset"], 0.0]), restitution=values["e"])

    def duration(self, world: World, values: Values) -> float:
        return 16 / world.balls[0].vx

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        world, hit = timeline.world, timeline.events[0]
        (a, b), e = world.balls, world.restitution
        real = world.collisions == "normal"
        # φ lies between the striker's path and the line of centres. The game's rule takes it as 0.
        sine = abs(a.y) / (a.radius + b.radius) if real else 0.0
        cosine, total = sqrt(1 - sine**2), a.mass + b.mass
        along, across = a.vx * cosine * (a.mass - e * b.mass) / total, a.vx * sine
        struck = a.vx * cosine * (1 + e) * a.mass / total
        incoming = a.mass * a.vx**2 / 2
        cos, plus_sin = (r" cos^2φ", r" + sin^2φ") if real else ("", "")
        angle = _angle_after(hit)
        return [
            Measurement(
                "energy1_after",
                hit.t,
                denoised(a.mass * speed(hit.after, 0) ** 2 / 2, incoming),
                a.mass * (along**2 + across**2) / 2,
                r"\frac{E_1}{E_0} = \left(\frac{m_1 − e m_2}{m_1 + m_2}\right)^2" + cos + plus_sin,
            ),
            Measurement(
                "energy2_after",
                hit.t,
                b.mass * speed(hit.after, 1) ** 2 / 2,
                b.mass * struck**2 / 2,
                r"\frac{E_2}{E_0} = \frac{(1 + e)^2m_1m_2}{(m_1 + m_2)^2}" + cos,
            ),
            Measurement(
                "angle_after",
                hit.t,
                denoised(degrees(abs(angle.second - angle.first)), 180) if angle else None,
                degrees(atan2(across, along)) if along or across else None,
                r"cot θ = \frac{m_1 − e m_2}{m_1 + m_2} cot φ,"
                r"   sin φ = \frac{b}{r_1 + r_2}"
                if real
                else "",
            ),
        ]

    def remark(self, timeline: Timeline, values: Values, results: list[Measurement]) -> str:
        if timeline.events:
            return "" if _angle_after(timeline.events[0]) else "striker_stops"
        return super().remark(timeline, values, results)

    def constants(self, world: World) -> list[Constant]:
        return [Constant("vx2", 0, "m/s")]

    def derivation(self, world: World) -> tuple[Step, ...]:
        return DERIVATIONS["oblique" if world.collisions == "normal" else "oblique_by_components"]

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        angle = _angle_after(timeline.events[0]) if timeline.events else None
        return [angle] if angle else []


def _angle_after(hit: Event) -> Angle | None:
    """Between the two paths, unless the striker has stopped."""
    if not denoised(speed(hit.after, 0), speed(hit.before, 0)):
        return None
    first, second = (atan2(vy, vx) for _, _, vx, vy in hit.after)
    turn = (second - first + tau / 2) % tau - tau / 2
    return Angle(hit.t, hit.point, first, first + turn)
