"""Two spheres in three dimensions.

Their centre of mass drifts in a straight line. Seen from it, they move in the plane of their
separation and their relative velocity. The impulse lies in it too, so the engine runs there.
"""

from functools import cached_property
from math import hypot, sqrt

from game.lab.experiment import Experiment, Measurement, Parameter, Values, denoised, elasticity
from game.lab.space import MovingPlane, Vector, dot, plus
from game.lab.timeline import Timeline
from game.physics import Ball, World, WorldError

_STARTS = {
    "vx": (2.0, -1.0),
    "vy": (1.0, -0.5),
    "vz": (1.25, 0.0),
    "x": (-4.0, 3.0),
    "y": (-2.0, 2.0),
    "z": (-2.0, 1.0),
}
_AXES = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
_ORIGIN = 0.0, 0.0, 0.0


class Spheres(Experiment):
    family = "spheres"
    charts = ("px", "py", "pz", "energy")
    overlays = ("velocity", "trails")

    @cached_property
    def base(self) -> World:
        return self.build(self.defaults)

    def parameters(self) -> list[Parameter]:
        return [
            *(Parameter(f"m{i + 1}", "kg", 0.001, 1e6, i + 1.0, i) for i in (0, 1)),
            *(
                Parameter(f"{name}{i + 1}", "m/s" if name[0] == "v" else "m", -20, 20, pair[i], i)
                for name, pair in _STARTS.items()
                for i in (0, 1)
            ),
            *(Parameter(f"r{i + 1}", "m", 0.01, 4, 1.0, i) for i in (0, 1)),
            elasticity(1.0),
        ]

    def space(self, values: Values) -> MovingPlane:
        apart, closing = _relative(values, ""), _relative(values, "v")
        if not any(apart):
            raise WorldError("overlaps_ball", number=1, other=2)
        u = _unit(apart)
        aside = plus(closing, u, -dot(closing, u))
        if hypot(*aside) <= 1e-9 * hypot(*closing):  # head-on: any plane through the line will do
            axis = min(_AXES, key=lambda axis: abs(dot(axis, u)))
            aside = plus(axis, u, -dot(axis, u))
        share = values["m2"] / (values["m1"] + values["m2"])
        centre = plus(_vector(values, "", 1), apart, share)
        return MovingPlane(centre, plus(_vector(values, "v", 1), closing, share), u, _unit(aside))

    def build(self, values: Values) -> World:
        plane, closing = self.space(values), _relative(values, "v")
        distance, total = hypot(*_relative(values, "")), values["m1"] + values["m2"]
        balls = (
            Ball(
                x=share * distance,
                y=0.0,
                vx=share * dot(closing, plane.u),
                vy=share * dot(closing, plane.v),
                mass=values[f"m{number}"],
                radius=values[f"r{number}"],
            )
            for number, share in ((1, -values["m2"] / total), (2, values["m1"] / total))
        )
        return World(balls=tuple(balls), restitution=values["e"])

    def duration(self, world: World, values: Values) -> float:
        closing = hypot(*_relative(values, "v"))
        return 2 * hypot(*_relative(values, "")) / closing if closing > 1e-6 else 5.0

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        """The formulas work in three dimensions throughout, and know nothing of the plane."""
        if not timeline.events:
            return []
        hit, d, w = timeline.events[0], _relative(values, ""), _relative(values, "v")
        reach = values["r1"] + values["r2"]
        discriminant = max(0.0, dot(d, w) ** 2 - dot(w, w) * (dot(d, d) - reach**2))
        arrival = (-dot(d, w) - sqrt(discriminant)) / dot(w, w)
        normal = _unit(plus(d, w, arrival))
        kick = (1 + values["e"]) * values["m2"] / (values["m1"] + values["m2"]) * dot(w, normal)
        formula = plus(_vector(values, "v", 1), normal, kick)
        measured = self.space(values).velocity(hit.after[0])
        scale = hypot(*w) + hypot(*formula)
        equations = (
            "",
            "",
            r"v_1 = u_1 + \frac{(1 + e)m_2}{m_1 + m_2} ((u_2 − u_1)·n) n",
        )
        return [
            Measurement("first_contact", hit.t, hit.t, arrival, "|d + (u_2 − u_1)t| = r_1 + r_2"),
            *(
                Measurement(f"v{axis}1_after", hit.t, denoised(m, scale), denoised(f, scale), text)
                for axis, m, f, text in zip("xyz", measured, formula, equations, strict=True)
            ),
        ]


def _vector(values: Values, prefix: str, ball: int) -> Vector:
    return tuple(values[f"{prefix}{axis}{ball}"] for axis in "xyz")


def _relative(values: Values, prefix: str) -> Vector:
    """Ball 2's place, or with the prefix "v" its velocity, as seen from ball 1."""
    return plus(_vector(values, prefix, 2), _vector(values, prefix, 1), -1)


def _unit(vector: Vector) -> Vector:
    return plus(_ORIGIN, vector, 1 / hypot(*vector))
