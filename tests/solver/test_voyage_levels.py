"""What is claimed of the Voyage's levels, phases and bosses as a game."""

from functools import cache
from itertools import pairwise
from math import inf
from statistics import mean, median

import numpy as np
import pytest

from game.formats import voyage
from game.play.results import Medal
from game.play.rules import Goal
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND, Steer
from game.play.stars import RidingStar
from game.solver import proofs, routes
from game.solver.ephemeris import follow
from tests.solver.cases import slow_but
from tools.design import bot, difficulty, measures, policies, standing

LEVELS = {level.key: level for level in voyage.levels()}
WORLDS = range(1, 6)
PLAIN = [key for key, level in LEVELS.items() if not (level.is_boss or level.scene.bullets)]
"""The levels with no bullets."""
BOSSES = [key for key, level in LEVELS.items() if level.is_boss]
PARTS_OF = {
    key: [f"{key}/{path.stem}" for path in level.paths] if level.is_boss else [key]
    for key, level in LEVELS.items()
}
PARTS = {
    name: layout
    for key, level in LEVELS.items()
    for name, layout in zip(PARTS_OF[key], level.challenge.layouts, strict=True)
}
"""Each level and each phase, which is proven as a level of its own."""
NEW = [name for name in PARTS if name not in PLAIN]
SURVIVAL = [name for name, layout in PARTS.items() if layout.goal is Goal.OUTLAST]
LATER = [name for key in LEVELS if LEVELS[key].chapter > 1 for name in PARTS_OF[key]]

SHELTERED = {
    "28-pinwheel": 0.4,
    "30-twins/3-whirl": 0.3,
    "35-great-comet/1-the-tail": 0.2,
    "40-hammer/1-the-blow": 0.2,
    "40-hammer/3-the-forge": 0.35,
    "45-cerberus/1-three-heads": 0.35,
    "50-galaxy/1-rose": 0.35,
}
"""Where parking may survive on more than a tenth of the ring, and on how much. Each throws its
bullets from the middle, and the band in which they are hollow is the way through the pattern."""

FEW_RUNS, MANY_RUNS = 12, 80


def each_of(names):
    return pytest.mark.parametrize("name", slow_but(names, *names[:1]))


@cache
def table_of(name):
    return follow(PARTS[name])


@cache
def bot_on(name, delay, runs):
    return bot.play(table_of(name), runs, 10**7 + [*PARTS].index(name), delay)


def bot_earns(medal, share, names, delay):
    """Whether it does in that share of its runs. A few settle it if they give over twice that."""

    def rate(runs):
        return difficulty.rates([bot_on(name, delay, runs) for name in names])[medal - 1]

    return any(rate(n * FEW_RUNS) > 2 * share for n in (1, 2)) or rate(MANY_RUNS) >= share


def test_each_world_has_five_different_levels_with_no_bullets():
    assert [LEVELS[key].chapter for key in PLAIN] == sorted([*WORLDS] * 5)
    scenes = [PARTS[key] for key in PLAIN]
    assert len({scene.world for scene in scenes}) == 25
    assert sum(RidingStar in map(type, scene.stars) for scene in scenes) >= len(scenes) / 2
    assert sum(len(scene.world.balls) > 2 for scene in scenes) >= 5


def test_each_world_has_four_bullet_levels_and_ends_in_a_boss():
    for world in WORLDS:
        *levels, boss = voyage.levels_of(world)
        assert (len(levels), sum(bool(level.scene.bullets) for level in levels)) == (9, 4)
        assert [level for level in (*levels, boss) if level.is_boss] == [boss]
        assert len(boss.paths) in (3, 4)
    assert any(level.scene.bullets for level in voyage.levels()[:3])
    assert 5 <= sum(name in LEVELS for name in SURVIVAL) <= 9  # about a third of 20


@each_of([*NEW, *PLAIN])
def test_a_level_or_phase_starts_fairly_and_its_route_makes_par_with_no_slowing(name):
    table = table_of(name)
    layout = table.layout
    assert (layout.par is None) != (layout.par_score is None)
    assert standing.starts_fairly(table.challenge)
    assert proofs.route_faults(table.challenge, layout.route) == []
    assert routes.makes_par(table, layout.route)
    assert measures.bullet_figures(table)[2] < 240


@each_of([*BOSSES, *(key for key in LEVELS if key not in BOSSES)])
def test_the_routes_of_a_level_or_a_whole_boss_win_every_medal(name):
    challenge = LEVELS[name].challenge
    run = Run(challenge)
    for layout in challenge.layouts:
        while run.dodge.glide:
            run.tick(Steer())
        for steer in layout.route:
            run.tick(steer)
    assert challenge.mode.medal(challenge, run.result()) == max(Medal)


@each_of(SURVIVAL)
def test_in_a_survival_level_parking_mostly_loses_and_idling_never_makes_par(name):
    assert standing.parking_share(table_of(name)) <= SHELTERED.get(name, 0.1)
    assert policies.best_idle_score(table_of(name))[0] < PARTS[name].par_score


@each_of([name for name in LATER if PARTS[name].stars])
def test_after_the_first_world_chasing_stars_never_wins_unhit(name):
    chaser = policies.chase_stars(table_of(name))
    assert not chaser.clean.any()
    assert name not in PLAIN or chaser.won.mean() < 0.5


@pytest.mark.slow
def test_most_of_the_motion_is_curved():
    assert median(measures.curved_share(table_of(key)) for key in PLAIN) >= 0.7


@each_of(PLAIN)
def test_the_bot_takes_8_to_25_seconds_over_a_level_with_no_bullets(name):
    trials = bot_on(name, bot.QUICK, FEW_RUNS)
    trials = trials if trials.won.sum() >= 3 else bot_on(name, bot.QUICK, MANY_RUNS)
    assert 8 <= round(np.median(trials.ticks[trials.won]) / TICKS_PER_SECOND) <= 25


@each_of(NEW)
def test_500_ms_late_the_bot_clears_a_bullet_level_or_phase_in_a_quarter_of_its_tries(name):
    assert bot_earns(Medal.CLEARED, 1 / 4, [name], bot.SLOW)


@each_of([name for name in NEW if name in LEVELS])
def test_350_ms_late_the_bot_earns_a_bullet_levels_third_medal_in_one_try_of_twenty(name):
    assert bot_earns(Medal.PAR, 1 / 20, [name], bot.QUICK)


@pytest.mark.slow
def test_500_ms_late_the_bot_clears_less_of_each_world_and_can_reach_the_ending():
    shares = []
    for world in WORLDS:
        trials = {
            level: [bot_on(name, bot.SLOW, FEW_RUNS) for name in PARTS_OF[level.key]]
            for level in voyage.levels_of(world)
        }
        shares.append(mean(difficulty.rates(parts).cleared for parts in trials.values()))
        seconds = {level: difficulty.seconds_to_clear(parts) for level, parts in trials.items()}
        assert difficulty.easiest_way(seconds) < inf
    # A step between two worlds has a standard error of about 0.04.
    assert all(-0.05 < earlier - later < 0.5 for earlier, later in pairwise(shares)), shares
    assert shares[0] > 0.85 and shares[-1] < shares[0] - 0.3


@pytest.mark.slow
def test_350_ms_late_the_bot_finds_the_later_levels_with_no_bullets_harder():
    clears = {key: float(bot_on(key, bot.QUICK, FEW_RUNS).won.mean()) for key in PLAIN}
    shares = [mean(clears[key] for key in PLAIN if LEVELS[key].chapter == n) for n in WORLDS]
    first, second, *later = shares
    assert first > 0.9 and first > second > max(later) and min(later) > 0.2, shares
