"""Gives one level, or one phase of a boss, its par and route, and reports how it plays."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from game.play.challenge import Replay
from game.play.playback import verify
from game.play.rules import Goal
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.solver import routes
from game.solver.ephemeris import Ephemeris, follow
from game.solver.proofs import ROUTE_CLEARANCE, route_faults
from game.solver.routes import Route
from tools.design import bot, difficulty, measures, policies, standing
from tools.design.trials import Trials

PAR_RUNS, PAR_SEED, CHECK_SEED = 60, 0, 1
LEAST_SHARE_AT_PAR = 0.2
"""Par is what the best quarter of the bot's clears with no hit make, or this share of its runs."""
SCORE_STEP = 100

_ROOMY = routes.KEEN._replace(comfort=40, key_change=2000)
_SEARCHES = (
    (_ROOMY, 14.0, False),
    (routes.KEEN, ROUTE_CLEARANCE, False),
    (routes.DARING, ROUTE_CLEARANCE, False),
    (routes.DARING, ROUTE_CLEARANCE, True),
)
"""The style, clearance and thoroughness. The roomiest is first, since players copy the route."""


class NoProofError(Exception):
    pass


def proven(scene: Scene, is_phase: bool = False) -> Scene:
    """With a route that makes par, and a par if it had none. What is still true is kept."""
    by_score = is_phase or scene.goal is Goal.OUTLAST or scene.par_score is not None
    if by_score:
        scene = replace(scene, par=None)
    table = follow(scene)
    if not standing.starts_fairly(table.challenge):
        raise NoProofError("the start is not fair")
    is_new = (scene.par_score if by_score else scene.par) is None
    idle, how = policies.best_idle_score(table) if scene.goal is Goal.OUTLAST else (0, "")
    if is_new:
        table = table.with_layout(_with_bots_par(table, by_score, idle))
    found = []
    for route in _routes(table):
        if routes.makes_par(table, route):
            scene = replace(table.layout, route=route)
            break
        found.append(route)
    else:
        if not (found and is_new):
            raise NoProofError("no route makes par" if found else "no route was found")
        scene = _with_routes_par(table, found, by_score)
    if scene.par_score is not None and idle >= scene.par_score:
        raise NoProofError(f"a ship that {how} scores {idle}, and par is {scene.par_score}")
    return scene


def _routes(table: Ephemeris) -> Iterator[Route]:
    if table.layout.route and not route_faults(table.challenge, table.layout.route):
        yield table.layout.route
    for style, clearance, thorough in _SEARCHES:
        by_time = style is routes.DARING and table.layout.par_score is None
        # A player who copies the route has a full meter, and so no half stride.
        style = (routes.FAST if by_time else style)._replace(half_strides=False)
        if route := routes.find_route(table, style, clearance, thorough):
            yield route


def _with_bots_par(table: Ephemeris, by_score: bool, idle_score: int) -> Scene:
    trials = bot.play(table, PAR_RUNS, PAR_SEED)
    if not (clean := np.flatnonzero(trials.clean).tolist()):
        raise NoProofError("the bot never clears it without a hit")
    rank = min(len(clean), ceil(max(len(clean) / 4, LEAST_SHARE_AT_PAR * PAR_RUNS)))
    if by_score:
        score = max(sorted(map(trials.score, clean))[-rank], idle_score + SCORE_STEP)
        return replace(table.layout, par_score=score // SCORE_STEP * SCORE_STEP)
    return replace(table.layout, par=_half_seconds(sorted(trials.ticks[clean])[rank - 1]))


def _with_routes_par(table: Ephemeris, found: list[Route], by_score: bool) -> Scene:
    """For when the bot, which may fly closer and change keys faster, beats every route."""
    if by_score:
        score, route = max((_score(table, route), route) for route in found)
        return replace(table.layout, route=route, par_score=score // SCORE_STEP * SCORE_STEP)
    route = min(found, key=len)
    return replace(table.layout, route=route, par=_half_seconds(len(route)))


def _half_seconds(ticks: int) -> float:
    return ceil(2 * ticks / TICKS_PER_SECOND) / 2


def _score(table: Ephemeris, route: Route) -> int:
    return verify(Replay(table.challenge, route)).score


@dataclass(frozen=True)
class Report:
    table: Ephemeris
    starts_fairly: bool
    route: Route | None
    parking_loses: float | None
    """On this share of the ring's grid. Only a survival level has it, and `idle`."""
    idle: tuple[int, str] | None
    chaser_wins_unhit: bool
    trials: dict[int, Trials]
    """The bot's, by its delay."""

    def __str__(self) -> str:
        alive, inside, fastest = measures.bullet_figures(self.table)
        parts = [
            f"bullets {alive}, in box {inside}, fastest {fastest:.0f}",
            "fair" if self.starts_fairly else "UNFAIR START",
        ]
        if self.route:
            seconds, score = len(self.route) / TICKS_PER_SECOND, _score(self.table, self.route)
            parts.append(f"route {seconds:.1f} s {score} pts")
        else:
            parts.append("NO ROUTE")
        if self.parking_loses is not None and self.idle:
            parts.append(
                f"parking loses {self.parking_loses:.0%}, idle {self.idle[0]} ({self.idle[1]})"
            )
        parts.append("CHASER WINS UNHIT" if self.chaser_wins_unhit else "chaser is hit")
        return " | ".join([*parts, *(f"{ms} ms: {_summary(t)}" for ms, t in self.trials.items())])


def _summary(trials: Trials) -> str:
    cleared, no_hit, par = difficulty.rates([trials])
    to_hits = np.mean(trials.hits == trials.table.challenge.rules.lives)
    seconds = Counter(tick // TICKS_PER_SECOND for ticks in trials.hit_ticks for tick in ticks)
    worst = " ".join(f"{second}s×{hits}" for second, hits in sorted(seconds.most_common(4)))
    time, stars = np.median(trials.ticks) / TICKS_PER_SECOND, np.median(trials.stars)
    return (
        f"clear {cleared:.0%} no-hit {no_hit:.0%} par {par:.0%},"
        f" lost to hits {to_hits:.0%} time {abs(1 - cleared - to_hits):.0%},"
        f" median {time:.0f} s {stars:.0f} stars, hit at {worst or 'none'}"
    )


def check(scene: Scene, runs: int = 40) -> Report:
    table = follow(scene)
    is_survival = scene.goal is Goal.OUTLAST
    has_route = scene.route and not route_faults(table.challenge, scene.route)
    return Report(
        table,
        standing.starts_fairly(table.challenge),
        scene.route if has_route else routes.find_route(table, thorough=False),
        1 - standing.parking_share(table) if is_survival else None,
        policies.best_idle_score(table) if is_survival else None,
        bool(scene.stars and policies.chase_stars(table).clean.any()),
        {delay: bot.play(table, runs, CHECK_SEED, delay) for delay in (bot.SLOW, bot.QUICK)},
    )
