"""A light ball caught between a heavy one and a wall."""

from itertools import pairwise
from math import pi, sin, sqrt, tan

from game.lab import wedge
from game.lab.experiment import Constant, Experiment, Measurement, Parameter, Values, speed
from game.lab.timeline import Timeline
from game.physics import Event, World

_FEWEST_FOR_A_RATE = 8


class TennisBall(Experiment):
    family = "tennis"
    charts = ("vx", "rate", "count", "x")
    seconds = 25.0

    def parameters(self) -> list[Parameter]:
        start = self.base.balls[0].vx
        return [*self.masses(1e5), Parameter("speed", "m/s", 0.01, 1000, start, 0, "vx")]

    def build(self, values: Values) -> World:
        return self.with_balls(values, vx=[values["speed"]] * 2)

    def duration(self, world: World, values: Values) -> float:
        return 250 / world.balls[0].vx

    def constants(self, world: World) -> list[Constant]:
        return [Constant("d", _free_room(world), "m")]

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        (heavy, light), events = timeline.world.balls, timeline.events
        if len(events) < 2:
            return []
        clash = events[1]
        # The squeeze ends when the basketball next reaches its wall.
        end = next((n for n, event in enumerate(events) if n and event.balls == (0,)), None)
        peak = max(events[:end], key=lambda event: speed(event.after, 1))
        theta = wedge.angle(heavy.mass, light.mass)
        closest = max(sin(odd * theta) for odd in range(1, int(pi / theta) + 1, 2))
        has_passed = end is not None or events[-1].after[0][2] > 0
        return [
            Measurement(
                "first_rebound",
                clash.t,
                speed(clash.after, 1) / light.vx,
                abs(3 * heavy.mass - light.mass) / (heavy.mass + light.mass),
                r"\frac{v}{u} = \frac{|3m_1 − m_2|}{m_1 + m_2}",
            ),
            Measurement(
                "peak_speed",
                peak.t if has_passed else timeline.end,
                speed(peak.after, 1) if has_passed else None,
                light.vx * closest / sin(theta),
                r"v = u \frac{max sin((2k + 1)θ)}{sin θ},"
                r"   tan θ = \sqrt{\frac{m_2}{m_1}}",
            ),
            *_peak_rate(timeline.world, events[:end] if has_passed else []),
            _count(timeline),
        ]


def _free_room(world: World) -> float:
    """What the two balls leave of the room between the walls."""
    left, right = world.walls
    return right.start[0] - left.start[0] - 2 * sum(ball.radius for ball in world.balls)


def _peak_rate(world: World, squeeze: list[Event]) -> list[Measurement]:
    """The light ball's most bounces a second off the wall, if it has enough for a rate.

    Its speed times its room stays at 2ud through the squeeze. It is fastest, at v, when it has all
    the energy, and a round trip then takes 4ud/v².
    """
    heavy, light = world.balls
    times = [event.t for event in squeeze if event.balls == (1,)]
    if len(times) < _FEWEST_FOR_A_RATE:
        return []
    gap, when = min((later - earlier, later) for earlier, later in pairwise(times))
    formula = (heavy.mass + light.mass) / light.mass * light.vx / (4 * _free_room(world))
    equation = r"f ≈ \frac{m_1 + m_2}{m_2} \frac{u}{4d}"
    return [Measurement("peak_rate", when, 1 / gap, formula, equation, "≈")]


class CountingPi(Experiment):
    family = "pi"
    charts = ("count", "vx", "x")
    seconds = 10.0

    def parameters(self) -> list[Parameter]:
        start = -self.base.balls[1].vx
        return [*self.masses(1e8), Parameter("speed", "m/s", 0.01, 1000, start, 1, "-vx")]

    def build(self, values: Values) -> World:
        return self.with_balls(values, vx=[0.0, -values["speed"]])

    def duration(self, world: World, values: Values) -> float:
        """Until a little after the last collision, when the line crosses the last mirror."""
        light, heavy = world.balls
        theta = wedge.angle(heavy.mass, light.mass)
        left_over = pi - wedge.collisions(theta) * theta
        nearest = heavy.x - heavy.radius - 2 * light.radius
        last = nearest + sqrt(light.mass / heavy.mass) * (light.x - light.radius) / tan(left_over)
        return (last + 2) / -heavy.vx

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        light, heavy = timeline.world.balls
        count = wedge.collisions(wedge.angle(heavy.mass, light.mass))
        return [_count(timeline)._replace(formula=count, equation=wedge.COUNT_EQUATION)]


def _count(timeline: Timeline) -> Measurement:
    whole = None if timeline.cut_short else len(timeline.events)
    return Measurement("collisions", timeline.end, whole)
