"""Collisions in a plane as textbooks set them, with each velocity as a speed and an angle.

Velocities are complex numbers here. The balls are placed so that they meet at the origin.
"""

from cmath import phase
from dataclasses import replace
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from game.lab import totals
from game.lab.annotations import Angle, Annotation
from game.lab.experiment import (
    Experiment,
    Measurement,
    Parameter,
    Values,
    denoised,
    energy_lost,
)
from game.lab.space import PLANE, from_polar, to_polar
from game.lab.timeline import Timeline
from game.physics import Ball, World

_LIGHTEST, _HEAVIEST, _FASTEST = 1e-28, 1e12, 1e8
_RUN_UP = 3.0
"""How far the faster ball goes before they meet, in sums of the radii."""
_ROUNDING = 0.02
"""How far the elasticity may lie outside 0 to 1, since a book rounds its values."""


class _AtAngles(Experiment):
    charts = ("momenta", "px", "py", "energy")
    overlays = ("velocity", "trails", "polar")
    run_ups = 2.5
    """How long a run lasts, as a multiple of the time until they meet."""

    @cached_property
    def base(self) -> World:
        return self.build(self.defaults)

    def duration(self, world: World, values: Values) -> float:
        return self.run_ups * _time_to_meet(values, sum(ball.radius for ball in world.balls))


def _ball_parameters(number: int, mass: float, speed: float, angle: float) -> list[Parameter]:
    return [
        Parameter(f"m{number}", "kg", _LIGHTEST, _HEAVIEST, mass, number - 1),
        Parameter(f"u{number}", "m/s", 0, _FASTEST, speed, number - 1),
        Parameter(f"angle{number}", "°", -360, 360, angle, number - 1),
    ]


def _before(values: Values) -> tuple[complex, complex]:
    first, second = (complex(*from_polar(values[f"u{n}"], values[f"angle{n}"])) for n in (1, 2))
    return first, second


def _time_to_meet(values: Values, reach: float) -> float:
    return _RUN_UP * reach / max(values["u1"], values["u2"], 1e-6)


def _meeting(values: Values, radii: tuple[float, float], apart: complex) -> World:
    """Two balls that will be `apart`, from ball 1 to ball 2, when they reach the origin."""
    reach, balls = sum(radii), []
    places = -apart * radii[0] / reach, apart * radii[1] / reach
    for number, place, u, radius in zip((1, 2), places, _before(values), radii, strict=True):
        start, mass = place - u * _time_to_meet(values, reach), values[f"m{number}"]
        balls.append(
            Ball(x=start.real, y=start.imag, vx=u.real, vy=u.imag, mass=mass, radius=radius)
        )
    return World(balls=tuple(balls))


def _speed_and_angle(
    name: str,
    t: float,
    measured: complex,
    formula: complex,
    scale: float,
    equations: tuple[str, str],
) -> list[Measurement]:
    """What is at rest has no angle."""
    (speed, angle), (formula_speed, formula_angle) = (
        to_polar(denoised(v.real, scale), denoised(v.imag, scale)) for v in (measured, formula)
    )
    found = [Measurement(f"speed_{name}", t, speed, formula_speed, equations[0])]
    if angle is not None:
        found.append(Measurement(f"angle_{name}", t, angle, formula_angle, equations[1]))
    return found


class Crash(_AtAngles):
    """The two stick together wherever they touch, and turn about their centre of mass."""

    family = "crash"
    run_ups = 4.0

    def parameters(self) -> list[Parameter]:
        return [
            *_ball_parameters(1, 1200, 20, 0),
            *_ball_parameters(2, 1800, 10, 90),
            *(Parameter(f"r{i + 1}", "m", 0.01, 100, 1.5, i) for i in (0, 1)),
            Parameter("offset", "m", -200, 200, 1.0),
        ]

    def build(self, values: Values) -> World:
        (u1, u2), b, radii = _before(values), values["offset"], (values["r1"], values["r2"])
        reach, closing = sum(radii), u1 - u2
        apart = complex(2 * reach)
        if denoised(abs(closing), abs(u1)):
            apart = closing / abs(closing) * complex(sqrt(max(0.0, reach**2 - b**2)), b)
        return replace(_meeting(values, radii, apart), stick=True)

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        """The motion is read at the end of the run, to show that it lasts."""
        if not timeline.events:
            return []
        world, hit, last = timeline.world, timeline.events[0], timeline.rows[-1].state
        (u1, u2), m1, m2, b = _before(values), values["m1"], values["m2"], values["offset"]
        reach, closing, reduced = values["r1"] + values["r2"], abs(u1 - u2), m1 * m2 / (m1 + m2)
        x, y, vx, vy = (second - first for first, second in zip(*last, strict=True))
        had = totals.kinetic(world, PLANE, world.start)
        moment = denoised(x * vy - y * vx, 100 * reach * (abs(u1) + abs(u2)))
        return [
            *_speed_and_angle(
                "together",
                hit.t,
                complex(*totals.momentum(world, PLANE, last)) / (m1 + m2),
                (m1 * u1 + m2 * u2) / (m1 + m2),
                abs(u1) + abs(u2),
                (r"V = \frac{\sqrt{p_x^2 + p_y^2}}{m_1 + m_2}", r"tan θ = \frac{p_y}{p_x}"),
            ),
            Measurement(
                "own_angular_momentum",
                hit.t,
                reduced * moment,
                reduced * closing * b,
                r"L = μ w b,   μ = \frac{m_1m_2}{m_1 + m_2},   w = |u_1 − u_2|",
            ),
            Measurement(
                "spin",
                hit.t,
                moment / (x * x + y * y),
                closing * b / reach**2,
                r"ω = \frac{L}{μ d^2},   d = r_1 + r_2",
            ),
            Measurement(
                "energy_lost",
                hit.t,
                energy_lost(world, hit),
                denoised(reduced * closing**2 * (1 - (b / reach) ** 2) / 2, had),
                r"ΔE = \frac{1}{2} μ w^2 \left(1 − \frac{b^2}{d^2}\right)",
            ),
        ]

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        world = timeline.world
        momentum = complex(*totals.momentum(world, PLANE, world.start))
        if not denoised(abs(momentum.imag), totals.momentum_scale(world, PLANE, world.start)):
            return []
        return [Angle(hit.t, hit.point, 0.0, phase(momentum)) for hit in timeline.events[:1]]


