"""The array rules against the real ones."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from game.formats import bundled
from game.play.bullets import Volley
from game.play.challenge import Challenge
from game.play.events import Hit
from game.play.modes.endless import ENDLESS
from game.play.results import Outcome
from game.play.rules import Goal
from game.play.run import Run
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar
from game.solver.ephemeris import challenge_of, follow
from tests.play.layouts import BRUSH, CALM, SWEEP, ball, in_arena
from tests.solver.cases import slow_but
from tools.design import bot, policies

LEVEL = bundled.read(Path(__file__).parents[1] / "formats/cases/riding-stars.toml")
STARS = (RidingStar((1, 0), 0.5, 0.8), FixedStar(-170, 170), RidingStar((0, 1), 0.5))
CHAOTIC = replace(bundled.scene("chaotic"), stars=STARS * 4, time_limit=12)
RINGS = replace(bundled.read(bundled.endless_files()["triangle"]), title="")
THIRD = replace(ball(0, 150, vx=400, mass=2e7), radius=11)
CHALLENGES = {
    "bullets": challenge_of(replace(RINGS, goal=Goal.OUTLAST, stars=STARS[1:], time_limit=10)),
    "level": challenge_of(CHAOTIC),
    "stage": challenge_of(replace(CHAOTIC, goal=ENDLESS.rules.goal)),
    "three balls and sparks": Challenge(
        ENDLESS,
        ENDLESS.rules,
        (replace(CHAOTIC, world=replace(CHAOTIC.world, balls=(*CHAOTIC.world.balls, THIRD))),),
        first_stage=5,
    ),
}


@pytest.mark.parametrize("name", slow_but(CHALLENGES, "bullets"))
def test_the_bots_runs_come_out_the_same_under_the_real_rules(name):
    trials = bot.play(follow(CHALLENGES[name]), runs=6, delay=bot.SLOW)
    assert trials.hits.sum() >= 3 and trials.stars.sum() >= 3
    assert any(steer.slow for steer in trials.inputs(0))
    for number in range(6):
        run = Run(CHALLENGES[name])
        events = enumerate(map(run.tick, trials.inputs(number)), 1)
        assert [n for n, tick in events if Hit in map(type, tick)] == trials.hit_ticks[number]
        assert run.is_over
        assert (run.outcome is Outcome.VICTORY) == trials.won[number]
        assert run.result().stars == trials.stars[number]
        assert run.result().score == trials.score(number)
        assert not run.is_assisted


def test_the_bot_is_seeded():
    table = follow(CHALLENGES["level"], 120)
    first, again, other = (bot.play(table, 4, seed).paths for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_bot_knows_nothing_past_the_end_of_a_guide_line_seen_late():
    table = follow(replace(SWEEP, time_limit=4))
    # A ball at 3 units a tick has 20 ticks of line, and the other, at rest, has 30.
    swerved = table.positions.copy()
    swerved[100:] += 50j
    same, changed = (
        bot.play(replace(table, positions=positions), 8).paths
        for positions in (table.positions, swerved)
    )
    first_difference = np.flatnonzero((same != changed).any(axis=1))[0]
    assert 100 + 21 // 2 - 30 <= first_difference <= 100 + 21 + 12


def test_the_bot_gets_out_of_a_slow_balls_way_and_wins_an_easy_level():
    assert bot.play(follow(SWEEP, 360), 10).hits.mean() < 0.2
    assert bot.play(follow(LEVEL), 10).won.all()


def fenced(*volleys, **changes):
    """Bullets that all but stand still, round a ball at the origin, with the ship inside."""
    scene = in_arena(replace(ball(0, 0), radius=5), ball(170, -170))
    return replace(scene, bullets=volleys, ship_start=(-60.0, 0.0), **changes)


def test_the_bot_goes_round_a_wall_to_its_gap():
    wall = Volley(around=0, radius=110, count=60, gaps=1, gap=50, angle=95)
    while_it_is_hollow = (FixedStar(-60, -50), FixedStar(-50, 30)) * 2
    table = follow(fenced(wall, stars=(*while_it_is_hollow, FixedStar(-170, 0)), time_limit=10))
    assert bot.play(table, 10).clean.mean() >= 0.8
    assert not policies.chase_stars(table, 5).clean.any()


def test_the_bot_foresees_no_birth():
    volley = Volley(around=0, radius=60, count=30, start=2)
    calm, later = (
        bot.play(follow(fenced(*volleys, goal=Goal.OUTLAST, time_limit=4)), 4).paths
        for volleys in ((), (volley,))
    )
    first_difference = np.flatnonzero((calm != later).any(axis=1))[0]
    assert 120 + 21 <= first_difference <= 120 + 45


def test_the_best_idle_score_is_what_the_real_rules_give_that_ship():
    level = replace(CALM, goal=Goal.OUTLAST, stars=(FixedStar(0, 0),), time_limit=2)
    score, how = policies.best_idle_score(follow(level))
    assert score == policies.play(challenge_of(level), lambda dodge: Steer()).score
    assert how.startswith("parks")
    in_a_lane = replace(level, world=SWEEP.world, time_scale=0.55)  # a ball comes at 1.6 s
    assert policies.best_idle_score(follow(in_a_lane))[0] < score / 2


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
