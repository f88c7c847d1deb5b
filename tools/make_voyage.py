"""Remake the par and route of each Voyage level, measure the levels, or draw them on one sheet.

Orbits and stars are designed in the levels' own files. Run `prove` after any change to them.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path

import numpy as np

from game.formats import voyage
from game.formats.scene_file import format_scene
from game.formats.voyage import Level
from game.play.ship import TICKS_PER_SECOND
from game.solver import bot, ephemeris, measures, policies, routes
from game.solver.ephemeris import Ephemeris
from game.ui.graphics import theme
from game.ui.toolkit import compositor
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

RUNS = 400
PAR_SEED = 0
REPORT_SEED = 1000
"""Nothing is tuned on this one."""
LATE_STARTS = 40
"""The star chaser sets off at each tenth of a second, this many times."""

_ROOMY = routes.KEEN._replace(comfort=40, key_change=2000)
_CLEARANCES = (24.0, 18.0, 14.0, 10.0, 6.0)
_COLUMNS, _CELL = 5, 220


def find_par(table: Ephemeris) -> float:
    """The time of the fastest quarter of the bot's clears with no hit, up to a half second."""
    trials = bot.play(table, RUNS, PAR_SEED)
    ticks = trials.ticks[trials.won & (trials.hits == 0)]
    if not len(ticks):
        raise SystemExit(f"{table.layout.title}: the bot never clears it without a hit")
    return ceil(2 * float(np.quantile(ticks, 0.25)) / TICKS_PER_SECOND) / 2


def find_route(table: Ephemeris, par: float) -> routes.Route:
    """The route within par that keeps farthest from the balls, since players will copy it."""
    for clearance in _CLEARANCES:
        route = routes.find_route(table, _ROOMY, clearance)
        if route and len(route) <= par * TICKS_PER_SECOND:
            return route
    raise SystemExit(f"{table.layout.title}: no route was found within the par of {par} s")


def prove(levels: Sequence[Level]) -> None:
    for level in levels:
        table = ephemeris.follow(level.scene)
        par = find_par(table)
        route = find_route(table, par)
        scene = replace(level.scene, par=par, route=route)
        level.paths[0].write_text(format_scene(scene), encoding="utf-8", newline="\n")
        print(f"{level.key}: par {par} s, route {len(route) / TICKS_PER_SECOND:.1f} s")


def measure(levels: Sequence[Level]) -> None:
    """Print the table of docs/voyage.md."""
    print("| Level | Balls | Curved | Par | Bot clears | No hit | Median time | Chaser clears |")
    print("|---|---|---|---|---|---|---|---|")
    for level in levels:
        table = ephemeris.follow(level.scene)
        trials = bot.play(table, RUNS, REPORT_SEED)
        cells = (
            level.key,
            str(len(level.scene.world.balls)),
            f"{measures.curved_share(table):.2f}",
            f"{level.scene.par} s",
            f"{trials.won.mean():.0%}",
            f"{np.mean(trials.won & (trials.hits == 0)):.0%}",
            f"{np.median(trials.ticks[trials.won]) / TICKS_PER_SECOND:.1f} s",
            f"{policies.chase_stars(table, LATE_STARTS).won.mean():.0%}",
        )
        print(f"| {' | '.join(cells)} |")


def draw_sheet(levels: Sequence[Level]) -> bytes:
    """A PNG of the pictures that the map shows."""
    trace_orbits((level.scene for level in levels), whole=True)
    rows = ceil(len(levels) / _COLUMNS)
    page = Box(0, 0, _COLUMNS * _CELL, rows * (_CELL + theme.LINE))
    widgets: list[Widget] = []
    for cell, level in zip(page.grid(_COLUMNS, rows), levels, strict=False):
        name, picture = cell.inset(theme.UNIT).bottom(theme.LINE)
        widgets += [OrbitPicture(picture, level.scene), Label(name, level.scene.title)]
    return compositor.png(widgets, page, 1.0, "world-1")


def main() -> None:
    by_key = {level.key: level for level in voyage.levels()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["prove", "measure", "sheet"])
    parser.add_argument("levels", nargs="*", help="such as 03-the-gate; all by default")
    parser.add_argument("--out", type=Path, default=Path("docs/images/voyage.png"))
    arguments = parser.parse_args()
    if unknown := [key for key in arguments.levels if key not in by_key]:
        parser.error(f"there is no level called {unknown[0]}")
    levels = [by_key[key] for key in arguments.levels or by_key]
    if arguments.job == "prove":
        prove(levels)
    elif arguments.job == "measure":
        measure(levels)
    else:
        arguments.out.write_bytes(draw_sheet(levels))


if __name__ == "__main__":
    main()