class _Inference(NamedTuple):
    """What ball 1's change of velocity says of a collision."""

    normal: complex
    """Along the line of centres."""
    other_after: complex
    closing: float
    parting: float


def _infer(values: Values) -> _Inference | None:
    """None if ball 1 is not deflected."""
    (u1, u2), v1 = _before(values), _given_after(values)
    if not denoised(abs(u1 - v1), abs(u1)):
        return None
    normal, v2 = (u1 - v1) / abs(u1 - v1), u2 + values["m1"] / values["m2"] * (u1 - v1)
    return _Inference(normal, v2, ((u1 - u2) / normal).real, ((v2 - v1) / normal).real)


def _given_after(values: Values) -> complex:
    return complex(*from_polar(values["speed_after"], values["angle_after"]))


class GivenOutcome(_AtAngles):
    """Ball 1's velocity after the collision is given. The aim and the elasticity follow from it."""

    family = "given_outcome"
    _RADII = 0.25, 0.25

    def parameters(self) -> list[Parameter]:
        return [
            *_ball_parameters(1, 1, 4, 0),
            *_ball_parameters(2, 2, 0, 0),
            Parameter("speed_after", "m/s", 0, _FASTEST, 2.5, 0),
            Parameter("angle_after", "°", -360, 360, 60, 0),
        ]

    def objection(self, values: Values) -> str:
        """Values are entered one at a time, so those on the way to a problem must be accepted."""
        if (found := _infer(values)) is None:
            return "undeflected"
        if found.parting > (1 + _ROUNDING) * found.closing:
            return "gains_energy"
        return "passes_through" if found.parting < -_ROUNDING * found.closing else ""

    def build(self, values: Values) -> World:
        found, reach = _infer(values), sum(self._RADII)
        if found is None or self.objection(values):
            u1, u2 = _before(values)
            aside = 1j * (u1 - u2) / abs(u1 - u2) if u1 != u2 else 1j
            return _meeting(values, self._RADII, -2 * reach * aside)
        world = _meeting(values, self._RADII, reach * found.normal)
        return replace(world, restitution=max(0.0, min(1.0, found.parting / found.closing)))

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events or (found := _infer(values)) is None:
            return []
        world, hit, (u1, u2) = timeline.world, timeline.events[0], _before(values)
        v1, v2 = (complex(vx, vy) for _, _, vx, vy in hit.after)
        had = values["m1"] * abs(u1) ** 2 + values["m2"] * abs(u2) ** 2
        has = values["m1"] * values["speed_after"] ** 2 + values["m2"] * abs(found.other_after) ** 2
        e = denoised(found.parting / found.closing, 1)
        results = [
            *_speed_and_angle(
                "other",
                hit.t,
                v2,
                found.other_after,
                abs(found.other_after) + abs(u2),
                (r"v_2 = u_2 + \frac{m_1}{m_2}(u_1 − v_1)", ""),
            ),
            Measurement(
                "energy_lost",
                hit.t,
                energy_lost(world, hit),
                denoised(had - has, had) / 2,
                r"ΔE = \frac{1}{2} Σ m (u^2 − v^2)",
            ),
            Measurement(
                "elasticity",
                hit.t,
                denoised(((v2 - v1) / found.normal).real / found.closing, 1),
                e,
                r"e = \frac{(v_2 − v_1)·n}{(u_1 − u_2)·n},   n = \frac{u_1 − v_1}{|u_1 − v_1|}",
            ),
        ]
        is_rounded = denoised(e - world.restitution, 1)
        return [result._replace(relation="≈") for result in results] if is_rounded else results

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        """Ball 1's way out is given, so it is drawn from the start."""
        found: list[Annotation] = []
        for hit in timeline.events[:1]:
            for t, (x, y, vx, vy) in zip((0.0, hit.t), hit.after, strict=True):
                if denoised(vy, values["u1"] + values["u2"]):
                    found.append(Angle(t, (x, y), 0.0, phase(complex(vx, vy))))
        return found
