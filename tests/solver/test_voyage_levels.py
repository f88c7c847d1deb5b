"""What is claimed of the Voyage's levels as a game."""

from functools import cache
from itertools import pairwise
from statistics import mean, median

import numpy as np
import pytest

from game.formats import voyage
from game.play.challenge import Replay
from game.play.playback import verify
from game.play.results import Medal
from game.play.ship import TICKS_PER_SECOND
from game.play.stars import RidingStar
from game.solver import proofs
from game.solver.ephemeris import follow
from tools.design import bot, measures, policies, standing

LEVELS = voyage.levels()
LATER = [each for each in LEVELS if each.chapter > 1]


def each_of(levels):
    return pytest.mark.parametrize("each", levels, ids=lambda each: each.key)


@cache
def table_of(each):
    return follow(each.scene)


@cache
def bot_on(each):
    return bot.play(table_of(each), 60, seed=10**7)


def test_there_are_five_worlds_of_five_different_levels():
    assert [each.chapter for each in LEVELS] == sorted([1, 2, 3, 4, 5] * 5)
    assert len({each.scene.world for each in LEVELS}) == 25


def test_half_have_riding_stars_and_five_have_more_than_two_balls():
    scenes = [each.scene for each in LEVELS]
    assert sum(RidingStar in map(type, scene.stars) for scene in scenes) >= len(scenes) / 2
    assert sum(len(scene.world.balls) > 2 for scene in scenes) >= 5


def test_most_of_the_motion_is_curved():
    assert median(measures.curved_share(table_of(each)) for each in LEVELS) >= 0.7


@each_of(LEVELS)
def test_a_level_starts_fairly_and_its_route_wins_every_medal(each):
    assert standing.starts_fairly(each.challenge)
    assert proofs.route_faults(each.challenge, each.scene.route) == []
    result = verify(Replay(each.challenge, each.scene.route))
    assert each.challenge.mode.medal(each.challenge, result) == max(Medal)


@each_of(LEVELS)
def test_the_bot_takes_10_to_25_seconds(each):
    trials = bot_on(each)
    assert 10 <= np.median(trials.ticks[trials.won]) / TICKS_PER_SECOND <= 25


def test_the_bot_clears_less_of_each_world_than_of_the_last():
    rates = [
        mean(float(bot_on(each).won.mean()) for each in LEVELS if each.chapter == world)
        for world in range(1, 6)
    ]
    assert all(earlier > later for earlier, later in pairwise(rates))
    assert rates[0] > 0.9
    assert 0.2 < rates[-1] < 0.4


@each_of(LATER)
def test_after_the_first_world_chasing_stars_is_always_hit_and_mostly_loses(each):
    chaser = policies.chase_stars(table_of(each))
    assert not (chaser.won & (chaser.hits == 0)).any()
    assert chaser.won.mean() < 0.5
