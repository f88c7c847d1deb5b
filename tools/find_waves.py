"""Search for Endless's pool, and write it to assets/endless with its proofs beside the tests.

As in find_stages, every candidate has a number. A layout joins the pool only with a route for
every wave that may draw it, at that wave's speed.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.formats.inputs import format_inputs
from game.formats.scene_file import format_scene
from game.play.challenge import Challenge
from game.play.modes import endless
from game.play.modes.endless import ENDLESS
from game.play.rules import Goal
from game.play.scene import Scene
from game.resources import ASSETS
from game.solver import routes
from game.solver.ephemeris import Ephemeris, follow
from tools.design import bot, measures, orbits, placing, standing
from tools.design.stages import readable

PROOFS = Path(__file__).parents[1] / "tests" / "solver" / "endless_routes.txt"
FIRST_SPEED = 140.0
"""The balls' speed in wave 1, in units a second."""
SPEED_TOLERANCE = 0.05
LEAST_SPREAD = 55.0
"""The standard deviation of the balls' places on each axis: they do not keep to one strip."""
BOT_RUNS = 30
LEAST_BOT_STARS = 7


class Tier(NamedTuple):
    """What is asked of a tier's layouts, in its first wave."""

    layouts: int
    collisions: range
    least_curved_share: float
    most_bot_hits: float


TIERS = {
    1: Tier(8, range(5), 0.8, 0.25),
    3: Tier(8, range(3, 8), 0.5, 0.7),
    5: Tier(12, range(3, 13), 0.35, 1.6),
}


def wave_challenge(layout: Scene, wave: int) -> Challenge:
    return Challenge(ENDLESS, ENDLESS.rules, (endless.at_speed(layout, wave),), wave)


def waves_of(tier: int, index: int) -> list[int]:
    """The waves that may draw that layout of the tier."""
    return [
        wave
        for wave in range(1, endless.WAVES + 1)
        if endless.tier_of(wave) == tier and index in endless.candidates(wave, TIERS[tier].layouts)
    ]


def pace(table: Ephemeris) -> float:
    """The root-mean-square speed, as in wave 1. A plain mean would let a slow sun hide the rest."""
    speed = np.sqrt(np.mean(np.abs(table.velocities) ** 2))
    return float(speed) / endless.speed(table.challenge.first_stage)


def draw_scene(tier: int, rng: Random) -> Scene:
    if tier == 1:
        blue, red = rng.choice((((5e7, 20), (5e7, 20)), ((2.5e7, 16), (7.5e7, 25))))
        world = orbits.bound_pair(rng, blue, red, (170, 250), (0.65, 0.95), (0.03, 0.09), offset=70)
    elif tier == 3:
        world = orbits.scattered(rng, [(4e7, 20), (4e7, 20)], separation=200, speed=(250, 480))
    elif rng.random() < 0.4:
        world = orbits.planets(rng, (8e7, 26), [(6e6, 16), (6e6, 16)], (110, 200), (0.85, 1.05))
    else:
        world = orbits.scattered(rng, [(2e7, 20), (2e7, 20), (1.2e7, 16)], 170, speed=(430, 650))
    trial = Scene(world=world, time_scale=0.3, goal=Goal.SURVIVE)
    speed = pace(follow(wave_challenge(trial, tier)))
    return replace(trial, time_scale=round(trial.time_scale * FIRST_SPEED / speed, 3))


def fits_tier(tier: int, table: Ephemeris) -> bool:
    return (
        abs(pace(table) / FIRST_SPEED - 1) <= SPEED_TOLERANCE
        and len(table.collisions) in TIERS[tier].collisions
        and measures.curved_share(table) >= TIERS[tier].least_curved_share
        and min(table.positions.real.std(), table.positions.imag.std()) >= LEAST_SPREAD
        and all(met for _, met in readable(table))
    )


def try_candidate(tier: int, candidate: int, waves: list[int]) -> tuple[Scene, list[str]] | None:
    """The layout and its route for each of `waves`, if it passes every check."""
    rng = Random(f"endless/{tier}/{candidate}")
    scene = draw_scene(tier, rng)
    table = follow(wave_challenge(scene, tier))
    if not fits_tier(tier, table):
        return None
    fastest = follow(wave_challenge(scene, waves[-1]), standing.FAIR_START_TICKS)
    start = placing.quiet_start(fastest, standing.FAIR_START_TICKS)
    stars = placing.choose_stars(table, rng, riding=3, fixed=3)
    if start is None or stars is None:
        return None
    scene = replace(scene, ship_start=start, stars=stars)
    trials = bot.play(table.with_layout(endless.at_speed(scene, tier)), BOT_RUNS, candidate)
    if trials.hits.mean() > TIERS[tier].most_bot_hits or trials.stars.mean() < LEAST_BOT_STARS:
        return None
    challenges = [wave_challenge(scene, wave) for wave in waves]
    if not all(map(standing.starts_fairly, challenges)):
        return None
    found = []
    for challenge in reversed(challenges):
        route = routes.find_route(follow(challenge), routes.CALM, thorough=False)
        if route is None:
            return None
        found.append(format_inputs(route))
    return scene, found[::-1]


def find_tier(tier: int) -> Iterator[tuple[int, Scene, dict[int, str]]]:
    """Each layout's candidate number, the layout, and its routes by wave."""
    candidates = count()
    for index in range(TIERS[tier].layouts):
        waves = waves_of(tier, index)
        for candidate in candidates:
            if passed := try_candidate(tier, candidate, waves):
                yield candidate, passed[0], dict(zip(waves, passed[1], strict=True))
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS / "endless")
    parser.add_argument("--proofs", type=Path, default=PROOFS)
    arguments = parser.parse_args()
    lines = []
    for tier in endless.TIERS:
        folder = arguments.out / str(tier)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            parser.exit(2, f"cannot make {folder}: {error.strerror}\n")
        for number, (candidate, layout, by_wave) in enumerate(find_tier(tier), 1):
            path = folder / f"{number:02}.toml"
            text = f"# Candidate {candidate} of tools/find_waves.py\n{format_scene(layout)}"
            path.write_text(text, encoding="utf-8", newline="\n")
            lines += [f"{wave} {path.name} {route}\n" for wave, route in by_wave.items()]
            print(f"{path}: candidate {candidate}", flush=True)
    arguments.proofs.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
