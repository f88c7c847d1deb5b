"""`two-body-dodge solve`: find a route for anyone's level, and write it as a replay."""

import os
from pathlib import Path

from game.analysis.outputs import replacing, same_file
from game.analysis.progress import ProgressMeter
from game.formats import codes
from game.formats.courses import level_challenge
from game.formats.opening import open_argument
from game.play.challenge import Replay
from game.play.rules import Goal
from game.play.run import Run
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.play.track import check_playable
from game.solver import routes
from game.solver.ephemeris import challenge_of, follow


class NoRouteError(Exception):
    pass


def solve_to_file(source: str, out: Path) -> str:
    """Says what was found. Raises NoRouteError, or ValueError or OSError for bad input."""
    scene = _scene_in(source)
    check_playable(scene)
    # Unlike Path's, this isfile takes a code that is too long to be a file's name.
    is_source = os.path.isfile(source) and same_file(out, Path(source))  # noqa: PTH113
    if is_source or out.suffix.lower() == ".toml":
        raise ValueError(f"{out}: that is the name of a level; write to one such as route.replay")
    challenge = level_challenge(scene) if scene.is_level else challenge_of(scene)
    with replacing(out) as file, ProgressMeter() as meter:
        route = routes.solve(follow(challenge), lambda share: meter.show(share, "searched"))
        if route is None:
            goal = "takes every star" if challenge.rules.goal is Goal.STARS else "stays in the ring"
            raise NoRouteError(
                f"found no route that {goal} with no hit in {scene.time_limit:g} s."
                " The search holds each key for 0.2 s, so a quicker hand may still find one."
            )
        run = Run(challenge)
        for steer in route:
            run.tick(steer)
        file.write(codes.encode(run.replay()).encode() + b"\n")
    seconds = len(route) / TICKS_PER_SECOND
    result, par = run.result(), "" if scene.par is None else f" (par is {scene.par:g} s)"
    if scene.goal is Goal.OUTLAST or scene.par_score is not None:
        par = f", for {result.score} points"
        par += "" if scene.par_score is None else f" (par is {scene.par_score})"
    return f"Wrote {out}: {result.stars} stars and no hit in {seconds:.2f} s{par}"


def _scene_in(source: str) -> Scene:
    shared = open_argument(source)
    if isinstance(shared, codes.SetUp):
        return shared.scene
    if isinstance(shared, Replay) and len(shared.challenge.layouts) == 1:
        return shared.challenge.layouts[0]
    raise ValueError("that is not one level; solve takes a scene file, or a level's code or link")
