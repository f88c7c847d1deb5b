"""The array rules against the real ones."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from game.formats import bundled
from game.play.challenge import Challenge
from game.play.events import Hit
from game.play.modes.endless import ENDLESS
from game.play.results import Outcome
from game.play.run import Run
from game.play.stars import FixedStar, RidingStar
from game.solver.ephemeris import challenge_of, follow
from tests.play.layouts import BRUSH, CALM, SWEEP, ball, in_arena
from tools.design import bot, policies

LEVEL = bundled.read(Path(__file__).parents[1] / "formats/cases/riding-stars.toml")
STARS = (RidingStar((1, 0), 0.5, 0.8), FixedStar(-170, 170), RidingStar((0, 1), 0.5))
CHAOTIC = replace(bundled.scene("chaotic"), stars=STARS * 4, time_limit=12)
THIRD = replace(ball(0, 150, vx=400, mass=2e7), radius=11)
CHALLENGES = {
    "level": challenge_of(CHAOTIC),
    "stage": challenge_of(replace(CHAOTIC, goal=ENDLESS.rules.goal)),
    "three balls and sparks": Challenge(
        ENDLESS,
        ENDLESS.rules,
        (replace(CHAOTIC, world=replace(CHAOTIC.world, balls=(*CHAOTIC.world.balls, THIRD))),),
        first_stage=5,
    ),
}


@pytest.mark.parametrize("name", CHALLENGES)
def test_the_bots_runs_come_out_the_same_under_the_real_rules(name):
    trials = bot.play(follow(CHALLENGES[name]), runs=6)
    assert trials.hits.sum() >= 3 and trials.stars.sum() >= 6
    for number in range(6):
        run = Run(CHALLENGES[name])
        events = enumerate(map(run.tick, trials.inputs(number)), 1)
        assert [n for n, tick in events if Hit in map(type, tick)] == trials.hit_ticks[number]
        assert run.is_over
        assert (run.outcome is Outcome.VICTORY) == trials.won[number]
        assert run.result().stars == trials.stars[number]


def test_the_bot_is_seeded():
    table = follow(CHALLENGES["level"])
    first, again, other = (bot.play(table, 4, seed).paths for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_bot_knows_nothing_past_the_end_of_a_guide_line_seen_350_ms_ago():
    table = follow(replace(SWEEP, time_limit=4))
    # A ball at 3 units a tick has 20 ticks of line, and the other, at rest, has 30.
    swerved = table.positions.copy()
    swerved[100:] += 50j
    same, changed = (
        bot.play(replace(table, positions=positions), 8).paths
        for positions in (table.positions, swerved)
    )
    first_difference = np.flatnonzero((same != changed).any(axis=1))[0]
    assert 100 + 21 - 30 <= first_difference <= 100 + 21 + 12


def test_the_bot_gets_out_of_a_slow_balls_way_and_wins_an_easy_level():
    assert bot.play(follow(SWEEP, 600), 20).hits.mean() < 0.2
    assert bot.play(follow(LEVEL), 20).won.all()


def test_the_star_chaser_flies_into_a_ball_that_the_bot_goes_round():
    in_the_way = replace(in_arena(ball(0, 70), ball(170, -170)), stars=(FixedStar(0, 170),))
    chased = policies.chase_stars(follow(in_the_way), runs=2)
    assert (chased.hits.tolist(), chased.won.tolist()) == ([1, 1], [True, True])
    assert chased.ticks[1] - chased.ticks[0] == 6
    trials = bot.play(follow(in_the_way), 10)
    assert (trials.won & (trials.hits == 0)).mean() >= 0.7


def test_cheap_policies_are_played_through_the_real_rules():
    cheap = policies.cheap_policies()
    assert policies.play(challenge_of(BRUSH), cheap["park at 0, 0"]).near_misses == 15
    on_the_circle = replace(
        CALM, stars=(FixedStar(0, 80), FixedStar(0, -80)), goal=ENDLESS.rules.goal
    )
    result = policies.play(challenge_of(on_the_circle), cheap["circle at 80, speed 120"])
    assert result.stars == round(30 * 120 / (np.pi * 80))
