"""The full editor, and what keeps a player's work."""

import errno
from dataclasses import replace
from math import dist, sqrt
from pathlib import Path

import pytest

from game.formats import bundled, codes, library, voyage
from game.formats.saves import format_save
from game.formats.scene_file import parse_scene
from game.play.stars import FixedStar, RidingStar
from game.ui.screens.dialogs.field import Field
from game.ui.toolkit.inputs import (
    BackPressed,
    Closed,
    FileOpened,
    FocusLost,
    Key,
    LinkOpened,
    TextEntered,
)
from game.ui.toolkit.widgets import Button, Slider
from game.ui.views.marks import Paths
from tests.ui import monkey
from tests.ui.player import Player
from tests.ui.test_layout import overlap

FRIENDS = replace(bundled.scene("comet"), title="Friend’s")


@pytest.fixture
def player():
    player = visit(None)
    player.tap("presets", "periodic")
    return player


def visit(storage, place="custom", size=(360, 640)):
    player = Player(size=size, storage=storage)
    player.session.navigator.go(place)
    player.send()
    return player


def enter(player, field, text):
    player.tap(field)
    player.type(text)
    player.press("Enter")


def touch(player, *places):
    """A tap in the arena, or a drag through several places."""
    camera = player.top.view.camera(player.control("arena").box)
    first, *rest = (camera.place(*place) for place in places)
    player.point("down", first)
    for place in rest:
        player.point("move", place)
    player.point("up", rest[-1] if rest else first)


def first_ball(player):
    return player.back.scene.world.balls[0]


def titles(player):
    return [s.title for s in visit(player.host.storage).session.library.scenes().values()]


@pytest.mark.parametrize(
    "arrival",
    [
        LinkOpened(codes.encode(codes.SetUp(FRIENDS, dodge=True))),
        FileOpened("comet.toml", bundled.scene_files()["comet"].read_bytes()),
    ],
    ids=["link", "file"],
)
def test_someone_elses_set_up_never_replaces_mine(player, arrival):
    enter(player, "m1", "777")
    player.send(arrival)
    player.tap("speed-up")
    assert (first_ball(player).mass, titles(player)) == (1e6, [])
    assert first_ball(visit(player.host.storage)).mass == 777
    enter(player, "m1", "5")
    assert titles(player) == [player.back.scene.title]
    assert player.session.library.get("").world.balls[0].mass == 777
    player.tap("undo")
    assert titles(player) == []


def test_a_borrowed_set_up_lasts_through_a_reload_and_a_change_of_mode_but_not_the_title(player):
    player.session.navigator.go("custom", FRIENDS)
    player.send()
    assert player.reloaded().back.scene == FRIENDS
    player.session.navigator.go("observe")
    assert player.back.scene == FRIENDS
    player.session.navigator.go("title")
    player.session.navigator.go("observe")
    assert player.back.scene == bundled.scene("periodic")


@pytest.mark.parametrize("taps", [["randomise"], ["presets", "comet"]])
@pytest.mark.parametrize("named", [False, True])
def test_randomise_and_presets_can_be_undone_and_redone(player, taps, named):
    enter(player, "m1", "777")
    if named:
        player.tap("more", "tab-set_up")
        enter(player, "name", "Mine")
    mine = player.back.scene
    player.tap(*taps)
    other = player.back.scene
    assert other.world != mine.world
    player.press("Undo")
    assert player.back.scene == player.reloaded().back.scene == mine
    assert player.session.library.get("").world.balls[0].mass == 777
    player.press("Redo")
    assert player.back.scene == player.reloaded().back.scene == other
    assert titles(player) == ["Mine"] * named


def test_a_whole_drag_is_one_step_and_is_saved_as_the_finger_lifts(player):
    touch(player, (-100, 0), (-90, 20), (-80, 50))
    assert first_ball(player.reloaded()).y == 50
    player.tap("undo")
    assert first_ball(player).y == 0


def test_the_ship_moves_to_a_safe_start_once_a_ball_is_dropped_on_it(player):
    start = player.back.dodge.ship
    touch(player, (-100, 0), start)
    assert dist(player.back.dodge.ship, start) > 60


def test_view_options_outlast_a_change_of_mode_and_a_restart():
    player = visit(None, "observe")
    player.tap("more", "tab-set_up", "options", "centre", "close", "start", "chart-next")
    again = visit(player.host.storage, "observe")
    assert again.control("tab-balls").selected
    again.tap("start", "options")
    assert again.control("centre").text == "On"
    assert "2/5" in again.texts()


