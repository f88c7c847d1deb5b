"""The engine beside its peers: error and CPU time in one run, as Markdown tables.

    python -m tools.benchmark_physics [--repeats N]

Exits with 1 if a target is missed.
"""

import argparse
import json
import platform
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from math import dist, inf, sqrt
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple, TypeVar

import billiards
import pymunk
from scipy.integrate import solve_ivp

from game.formats import bundled
from game.physics import Simulation, World
from game.physics.laws import componentwise
from game.physics.world import Point

Answer = TypeVar("Answer")

EXPECTED = Path(__file__).parents[1] / "tests" / "physics" / "expected.json"
OURS = "Two-Body Dodge"
BUDGET = 1000
"""The game and the command line both advance the engine a slice at a time."""

SCIPY_TOLERANCES = (1e-8, 1e-9, 1e-10, 1e-11)
FIXED_STEPS = (1e-3, 1e-4)
PI_COLLISIONS = 31_415
PERIOD = 2 * 1.71026
"""Of `periodic`, which is back at its start after two ball collisions."""


class Target(NamedTuple):
    name: str
    ratio: float
    least: float = 0.0
    most: float = inf

    @property
    def met(self) -> bool:
        return self.least <= self.ratio <= self.most

    def cells(self) -> list[str]:
        bound = f"at least {self.least:g}×" if self.least else f"at most {self.most:g}×"
        return [self.name, f"{self.ratio:.2f}×", bound, "met" if self.met else "MISSED"]


def race(
    runners: Mapping[str, Callable[[], Answer]], repeats: int
) -> tuple[dict[str, Answer], dict[str, float]]:
    """Each runner's answer and least CPU time. They take turns, so that noise falls on all."""
    answers, seconds = {}, dict.fromkeys(runners, inf)
    for _ in range(repeats):
        for name, runner in runners.items():
            start = process_time()
            answers[name] = runner()
            seconds[name] = min(seconds[name], process_time() - start)
    return answers, seconds


def engine(world: World, until: float) -> tuple[list[Point], list[float]]:
    """The final positions, and the time of every collision."""
    simulation, times, finished = Simulation(world), [], False
    while not finished:
        events, finished, _ = simulation.advance(until, BUDGET)
        times += [event.t for event in events]
    return [(x, y) for x, y, _, _ in simulation.state], times


class TwoBodies:
    """Two balls in a box for the peers, as x1, y1, x2, y2 and then the velocities."""

    def __init__(self, world: World) -> None:
        first, second = world.balls
        assert world.box and world.box[0] == world.box[1] and first.radius == second.radius
        self.start = [
            first.x,
            first.y,
            second.x,
            second.y,
            first.vx,
            first.vy,
            second.vx,
            second.vy,
        ]
        self.m1, self.m2, self.g = first.mass, second.mass, world.mutual_gravity
        self.radius, self.room = first.radius, world.box[0] / 2 - first.radius

    def slope(self, _t: float, s: Sequence[float]) -> list[float]:
        x, y = s[2] - s[0], s[3] - s[1]
        square = x * x + y * y
        pull = self.g / (square * sqrt(square))
        x, y = pull * x, pull * y
        return [s[4], s[5], s[6], s[7], self.m2 * x, self.m2 * y, -self.m1 * x, -self.m1 * y]

    def gap(self, contact: int, _t: float, s: Sequence[float]) -> float:
        """Contacts 0 to 3 are the walls that bound those coordinates; 4 is the pair."""
        if contact < 4:
            return self.room - abs(s[contact])
        return dist(s[:2], s[2:4]) - 2 * self.radius

    def bounce(self, contact: int, s: list[float]) -> None:
        """Only if the contact is still closing."""
        if contact < 4:
            if s[contact] * s[contact + 4] > 0:
                s[contact + 4] *= -1
        elif (s[0] - s[2]) * (s[4] - s[6]) + (s[1] - s[3]) * (s[5] - s[7]) < 0:
            s[4:6], s[6:8] = componentwise(self.m1, self.m2, s[4:6], s[6:8], (0.0, 0.0))


