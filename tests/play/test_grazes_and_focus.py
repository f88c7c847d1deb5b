"""What bullets do to the ship, the Focus meter, and the levels that are outlasted."""

from dataclasses import replace
from math import atan2, degrees, hypot
from pathlib import Path
from random import Random

import pytest

from game.formats import bundled
from game.formats.codes import decode, encode
from game.formats.courses import confirmed, rematch
from game.play.bullets import Volley
from game.play.challenge import Replay
from game.play.events import Grazed, Hit
from game.play.modes.boss import BOSS
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.level import LEVEL
from game.play.playback import verify
from game.play.results import Medal, Outcome
from game.play.rules import Goal
from game.play.run import Run
from game.play.ship import FULL, Steer
from game.play.stars import FixedStar
from tests.play.layouts import ball, in_arena

REST, SLOW, NORTH = Steer(), Steer(slow=True), Steer(0, FULL)
# The balls are so light that a bullet all but stands still, unless it is thrown.
STILL = replace(
    in_arena(ball(-150, 150, mass=1), ball(150, 150, mass=1)), ship_start=(0.0, 0.0), time_scale=1
)
OUTLAST = replace(STILL, goal=Goal.OUTLAST, time_limit=5)


def bullet_at(x, **keys):
    """On the x axis: the centre of mass is at (0, 150)."""
    return Volley(radius=hypot(x, 150), angle=degrees(atan2(-150, x)), speed=0, **keys)


def ticks_of(kind, scene, inputs):
    run = Run(CAMPAIGN.challenge([scene]))
    return [n for n, steer in enumerate(inputs, 1) for e in run.tick(steer) if type(e) is kind]


def played(challenge, choose=lambda run: REST):
    run = Run(challenge)
    while not run.is_over:
        run.tick(choose(run))
    return run


def test_a_bullet_is_harmless_for_three_quarters_of_a_second():
    assert ticks_of(Hit, replace(STILL, bullets=(bullet_at(0, start=1),)), [REST] * 120) == [106]


@pytest.mark.parametrize(
    ("x", "hits", "grazes"), [(9.9, [46], []), (10.1, [], [46]), (23.9, [], [46]), (24.1, [], [])]
)
def test_a_bullet_hits_on_touch_and_grazes_once_within_14(x, hits, grazes):
    scene = replace(STILL, bullets=(bullet_at(x),))
    assert (ticks_of(Hit, scene, [REST] * 90), ticks_of(Grazed, scene, [REST] * 90)) == (
        hits,
        grazes,
    )


def test_a_bullet_that_passes_within_one_tick_hits():
    scene = replace(STILL, bullets=(bullet_at(0),))
    run = Run(CAMPAIGN.challenge([scene]))
    for _ in range(45):
        run.tick(NORTH if run.dodge.ticks < 20 else REST)
    cursor = run.dodge.cursor
    thrown = cursor.stretch.bullets._replace(motions=[-95.0, 80.0, 190.0, 0.0])
    cursor.stretch = cursor.stretch._replace(bullets=thrown)
    assert Hit((0, 80), None) in run.tick(REST)


def test_there_is_no_graze_in_the_safe_time_after_a_hit():
    scene = replace(STILL, bullets=(bullet_at(0, life=0.8), bullet_at(20, life=1.7)))
    assert ticks_of(Hit, scene, [REST] * 150) == [46]
    assert ticks_of(Grazed, scene, [REST] * 150) == []


def test_a_graze_is_ten_times_the_chain_and_holds_it_without_raising_it():
    stars = FixedStar(0, 0), FixedStar(100, 100)
    run = Run(CAMPAIGN.challenge([replace(STILL, stars=stars, bullets=(bullet_at(20, start=2),))]))
    for _ in range(240):
        run.tick(REST)
    assert (run.score.points, run.score.chain, run.result().grazes) == (100 + 20, 2, 1)