@pytest.mark.parametrize("size", [(360, 640), (390, 664), (390, 844), (844, 390)])
def test_nothing_can_be_pressed_just_above_the_arrows_in_a_run(size):
    player = visit(None, size=size)
    player.tap("start")
    for name in "arrow-nw", "arrow-n", "arrow-ne":
        box = player.control(name).box
        buttons = [w for w in player.widgets() if isinstance(w, Button)]
        assert not [
            b for b in buttons for up in (8, 30) if b.box.contains(box.centre[0], box.y - up)
        ]


def test_an_arrow_that_points_out_of_the_box_is_dragged_from_its_true_length(player):
    player.tap("presets", "comet")
    enter(player, "vx1", "2000")
    handle = next(mark.handle for mark in player.back.view.marks if getattr(mark, "handle", None))
    touch(player, handle, (handle[0] - 2, handle[1]))
    assert 1850 < first_ball(player).vx < 2000


@pytest.mark.parametrize(
    ("value", "direction", "result"),
    [(550, 1, 600), (450, -1, 400), (30, -1, 0), (-30, 1, 0), (500, 1, 600), (4990, 1, 5000)],
)
def test_a_step_goes_to_the_next_round_value(value, direction, result):
    assert Field("v", "v", 0, -5000, 5000, print).stepped(value, direction) == result


@pytest.mark.parametrize(
    "limits", [(1, 1e10), (-2000, 2000), (-200, 200), (0, 1), (4, 80), (1, 120)]
)
def test_nudging_a_slider_always_moves_it_until_its_end(limits):
    field, value, values = Field("v", "v", 0, *limits, print), limits[0], []
    while value < limits[1]:
        values.append(value)
        value = field.value_at(min(1, field.share_of(value) + 1 / 50))
        assert value > values[-1]
    assert 30 < len(values) < 80


def test_the_path_follows_the_slider_while_the_finger_is_down(player):
    player.tap("vy1")
    slider = next(w for w in player.widgets() if isinstance(w, Slider))
    player.point("down", slider.box.centre)

    def path():
        return next(mark for mark in player.back.view.marks if isinstance(mark, Paths)).points

    player.wait_for(lambda: path()[0][1][0] == (-100, 0, -500, 0), seconds=2, rate=60)
    assert path()[-1][0] == pytest.approx(3 * 0.4)


def test_a_ball_is_added_placed_sized_and_set_in_orbit(player):
    player.tap("more", "orbit")
    speed = sqrt(2e8 / 200) / 2
    assert (first_ball(player).vx, abs(first_ball(player).vy)) == (0, speed)
    assert "1 and 2 are bound · period 1.26 (3.1 s on screen)" in player.texts()
    enter(player, "vx1", "2000")
    assert "1 and 2 are not bound" in player.texts()
    player.tap(*["add-ball"] * 3)
    assert not player.control("add-ball").enabled
    for field, text in ("r5", "8"), ("y5", "60"), ("x5", "100"):
        enter(player, field, text)
    assert player.control("orbit").text == "round 2"
    enter(player, "y5", "10")
    assert "The balls would not fit." in player.texts()
    player.tap("close", "ball-1", "remove-ball")
    last = player.reloaded().back.scene.world.balls[3]
    assert (last.x, last.y, last.radius) == (100, 60, 8)


def test_stars_and_the_ship_are_placed_by_touch(player):
    player.tap("more", "tab-stars")
    touch(player, player.back.dodge.ship, (150, -150))
    touch(player, (-150, 150))
    touch(player, (0, 40), (0, 100))
    player.tap("star-kind", "earlier")
    enter(player, "time-limit", "45")
    scene = player.reloaded().back.scene
    assert scene.stars == (RidingStar((0, 1), 0.5, 0.5), FixedStar(-150, 150))
    assert (scene.ship_start, scene.time_limit, scene.title) == ((150, -150), 45, "Level 1")


def test_a_level_is_made_and_named_with_a_gamepad_alone(player):
    def choose(name):
        for _ in range(60):
            if player.app.dispatcher.focus.id == name:
                return player.press("PadA")
            player.press("PadX")
        raise AssertionError(f"{name} is out of reach")

    for name in "more", "tab-stars", "add-star":
        choose(name)
    x = player.back.scene.stars[0].x
    player.press("PadB", "PadRight")
    for name in "tab-set_up", "name", "letter-6", "letter-14", "ok":
        choose(name)
    assert (player.back.scene.stars[0].x, titles(player)) == (x + 1, ["Go"])