def dop853(bodies: TwoBodies, until: float, tolerance: float) -> list[Point]:
    gaps: list[Any] = [partial(bodies.gap, contact) for contact in range(5)]
    for gap in gaps:
        gap.terminal, gap.direction = True, -1
    t, s = 0.0, list(bodies.start)
    while t < until:
        solution = solve_ivp(
            lambda t, s: bodies.slope(t, s.tolist()),  # plain floats are the quicker for eight
            (t, until),
            s,
            method="DOP853",
            events=gaps,
            rtol=tolerance,
            atol=tolerance,
        )
        t, s = solution.t[-1], solution.y[:, -1].tolist()
        for contact, times in enumerate(solution.t_events):
            if len(times):
                bodies.bounce(contact, s)
    return [(s[0], s[1]), (s[2], s[3])]


def fixed_rk4(bodies: TwoBodies, until: float, h: float) -> list[Point]:
    """The usual game loop: step, and then bounce whatever overlaps."""
    s = list(bodies.start)
    for _ in range(round(until / h)):
        slopes = [bodies.slope(0, s)]
        for dt in h / 2, h / 2, h:
            slopes.append(bodies.slope(0, [v + dt * k for v, k in zip(s, slopes[-1], strict=True)]))
        s = [v + h / 6 * (a + 2 * (b + c) + d) for v, a, b, c, d in zip(s, *slopes, strict=True)]
        for contact in range(5):
            if bodies.gap(contact, 0, s) < 0:
                bodies.bounce(contact, s)
    return [(s[0], s[1]), (s[2], s[3])]


def chipmunk(bodies: TwoBodies, until: float, h: float) -> list[Point]:
    """pymunk moves the balls and finds contacts; gravity and the game's law are handed to it."""
    space, side = pymunk.Space(), bodies.room + bodies.radius
    corners = [(-side, -side), (side, -side), (side, side), (-side, side)]
    for index in range(4):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corners[index], 0)
        wall.elasticity = 1
        space.add(wall)
    first, second = pymunk.Body(bodies.m1, inf), pymunk.Body(bodies.m2, inf)
    for body, (x, y, _, _, vx, vy) in (first, bodies.start[:6]), (second, bodies.start[2:]):
        body.position, body.velocity = (x, y), (vx, vy)
        circle = pymunk.Circle(body, bodies.radius)
        circle.elasticity, circle.collision_type = 1, 1
        space.add(body, circle)

    def collide(arbiter: pymunk.Arbiter, *_: object) -> None:
        s = [*first.position, *second.position, *first.velocity, *second.velocity]
        bodies.bounce(4, s)
        first.velocity, second.velocity = (s[4], s[5]), (s[6], s[7])
        arbiter.process_collision = False

    space.on_collision(1, 1, pre_solve=collide)
    for _ in range(round(until / h)):
        # pymunk moves bodies before it applies forces, so take the force where they will be.
        apart = second.position - first.position + (second.velocity - first.velocity) * h
        force = apart * (bodies.g * bodies.m1 * bodies.m2 / apart.length**3)
        first.force, second.force = force, -force
        space.step(h)
    return [(body.position.x, body.position.y) for body in (first, second)]


def billiards_package(world: World, until: float) -> int:
    (wall,) = world.walls
    table = billiards.Billiard(obstacles=[billiards.InfiniteWall(wall.start, wall.end, "right")])
    for ball in world.balls:
        table.add_ball((ball.x, ball.y), (ball.vx, ball.vy), ball.radius, ball.mass)
    return len(table.evolve(until))


