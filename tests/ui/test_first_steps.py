"""A newcomer's first minutes, going only by what the screen shows."""

from dataclasses import replace
from itertools import groupby

import pytest

from game.formats import voyage
from game.formats.courses import level_challenge
from game.formats.saves import Saved
from game.formats.scene_file import format_scene
from game.physics import Ball
from game.play import arena
from game.play.dodge import Dodge
from game.play.modes.campaign import CAMPAIGN
from game.play.ship import FULL, Steer
from game.ui.screens.play.level import play_level
from game.ui.screens.play.tutor import ThreadReferee
from game.ui.toolkit.inputs import FileOpened, Key
from game.ui.toolkit.strings import strings
from game.ui.toolkit.widgets import Button
from game.ui.views.steering_card import SteeringCard
from tests.ui.flying import SMALL, fly, lose, result
from tests.ui.player import Player
from tests.ui.short_voyage import DASH, REST, RIGHT, WAIT
from tests.ui.test_layout import overlap

EN = strings("en")


def buttons(player):
    return [widget.id for widget in player.widgets() if isinstance(widget, Button)]


def means_shown(player):
    return [widget.means for widget in player.widgets() if isinstance(widget, SteeringCard)]


@pytest.mark.parametrize(
    ("start", "steer", "means"), [("Enter", "ArrowUp", "keys"), ("PadA", "PadUp", "stick")]
)
def test_play_starts_the_first_level_which_waits_until_it_is_steered(start, steer, means):
    player = Player(size=SMALL)
    player.press(start)
    player.press("ShiftLeft", "Escape", start)
    player.wait(5, 4)
    dodge = player.back.run.dodge
    assert (player.back.level, dodge.ticks, means_shown(player)) == (voyage.levels()[0], 0, [means])
    player.press(steer)
    player.wait(0.1)
    assert dodge.ship[1] > dodge.start[1]
    again = Player(size=SMALL, storage=player.host.storage)
    again.press(start)
    assert means_shown(again) == []
    again.session.navigator.go("campaign")
    assert means_shown(again) == [means]


def test_the_first_stage_waits_for_a_drag_and_not_for_a_tap():
    player = Player(size=SMALL)
    player.tap("campaign")
    player.point("down", (180, 200))
    player.point("move", (182, 201))
    player.wait(5, 4)
    assert (player.back.run.dodge.ticks, means_shown(player)) == (0, ["finger"])
    player.point("move", (220, 200))
    player.wait(0.2)
    assert player.back.run.dodge.ship[0] > player.back.run.dodge.start[0] + 30


def lines_seen(player, seconds):
    """Each lesson's line, with how long it stayed."""
    lines = []
    for _ in range(10 * seconds):
        player.wait(0.1, 10)
        lines.append(player.back.lesson())
    return [(line, len(list(frames)) / 10) for line, frames in groupby(lines) if line]


def test_holding_left_in_the_first_stage_leaves_time_to_read_each_line():
    player = Player(size=SMALL)
    player.tap("campaign")
    player.send(Key("ArrowLeft", True))
    *whole, _ = lines_seen(player, 15)
    assert whole
    assert min(seconds for _, seconds in whole) >= 3


def test_focus_and_grazing_are_taught_once_when_bullets_come_and_stay_until_done_or_read():
    player = Player(size=SMALL)
    player.session.save.add_progress(Saved(taught=True))
    play_level(player.session, replace(WAIT, time_limit=30, bullets=()), came_from=player.back)
    player.start_playing()
    assert lines_seen(player, 4) == []
    play_level(player.session, replace(WAIT, time_limit=30), came_from=player.back)
    player.send(Key("ShiftLeft", True))
    focus = "Hold Shift to slow time, while its meter lasts."
    seen = [(line, round(2 * seconds) / 2) for line, seconds in lines_seen(player, 19)]
    assert [line for line, _ in seen[:2]] == [focus, EN["tutor.graze"]]
    assert [seconds for _, seconds in seen[:2]] == [3.5, 8]
    assert {"focus", "graze"} <= set(player.session.save.saved.lessons)