def test_a_finger_gets_the_systems_keyboard_and_a_name_stays_text(player):
    player.host.has_text_prompt = True
    player.tap("more", "tab-set_up", "name")
    assert player.host.prompt == ("Name", "", 40)
    player.send(TextEntered(" ../彗星 {0}\n<b> "))
    assert titles(player) == ["../彗星 {0} <b>"]
    player.tap("share", "file")
    assert parse_scene(player.host.files["彗星-0-b.toml"], "") == player.back.scene


def test_set_ups_are_duplicated_renamed_deleted_and_brought_back(player):
    player.tap("presets", "set-ups", "new", "tab-set_up", "set-ups", "duplicate")
    enter(player, "rename", "Copy")
    assert titles(player) == ["Copy", "Set-up 1"]
    player.tap("open", "tab-balls")
    enter(player, "m1", "5")
    player.tap("tab-set_up", "set-ups", "delete")
    assert titles(player) == ["Set-up 1"]
    player.tap("undelete", "open")
    assert (titles(player), first_ball(player.reloaded()).mass) == (["Copy", "Set-up 1"], 5)


def test_two_windows_keep_each_others_set_ups(player):
    other = visit(player.host.storage)
    for window, name in (player, "Here"), (other, "There"):
        window.tap("more", "tab-set_up")
        enter(window, "name", name)
    player.tap("set-ups")
    assert {"Here", "There"} <= set(player.texts())


def test_a_full_library_says_so_and_loses_nothing(player, monkeypatch):
    monkeypatch.setattr(library, "MAX_SET_UPS", 1)
    player.tap("more", "add-ball")
    player.session.navigator.go("custom", FRIENDS)
    player.send()
    enter(player, "m1", "5")
    assert any("Delete one" in text for text in player.host.announced)
    assert (titles(player), first_ball(player.reloaded()).mass) == (["Set-up 1"], 5)


def test_a_double_tap_on_delete_deletes_one_and_names_it(player):
    player.tap("presets", "set-ups", *["duplicate"] * 3)
    player.tap(f"set-up-{min(player.session.library.scenes())}")
    player.tap_blindly(player.control("delete").box.centre)
    assert titles(player) == ["Set-up 1 (3)", "Set-up 1 (2)"]
    assert "Deleted “Set-up 1”." in player.texts()


@pytest.mark.parametrize("action", ["delete", "rename"])
def test_undo_outlasts_a_change_to_another_set_up(player, action):
    enter(player, "m1", "777")
    player.tap("randomise", "presets", "set-ups", "duplicate")
    enter(player, "rename", "Other") if action == "rename" else player.tap("delete")
    player.tap("close", "undo")
    assert first_ball(player.reloaded()).mass == 777


@pytest.mark.parametrize(
    ("name", "copy"), [("Apollo 13", "Apollo 13 (2)"), ("W" * 40, "W" * 36 + " (2)")]
)
def test_a_duplicate_has_a_name_that_tells_it_apart(player, name, copy):
    player.tap("more", "tab-set_up")
    enter(player, "name", name)
    player.tap("set-ups", "duplicate")
    assert titles(player) == [copy, name]
    assert sum(text.endswith(" (2)") for text in player.texts()) == 1


def test_steps_on_a_keypad_do_not_bring_back_a_presets_name(player):
    player.tap("presets", "comet", "more", "tab-stars", "star-x", "step-up", "step-up", "ok")
    assert (titles(player), player.back.scene.title) == ([], "")


@pytest.mark.parametrize("name", ["title-with-nul.toml", "title-is-a-code.toml"])
def test_a_title_stays_text_in_a_share_line(player, name):
    scene = parse_scene((Path(__file__).parents[1] / "formats/cases" / name).read_bytes(), name)
    player.session.navigator.go("custom", scene)
    player.tap("share", "copy")
    assert player.host.clipboard.isprintable()
    assert codes.decode(player.host.clipboard).scene == scene


def test_an_imported_set_up_is_the_one_that_opens(player):
    enter(player, "m1", "777")
    new_device = Player()
    new_device.send(FileOpened("save.json", format_save(player.session.save.saved).encode()))
    new_device.tap("import", "observe")
    assert first_ball(new_device).mass == 777