def compare_on_chaotic(repeats: int) -> Target:
    world, expected = bundled.scene("chaotic").world, json.loads(EXPECTED.read_bytes())["chaotic"]
    bodies, until = TwoBodies(world), expected["until"]
    scipy = {
        f"SciPy {version('scipy')} DOP853 with events, tolerance {tolerance:g}": partial(
            dop853, bodies, until, tolerance
        )
        for tolerance in SCIPY_TOLERANCES
    }
    runners: dict[str, Callable[[], list[Point]]] = {OURS: lambda: engine(world, until)[0], **scipy}
    for name, method in ("Fixed-step RK4", fixed_rk4), (f"pymunk {version('pymunk')}", chipmunk):
        runners |= {f"{name}, step {h:g}": partial(method, bodies, until, h) for h in FIXED_STEPS}
    answers, seconds = race(runners, repeats)

    truth = [(ball["x"], ball["y"]) for ball in expected["balls"]]
    errors = {name: max(map(dist, answer, truth)) for name, answer in answers.items()}
    print_table(
        [f"`chaotic` to t = {until}", "Position error", "CPU time", "Against ours"],
        [[name, f"{errors[name]:.1e}", *timing(seconds, name)] for name in runners],
    )
    # The rival is SciPy's best answer that is still no better than ours.
    rival = min((name for name in scipy if errors[name] >= errors[OURS]), key=errors.__getitem__)
    return Target(f"Speed against {rival}", seconds[rival] / seconds[OURS], least=2)


def compare_on_pi(repeats: int) -> Target:
    world, until = bundled.scene("pi").world, 1e6
    world = replace(world, balls=(world.balls[0], replace(world.balls[1], mass=1e8)))
    rival = f"billiards {version('billiards')}"
    runners: dict[str, Callable[[], int]] = {
        OURS: lambda: len(engine(world, until)[1]),
        rival: partial(billiards_package, world, until),
    }
    counts, seconds = race(runners, repeats)
    print_table(
        ["`pi` at a mass ratio of 1e8", "Collisions", "Error", "CPU time", "Against ours"],
        [
            [name, f"{count:,}", str(count - PI_COLLISIONS), *timing(seconds, name)]
            for name, count in counts.items()
        ],
    )
    return Target(f"Speed against {rival}", seconds[rival] / seconds[OURS], least=3)


def compare_lengths(repeats: int) -> Target:
    """Ten short runs are timed together, so that both sides meet as much of the noise."""
    world = bundled.scene("periodic").world
    runners: dict[str, Callable[[], int]] = {
        "1": lambda: max(len(engine(world, PERIOD)[1]) for _ in range(10)),
        "10": lambda: len(engine(world, 10 * PERIOD)[1]),
    }
    counts, seconds = race(runners, repeats)
    seconds["1"] /= 10
    print_table(
        ["Periods of `periodic`", "Collisions", "CPU time"],
        [[name, str(counts[name]), milliseconds(seconds[name])] for name in runners],
    )
    return Target("Cost of ten times the simulated time", seconds["10"] / seconds["1"], most=11)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def timing(seconds: Mapping[str, float], name: str) -> list[str]:
    return [milliseconds(seconds[name]), f"{seconds[name] / seconds[OURS]:.2f}×"]


def print_table(heading: list[str], rows: list[list[str]]) -> None:
    for cells in heading, ["---"] * len(heading), *rows:
        print("| " + " | ".join(cells) + " |")
    print(flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the physics engine beside its peers.")
    parser.add_argument("--repeats", type=int, default=7, help="runs of each; the quickest counts")
    repeats = parser.parse_args().repeats
    if repeats < 1:
        parser.error("--repeats must be at least 1")
    print(f"Python {platform.python_version()} on {platform.machine()}, best of {repeats}.\n")
    targets = [compare_on_chaotic(repeats), compare_on_pi(repeats), compare_lengths(repeats)]
    print_table(["Target", "Measured", "Wanted", "Result"], [target.cells() for target in targets])
    return 0 if all(target.met for target in targets) else 1


if __name__ == "__main__":
    raise SystemExit(main())
