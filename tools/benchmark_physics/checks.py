"""What the check adds to a run of `simulate`, without Python's start."""

from dataclasses import replace
from functools import partial

from game.analysis.run import BoundedRun
from game.formats import bundled
from game.physics import World
from tools.benchmark_physics.collisions import gas
from tools.benchmark_physics.racing import Target, milliseconds, print_table, race

MOST = 3.5


def compare(repeats: int) -> list[Target]:
    pi = bundled.scene("pi").world
    pi = replace(pi, balls=(pi.balls[0], replace(pi.balls[1], mass=1e8)))
    runs = {
        "`chaotic` to t = 2": (bundled.scene("chaotic").world, 2.0),
        "`chaotic` to t = 10": (bundled.scene("chaotic").world, 10.0),
        "`figure-eight` to t = 20": (bundled.scene("figure-eight").world, 20.0),
        "`pi` at a mass ratio of 1e8": (pi, 1e6),
        "A gas of 64 to t = 20": (gas(64), 20.0),
        "A gas of 1,000 to t = 2": (gas(1000), 2.0),
    }
    rows, targets = [], []
    for name, (world, until) in runs.items():
        sides = {side: partial(_report, world, until, side == "on") for side in ("off", "on")}
        _, seconds = race(sides, repeats)
        ratio = seconds["on"] / seconds["off"]
        rows.append([name, *map(milliseconds, seconds.values()), f"{ratio:.2f}×"])
        targets.append(Target(f"{name}, checked", ratio, most=MOST))
    print_table(["Run", "`--no-check`", "Checked", "Ratio"], rows)
    return targets


def _report(world: World, until: float, check: bool) -> object:
    return BoundedRun(world, until, check=check).report("")
