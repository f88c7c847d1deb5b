from datetime import date

import pytest

from game.formats import bundled, codes
from game.formats.saves import Saved, SaveFile
from game.play.playback import verify
from game.play.results import Outcome
from game.ui.toolkit.inputs import FocusLost, Key, Pasted
from game.ui.toolkit.strings import strings
from game.ui.views.awards import Banner
from tests.ui.flying import SMALL, fly, lose, result
from tests.ui.player import MemoryStorage, Player

EN = strings("en")


def returning_player(**progress):
    storage = MemoryStorage()
    SaveFile(storage).add_progress(Saved(**{"stage_reached": 1} | progress))
    return Player(size=SMALL, storage=storage)


def set_day(monkeypatch, day):
    for module in "attempt", "campaign", "course_picker", "endless", "records", "wording":
        monkeypatch.setattr(f"game.ui.screens.play.{module}.today", lambda: date(2027, 1, day))


@pytest.fixture
def playing():
    player = Player(size=SMALL)
    player.tap("campaign")
    player.start_playing()
    return player


@pytest.fixture
def lost(playing):
    result(playing)
    return playing


def test_the_campaign_is_won_from_title_to_result_by_keys_alone():
    player = Player(size=SMALL)
    player.press("Tab", "Tab", "Tab", "Enter")
    assert player.host.screen == "campaign"
    for stage in 1, 2, 3:
        player.wait_for(lambda stage=stage: player.back.run.stage == stage)
        fly(player)
        assert ("Victory" if stage == 3 else "Stage Clear") in player.texts()
    won = result(player)

    assert (won.outcome, won.hits) == (Outcome.VICTORY, 0)
    assert {"New personal best!", f"{won.score:,}", won.rank} <= set(player.texts())
    assert f"{won.score:,}. Rank {won.rank}" in player.host.announced[-1]
    player.tap("share", "copy")
    assert verify(codes.decode(player.host.clipboard)) == won
    player.press("Enter")
    assert player.host.screen == "voyage"

    again = Player(storage=player.host.storage)
    again.tap("campaign")
    assert f"Best {won.score:,}" in again.texts()
    again.tap("stage-3")
    assert (again.host.screen, again.back.run.stage) == ("practice", 3)


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_a_second_is_sixty_ticks_at_any_frame_rate(playing, rate):
    playing.wait(1, rate)
    assert playing.back.run.dodge.ticks in (59, 60)


def test_retry_is_one_key_or_tap_at_any_moment_with_the_same_layouts():
    player = returning_player()
    player.tap("campaign", "shuffle", "play")
    challenge = player.back.run.challenge
    for retry in (
        lambda: player.press("KeyR"),
        lambda: player.tap("retry"),
        lambda: player.press("KeyP", "KeyR"),
    ):
        player.start_playing()
        player.wait(0.2)
        retry()
        run = player.back.run
        assert (player.host.screen, run.dodge.ticks, run.challenge) == ("campaign", 0, challenge)


def test_a_continued_run_has_no_rank_and_sets_no_record(playing):
    fly(playing)
    playing.wait_for(lambda: playing.back.run.stage == 2)
    lose(playing)
    before = {"v2/classic": result(playing).score}
    playing.tap("continue")
    for stage in 2, 3:
        playing.wait_for(lambda stage=stage: playing.back.run.stage == stage)
        fly(playing)
    won = result(playing)
    assert (won.outcome, won.rank) == (Outcome.VICTORY, None)
    assert not {"Rank", "Victory"} & set(playing.texts())
    assert playing.session.save.saved.records == before
    playing.press("KeyR")
    assert playing.back.run.stage == 1


def test_show_me_clears_the_lost_stage_and_comes_back(lost):
    lost.tap("show-me", "speed-up", "speed-up")
    shown = lost.back.run
    assert result(lost).outcome is Outcome.GAME_OVER
    assert (shown.result().ticks, shown.result().hits) == (1800, 0)


def test_the_result_outlasts_escape_and_a_practice(lost):
    before = lost.top.result
    lost.press("Escape")
    lost.choose("practise")
    lost.tap("menu", "back")
    assert result(lost) == before
    lost.press("Copy")
    assert verify(codes.decode(lost.host.clipboard)) == before


def test_the_fatal_hit_stays_in_view_before_the_result(playing):
    lose(playing)
    playing.wait(1, 10)
    screen, page = playing.back, playing.app.display.page
    ship = screen.player.view.camera(screen.arena(page)).place(*screen.run.dodge.ship)
    (banner,) = (widget for widget in playing.widgets() if isinstance(widget, Banner))
    assert playing.host.screen == "campaign"
    assert not banner.box.inset(-12).contains(*ship)


@pytest.mark.parametrize("interruption", [Key("Escape", True), FocusLost()])
def test_pausing_during_game_over_brings_the_result_and_not_a_way_to_lose_it(playing, interruption):
    lose(playing)
    playing.send(interruption)
    assert playing.host.screen == "result"


def test_a_best_from_another_window_is_not_called_beaten(playing):
    SaveFile(playing.host.storage).add_progress(Saved(records={"v2/classic": 22_280}))
    result(playing)
    assert "Best 22,280" in playing.texts()


def test_a_record_under_the_old_score_stays_visible_and_is_not_the_one_to_beat():
    player = returning_player(records={"classic": 6900}, stage_reached=0)
    player.tap("campaign")
    assert "Old score 6,900" in player.texts()
    player.press("Enter")
    fly(player, player.back.run.layout.route[:600])
    lose(player)
    score = result(player).score
    assert "New personal best!" in player.texts()
    assert player.session.save.saved.records == {"classic": 6900, "v2/classic": score}


def test_practice_is_slower_sets_no_record_and_has_no_rank():
    player = returning_player()
    player.tap("campaign")
    assert not player.control("stage-2").enabled
    player.tap("stage-1")
    player.start_playing()
    player.wait(1)
    assert player.back.run.dodge.ticks in (29, 30)
    player.tap("speed-up", "speed-up")
    assert result(player).rank is None
    assert player.session.save.saved.records == {}


def test_the_course_and_the_practice_speed_outlast_a_restart():
    player = returning_player()
    player.tap("campaign", "daily", "stage-1", "speed-down")
    again = Player(size=SMALL, storage=player.host.storage)
    again.tap("campaign")
    assert again.control("daily").selected
    again.tap("stage-1")
    assert again.back.player.speed == 0.25


def test_losing_focus_pauses_drops_keys_and_resumes_with_a_countdown(playing):
    dodge = playing.back.run.dodge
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
    playing.tap("menu", "modes", "observe", "stay")
    assert playing.back.name == "campaign"
    playing.send(Pasted(codes.encode(codes.SetUp(bundled.scene("chaotic")))))
    assert playing.host.screen == "leave"
    playing.tap("leave")
    assert playing.host.screen == "observe"


@pytest.mark.parametrize(("mode", "course"), [("campaign", "daily"), ("endless", "endless-daily")])
def test_a_daily_is_named_on_screen_and_retry_after_midnight_is_todays(monkeypatch, mode, course):
    set_day(monkeypatch, 1)
    player = returning_player(taught=True)
    player.tap(mode, "daily", "play")
    first = player.back.run.challenge
    assert first.course.name == f"{course}-2027-01-01"
    assert "Daily 1 Jan" in player.back.caption()
    player.press("KeyR")
    assert player.back.run.challenge == first
    set_day(monkeypatch, 2)
    player.press("KeyR")
    assert player.back.run.challenge.course.name == f"{course}-2027-01-02"
    assert player.back.run.challenge.layouts != first.layouts
    assert EN["course.new_day"] in player.texts()
