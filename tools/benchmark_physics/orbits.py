"""Two attracting balls: accuracy and speed beside SciPy, a plain RK4 loop and pymunk."""

import json
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from math import dist

from game.formats import bundled
from game.physics.world import Point
from tools.benchmark_physics.orbit_peers import TwoBodies, chipmunk, dop853, fixed_rk4
from tools.benchmark_physics.racing import (
    OURS,
    Target,
    engine,
    milliseconds,
    print_table,
    race,
    timing,
)
from tools.web.project import ROOT

EXPECTED = ROOT / "tests" / "physics" / "expected.json"
SCIPY_TOLERANCES = (1e-8, 1e-9, 1e-10, 1e-11)
FIXED_STEPS = (1e-3, 1e-4)
PERIOD = 2 * 1.71026
"""Of `periodic`, which is back at its start after two ball collisions."""


def compare(repeats: int) -> list[Target]:
    return [_compare_on_chaotic(repeats), _compare_lengths(repeats)]


def _compare_on_chaotic(repeats: int) -> Target:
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
    return Target(f"Speed against {rival}", seconds[rival] / seconds[OURS], least=2.5)


def _compare_lengths(repeats: int) -> Target:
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
