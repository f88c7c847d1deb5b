"""A satellite launched across the line to its planet or sun, in SI units with the real G."""

from itertools import pairwise
from math import cos, dist, hypot, sin, sqrt, tau

from game.lab import totals
from game.lab.annotations import Annotation, Curve, Sector, Spot
from game.lab.experiment import Constant, Experiment, Measurement, Parameter, Values, rounded_up
from game.lab.timeline import Timeline
from game.physics import World
from game.physics.world import Point, State

SECTORS = 12
_CHORDS = 12
"""The fewest to a sector."""
_WIDEST_CHORD = 0.02
"""In radians, as seen from the focus."""
_LONGEST_ELLIPSE = 1000
"""In starting distances. A run does not wait for a satellite on a longer one to come back."""
_DAY, _YEAR = 86_400, 365.25 * 86_400


class Kepler(Experiment):
    family = "kepler"
    charts = ("distance", "speed", "energy", "angular")
    overlays = ("velocity", "trails")
    seconds = 15.0
    not_asked = ("area_first", "area_later", "focal_sum")

    def __init__(self, name: str, distance: float, speed: float, turns: float) -> None:
        """The run lasts as long as `turns` circular orbits would, unless a period is longer."""
        super().__init__(name)
        self._distance, self._speed, self._turns = distance, speed, turns

    def parameters(self) -> list[Parameter]:
        planet, satellite = self.base.balls
        return [
            Parameter("speed", "m/s", 1, 1e6, self._speed, 1, "vy"),
            Parameter("distance", "m", 1e5, 1e14, self._distance, 1, "x"),
            Parameter("m1", "kg", 1e20, 1e32, planet.mass, 0),
            Parameter("m2", "kg", 1, 1e32, satellite.mass, 1),
            Parameter("r1", "m", 1e3, 1e11, planet.radius, 0),
        ]

    def build(self, values: Values) -> World:
        """The centre of mass rests at the origin."""
        total = values["m1"] + values["m2"]
        shares = -values["m2"] / total, values["m1"] / total
        return self.with_balls(
            values,
            x=[share * values["distance"] for share in shares],
            vy=[share * values["speed"] for share in shares],
        )

    def duration(self, world: World, values: Values) -> float:
        usual, axis = (
            self._turns * _period(world, values["distance"]),
            _semi_major_axis(world, values),
        )
        if axis is None or axis > _LONGEST_ELLIPSE * values["distance"]:
            return usual
        needed = 1.02 * _period(world, axis)
        return usual if needed <= usual else rounded_up(needed)

    def constants(self, world: World) -> list[Constant]:
        return [Constant("G", world.mutual_gravity, "N·m²/kg²")]

    def remark(self, timeline: Timeline, values: Values, results: list[Measurement]) -> str:
        return "hits_planet" if timeline.events else super().remark(timeline, values, results)

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        world, r, v = timeline.world, values["distance"], values["speed"]
        span = _sector_time(timeline, values)
        found = []
        for name, number in ("area_first", 0), ("area_later", SECTORS // 2):
            if (number + 1) * span <= _free_until(timeline):
                area = _area(timeline, number * span, span)
                equation = r"A = \frac{1}{2} r_0v_0Δt" if number == 0 else ""
                found.append(
                    Measurement(name, (number + 1) * span, area, r * v * span / 2, equation)
                )
        found += _of_ellipse(timeline, values)
        reduced_mass = values["m1"] * values["m2"] / (values["m1"] + values["m2"])
        return [
            *found,
            Measurement(
                "angular_momentum",
                timeline.end,
                totals.angular_momentum(world, timeline.rows[-1].state),
                reduced_mass * r * v,
                r"L = \frac{m_1m_2}{m_1 + m_2} r_0v_0",
            ),
            Measurement(
                "escape_speed",
                timeline.end,
                _escape_speed(timeline, values),
                sqrt(2 * _gm(world) / r),
                r"v_{esc} = \sqrt{\frac{2G(m_1 + m_2)}{r_0}}",
            ),
        ]

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        span, free = _sector_time(timeline, values), _free_until(timeline)
        found: list[Annotation] = []
        for number in range(min(SECTORS, int(free / span))):
            arc = [state[1][:2] for state in _arc(timeline, number * span, span)[::2]]
            found.append(Sector((number + 1) * span, [(0.0, 0.0), *arc], number))
        if apsides := _apsides(timeline, values):
            half, whole = apsides
            near, far = timeline.world.balls[1].x, timeline.state_at(half)[1][0]
            middle, major, minor = (near + far) / 2, (near - far) / 2, sqrt(-near * far)
            ellipse = [(middle + major * cos(a), minor * sin(a)) for a in _spread(0, tau, 96)]
            found += Curve(whole, ellipse), Spot(whole, (0.0, 0.0), "F1")
            found.append(Spot(whole, (near + far, 0.0), "F2", label_above=True))
        return found


def _gm(world: World) -> float:
    return world.mutual_gravity * (world.balls[0].mass + world.balls[1].mass)


def _period(world: World, semi_major_axis: float) -> float:
    return tau * sqrt(semi_major_axis**3 / _gm(world))


def _semi_major_axis(world: World, values: Values) -> float | None:
    """None if the satellite escapes."""
    inverse = 2 / values["distance"] - values["speed"] ** 2 / _gm(world)
    return 1 / inverse if inverse > 0 else None


def _sector_time(timeline: Timeline, values: Values) -> float:
    axis = _semi_major_axis(timeline.world, values)
    period = _period(timeline.world, axis) if axis else timeline.duration
    return min(period, timeline.duration) / SECTORS


def _free_until(timeline: Timeline) -> float:
    """Kepler's laws hold until the satellite hits the planet."""
    return timeline.events[0].t if timeline.events else timeline.end * (1 + 1e-12)


def _apart(state: State) -> Point:
    return state[1][0] - state[0][0], state[1][1] - state[0][1]


def _spread(start: float, span: float, steps: int) -> list[float]:
    return [start + span * step / steps for step in range(steps + 1)]


def _arc(timeline: Timeline, start: float, span: float) -> list[State]:
    """The ends and the middle of each chord. Chords take less time where a comet turns quickly."""
    t, end, states = start, min(start + span, timeline.end), [timeline.state_at(start)]
    while t < end:
        distance, speed = hypot(*_apart(states[-1])), dist(states[-1][0][2:], states[-1][1][2:])
        later = min(end, t + min(span / _CHORDS, _WIDEST_CHORD * distance / speed))
        states += timeline.state_at((t + later) / 2), timeline.state_at(later)
        t = later
    return states


def _area(timeline: Timeline, start: float, span: float) -> float:
    """From thin triangles. Their error falls as the square of their width, so it is taken out."""
    points = [_apart(state) for state in _arc(timeline, start, span)]
    fine, coarse = (
        sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(points[::stride])) / 2
        for stride in (1, 2)
    )
    return fine + (fine - coarse) / 3


