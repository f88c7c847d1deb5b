"""A game tick with three to five balls, beside the release's tick with two."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.formats import bundled
from game.formats.scene_file import format_scene
from game.play.scene import Scene
from tools.benchmark_physics.racing import Target, print_table, python
from tools.release import RELEASE, unpack_release
from tools.web.project import ROOT

MOST = {3: 5, 5: 15}
"""For each number of balls, how many of the release's two-ball ticks a tick may cost."""

_MORE_BALLS = (-60, 130, 450, -200), (140, -140, -400, 300), (150, 150, -200, -450)

# Prints the CPU time of a tick, over 15 s of the scene on stdin, with the ship parked.
_TIMER = """
import sys, time
from game.formats.scene_file import parse_scene
from game.play.dodge import Dodge
from game.play.ship import Steer
{imports}
dodge, start = Dodge(parse_scene(sys.stdin.read().encode(), "scene"), {rules}), time.process_time()
for _ in range(900):
    dodge.tick(Steer())
print((time.process_time() - start) / 900)
"""
_RELEASED = _TIMER.format(imports="", rules="False")
_CURRENT = _TIMER.format(imports="from game.play.modes.custom import RULES", rules="RULES")


def compare(repeats: int) -> list[Target]:
    """Each side runs in a Python of its own, since both are the package `game`."""
    with TemporaryDirectory() as scratch:
        release = Path(scratch)
        unpack_release(release)
        runs = {(RELEASE, count): (release, _RELEASED) for count in (2, 3)}
        runs |= {("now", count): (ROOT, _CURRENT) for count in (2, 3, 4, 5)}
        timings: dict[tuple[str, int], list[float]] = {key: [] for key in runs}
        for _ in range(repeats):
            for (name, count), (folder, timer) in runs.items():
                scene = format_scene(_crowded_chaotic(count))
                timings[name, count].append(float(python(folder, "-c", timer, given=scene)))
    ratios = {key: min(seconds) / min(timings[RELEASE, 2]) for key, seconds in timings.items()}
    print_table(
        ["A tick of `chaotic`", "Balls", "CPU time", "Against the first"],
        [
            [name, str(count), f"{min(timings[name, count]) * 1e6:,.0f} µs", f"{ratio:.1f}×"]
            for (name, count), ratio in ratios.items()
        ],
    )
    return [
        Target(
            f"A tick with {count} balls against {RELEASE}'s with 2", ratios["now", count], most=most
        )
        for count, most in MOST.items()
    ]


def _crowded_chaotic(count: int) -> Scene:
    """More balls of the same mass and size, which is harder than a level: all are fast."""
    scene = bundled.scene("chaotic")
    balls = scene.world.balls
    more = [replace(balls[0], x=x, y=y, vx=vx, vy=vy) for x, y, vx, vy in _MORE_BALLS]
    return replace(scene, world=replace(scene.world, balls=(*balls, *more)[:count]))
