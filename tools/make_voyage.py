"""Prove, check, measure or draw levels: the Voyage's by their keys, or any files.

Orbits, bullets and stars are designed in the levels' own files. Run `prove` after any change.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil, inf
from pathlib import Path

from game.formats import voyage
from game.formats.scene_file import format_scene, parse_scene
from game.physics.problem import Problem
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.play.track import check_playable
from game.resources import ASSETS
from game.solver.ephemeris import follow
from game.ui.graphics import theme
from game.ui.toolkit import compositor
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits
from tools.design import bot, difficulty
from tools.design.levels import NoProofError, check, proven

REPORT_SEED = 1000
"""Nothing is tuned on this one."""

_COLUMNS, _CELL = 10, 160


def read(path: Path) -> Scene:
    scene = parse_scene(path.read_bytes(), path.name)
    check_playable(scene)
    return scene


def prove(path: Path, is_phase: bool = False, new_par: bool = False) -> str:
    """Write the file's route, and its par if it has none. Says what they are."""
    scene = read(path)
    if new_par and scene.bullets:
        scene = replace(scene, par=None, par_score=None)
    scene = proven(scene, is_phase)
    path.write_text(format_scene(scene), encoding="utf-8", newline="\n")
    par = f"{scene.par} s" if scene.par_score is None else f"{scene.par_score} points"
    return f"par {par}, route {len(scene.route) / TICKS_PER_SECOND:.1f} s"


def measure(levels: Sequence[voyage.Level], runs: int) -> None:
    """Print the tables of docs/voyage.md."""
    print(
        "| Level | Goal | Par | 500 ms: clears | No hit | 350 ms: clears | No hit | Third medal |"
    )
    print("|---|---|---|---|---|---|---|---|")
    slow, quick = {}, {}
    for level in levels:
        tables = [follow(layout) for layout in level.challenge.layouts]
        slow[level], quick[level] = (
            [bot.play(table, runs, REPORT_SEED + n, delay) for n, table in enumerate(tables)]
            for delay in (bot.SLOW, bot.QUICK)
        )
        rows = [(level.key, slice(None))]
        rows += [(f"phase {n + 1}", slice(n, n + 1)) for n in range(len(tables)) if level.is_boss]
        for name, part in rows:
            layouts = level.challenge.layouts[part]
            goal = "boss" if len(layouts) > 1 else layouts[0].goal
            par = sum(each.par_score or 0 for each in layouts) or f"{layouts[0].par} s"
            rates = *difficulty.rates(slow[level][part])[:2], *difficulty.rates(quick[level][part])
            cells = name, goal, str(par), *(f"{rate:.0%}" for rate in rates)
            print(f"| {' | '.join(cells)} |", flush=True)
    for delay, trials in (bot.SLOW, slow), (bot.QUICK, quick):
        print(f"\n| {delay} ms | Clears | With bullets | Easiest way | Every level |")
        print("|---|---|---|---|---|")
        for chapter, members in groupby(levels, lambda level: level.chapter):
            clears = {level: difficulty.rates(trials[level]).cleared for level in members}
            seconds = {level: difficulty.seconds_to_clear(trials[level]) for level in clears}
            with_bullets = [rate for level, rate in clears.items() if level.scene.bullets]
            shares = [
                f"{sum(some) / len(some):.0%}" if some else ""
                for some in ([*clears.values()], with_bullets)
            ]
            times = difficulty.easiest_way(seconds), sum(seconds.values())
            cells = f"World {chapter}", *shares, *map(_minutes, times)
            print(f"| {' | '.join(cells)} |")


def _minutes(seconds: float) -> str:
    return "never" if seconds == inf else f"{seconds / 60:.1f} min"


def draw_sheet(levels: Sequence[voyage.Level]) -> bytes:
    """A PNG of the pictures that the map shows."""
    trace_orbits((level.scene for level in levels), whole=True)
    rows = ceil(len(levels) / _COLUMNS)
    page = Box(0, 0, _COLUMNS * _CELL, rows * (_CELL + theme.LINE))
    widgets: list[Widget] = []
    for cell, level in zip(page.grid(_COLUMNS, rows), levels, strict=False):
        name, picture = cell.inset(theme.UNIT).bottom(theme.LINE)
        widgets += [OrbitPicture(picture, level.scene), Label(name, level.scene.title)]
    return compositor.png(widgets, page, 1.0, "world-1")


def _files_of(name: str) -> list[tuple[Path, bool]]:
    """The files that a key, folder or file stands for, and whether each is a boss's phase."""
    for level in voyage.levels():
        if level.key == name:
            return [(path, level.is_boss) for path in level.paths]
    if (path := Path(name)).is_dir():
        return [(phase, True) for phase in sorted(path.glob("*.toml"))]
    return [(path, path.resolve().parents[2:3] == (ASSETS / "voyage",))]


def _prove_or_check(arguments: argparse.Namespace) -> bool:
    """Says whether every file could be."""
    all_done = True
    names = arguments.levels or [level.key for level in voyage.levels()]
    for path, is_phase in (file for name in names for file in _files_of(name)):
        try:
            if arguments.job == "prove":
                line = prove(path, is_phase or arguments.phase, arguments.new_par)
            else:
                line = str(check(read(path), arguments.runs))
        except (NoProofError, Problem, OSError) as error:
            line, all_done = f"FAILED: {error}", False
        print(f"{path.parent.name}/{path.stem}: {line}", flush=True)
    return all_done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["prove", "check", "measure", "sheet"])
    parser.add_argument("levels", nargs="*", help="keys, files or bosses' folders; all by default")
    parser.add_argument("--runs", type=int, default=40, help="of the bot, at each delay")
    parser.add_argument("--new-par", action="store_true", help="of levels with bullets only")
    parser.add_argument("--phase", action="store_true", help="prove the files as a boss's phases")
    parser.add_argument("--out", type=Path, default=Path("docs/images/voyage.png"))
    arguments = parser.parse_intermixed_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if arguments.job in ("prove", "check"):
        raise SystemExit(not _prove_or_check(arguments))
    by_key = {level.key: level for level in voyage.levels()}
    if unknown := [key for key in arguments.levels if key not in by_key]:
        parser.error(f"there is no level called {unknown[0]}")
    levels = [by_key[key] for key in arguments.levels or by_key]
    if arguments.job == "measure":
        measure(levels, arguments.runs)
    else:
        arguments.out.write_bytes(draw_sheet(levels))


if __name__ == "__main__":
    main()
