from datetime import date

import pytest

from game.formats import bundled, codes
from game.play.challenge import Outcome
from game.play.playback import verify
from game.play.ship import Steer
from game.ui.toolkit.inputs import FileOpened, FocusLost, Key, Pasted
from tests.ui.player import Player

SMALL = (360, 560)


def keys_for(steer):
    wanted = {"ArrowRight": steer.x > 0, "ArrowLeft": steer.x < 0, "ShiftLeft": steer.focus}
    return wanted | {"ArrowUp": steer.y > 0, "ArrowDown": steer.y < 0}


def fly_route(player):
    """Press the keys of the stage's proven route, a tick to a frame."""
    player.start_playing()
    campaign, held = player.back.campaign, keys_for(Steer())
    while campaign.outcome is Outcome.PLAYING:
        wanted = keys_for(campaign.layout.route[campaign.dodge.ticks])
        player.host.inputs += [Key(key, down) for key, down in wanted.items() if down != held[key]]
        held = wanted
        player.app.frame(1 / 60)
    player.send(*(Key(key, False) for key in held))


@pytest.fixture
def playing():
    player = Player(size=SMALL)
    player.press("Enter")
    player.start_playing()
    return player


@pytest.fixture
def lost(playing):
    playing.wait_for(lambda: playing.host.screen == "result")
    return playing


def test_the_campaign_is_won_from_title_to_result_by_keys_alone():
    player = Player(size=SMALL)
    player.press("Enter")
    assert player.host.screen == "campaign"
    assert "You are the yellow ship. Don’t touch the balls!" in player.texts()
    for stage in 1, 2, 3:
        player.wait_for(lambda stage=stage: player.back.campaign.stage == stage)
        fly_route(player)
        assert ("Victory" if stage == 3 else "Stage Clear") in player.texts()
    player.wait_for(lambda: player.host.screen == "result")

    result = player.top.result
    assert (result.outcome, result.hits) == (Outcome.VICTORY, 0)
    assert result.score == player.back.campaign.score.points >= 3000
    assert {"New personal best!", f"{result.score:,}", result.rank} <= set(player.texts())
    assert f"Score {result.score}" in player.host.announced[-1]
    player.tap("share", "copy")
    assert verify(codes.decode(player.host.clipboard)) == result

    again = Player(storage=player.host.storage)
    assert f"The same three stages · Best {result.score:,}" in again.texts()
    again.tap("practice", "stage-3")
    assert (again.host.screen, again.back.campaign.stage) == ("practice", 3)


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_a_second_is_sixty_ticks_at_any_frame_rate(playing, rate):
    playing.wait(1, rate)
    assert playing.back.campaign.dodge.ticks in (59, 60)


def test_retry_is_one_key_or_tap_at_any_moment_with_the_same_layouts():
    player = Player(size=SMALL)
    player.tap("shuffle", "campaign")
    layouts = player.back.campaign.challenge.layouts
    for retry in (
        lambda: player.press("KeyR"),
        lambda: player.tap("retry"),
        lambda: player.press("KeyP", "KeyR"),
    ):
        player.start_playing()
        player.wait(0.2)
        retry()
        campaign = player.back.campaign
        assert (player.host.screen, campaign.dodge.ticks, campaign.challenge.layouts) == (
            "campaign",
            0,
            layouts,
        )


def test_continue_repeats_the_lost_stage_and_sets_no_record(lost):
    records = lost.session.save.saved.records
    assert records == {"v2/classic": lost.top.result.score}
    lost.tap("continue")
    fly_route(lost)
    lost.wait_for(lambda: lost.host.screen == "result")
    assert lost.top.result.score > records["v2/classic"]
    assert lost.session.save.saved.records == records
    lost.press("KeyR")
    assert lost.back.campaign.stage == 1


def test_show_me_clears_the_lost_stage_and_comes_back(lost):
    lost.tap("show-me", "speed-up", "speed-up")
    shown = lost.back.campaign
    lost.wait_for(lambda: lost.host.screen == "result")
    assert (shown.result().ticks, shown.result().hits) == (1800, 0)
    assert lost.top.result.outcome is Outcome.GAME_OVER


def test_the_result_outlasts_escape_and_a_practice(lost):
    result = lost.top.result
    lost.press("Escape")
    lost.tap("practise", "menu", "back")
    lost.wait(0.1)
    assert lost.top.result == result
    lost.press("Copy")
    assert verify(codes.decode(lost.host.clipboard)) == result


def test_practice_is_slower_and_sets_no_record():
    player = Player(size=SMALL)
    player.tap("practice")
    assert not player.control("stage-2").enabled
    player.tap("stage-1")
    player.start_playing()
    player.wait(1)
    assert player.back.campaign.dodge.ticks in (29, 30)
    player.tap("speed-up", "speed-up")
    player.wait_for(lambda: player.host.screen == "result")
    assert player.session.save.saved.records == {}


def test_a_shared_replay_plays_to_the_same_result_and_can_be_challenged(lost):
    lost.tap("share", "file")
    friend = Player(size=SMALL)
    friend.send(FileOpened("run.replay", lost.host.files["two-body-dodge.replay"]))
    friend.wait_for(lambda: friend.host.screen == "result")
    assert friend.top.result == lost.top.result
    friend.tap("challenge")
    assert friend.host.screen == "campaign"
    assert friend.back.campaign.layout.world == lost.back.campaign.challenge.layouts[0].world


def test_losing_focus_pauses_drops_keys_and_resumes_with_a_countdown(playing):
    dodge = playing.back.campaign.dodge
    playing.send(Key("KeyD", True))
    playing.wait(0.1)
    playing.send(FocusLost())
    ticks, ship = dodge.ticks, dodge.ship
    playing.wait(1)
    assert playing.host.screen == "pause"
    playing.press("Enter")
    playing.wait(1)
    assert dodge.ticks == ticks
    playing.wait(0.5)
    assert dodge.ticks > ticks
    assert dodge.ship == ship


def test_leaving_a_run_asks_first(playing):
    playing.tap("menu", "observe", "stay")
    assert playing.back.name == "campaign"
    playing.send(Pasted(codes.encode(codes.SetUp(bundled.scene("chaotic")))))
    assert playing.host.screen == "leave"
    playing.tap("leave")
    assert playing.host.screen == "observe"


def test_daily_is_the_same_all_day_and_keeps_its_own_record(monkeypatch):
    def run_on(day):
        monkeypatch.setattr("game.ui.screens.play.campaign.today", lambda: date(2027, 1, day))
        player = Player(size=SMALL)
        player.tap("daily", "campaign")
        return player.back.run

    assert run_on(1) == run_on(1)
    assert run_on(1).record_name == "v2/daily-2027-01-01"
    assert len({run_on(day).layouts for day in range(1, 5)}) > 1
