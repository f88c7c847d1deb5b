"""Search for the campaign's layouts, and write them to assets/stages.

Every candidate has a number and draws its own random numbers, so the search always gives the
same files, and any one of them can be made again without the rest.
"""

import argparse
from dataclasses import dataclass, replace
from itertools import count, islice
from math import dist, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis import bot, proofs
from game.analysis.characters import CHARACTERS, is_readable
from game.analysis.routes import find_route
from game.analysis.track import TOUCH, follow
from game.formats.bundled import ASSETS
from game.formats.scene_file import format_scene
from game.physics import Ball, World, energy
from game.physics.world import Point
from game.play import arena
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND

LAYOUTS_IN_STAGE = 12
BOT_RUNS = 100
CLASSIC_BOT_RUNS = 400
"""Classic is played the most, so it is chosen on a closer measurement."""

USUAL_SEPARATION = 180.0
PACE_TOLERANCE = 0.02

QUIET_TICKS = 2 * TICKS_PER_SECOND
QUIET_CLEARANCE = 30.0
"""The start is kinder than the proof demands: this much room, for QUIET_TICKS."""
START_RADIUS = 130.0


@dataclass(frozen=True)
class Recipe:
    """Where to look for a stage's layouts."""

    masses: tuple[tuple[float, float], ...]
    time_scale: float
    pace: float
    rate_tolerance: float
    """How far from the stage's aim the bot's clear rate on one layout may be."""


RECIPES = {
    1: Recipe(
        masses=((4e7, 4e7), (4.5e7, 4.5e7), (5e7, 5e7)),
        time_scale=0.3,
        pace=305,
        rate_tolerance=0.1,
    ),
    2: Recipe(
        masses=((1.5e7, 4.5e7), (1.5e7, 5e7), (1.2e7, 4e7)),
        time_scale=0.4,
        pace=342,
        rate_tolerance=0.14,
    ),
    3: Recipe(
        masses=((2e7, 3e7), (3e7, 2e7), (3e7, 3e7), (3e7, 2.5e7)),
        time_scale=0.5,
        pace=385,
        rate_tolerance=0.1,
    ),
}


class Layout(NamedTuple):
    candidate: int
    scene: Scene
    clear_rate: float
    bent_flights: int

    def text(self) -> str:
        return f"# Candidate {self.candidate} of tools/find_stages.py\n{format_scene(self.scene)}"


def try_candidate(stage: int, candidate: int) -> Layout | None:
    """The layout, if it passes every check. The cheap ones come first."""
    character = CHARACTERS[stage]
    scene = draw_scene(stage, candidate)
    if (start := quiet_start(scene)) is None:
        return None
    track = follow(scene)
    if not (character.fits(scene.world, track) and is_readable(track) and proofs.shows_off(track)):
        return None
    if len(proofs.hiding_spots(track)):
        return None
    clear_rate = bot.clear_rate(track, start, BOT_RUNS, np.random.default_rng([stage, candidate]))
    if round(abs(clear_rate - character.clear_rate), 2) > RECIPES[stage].rate_tolerance:
        return None
    scene = replace(scene, ship_start=start, route=find_route(track, start) or ())
    if proofs.route_faults(scene) or not proofs.starts_fairly(scene):
        return None
    return Layout(candidate, scene, clear_rate, proofs.bent_flights(track))


def draw_scene(stage: int, candidate: int) -> Scene:
    """Two balls with round numbers, well apart, and with the energy for the recipe's pace."""
    recipe, rng = RECIPES[stage], Random(f"{stage}/{candidate}")
    masses = rng.choice(recipe.masses)
    while True:
        blue, red = (_draw_ball(mass, rng) for mass in masses)
        if dist((blue.x, blue.y), (red.x, red.y)) < USUAL_SEPARATION:
            continue
        world = arena.arena_world(blue, red)
        if abs(_usual_speed(world) * recipe.time_scale / recipe.pace - 1) < PACE_TOLERANCE:
            return Scene(world=world, title=CHARACTERS[stage].name, time_scale=recipe.time_scale)


def _draw_ball(mass: float, rng: Random) -> Ball:
    x, y = (float(rng.randrange(-160, 161, 10)) for _ in range(2))
    vx, vy = (float(rng.randrange(-1000, 1001, 50)) for _ in range(2))
    return Ball(x=x, y=y, vx=vx, vy=vy, mass=mass, radius=arena.BALL_RADIUS)


def _usual_speed(world: World) -> float:
    """The balls' mean speed at their usual separation, once they share the energy equally."""
    blue, red = world.balls
    kinetic = max(0, energy(world, world.start) + blue.mass * red.mass / USUAL_SEPARATION)
    return (sqrt(kinetic / blue.mass) + sqrt(kinetic / red.mass)) / 2


def quiet_start(scene: Scene) -> Point | None:
    """The most central grid point that the balls leave alone at first."""
    balls = follow(scene, QUIET_TICKS).positions.reshape(-1, 1)
    quiet = proofs.GRID[np.abs(balls - proofs.GRID).min(axis=0) >= TOUCH + QUIET_CLEARANCE]
    spots = [(x * x + y * y, x, y) for x, y in quiet.view(np.float64).reshape(-1, 2).tolist()]
    central = [spot for spot in spots if spot[0] <= START_RADIUS * START_RADIUS]
    return min(central)[1:] if central else None


def find_layouts(stage: int) -> list[Layout]:
    """The first candidates that pass, led by the one for the Classic course."""
    passing = filter(None, (try_candidate(stage, candidate) for candidate in count()))
    layouts = list(islice(passing, LAYOUTS_IN_STAGE))
    classic = pick_classic(stage, layouts)
    return [classic, *(layout for layout in layouts if layout is not classic)]


def pick_classic(stage: int, layouts: list[Layout]) -> Layout:
    """Of the three nearest the stage's aim, the one with the most bent flights."""

    def distance_from_aim(layout: Layout) -> float:
        rng = np.random.default_rng([stage, layout.candidate])
        start = arena.ship_start(layout.scene)
        clear_rate = bot.clear_rate(follow(layout.scene), start, CLASSIC_BOT_RUNS, rng)
        return abs(clear_rate - CHARACTERS[stage].clear_rate)

    return max(sorted(layouts, key=distance_from_aim)[:3], key=lambda layout: layout.bent_flights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stage", type=int, choices=RECIPES, help="only this one")
    parser.add_argument("--out", type=Path, default=ASSETS / "stages")
    arguments = parser.parse_args()
    for stage in [arguments.stage] if arguments.stage else RECIPES:
        folder = arguments.out / str(stage)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            parser.exit(2, f"cannot make {folder}: {error.strerror}\n")
        for number, layout in enumerate(find_layouts(stage), 1):
            path = folder / f"{number:02}.toml"
            path.write_text(layout.text(), encoding="utf-8", newline="\n")
            print(f"{path}: candidate {layout.candidate}, bot {layout.clear_rate:.0%}", flush=True)


if __name__ == "__main__":
    main()
