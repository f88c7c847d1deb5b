"""Balls dropped in a stack."""

from dataclasses import replace
from itertools import accumulate, pairwise
from math import cos, pi, sqrt

from game.lab import wedge
from game.lab.experiment import Experiment, Measurement, Parameter, Values
from game.lab.timeline import Timeline
from game.physics import Event, Wall, World, kinetic_energy


class Drop(Experiment):
    family = "drop"
    charts = ("y", "vy", "energy")

    def parameters(self) -> list[Parameter]:
        return [
            *self.masses(1000),
            *self.radii(high=10),
            Parameter("height", "m", 0.01, 1000, self.base.balls[0].y),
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

    def duration(self, world: World) -> float:
        """Long enough for the top ball to peak, even if it took all the energy."""
        fall = sqrt(2 * world.balls[0].y / world.uniform_gravity)
        return fall * (1.3 + min(2 ** len(world.balls) - 1, _all_energy_ratio(world)))

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        world, landing = timeline.world, timeline.instant(0)
        height, g = world.balls[0].y, world.uniform_gravity
        after = landing[-1].after
        launch = after[-1][3]
        apex = landing[0].t + launch / g
        rise = timeline.state_at(apex)[-1][1] - after[-1][1] if apex <= timeline.end else None
        ratio = _launch_ratio(world, landing)
        count = None
        if len(world.balls) == 2:
            count = wedge.collisions(wedge.angle(world.balls[1].mass, world.balls[0].mass))
        bound = ratio or _all_energy_ratio(world)
        return [
            Measurement(
                "launch_ratio", launch / sqrt(2 * g * height), bound, "=" if ratio else "≤"
            ),
            Measurement("rise_ratio", rise and rise / height, bound**2, "=" if ratio else "≤"),
            Measurement("impulses", len(landing), count),
            Measurement(
                "landing_energy", kinetic_energy(world, after), _total_mass(world) * g * height
            ),
        ]


def _total_mass(world: World) -> float:
    return sum(ball.mass for ball in world.balls)


def _all_energy_ratio(world: World) -> float:
    return sqrt(_total_mass(world) / world.balls[-1].mass)


def _launch_ratio(world: World, landing: list[Event]) -> float | None:
    """The top ball's speed after the landing over its speed before, where a formula gives it."""
    masses = [ball.mass for ball in world.balls]
    if len(masses) == 2:
        theta = wedge.angle(masses[1], masses[0])
        return _all_energy_ratio(world) * cos(wedge.fold(pi + theta, theta))
    # For more balls, only if the blow passes straight up the stack and the top ball is hit once.
    pairs = [event.balls for event in landing if len(event.balls) == 2]
    chain = list(pairwise(range(len(masses))))
    if pairs[: len(chain)] != chain or pairs.count(chain[-1]) > 1:
        return None
    ratio = 1.0
    for below, above in pairwise(masses):
        ratio = (2 * below * ratio + below - above) / (below + above)
    return ratio
