"""Search for the campaign's layouts, and write them to a folder like assets/stages.

Every candidate has a number and draws its own random numbers, so the search always gives the
same files, and any one of them can be made without the rest.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random

from game.formats.scene_file import format_scene
from game.play.events import StarExpired, Threaded
from game.play.rules import Goal
from game.play.run import Run
from game.play.scene import Scene
from game.play.score import MAX_CHAIN
from game.play.ship import TICKS_PER_SECOND
from game.play.threads import LONGEST_TETHER
from game.solver import routes
from game.solver.ephemeris import Ephemeris, follow
from tools.design import bot, measures, orbits, placing, standing
from tools.design.stages import DESIGNS

LAYOUTS_IN_STAGE = 12
STARS = 8
RIDING_STARS = {1: 5, 2: 4, 3: 2}
QUIET_TICKS = 2 * TICKS_PER_SECOND

BOT_RUNS = 80
RATE_TOLERANCE = {1: 0.07, 2: 0.12, 3: 0.12}
"""How far from the stage's aim the bot's clear rate on one layout may be."""
STAR_TRIES = 3
LEAST_STARS_A_SECOND = 0.45
"""Fewer than this for the bot, and the stars are too dangerous to tempt anyone."""
LESSON_TICKS = 10 * TICKS_PER_SECOND
LESSON_RUNS = 40
LEAST_SHARE_TAUGHT = 0.85


def draw_scene(stage: int, rng: Random) -> Scene:
    if stage == 1:
        world = orbits.bound_pair(
            rng, (5e7, 20), (5e7, 20), (200, 300), (0.7, 0.95), (0.005, 0.025), offset=70
        )
        time_scale = orbits.time_scale_for(world, rng.uniform(205, 240))
    elif stage == 2:
        comet = rng.choice((6e6, 8e6, 1e7)), 16
        world = orbits.bound_pair(
            rng, comet, (1e8, 30), (190, 260), (0.62, 0.85), (0, 0.012), offset=50
        )
        time_scale = orbits.time_scale_for(world, rng.uniform(290, 350))
    else:
        bodies = [(rng.choice((2e7, 2.5e7, 3e7)), 20.0) for _ in range(2)]
        world = orbits.scattered(rng, bodies, separation=180, speed=(550, 850))
        trial = follow(Scene(world=world, time_scale=0.5), 6 * TICKS_PER_SECOND)
        time_scale = round(0.5 * rng.uniform(370, 400) / measures.mean_speed(trial), 2)
    return Scene(world=world, title=DESIGNS[stage].title, time_scale=time_scale, goal=Goal.SURVIVE)


def try_candidate(stage: int, candidate: int, lesson: bool = False) -> Scene | None:
    """The layout, if it passes every check. A `lesson` is the Waltz that newcomers meet first."""
    rng = Random(f"{stage}/{candidate}")
    scene = draw_scene(stage, rng)
    opening = follow(scene, LESSON_TICKS if lesson else QUIET_TICKS)
    start = placing.quiet_start(opening, QUIET_TICKS)
    if start is None or (lesson and not _opens_gently(opening)):
        return None
    table = follow(replace(scene, ship_start=start))
    if DESIGNS[stage].first_fault(table) or not standing.starts_fairly(table.challenge):
        return None
    for _ in range(STAR_TRIES):
        if lesson:
            stars = placing.choose_stars(table, rng, 2, 1, placing.lesson_stars(table))
        else:
            stars = placing.choose_stars(
                table, rng, RIDING_STARS[stage], STARS - RIDING_STARS[stage]
            )
        if stars is None:
            return None
        table = table.with_layout(replace(table.layout, stars=stars))
        if _suits_the_bot(stage, table, candidate) and (
            not lesson or share_taught(table) >= LEAST_SHARE_TAUGHT
        ):
            layout = replace(table.layout, route=routes.find_route(table, thorough=False) or ())
            if layout.route and takes_every_star(table.with_layout(layout)):
                return layout
    return None


def _opens_gently(opening: Ephemeris) -> bool:
    """With no contact, and with the pair often close enough to be threaded."""
    separations = abs(opening.positions[:, 0] - opening.positions[:, 1])
    return not opening.contacts and bool((separations < LONGEST_TETHER).mean() >= 0.15)


def _suits_the_bot(stage: int, table: Ephemeris, seed: int) -> bool:
    trials = bot.play(table, BOT_RUNS, seed)
    miss = round(abs(float(trials.won.mean()) - DESIGNS[stage].clear_rate), 3)
    pace = trials.stars.sum() / trials.ticks.sum() * TICKS_PER_SECOND
    return miss <= RATE_TOLERANCE[stage] and bool(pace >= LEAST_STARS_A_SECOND)


def share_taught(table: Ephemeris, seed: int = 0) -> float:
    """How often the bot, which knows nothing of either, threads and fills its chain early."""
    trials, learnt = bot.play(table, LESSON_RUNS, seed), 0
    for number in range(LESSON_RUNS):
        run = Run(table.challenge)
        events = [e for steer in trials.inputs(number)[:LESSON_TICKS] for e in run.tick(steer)]
        learnt += Threaded in map(type, events) and run.score.best_chain == MAX_CHAIN
    return learnt / LESSON_RUNS


def takes_every_star(table: Ephemeris) -> bool:
    """Whether the layout's route lets no star expire."""
    run = Run(table.challenge)
    return all(StarExpired not in map(type, run.tick(steer)) for steer in table.layout.route)


def _passing(stage: int, lesson: bool) -> Iterator[tuple[int, Scene]]:
    for candidate in count():
        if layout := try_candidate(stage, candidate, lesson):
            yield candidate, layout


def find_layouts(stage: int) -> Iterator[tuple[int, Scene]]:
    """The first candidates that pass, with their numbers. The Waltzes are led by a lesson."""
    lessons = dict(islice(_passing(stage, lesson=True), 1 if stage == 1 else 0))
    yield from lessons.items()
    others = (found for found in _passing(stage, lesson=False) if found[0] not in lessons)
    yield from islice(others, LAYOUTS_IN_STAGE - len(lessons))


def file_text(candidate: int, layout: Scene) -> str:
    return f"# Candidate {candidate} of tools/find_stages.py\n{format_scene(layout)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stage", type=int, choices=DESIGNS, help="only this one")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    for stage in [arguments.stage] if arguments.stage else DESIGNS:
        folder = arguments.out / str(stage)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            parser.exit(2, f"cannot make {folder}: {error.strerror}\n")
        for number, (candidate, layout) in enumerate(find_layouts(stage), 1):
            path = folder / f"{number:02}.toml"
            path.write_text(file_text(candidate, layout), encoding="utf-8", newline="\n")
            print(f"{path}: candidate {candidate}", flush=True)


if __name__ == "__main__":
    main()
