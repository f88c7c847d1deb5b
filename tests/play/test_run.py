from dataclasses import replace
from math import dist, hypot, inf
from random import Random

import pytest

from game.formats import bundled
from game.formats.codes import decode, encode
from game.play.challenge import Replay
from game.play.courses import Course, CourseKind
from game.play.events import Hit, StageCleared, WaveBegan
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.custom import CUSTOM
from game.play.modes.endless import ENDLESS
from game.play.modes.first_campaign import FIRST_CAMPAIGN
from game.play.modes.level import LEVEL
from game.play.playback import Playback, verify
from game.play.results import Medal, Outcome
from game.play.run import Run
from game.play.ship import FULL, Steer
from game.play.stars import FixedStar, RidingStar
from tests.play.layouts import BRUSH, CALM, SQUEEZE, SWEEP

REST, NORTH = Steer(), Steer(0, FULL)
BUSY = replace(bundled.scene("chaotic"), stars=(FixedStar(0, 0), RidingStar((0, 1), 0.5)))


def finish_stage(run, choose=lambda tick: REST):
    while run.outcome is Outcome.PLAYING:
        run.tick(choose(run.dodge.ticks))
    return run


def finish(run):
    while not run.is_over:
        run.tick(REST)
    return run.result()


def leave_after_two_hits(tick):
    return NORTH if tick > 200 else REST


def waves(*layouts):
    return replace(ENDLESS.challenge(layouts), first_stage=3)


def wander(run, rng, ticks=inf):
    while not run.is_over and (len(run.inputs) < ticks or run.dodge.mid_tick):
        if len(run.inputs) % 20 == 0:
            steer = Steer(rng.randint(-16, 16), rng.randint(-16, 16), rng.random() < 0.3)
        else:
            steer = run.inputs[-1]
        run.step(steer)
    return run


def test_three_stages_of_thirty_seconds_are_a_victory():
    run = Run(CAMPAIGN.challenge([CALM, CALM, CALM]))
    for stage in 1, 2:
        assert (run.stage, run.seconds_left) == (stage, 30)
        assert finish_stage(run).outcome is Outcome.STAGE_CLEAR
        run.next_stage()
    result = finish_stage(run).result()
    assert (result.outcome, result.stage, result.ticks) == (Outcome.VICTORY, 3, 90 * 60)
    assert (result.score, result.rank) == (3000, "C")


def test_version_1_scores_by_its_own_formula():
    result = finish(Run(FIRST_CAMPAIGN.challenge([CALM, BRUSH, SWEEP])))
    assert (result.near_misses, result.hits, result.rank) == (15, 3, "C")
    assert result.score == 3 * 1500 + result.ticks // 6 + 15 * 100 - 3 * 500


def test_the_third_hit_is_game_over():
    run = finish_stage(Run(CAMPAIGN.challenge([SWEEP, CALM, CALM])))
    assert (run.outcome, run.lives, run.result().rank) == (Outcome.GAME_OVER, 0, "D")
    assert 30 - run.seconds_left == pytest.approx(5 - 26 / 180, abs=1 / 60)


def test_each_stage_has_its_own_three_lives():
    run = finish_stage(Run(CAMPAIGN.challenge([SWEEP, SWEEP])), leave_after_two_hits)
    assert (run.outcome, run.lives) == (Outcome.STAGE_CLEAR, 1)
    run.next_stage()
    assert (run.lives, run.dodge.grace, run.dodge.ship) == (3, 0, (0, 0))
    assert finish_stage(run, leave_after_two_hits).result().hits == 4


def test_the_campaign_keeps_to_the_ring_and_custom_does_not():
    run = finish_stage(Run(CAMPAIGN.challenge([CALM])), lambda tick: NORTH)
    assert hypot(*run.dodge.ship) == pytest.approx(160)
    run = Run(CUSTOM.challenge([CALM]))
    for _ in range(60):
        run.tick(NORTH)
    assert run.dodge.ship == (0, 194)


@pytest.mark.parametrize("mode", [CAMPAIGN, FIRST_CAMPAIGN])
def test_only_a_whole_campaign_has_a_rank_or_a_record(mode):
    whole = mode.challenge([CALM] * 3, Course(CourseKind.CLASSIC))
    assert Run(whole).result().rank == "D"
    for part in whole.continued(2), whole.only(1):
        assert (Run(part).result().rank, part.sets_records) == (None, False)


def test_custom_never_ends_and_keeps_the_longest_time_without_a_hit():
    run = Run(CUSTOM.challenge([SWEEP]))
    for _ in range(31 * 60):
        run.tick(REST)
    assert (run.outcome, run.lives, run.seconds_left) == (Outcome.PLAYING, None, None)
    assert (run.dodge.hits, run.score.points) == (16, 0)
    assert run.dodge.best_streak == pytest.approx(2 * 60, abs=1)


