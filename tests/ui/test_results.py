"""What a run leaves behind outlasts a reload, a slip of the thumb and the calendar."""

from dataclasses import replace
from datetime import date

import pytest

from game.formats import codes, voyage
from game.play.results import Outcome
from game.play.ship import Steer
from game.ui.screens.play import records
from game.ui.screens.play.level import play_level
from game.ui.toolkit.inputs import BackPressed, LinkOpened
from tests.ui.flying import SMALL, fly, lose, result
from tests.ui.player import Player
from tests.ui.test_campaign import returning_player, set_day
from tests.ui.test_dares import CASES, dared, dash, opened


def reloaded(player):
    player.send()
    again = player.reloaded()
    again.wait_for(lambda: again.host.screen != "checking")
    again.wait(0.1)
    return again


def lost_level():
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    result(player)
    return player


def test_a_dare_that_was_won_can_be_sent_back_after_a_reload():
    player = dared()
    player.press("Enter")
    fly(player, dash(0))
    won = result(player)
    again = reloaded(player)
    assert again.top.result == won
    assert {"You win by 0.50 s!", "Send it back"} <= set(again.texts())


def test_a_reload_on_my_result_or_in_show_me_comes_back_there():
    player = lost_level()
    lost = player.top.result
    player = reloaded(player)
    assert (player.top.result, player.back.dare) == (lost, None)
    player.tap("show-me")
    player = reloaded(player)
    assert player.back.playback.replay.inputs == voyage.levels()[0].scene.route
    player.tap("back")
    assert result(player) == lost


def test_only_a_faster_time_is_a_new_best():
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    route, ticks = voyage.levels()[0].scene.route, {}
    for pause, is_best in (12, True), (0, True), (6, False):
        fly(player, [route[0], *[Steer()] * pause, *route[1:]])
        ticks[pause] = result(player).ticks
        assert ("New personal best!" in player.texts()) == is_best
        player.tap("retry")
    assert ticks[0] < ticks[6] < ticks[12]
    assert [*player.app.session.save.saved.best_ticks.values()] == [ticks[0]]


def test_a_link_that_poses_as_my_result_sets_no_record():
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    fly(player)
    result(player)
    player.send()
    stranger = Player(size=SMALL)
    stranger.send(LinkOpened(player.host.bookmark))
    result(stranger)
    assert stranger.session.save.saved.medals == {}


def test_a_score_counts_when_retry_cuts_its_run_short():
    player = returning_player()
    player.tap("campaign", "play")
    fly(player, player.back.run.layout.route[:600])
    score = player.back.run.score.points
    player.tap("retry")
    assert player.session.save.saved.records == {"v2/classic": score} != {"v2/classic": 0}


def test_a_run_with_no_points_sets_no_record():
    player = returning_player(records={"v2/shuffle": 0})
    player.tap("campaign", "shuffle")
    assert not any("Best" in text for text in player.texts())
    player.tap("classic", "play")
    lose(player)
    assert result(player).score == 0
    assert "v2/classic" not in player.session.save.saved.records


def play_a_little(player):
    fly(player, player.back.run.layout.route[:600])
    lose(player)
    result(player)


def test_a_dare_from_the_future_does_not_keep_todays_best_run_out():
    player = opened((CASES / "daily-2099.replay").read_text())
    player.press("Enter")
    play_a_little(player)
    player.session.navigator.go("campaign")
    player.tap("daily", "play")
    play_a_little(player)
    best = records.own_best(player.session.save.saved, player.back.challenge)
    assert best.merit == player.top.result.score


def test_a_daily_of_another_year_shows_its_year():
    assert "Daily 30 Dec 2031" in opened((CASES / "daily-2031-12-30.replay").read_text()).texts()


def test_the_campaigns_screen_turns_to_the_new_daily_at_midnight(monkeypatch):
    set_day(monkeypatch, 1)
    player = returning_player()
    player.tap("campaign", "daily")
    set_day(monkeypatch, 2)
    player.wait(0.1)
    assert any("Daily 2 Jan" in text for text in player.texts())
    player.tap("play")
    assert player.back.run.challenge.course.day == date(2027, 1, 2)


def test_a_renamed_copy_of_a_voyage_level_goes_by_its_new_name():
    player = Player(size=SMALL)
    play_level(player.session, replace(voyage.levels()[0].scene, title="Mine"))
    assert player.back.caption() == "Custom: Mine"


def test_enter_during_the_banner_brings_the_result_at_once():
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    lose(player)
    player.press("Enter")
    assert player.host.screen == "result"


def test_back_asks_in_a_level_and_otherwise_goes_up_one_screen():
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    player.send(BackPressed())
    assert player.host.screen == "leave"
    player = lost_level()
    player.choose("edit")
    for above in "result", "voyage":
        player.send(BackPressed())
        player.wait(0.1)
        assert player.host.screen == above


def test_back_from_a_campaigns_result_goes_to_its_courses():
    player = returning_player()
    player.tap("campaign", "play")
    lose(player)
    result(player)
    player.send(BackPressed())
    assert player.host.screen == "courses"


@pytest.mark.parametrize("share", [0.98, 1])
def test_a_replay_stays_while_its_thumb_is_held_near_the_end(share):
    player = dared()
    player.tap("watch")
    box = player.control("seek").box
    player.point("down", box.centre)
    player.point("move", (box.x + share * box.w, box.centre[1]))
    player.wait(5, 10)
    assert player.host.screen == "replay"


def test_a_rules_1_dare_is_flown_under_todays_rules_and_judged_by_stages_and_hits():
    text = (CASES / "honest-classic.replay").read_text()
    player = opened(text)
    friend = player.top.card.result
    player.press("Enter")
    assert player.back.run.rules.version > 1
    lose(player)
    assert result(player).outcome is Outcome.GAME_OVER
    assert friend.stages_cleared > 0
    assert "Your friend wins" in player.texts()
    assert codes.decode(codes.encode(player.back.shared())).challenge.rules.version > 1