def _apsides(timeline: Timeline, values: Values) -> tuple[float, float] | None:
    """When the satellite is opposite its start, and when it is back."""
    if (axis := _semi_major_axis(timeline.world, values)) is None:
        return None
    times = timeline.crossings(lambda state: _apart(state)[1], _period(timeline.world, axis) / 4.5)
    half, whole = next(times, None), next(times, None)
    return (half, whole) if half and whole and not timeline.events else None


def _of_ellipse(timeline: Timeline, values: Values) -> list[Measurement]:
    if (axis := _semi_major_axis(timeline.world, values)) is None:
        return []
    period = Measurement(
        "period",
        timeline.end,
        None,
        _period(timeline.world, axis),
        r"T = 2π\sqrt{\frac{a^3}{G(m_1 + m_2)}}",
    )
    if (apsides := _apsides(timeline, values)) is None:
        return [period]
    half, whole = apsides
    focus = values["distance"] + _apart(timeline.state_at(half))[0], 0.0
    point = _apart(timeline.state_at(whole / 5))
    equation = r"d_1 + d_2 = 2a,   \frac{1}{a} = \frac{2}{r_0} − \frac{v_0^2}{G(m_1 + m_2)}"
    name, unit = ("period_in_years", _YEAR) if whole > 2 * _YEAR else ("period_in_days", _DAY)
    in_words = Measurement(name, whole, whole / unit, _period(timeline.world, axis) / unit)
    return [
        period._replace(t=whole, measured=whole),
        *([in_words] if whole > 2 * _DAY else []),
        Measurement("focal_sum", whole, hypot(*point) + dist(point, focus), 2 * axis, equation),
    ]


def _escape_speed(timeline: Timeline, values: Values) -> float | None:
    """From how the speed changed with distance: v0² − v² = v_esc²·(1 − r0/r).

    On a circle neither changes, and the escape speed is √2 times the speed.
    """
    start, speed = values["distance"], values["speed"]
    state = max((row.state for row in timeline.rows), key=lambda s: abs(hypot(*_apart(s)) - start))
    climb = 1 - start / hypot(*_apart(state))
    if abs(climb) < 1e-6:
        return sqrt(2) * speed if _apsides(timeline, values) else None
    return sqrt((speed**2 - dist(state[0][2:], state[1][2:]) ** 2) / climb)