@pytest.mark.parametrize(
    ("scene", "par", "medal"),
    [(CALM, 1.1, Medal.PAR), (CALM, 1, Medal.NO_HIT), (CALM, None, Medal.NO_HIT)],
)
def test_a_level_is_won_by_its_last_star(scene, par, medal):
    scene = replace(scene, stars=(FixedStar(0, 50), FixedStar(0, 147)), par=par)
    run = finish_stage(Run(LEVEL.challenge([scene])), lambda tick: Steer(0, FULL, focus=True))
    result = run.result()
    assert (result.outcome, result.ticks, result.stars) == (Outcome.VICTORY, 66, 2)
    assert LEVEL.medal(run.challenge, result) is medal
    assert LEVEL.medal(run.challenge, replace(result, hits=1)) is Medal.CLEARED


def test_a_level_is_lost_when_its_time_is_up():
    scene = replace(CALM, stars=(FixedStar(0, 50),), time_limit=5)
    run = finish_stage(Run(LEVEL.challenge([scene])))
    assert (run.outcome, run.dodge.ticks, run.lives) == (Outcome.GAME_OVER, 300, 3)
    assert LEVEL.medal(run.challenge, run.result()) is Medal.NONE


def test_between_waves_the_ship_glides_unharmed_to_the_next_start():
    run = Run(waves(CALM, replace(CALM, ship_start=(0.0, -100.0))))
    events = [run.tick(NORTH) for _ in range(900)][-1]
    assert events == [StageCleared(3, 1000), WaveBegan(4)]
    path = [run.dodge.ship]
    while run.dodge.balls_hollow:
        assert run.tick(NORTH) == []
        path.append(run.dodge.ship)
    assert (len(path), path[0], path[-1]) == (91, pytest.approx((0, 160)), (0, -100))
    assert max(map(dist, path, path[1:])) < 2 * 260 / 90
    assert (run.seconds_left, run.dodge.stretch.t) == (15, 0)


def test_waves_share_three_lives():
    run = Run(waves(SWEEP, SWEEP))
    for tick in range(900):
        run.tick(leave_after_two_hits(tick))
    assert (run.stage, run.lives) == (4, 1)
    assert (finish(run).outcome, run.result().hits) == (Outcome.GAME_OVER, 3)


@pytest.mark.parametrize(
    "challenge",
    [
        CAMPAIGN.challenge([CALM, CALM, BUSY]).continued(2),
        LEVEL.challenge([replace(BUSY, time_limit=9.5)]),
        waves(CALM, BUSY, CALM),
    ],
    ids=lambda challenge: challenge.mode.name,
)
def test_a_run_replays_to_the_same_result_through_a_code(challenge):
    run = wander(Run(challenge), Random(1))
    assert verify(decode(encode(run.replay()))) == run.result()


def test_a_copy_goes_its_own_way():
    run = wander(Run(waves(BUSY, BUSY)), Random(2), ticks=100)
    twin, before = run.copy(), (run.result(), run.dodge.stretch.sparks)
    wander(twin, Random(3))
    assert (run.result(), run.dodge.stretch.sparks) == before
    assert wander(run, Random(3)).result() == twin.result()


def test_seeking_gives_the_run_as_it_was_at_that_tick():
    run = wander(Run(waves(CALM, BUSY)), Random(4))
    playback = Playback(run.replay())
    for position in 1000, 10, 240, 900, 0, 950, len(run.inputs), 989:
        while not playback.seek(position):
            pass
        expected = verify(replace(run.replay(), inputs=run.replay().inputs[:position]))
        assert (playback.position, playback.run.result()) == (position, expected)
    again = Run(run.challenge)
    events = enumerate(map(again.tick, run.inputs), 1)
    assert playback.hit_ticks == {n for n, tick in events if Hit in map(type, tick)} != set()


def test_one_changed_input_changes_the_hash():
    replay = Replay(CAMPAIGN.challenge([CALM]), (REST,) * 100)
    nudged = replace(replay, inputs=(Steer(1, 0), *replay.inputs[1:]))
    assert verify(replay).outcome is Outcome.PLAYING
    assert verify(replay).state_hash != verify(nudged).state_hash


def test_a_replay_leaves_out_the_proven_route():
    layout = replace(CALM, title="Calm", route=(NORTH,))
    assert Run(CAMPAIGN.challenge([layout])).replay().challenge.layouts == (CALM,)


def test_inputs_after_the_end_are_refused():
    replay = finish_stage(Run(CAMPAIGN.challenge([SWEEP]))).replay()
    with pytest.raises(ValueError, match="after the end"):
        verify(replace(replay, inputs=(*replay.inputs, REST)))


def test_a_replay_cannot_ask_for_endless_work():
    with pytest.raises(ValueError, match="too much work"):
        verify(Replay(CAMPAIGN.challenge([SQUEEZE]), (REST,) * 100))


def test_unknown_rules_are_refused_as_newer():
    challenge = replace(CAMPAIGN.challenge([CALM]), rules=replace(CAMPAIGN.rules, version=99))
    with pytest.raises(ValueError, match="newer"):
        verify(Replay(challenge, ()))