def test_the_meter_holds_three_seconds_and_feats_refill_it():
    scene = replace(STILL, stars=(FixedStar(0, 60), FixedStar(100, 0)), bullets=(bullet_at(20),))
    run = Run(CAMPAIGN.challenge([scene]))
    for _ in range(80):
        run.tick(SLOW)
    assert run.dodge.meter.ticks == 90 - 80 + 3  # at 30 slowed ticks to a second
    for _ in range(11):
        run.tick(NORTH._replace(slow=True))
    assert (run.dodge.ship, run.dodge.meter.ticks) == ((0, 44), 13 - 11 + 15)


@pytest.mark.parametrize(("assist", "slowed"), [(False, 90), (True, 300)])
def test_focus_slows_the_game_until_the_meter_is_empty_or_with_assist_for_ever(assist, slowed):
    challenge = LEVEL.challenge([replace(OUTLAST, par_score=1000)])
    run = played(challenge, lambda run: run.dodge.meter.applied_to(Steer(focus=True), assist))
    assert run.inputs == [SLOW] * slowed + [Steer(focus=True)] * (300 - slowed)
    result = verify(decode(encode(run.replay())))
    assert (result, result.assisted) == (run.result(), assist)
    assert LEVEL.medal(challenge, result) is (Medal.CLEARED if assist else Medal.PAR)
    assert challenge.measure.merit(result) == (None if assist else 1000)


def test_a_survival_level_is_played_in_the_ring_and_its_third_medal_is_a_score():
    challenge = LEVEL.challenge([replace(OUTLAST, stars=(FixedStar(0, -190),), par_score=1101)])
    run = played(challenge, lambda run: Steer(0, -FULL))
    assert run.dodge.ship == pytest.approx((0, -160))
    assert (run.outcome, run.dodge.ticks) == (Outcome.VICTORY, 300)
    assert LEVEL.medal(challenge, run.result()) is Medal.PAR
    assert LEVEL.medal(challenge, played(challenge).result()) is Medal.NO_HIT


PHASES = (
    replace(OUTLAST, par_score=1000, time_limit=2, bullets=(bullet_at(0, life=1),)),
    replace(STILL, stars=(FixedStar(0, 0),), par_score=1100),
    replace(OUTLAST, par_score=1000, time_limit=3),
)


def test_a_boss_is_one_run_whose_phases_have_their_own_goals_and_share_its_lives():
    run = played(BOSS.challenge(PHASES))
    result = run.result()
    assert (result.outcome, result.stage, result.ticks) == (Outcome.VICTORY, 3, 120 + 1 + 180)
    assert (run.lives, result.score) == (2, 3100)
    assert verify(decode(encode(run.replay()))) == result


def test_a_bosss_third_medal_is_the_sum_of_its_pars_and_going_on_earns_only_the_first():
    safe = (replace(PHASES[0], bullets=()), *PHASES[1:])
    harder = (*safe[:2], replace(safe[2], par_score=1001))
    for challenge, medal in (
        (BOSS.challenge(safe), Medal.PAR),
        (BOSS.challenge(harder), Medal.NO_HIT),
        (BOSS.challenge(safe).continued(2), Medal.CLEARED),
    ):
        assert BOSS.medal(challenge, played(challenge).result()) is medal


def test_a_lost_campaign_ranks_no_higher_than_c_but_an_old_replay_keeps_its_rank():
    old = decode((Path(__file__).parents[1] / "formats/cases/blind-star-chase.replay").read_text())
    then, now = verify(old), verify(Replay(rematch(confirmed(old)), old.inputs))
    assert (then.outcome, then.stage, then.rank) == (Outcome.GAME_OVER, 1, "B")
    assert (now.score, now.rank) == (then.score, "C")


@pytest.mark.parametrize("name", ["gates", "pinwheel"])
def test_a_random_flight_among_bullets_replays_to_the_same_result(name):
    rng, steer = Random(name), REST

    def choose(run):
        nonlocal steer
        if run.dodge.ticks % 15 == 0:
            steer = Steer(rng.randint(-16, 16), rng.randint(-16, 16), rng.random() < 0.3)
        return run.dodge.meter.applied_to(steer)

    run = played(LEVEL.challenge([replace(bundled.scene(name), goal=Goal.OUTLAST)]), choose)
    assert run.result().grazes > 0
    assert verify(decode(encode(run.replay()))) == run.result()
