"""A light ball caught between a heavy one and a wall."""

from math import pi, sin, sqrt, tan

from game.lab import wedge
from game.lab.experiment import Experiment, Measurement, Parameter, Values, speed
from game.lab.timeline import Timeline
from game.physics import World


class TennisBall(Experiment):
    family = "tennis"
    charts = ("vx", "count", "x")
    seconds = 25.0

    def parameters(self) -> list[Parameter]:
        return [*self.masses(1e5), Parameter("speed", "m/s", 0.01, 1000, self.base.balls[0].vx)]

    def build(self, values: Values) -> World:
        return self.with_balls(values, vx=[values["speed"]] * 2)

    def duration(self, world: World) -> float:
        return 250 / world.balls[0].vx

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        heavy, light = timeline.world.balls
        clash = next(event for event in timeline.events if len(event.balls) == 2)
        rebound = abs(3 * heavy.mass - light.mass) / (heavy.mass + light.mass)
        # The squeeze ends when the basketball next reaches its wall.
        later = timeline.events[2:]
        end = next((n for n, event in enumerate(later) if event.balls == (0,)), len(later))
        peak = max(speed(event.after, 1) for event in timeline.events[: 2 + end])
        theta = wedge.angle(heavy.mass, light.mass)
        closest = max(sin(odd * theta) for odd in range(1, int(pi / theta) + 1, 2))
        return [
            Measurement("first_rebound", speed(clash.after, 1) / light.vx, rebound),
            Measurement("peak_speed", peak, light.vx * closest / sin(theta)),
            Measurement("collisions", None if timeline.cut_short else len(timeline.events), None),
        ]


class CountingPi(Experiment):
    family = "pi"
    charts = ("count", "vx", "x")
    seconds = 10.0

    def parameters(self) -> list[Parameter]:
        return [*self.masses(1e8), Parameter("speed", "m/s", 0.01, 1000, -self.base.balls[1].vx)]

    def build(self, values: Values) -> World:
        return self.with_balls(values, vx=[0.0, -values["speed"]])

    def duration(self, world: World) -> float:
        """Until a little after the last collision, when the line crosses the last mirror."""
        light, heavy = world.balls
        theta = wedge.angle(heavy.mass, light.mass)
        left_over = pi - wedge.collisions(theta) * theta
        nearest = heavy.x - heavy.radius - 2 * light.radius
        last = nearest + sqrt(light.mass / heavy.mass) * (light.x - light.radius) / tan(left_over)
        return (last + 2) / -heavy.vx

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        light, heavy = timeline.world.balls
        count = None if timeline.cut_short else len(timeline.events)
        return [
            Measurement("collisions", count, wedge.collisions(wedge.angle(heavy.mass, light.mass)))
        ]