def test_a_level_plays_and_its_code_plays_it_for_a_friend(player):
    player.tap("more", "tab-stars", "add-star")
    player.press("Copy")
    friend, editor = Player(), player.top
    friend.send(LinkOpened(player.host.clipboard))
    player.tap("start")
    assert (player.host.screen, friend.host.screen) == ("level", "level")
    player.press("Escape")
    player.tap("back")
    assert player.top is editor


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (number % 7 > 0))
        for number, path in enumerate(path for each in voyage.levels() for path in each.paths)
    ],
)
def test_a_voyage_level_or_a_phase_opens_as_a_copy(path):
    level, player = bundled.read(path), Player(size=(360, 640))
    player.session.navigator.go("custom", level)
    player.send()
    assert player.reloaded().host.screen == "custom"
    player.tap("tab-stars", "remove-star")
    copy = player.reloaded().back.scene
    assert copy == replace(
        level,
        stars=level.stars[:-1],
        title=copy.title,
        caption="",
        route=(),
        par=None,
        par_score=None,
    )


@pytest.mark.slow
def test_random_input_in_the_editor_raises_nothing():
    seen = monkey.run(1200, seed=1, home="custom")
    assert {"custom", "keypad", "set_ups"} <= set(seen)


@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.ENOSPC, "いっぱい"), (errno.EACCES, "書き込めません"), (errno.EIO, "失敗")],
)
def test_a_file_that_cannot_be_saved_is_explained_in_the_players_language(player, number, cause):
    def refuse(name, content):
        raise OSError(number, "In English", "Downloads/mine.toml")

    player.host.save_file = refuse
    player.session.change_settings(language="ja")
    player.tap("share", "file")
    assert cause in player.top.text and "Downloads/mine.toml" in player.top.text
    assert "English" not in player.top.text


@pytest.mark.parametrize("size", [(360, 560), (390, 844), (844, 390)])
@pytest.mark.parametrize("place", [(150, 160), (-150, -160)])
def test_a_toast_covers_no_button_and_not_the_star_in_hand(size, place):
    player = visit(None, size=size)
    player.tap("more", "tab-stars")
    touch(player, place)
    *_, (plate, _), (label, _) = player.app.layers()
    assert label.text == "Kept in My set-ups as “Level 1”."
    buttons = [widget for widget in player.widgets() if isinstance(widget, Button)]
    assert [button.id for button in buttons if overlap(button.box, plate.box)] == []
    star = player.top.view.camera(player.control("arena").box).place(*place)
    assert not plate.box.inset(-24).contains(*star)


def test_a_maker_sets_par_and_it_outlasts_their_edits(player):
    player.tap("more", "tab-stars", "add-star")
    assert player.control("par").text == "None"
    enter(player, "par", "12.5")
    player.tap("add-star", "speed-up")
    assert player.reloaded().back.scene.par == 12.5
    player.press("Copy")
    assert codes.decode(player.host.clipboard).scene.par == 12.5
    enter(player, "time-limit", "10")
    assert player.back.scene.par == 10
    enter(player, "par", "0")
    assert player.back.scene.par is None


def test_a_borrowed_par_stays_only_while_the_task_is_the_same():
    level = replace(FRIENDS, stars=(FixedStar(0, 150),), ship_start=(0, -150), par=9)
    limited, slowed = visit(None), visit(None)
    for player in limited, slowed:
        player.session.navigator.go("custom", level)
        player.tap("tab-stars")
    enter(limited, "time-limit", "20")
    slowed.tap("speed-down")
    assert (limited.back.scene.par, slowed.back.scene.par) == (9, None)


def fly_for(player, seconds):
    player.tap("start")
    player.wait_for(lambda: player.back.dodge.ticks >= 60 * seconds, rate=60)
    assert player.back.dodge.hits == 0


@pytest.mark.parametrize("ending", [FocusLost(), Closed(), BackPressed(), Key("Escape", True)])
def test_the_longest_time_without_a_hit_is_saved_however_play_ends(player, ending):
    fly_for(player, 1)
    player.send(ending)
    later = visit(player.host.storage)
    later.tap("start")
    assert "1.0 s" in later.texts()


def test_the_longest_time_outlasts_a_reload_during_play(player):
    fly_for(player, 1)
    assert visit(player.host.storage).back.trial.longest == 60


def test_the_longest_time_belongs_to_one_set_up_at_one_speed(player):
    fly_for(player, 1)
    player.tap("speed-down")
    player.wait(0.1)
    assert 0 < player.back.trial.longest <= 6
    player.tap("reset", "speed-up", "more", "tab-set_up")
    enter(player, "name", "Mine")
    assert (player.back.scene.title, player.back.trial.longest) == ("Mine", 60)
    player.tap("wall_restitution", "step-down", "ok")
    assert player.back.trial.longest == 0
