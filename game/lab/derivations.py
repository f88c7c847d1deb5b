"""How each collision experiment's formulas follow from momentum and energy."""

from typing import NamedTuple


class Step(NamedTuple):
    reason: str
    """Names the sentence that leads to the equation."""
    equation: str


_MOMENTUM = Step("momentum", "m_1u_1 + m_2u_2 = m_1v_1 + m_2v_2")
_ELASTIC = (
    _MOMENTUM,
    Step("energy", "m_1(u_1^2 − v_1^2) = m_2(v_2^2 − u_2^2)"),
    Step("divide", "v_2 − v_1 = u_1 − u_2"),
)
_ALONG_THE_NORMAL = (
    Step("along", "m_1u_n = m_1v_{1n} + m_2v_{2n},   v_{2n} − v_{1n} = e u_n"),
    Step(
        "solve",
        r"v_{1n} = \frac{m_1 − e m_2}{m_1 + m_2} u_n,   v_{2n} = \frac{(1 + e)m_1}{m_1 + m_2} u_n",
    ),
)
_THROWN_BACK = Step("thrown_back", r"u_1 = u,   u_2 = −u,   v_2 = \frac{3m_1 − m_2}{m_1 + m_2} u")


def _rattle(outer: int, inner: int) -> tuple[Step, ...]:
    """The argument of `game.lab.wedge`, for the balls with these numbers."""
    return (
        Step(
            "circle",
            rf"a = \sqrt{{m_{outer}}} v_{outer},   b = \sqrt{{m_{inner}}} v_{inner},"
            "   a^2 + b^2 = 2K",
        ),
        Step("chord", rf"\sqrt{{m_{outer}}} a + \sqrt{{m_{inner}}} b = p"),
        Step("turn", rf"tan θ = \sqrt{{\frac{{m_{inner}}}{{m_{outer}}}}}"),
    )


_COUNT = Step("half_turn", r"N θ < π ≤ (N + 1) θ")

DERIVATIONS: dict[str, tuple[Step, ...]] = {
    "head_on": (
        *_ELASTIC,
        Step("elasticity", "v_2 − v_1 = e(u_1 − u_2)"),
        Step("substitute", r"v_1 = \frac{m_1u_1 + m_2u_2 − e m_2(u_1 − u_2)}{m_1 + m_2}"),
        Step("loss", r"ΔE = \frac{1 − e^2}{2} \frac{m_1m_2}{m_1 + m_2} (u_1 − u_2)^2"),
    ),
    "oblique": (
        Step("split", "u_n = u cos φ,   u_t = u sin φ"),
        *_ALONG_THE_NORMAL,
        Step("across", r"E_1 = \frac{1}{2} m_1(v_{1n}^2 + u_t^2),   cot θ = \frac{v_{1n}}{u_t}"),
    ),
    "oblique_by_components": (Step("game_rule", "u_n = u"), *_ALONG_THE_NORMAL),
    "given_outcome": (
        Step(
            "each_axis",
            "p_x = m_1u_1 cos α_1 + m_2u_2 cos α_2,   p_y = m_1u_1 sin α_1 + m_2u_2 sin α_2",
        ),
        Step("the_rest", "m_2v_{2x} = p_x − m_1v_1 cos θ_1,   m_2v_{2y} = p_y − m_1v_1 sin θ_1"),
        Step(
            "size_and_angle", r"v_2 = \sqrt{v_{2x}^2 + v_{2y}^2},   tan θ_2 = \frac{v_{2y}}{v_{2x}}"
        ),
        Step("difference", r"ΔE = \frac{1}{2} Σ m (u^2 − v^2)"),
    ),
    "crash": (
        Step(
            "each_axis",
            "p_x = m_1u_1 cos α_1 + m_2u_2 cos α_2,   p_y = m_1u_1 sin α_1 + m_2u_2 sin α_2",
        ),
        Step("one_body", "(m_1 + m_2) V cos θ = p_x,   (m_1 + m_2) V sin θ = p_y"),
        Step("angular", "μ w b = μ d^2 ω"),
        Step("spin_energy", r"ΔE = \frac{1}{2} μ w^2 − \frac{1}{2} μ d^2 ω^2"),
    ),
    "cradle": (
        *_ELASTIC,
        Step("at_rest", r"v_2 = \frac{2m_1}{m_1 + m_2} u"),
        Step("swap", "v_6 = v_5 = v_4 = v_3 = v_2"),
    ),
    "spheres": (
        Step("impulse", "m_1v_1 = m_1u_1 + J n,   m_2v_2 = m_2u_2 − J n"),
        Step("elasticity_along", "(v_2 − v_1)·n = e (u_1 − u_2)·n"),
        Step("solve", r"J = \frac{(1 + e)m_1m_2}{m_1 + m_2} (u_2 − u_1)·n"),
    ),
    "bouncing": (
        Step("fall", r"m g h = \frac{1}{2} m u^2"),
        Step("rebound", r"m g H = \frac{1}{2} m (e u)^2 = e^2 m g h"),
        Step("series", r"T = \sqrt{\frac{2h}{g}} (1 + 2e + 2e^2 + …)"),
    ),
    "drop": (
        Step("fall", r"m g h = \frac{1}{2} m u^2"),
        *_ELASTIC,
        _THROWN_BACK,
        Step("rise", r"m g H = \frac{1}{2} m v^2,   \frac{H}{h} = \left(\frac{v}{u}\right)^2"),
    ),
    "drop_with_rattle": (*_rattle(2, 1), _COUNT),
    "tennis": (
        *_ELASTIC,
        _THROWN_BACK,
        Step("all_energy", r"\frac{1}{2} m_2v^2 ≈ \frac{1}{2} (m_1 + m_2) u^2"),
    ),
    "pi": (*_rattle(2, 1), _COUNT),
    "split": (
        Step("equal_masses", "u = v_1 + v_2,   u^2 = v_1^2 + v_2^2,   v_1·v_2 = 0"),
        Step("first_hit", "v_2 = u cos 30°,   v_1 = u sin 30°"),
        Step("second_hit", r"v_3 = v_1 cos 30° = \frac{\sqrt{3}}{4} u"),
    ),
    "break": (*_ELASTIC, Step("reversible", r"K = \frac{1}{2} m u^2")),
}
