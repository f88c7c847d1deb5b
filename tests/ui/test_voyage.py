from dataclasses import replace

import pytest

from game.formats import voyage
from game.formats.saves import Saved
from game.play.ship import Steer
from game.ui.graphics import stamps, theme
from game.ui.screens.play.layout import play_layout
from game.ui.screens.play.level import play_level
from game.ui.toolkit.host import Viewport
from game.ui.toolkit.page import Page
from game.ui.toolkit.strings import languages, strings
from tests.ui.flying import SMALL, fly, lose, result
from tests.ui.player import Player

EN = strings("en")
FIRST, SECOND, THIRD, *_, LAST = voyage.levels()


@pytest.fixture
def player():
    player = Player(size=SMALL)
    player.tap("voyage")
    return player


def medals(player):
    return player.session.save.saved.medals


@pytest.mark.slow
def test_every_level_is_won_by_keys_with_one_key_between_them_and_then_comes_the_ending(player):
    for level in voyage.levels():
        player.press("Enter")
        assert player.back.level == level
        for _ in level.paths:
            player.start_playing()
            player.wait_for(lambda: not player.back.run.dodge.glide, rate=120)
            fly(player)
        result(player)
        assert EN[f"level_seen.{level.key}"] in player.texts()
    player.press("Enter")
    assert player.host.screen == "finale"
    most = 3 * len(voyage.levels())
    assert f"{most} of {most} medals" in player.texts()


def test_every_boss_has_its_words_in_both_languages():
    for boss in (level for level in voyage.levels() if level.is_boss):
        phases = {f"phase_name.{boss.key}-{phase + 1}" for phase in range(len(boss.paths))}
        assert {f"boss_title.{boss.key}", *phases} <= set(EN) & set(strings("ja"))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [SMALL, (390, 844), (640, 360)], ids=str)
def test_every_hint_and_lesson_fits_beside_the_arena(size, language):
    room = play_layout(Page.of(Viewport(*size))).message.inset(theme.UNIT, 0)
    lines = [
        text.replace("{control}", strings(language)["tutor.shoulder"])
        for key, text in strings(language).items()
        if key.startswith(("level_hint.", "phase_hint.", "tutor.")) and "steer" not in key
    ]
    assert len(lines) > 30
    assert [x for x in lines if not stamps.fit(1, x, room.w, room.h, theme.BODY).whole] == []


def test_a_result_is_announced_in_sentences_with_one_stop_each(player):
    player.press("Enter")
    fly(player)
    result(player)
    said = player.host.announced[-1]
    assert said.endswith(EN[f"level_seen.{FIRST.key}"])
    assert "!" in said and "!." not in said


def test_a_worse_run_takes_no_medal_away(player):
    player.press("Enter")
    fly(player)
    best = result(player)
    player.tap("retry")
    lose(player)
    result(player)
    assert medals(player) == {FIRST.course.name: 3}
    assert f"Best {best.ticks / 60:.2f} s" in player.texts()


def test_retry_takes_under_a_second(player):
    player.press("Enter")
    lose(player)
    player.press("KeyR")
    player.wait(0.9)
    assert player.back.run.dodge.ticks > 0


def test_a_hint_is_shown_only_until_its_level_is_cleared(player):
    player.press("Enter")
    assert EN[f"level_hint.{FIRST.key}"] in player.texts()
    fly(player)
    player.press("KeyR")
    assert EN[f"level_hint.{FIRST.key}"] not in player.texts()


def test_running_out_of_time_is_called_that(player):
    play_level(player.session, replace(FIRST.scene, time_limit=1, par=None))
    fly(player, [Steer()] * 60)
    assert "Out of Time" in player.texts()


def test_the_map_offers_the_farthest_level_and_then_those_with_medals_left():
    everything = {level.course.name: 3 for level in voyage.levels()}
    assert voyage.next_to_play({}) == FIRST
    assert voyage.next_to_play({FIRST.course.name: 1}) == SECOND
    assert voyage.next_to_play({FIRST.course.name: 1, SECOND.course.name: 1}) == THIRD
    assert voyage.next_to_play(everything | {SECOND.course.name: 2}) == SECOND
    assert voyage.next_to_play(everything) == LAST


def test_a_level_opens_in_the_editor_as_a_copy(player):
    player.session.save.add_progress(Saved(medals={FIRST.course.name: 1}))
    player.press("Enter")
    lose(player)
    result(player)
    player.choose("edit")
    assert player.host.screen == "custom"
    assert player.back.scene.stars == SECOND.scene.stars
