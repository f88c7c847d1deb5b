"""A break that can be run backward, and the smallest case where the order of contacts matters."""

from dataclasses import replace
from itertools import pairwise
from math import dist, sqrt

from game.lab.annotations import Annotation, Target
from game.lab.experiment import Constant, Experiment, Measurement, Parameter, Values, speed
from game.lab.timeline import Timeline
from game.physics import Simulation, World, kinetic_energy

REVERSED_AT = "reversed_at"
LATEST_REVERSAL = 10.0
_ROWS = 5
_NEAR_MISS = 0.1
"""In radii of a ball. With every ball this near its start, the rack has formed again."""


class Break(Experiment):
    family = "break"
    charts = ("count", "energy", "px")
    overlays = ()

    def parameters(self) -> list[Parameter]:
        cue = self.base.balls[0]
        return [
            Parameter("speed", "m/s", 0.1, 10, cue.vx, 0, "vx"),
            Parameter("offset", "m", -0.15, 0.15, cue.y, 0, "y"),
            Parameter("gap", "m", 0, 0.02, 0.001),
            Parameter(REVERSED_AT, "s", 0, LATEST_REVERSAL, 0.0),
        ]

    def build(self, values: Values) -> World:
        racked = self._racked(values)
        if not values[REVERSED_AT]:
            return racked
        simulation = Simulation(racked)
        simulation.advance(values[REVERSED_AT])
        pairs = zip(racked.balls, simulation.state, strict=True)
        turned = (replace(ball, x=x, y=y, vx=-vx, vy=-vy) for ball, (x, y, vx, vy) in pairs)
        return replace(racked, balls=tuple(turned))

    def _racked(self, values: Values) -> World:
        cue, apex = self.base.balls[:2]
        pitch = 2 * apex.radius + values["gap"]
        rack = (
            replace(apex, x=apex.x + row * pitch * sqrt(3) / 2, y=(place - row / 2) * pitch)
            for row in range(_ROWS)
            for place in range(row + 1)
        )
        cue = replace(cue, y=values["offset"], vx=values["speed"])
        return replace(self.base, balls=(cue, *rack))

    def duration(self, world: World, values: Values) -> float:
        return values[REVERSED_AT] or 6.0

    def time_scale(self, duration: float) -> float:
        return 0.3

    def answers_question(self, values: Values) -> bool:
        return bool(values[REVERSED_AT])

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        racked, end = self._racked(values), timeline.end
        energy = racked.balls[0].mass * values["speed"] ** 2 / 2
        kept = kinetic_energy(racked, timeline.rows[-1].state)
        found = [Measurement("final_energy", end, kept, energy, r"K = \frac{1}{2} m u^2")]
        if 0 < (back := values[REVERSED_AT]) <= end:
            pairs = zip(timeline.state_at(back), racked.start, strict=True)
            miss = max(dist(now[:2], then[:2]) for now, then in pairs)
            result = Measurement("return_miss", back, miss, 0.0, "r_i(2T) = r_i(0)", "≈")
            found.append(
                result if self._is_back(miss) else result._replace(formula=None, equation="")
            )
        return found

    def _is_back(self, miss: float) -> bool:
        return miss < _NEAR_MISS * self.base.balls[0].radius

    def remark(self, timeline: Timeline, values: Values, results: list[Measurement]) -> str:
        if values[REVERSED_AT] > timeline.end:
            return "too_short"
        if not values[REVERSED_AT] or self._is_back(results[-1].measured or 0):
            return ""
        hits = Simulation(self._racked(values)).advance(values[REVERSED_AT]).events
        ties = (b.t - a.t < 1e-12 and set(a.balls) & set(b.balls) for a, b in pairwise(hits))
        return "order_of_contacts" if any(ties) else "rounding"

    def constants(self, world: World) -> list[Constant]:
        return [Constant("m", world.balls[0].mass, "kg")]

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        balls = self._racked(values).balls if values[REVERSED_AT] else ()
        return [Target(0.0, (ball.x, ball.y), ball.radius) for ball in balls]


class Split(Experiment):
    family = "split"
    charts = ("py", "px", "energy", "momenta")

    def parameters(self) -> list[Parameter]:
        return [
            Parameter("vx1", "m/s", 0.01, 1000, self.base.balls[0].vx, 0, "vx"),
            Parameter("y1", "m", -0.5, 0.5, 0.0, 0, "y"),
        ]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World, values: Values) -> float:
        return 8 / world.balls[0].vx

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        if not timeline.events:
            return []
        striker, hits = timeline.world.balls[0], timeline.events
        first = hits[0].balls[1]
        # Each hit takes the part of the striker's velocity that points at the ball.
        aimed = abs(striker.y) <= 1e-9
        fast, slow = (sqrt(3) * striker.vx / n if aimed else None for n in (2, 4))
        speeds = speed(hits[-1].after, first), speed(hits[-1].after, 3 - first)
        equation = r"v = \frac{\sqrt{3}}{%d} u"
        return [
            Measurement("hit_first", hits[0].t, first + 1),
            Measurement("first_speed", hits[-1].t, speeds[0], fast, equation % 2 if aimed else ""),
            Measurement("other_speed", hits[-1].t, speeds[1], slow, equation % 4 if aimed else ""),
        ]
