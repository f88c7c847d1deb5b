"""Balls dropped on a floor, alone or in a stack."""

from dataclasses import replace
from itertools import accumulate, pairwise
from math import cos, pi, sqrt

from game.lab import wedge
from game.lab.annotations import Annotation, HeightLine
from game.lab.derivations import DERIVATIONS, Step
from game.lab.experiment import (
    Experiment,
    Measurement,
    Parameter,
    Values,
    denoised,
    elasticity,
    rounded_up,
)
from game.lab.timeline import Timeline
from game.physics import Event, Wall, World, kinetic_energy

_BOUNCIEST_FOLLOWED = 0.995
"""Past this elasticity, a ball bounces too often for a run to last until it rests."""


class Drop(Experiment):
    family = "drop"
    charts = ("y", "vy", "energy")

    def parameters(self) -> list[Parameter]:
        return [
            *self.masses(1000),
            *self.radii(high=10),
            Parameter("height", "m", 0.01, 1000, self.base.balls[0].y, 0, "y"),
            Parameter("g", "m/s²", 0.1, 100, self.base.uniform_gravity),
        ]

    def build(self, values: Values) -> World:
        radii = [ball.radius for ball in self.with_balls(values).balls]
        heights = accumulate((a + b for a, b in pairwise(radii)), initial=values["height"])
        return replace(
            self.with_balls(values, y=list(heights)),
            walls=(Wall((0, -radii[0]), (1, -radii[0])),),
            uniform_gravity=values["g"],
        )

    def duration(self, world: World, values: Values) -> float:
        """Long enough for the top ball to peak, even if it took all the energy."""
        return _fall_time(world) * (1.3 + min(2 ** len(world.balls) - 1, _all_energy_ratio(world)))

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        world, landing = timeline.world, timeline.instant(0)
        height, g = world.balls[0].y, world.uniform_gravity
        t, after = landing[0].t, landing[-1].after
        launch = after[-1][3] / sqrt(2 * g * height)
        apex, rise = _rise(timeline, landing[-1])
        count, count_equation = None, ""
        if len(world.balls) == 2:
            count = wedge.collisions(wedge.angle(world.balls[1].mass, world.balls[0].mass))
            count_equation = wedge.COUNT_EQUATION
        if known := _launch_ratio(world, landing):
            ratio, equation = known
        else:
            ratio, equation = _all_energy_ratio(world), r"\frac{v}{u} ≤ \sqrt{\frac{Σm}{m_3}}"
        return [
            Measurement("launch_ratio", t, launch, ratio, equation, "=" if known else "≤"),
            Measurement("impulses", t, len(landing), count, count_equation),
            Measurement(
                "landing_energy",
                t,
                kinetic_energy(world, after),
                _total_mass(world) * g * height,
                "K = g h Σm",
            ),
            Measurement(
                "rise_ratio",
                apex,
                rise,
                ratio**2,
                r"\frac{H}{h} = \left(\frac{v}{u}\right)^2",
                "=" if known else "≤",
            ),
        ]

    def derivation(self, world: World) -> tuple[Step, ...]:
        if len(world.balls) == 2 and world.balls[0].mass < world.balls[1].mass:
            return DERIVATIONS["drop_with_rattle"]
        return super().derivation(world)

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        return [HeightLine(0.0, timeline.world.balls[-1].y)]


class BouncingBall(Drop):
    family = "bouncing"
    seconds = 10.0

    def parameters(self) -> list[Parameter]:
        mass, radius, height, g = super().parameters()
        return [elasticity(self.base.wall_restitution), height, g, mass, radius]

    def build(self, values: Values) -> World:
        return replace(super().build(values), wall_restitution=values["e"])

    def duration(self, world: World, values: Values) -> float:
        e, fall = values["e"], _fall_time(world)
        falls = 1.05 * (1 + e) / (1 - e) if e <= _BOUNCIEST_FOLLOWED else 0
        return 12 * fall if falls <= 12 else rounded_up(falls * fall)

    def remark(self, timeline: Timeline, values: Values, results: list[Measurement]) -> str:
        return "never_rests" if values["e"] == 1 else super().remark(timeline, values, results)

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        world, first, last = timeline.world, timeline.events[0], timeline.events[-1]
        ball, e, g = world.balls[0], world.wall_restitution, world.uniform_gravity
        _, y, _, vy = timeline.rows[-1].state[0]
        at_rest = not denoised(y, 1e3 * ball.y) and not denoised(vy, 1e3 * sqrt(g * ball.y))
        lost = kinetic_energy(world, first.before) - kinetic_energy(world, first.after)
        start_energy = ball.mass * g * ball.y
        return [
            Measurement(
                "first_loss",
                first.t,
                denoised(lost, start_energy),
                (1 - e * e) * start_energy,
                "ΔE = (1 − e^2) m g h",
            ),
            Measurement("rise_ratio", *_rise(timeline, first), e * e, r"\frac{H}{h} = e^2"),
            Measurement(
                "rest_time",
                last.t if at_rest else timeline.end,
                last.t if at_rest else None,
                _fall_time(world) * (1 + e) / (1 - e) if e < 1 else None,
                r"T = \sqrt{\frac{2h}{g}} \frac{1 + e}{1 − e}",
            ),
        ]


def _fall_time(world: World) -> float:
    return sqrt(2 * world.balls[0].y / world.uniform_gravity)


def _rise(timeline: Timeline, landing: Event) -> tuple[float, float | None]:
    """When the top ball peaks, and how far it has risen by then as a share of its fall."""
    _, y, _, vy = landing.after[-1]
    apex = landing.t + vy / timeline.world.uniform_gravity
    if apex > timeline.end:
        return timeline.end, None
    return apex, denoised((timeline.state_at(apex)[-1][1] - y) / timeline.world.balls[0].y, 1)


def _total_mass(world: World) -> float:
    return sum(ball.mass for ball in world.balls)


def _all_energy_ratio(world: World) -> float:
    return sqrt(_total_mass(world) / world.balls[-1].mass)


def _launch_ratio(world: World, landing: list[Event]) -> tuple[float, str] | None:
    """The top ball's speed after the landing over its speed before, where an equation gives it."""
    masses = [ball.mass for ball in world.balls]
    if len(masses) == 2:
        theta = wedge.angle(masses[1], masses[0])
        ratio = _all_energy_ratio(world) * cos(wedge.fold(pi + theta, theta))
        if masses[0] >= masses[1]:
            return ratio, r"\frac{v}{u} = \frac{3m_1 − m_2}{m_1 + m_2}"
        return ratio, (
            r"\frac{v}{u} = \frac{cos(π − (2k + 1)θ)}{cos θ},"
            r"   k = \left\lfloor\frac{π}{2θ}\right\rfloor"
        )
    # For more balls, only if the blow passes straight up the stack and the top ball is hit once.
    pairs = [event.balls for event in landing if len(event.balls) == 2]
    chain = list(pairwise(range(len(masses))))
    if pairs[: len(chain)] != chain or pairs.count(chain[-1]) > 1:
        return None
    ratio = 1.0
    for below, above in pairwise(masses):
        ratio = (2 * below * ratio + below - above) / (below + above)
    return ratio, r"v_{i+1} = \frac{2m_iv_i + (m_i − m_{i+1})u}{m_i + m_{i+1}},   v_1 = u"
