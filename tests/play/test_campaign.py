from dataclasses import replace
from math import hypot
from random import Random

import pytest

from game.formats import bundled
from game.formats.codes import decode, encode
from game.play import campaign as rules
from game.play.campaign import Campaign, Outcome, Replay, verify
from game.play.ship import FULL, Steer
from tests.play.layouts import BRUSH, CALM, SQUEEZE, SWEEP

REST, NORTH = Steer(), Steer(0, FULL)


def finish_stage(campaign, choose=lambda tick: REST):
    while campaign.outcome is Outcome.PLAYING:
        campaign.tick(choose(campaign.dodge.ticks))
    return campaign


def leave_after_two_hits(tick):
    return NORTH if tick > 200 else REST


def test_three_stages_of_thirty_seconds_are_a_victory():
    campaign = Campaign((CALM, BRUSH, CALM))
    for stage in 1, 2:
        assert (campaign.stage, campaign.seconds_left) == (stage, 30)
        assert finish_stage(campaign).outcome is Outcome.STAGE_CLEAR
        campaign.next_stage()
    result = finish_stage(campaign).result()
    assert (result.outcome, result.stage, result.ticks) == (Outcome.VICTORY, 3, 90 * 60)
    assert (result.hits, result.near_misses) == (0, 15)
    assert result.score == 4 * 1500 + 90 * 10 + 15 * 100


def test_the_third_hit_is_game_over():
    campaign = finish_stage(Campaign((SWEEP, CALM, CALM)))
    assert (campaign.outcome, campaign.lives) == (Outcome.GAME_OVER, 0)
    assert 30 - campaign.seconds_left == pytest.approx(5 - 26 / 180, abs=1 / 60)


def test_each_stage_has_its_own_three_lives():
    campaign = finish_stage(Campaign((SWEEP, SWEEP)), leave_after_two_hits)
    assert (campaign.outcome, campaign.lives) == (Outcome.STAGE_CLEAR, 1)
    campaign.next_stage()
    assert (campaign.lives, campaign.dodge.grace, campaign.dodge.ship) == (3, 0, (0, 0))
    assert finish_stage(campaign, leave_after_two_hits).result().hits == 4


def test_the_live_score_does_not_jump_between_stages():
    campaign = finish_stage(Campaign((CALM, CALM)))
    assert campaign.score == 2 * 1500 + 300
    campaign.next_stage()
    assert campaign.score == 2 * 1500 + 300


def test_the_ship_keeps_to_the_ring():
    campaign = finish_stage(Campaign((CALM,)), lambda tick: NORTH)
    assert hypot(*campaign.dodge.ship) == pytest.approx(160)


@pytest.mark.parametrize("seed", range(3))
def test_a_run_played_in_slices_replays_to_the_same_result_through_a_code(seed):
    rng = Random(seed)
    campaign = Campaign((CALM, bundled.scene("chaotic")), first_stage=2, course="shuffle")
    while campaign.outcome in (Outcome.PLAYING, Outcome.STAGE_CLEAR):
        if campaign.outcome is Outcome.STAGE_CLEAR:
            campaign.next_stage()
        steer = Steer(rng.randint(-16, 16), rng.randint(-16, 16), focus=rng.random() < 0.3)
        campaign.tick(steer, budget=rng.choice([1, 4, 1000]))
    assert campaign.stage == 3
    assert verify(decode(encode(campaign.replay()))) == campaign.result()


def test_one_changed_input_changes_the_hash():
    replay = Replay(layouts=(CALM,), inputs=(REST,) * 100)
    nudged = replace(replay, inputs=(Steer(1, 0), *replay.inputs[1:]))
    assert verify(replay).outcome is Outcome.PLAYING
    assert verify(replay).state_hash != verify(nudged).state_hash


def test_a_replay_leaves_out_the_proven_route():
    layout = replace(CALM, title="Calm", route=(NORTH,))
    assert Campaign((layout,)).replay().layouts == (CALM,)


def test_inputs_after_the_end_are_refused():
    replay = finish_stage(Campaign((SWEEP,))).replay()
    with pytest.raises(ValueError, match="after the end"):
        verify(replace(replay, inputs=(*replay.inputs, REST)))


def test_a_replay_cannot_ask_for_endless_work(monkeypatch):
    monkeypatch.setattr(rules, "MAX_REPLAY_WORK", 5000)
    with pytest.raises(ValueError, match="too much work"):
        verify(Replay(layouts=(SQUEEZE,), inputs=(REST,) * 100))