@pytest.mark.parametrize(
    ("apart", "ticks", "spoil", "fault"),
    [
        (120, 30, lambda dodge: None, None),
        (200, 30, lambda dodge: None, "thread_wide"),
        (120, 17, lambda dodge: None, "thread_short"),
        (120, 30, lambda dodge: setattr(dodge, "grace", 60), "thread_hurt"),
        (120, 30, lambda dodge: setattr(dodge.threads, "ready", False), "thread_spent"),
    ],
)
def test_a_flight_between_the_balls_counts_or_is_told_why_not(apart, ticks, spoil, fault):
    balls = (Ball(x=x, y=0, mass=1, radius=20) for x in (-apart / 2, apart / 2))
    scene = replace(DASH, world=arena.arena_world(*balls), ship_start=(0, -62))
    dodge, referee, said = Dodge(scene, CAMPAIGN.rules), ThreadReferee(), []
    spoil(dodge)
    for steer in [Steer(0, FULL)] * ticks + [REST] * 60:
        dodge.tick(steer)
        said.append(referee.fault(dodge))
    assert (dodge.threads.count, [*filter(None, said)]) == ((0, [fault]) if fault else (1, []))
    assert fault is None or f"tutor.{fault}" in EN


def test_a_clear_under_par_after_a_hit_says_that_par_needs_no_hit():
    player = Player(size=SMALL)
    player.press("Enter")
    player.start_playing()
    assert "Par 10.5 s" in player.texts()
    player.back.run.dodge.hits = 1
    assert "Par 10.5 s" not in player.texts()
    fly(player)
    assert result(player).ticks < 10.5 * 60
    assert "Hits 1: par counts only with no hit" in player.texts()


def test_a_result_is_calm_and_after_three_losses_offers_help():
    player = Player(size=SMALL)
    player.press("Enter")
    offered = []
    for _ in range(3):
        player.press("KeyR")
        lose(player)
        player.press("Enter")
        offered.append(buttons(player))
    assert offered[0] == offered[1] == ["retry", "show-me", "practise", "more", "back"]
    assert offered[2] == ["retry", "practise", "assist", "show-me", "more", "back"]
    player.tap("assist")
    assert (player.host.screen, player.session.settings.assist) == ("level", True)


@pytest.mark.parametrize("place", ["play", "campaign", "observe", "lab"])
def test_the_pause_menu_has_eight_controls_at_most_with_both_switches(place):
    player = Player(size=SMALL)
    player.tap(place, "menu")
    assert {"resume", "sound", "keyboard"} <= set(buttons(player))
    assert len(buttons(player)) <= 8


def test_a_level_can_be_practised_from_its_pause_menu_and_wins_no_medal():
    player = Player(size=SMALL)
    player.tap("play", "menu", "practise", "speed-up", "speed-up")
    fly(player)
    assert result(player).outcome.is_won
    assert (player.session.save.saved.medals, "No hit" in player.texts()) == ({}, False)


def test_a_level_from_a_file_can_be_kept_or_edited_at_once():
    player, scene = Player(size=SMALL), replace(DASH, title="Dash")
    player.session.save.add_progress(Saved(lessons={"steer-level": True}))
    player.send(FileOpened("dash.toml", format_scene(scene).encode()))
    player.wait(3, 4)
    player.tap("keep")
    assert [kept.title for kept in player.session.library.scenes().values()] == ["Dash"]
    assert {"edit", "keep"} & set(buttons(player)) == {"edit"}
    fly(player, [RIGHT])
    assert {"edit", "focus"} & set(buttons(player)) == {"focus"}
    player.tap("menu", "edit")
    assert level_challenge(player.back.shared().scene).layouts[0].stars == scene.stars


@pytest.mark.parametrize(
    "size", [(360, 560), (360, 640), (390, 844), (844, 390), (640, 360)], ids=str
)
def test_a_message_covers_no_control(size):
    player = Player(size=size)
    for name in "campaign", "menu", "settings", "close", "title", "leave", "custom":
        player.tap(name)
        player.session.notify("Keyboard is Off. Turn it on in Settings.")
        plate = player.app.layers()[-2][0]
        covered = [
            w.id for w in player.widgets() if isinstance(w, Button) and overlap(w.box, plate.box)
        ]
        assert covered == [], name


def test_help_has_bullets_focus_and_the_three_equations():
    player = Player(size=SMALL)
    player.tap("help")
    assert {EN["help.bullets"], EN["help.focus"]} <= set(player.texts())
    player.tap("help-physics")
    assert {"Gravity", "The wall", "Component-wise collision"} <= set(player.texts())
    assert sum(hasattr(widget, "source") for widget in player.widgets()) == 3
