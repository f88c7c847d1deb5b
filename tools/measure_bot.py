"""Measure the shipped layouts: how often the bot clears them, and what ways of playing score."""

import argparse
from collections.abc import Sequence
from statistics import mean

import numpy as np

from game.analysis import bot
from game.analysis.characters import CHARACTERS, pace
from game.analysis.routes import daring, find_route
from game.analysis.track import follow
from game.formats import bundled
from game.play import arena
from game.play.challenge import Replay
from game.play.modes import campaign
from game.play.playback import verify
from game.play.scene import Scene
from game.play.ship import Steer


def print_clear_rates(stage: int, runs: int, seed: int) -> None:
    character = CHARACTERS[stage]
    rates, paces = [], []
    for number, path in enumerate(bundled.stage_files(stage), 1):
        scene = bundled.read(path)
        track = follow(scene)
        # The search seeds the bot with two numbers, so three give noise that chose no layout.
        rng = np.random.default_rng([stage, seed, number])
        rates.append(bot.clear_rate(track, arena.ship_start(scene), runs, rng))
        paces.append(pace(track))
    print(
        f"Stage {stage}, {character.name}: pace {mean(paces):.0f}, aim {character.clear_rate:.0%},"
        f" cleared {mean(rates):.1%} of {runs * len(rates)} runs"
    )
    print("  by layout:", *(f"{rate:.0%}" for rate in rates))


def print_result(name: str, layouts: tuple[Scene, ...], routes: Sequence[Sequence[Steer]]) -> None:
    inputs = tuple(steer for route in routes for steer in route)
    result = verify(Replay(campaign.challenge(layouts), inputs))
    print(
        f"Classic by {name} routes: {result.outcome}, {result.hits} hits,"
        f" {result.near_misses} near misses, {result.score} points, rank {result.rank}"
    )


def print_scores() -> None:
    classic = tuple(bundled.read(bundled.stage_files(stage)[0]) for stage in CHARACTERS)
    print_result("the proven", classic, [scene.route for scene in classic])
    bold = [find_route(follow(scene), arena.ship_start(scene), daring) or () for scene in classic]
    print_result("daring", classic, bold)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500, help="on each layout")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.runs < 1 or arguments.seed < 0:
        parser.exit(2, "--runs must be at least 1, and --seed at least 0\n")
    for stage in CHARACTERS:
        print_clear_rates(stage, arguments.runs, arguments.seed)
    print_scores()


if __name__ == "__main__":
    main()
