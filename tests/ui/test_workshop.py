from dataclasses import replace
from math import dist

import pytest

from game.formats import bundled
from game.formats.codes import SetUp
from game.physics import Ball, Simulation
from game.play.arena import arena_world
from game.play.scene import Scene
from game.ui.screens.editor.velocity_arrows import ArenaArrows
from game.ui.toolkit.inputs import FileOpened, FocusLost, Key, Pasted
from game.ui.views.marks import Arrow, Cross, Paths
from game.ui.views.play_marks import Gates
from tests.ui.player import Player


@pytest.fixture
def player():
    player = Player(size=(844, 390))
    player.tap("observe", "presets", "periodic")
    return player


def ball(player, index=0):
    return player.back.scene.world.balls[index]


def drag(player, start, end):
    camera = player.top.view.camera(player.control("arena").box)
    for phase, place in ("down", start), ("move", end), ("up", end):
        player.point(phase, camera.place(*place))


def marks(player, kind):
    return [mark for mark in player.back.view.marks if isinstance(mark, kind)]


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [("m1", "2e8", 2e8), ("m1", "200,000,000", 2e8), ("vx1", "−250", -250), ("vx1", "１２３", 123)],
)
def test_typed_numbers_are_read(player, field, text, value):
    player.tap(field)
    player.type(text)
    player.press("Enter")
    assert player.host.screen == "observe"
    assert getattr(ball(player), field.replace("m1", "mass").rstrip("1")) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Enter a number"),
        ("nan", "not a number"),
        ("1,5", "ambiguous"),
        ("0", "1 to 1e10"),
        ("1" * 60, "not a number"),
    ],
)
def test_bad_numbers_get_a_message_and_keep_the_old_value(player, text, message):
    player.tap("m1", "erase")
    player.type(text)
    player.press("Enter")
    assert any(message in shown for shown in player.texts())
    assert ball(player).mass == 1e8


def test_every_field_is_set_by_touch_alone(player):
    for digit, field in enumerate(["m1", "vx1", "vy1", "m2", "vx2", "vy2"], 1):
        sign = ["key-−"] if field.startswith("v") else []
        if field == "m2":
            player.tap("ball")
        player.tap(field, *sign, f"key-{digit}", "key-.", "key-5", "key-e", "key-2", "ok")
    values = [(b.mass, b.vx, b.vy) for b in player.top.scene.world.balls]
    assert values == [(150, -250, -350), (450, -550, -650)]


def test_a_typed_value_is_stepped_from_and_entered_by_tab(player):
    player.tap("vx1")
    player.type("3000")
    player.tap("step-up", "close", "m1")
    player.type("5")
    player.press("Tab")
    assert (player.host.screen, ball(player).vx, ball(player).mass) == ("observe", 3100, 5)


def test_masses_step_by_factors_and_stop_at_the_limit(player):
    player.tap("ball", "m2")
    masses = []
    for _ in range(7):
        player.tap("step-up")
        masses.append(ball(player, 1).mass)
    assert masses == [2e8, 5e8, 1e9, 2e9, 5e9, 1e10, 1e10]


def test_arrows_move_the_chosen_ball_up_to_the_wall(player):
    player.press("ArrowUp")
    player.tap("ball")
    player.send(Key("ArrowRight", True))
    player.wait(1.2)
    assert [(b.x, b.y) for b in player.top.scene.world.balls] == [(-100, 1), (180, 0)]


def test_dragging_keeps_balls_apart_and_sets_velocities(player):
    drag(player, (-100, 0), (95, 0))
    assert (ball(player).x, ball(player).y) == (60, 0)
    red = ball(player, 1)
    drag(player, *(ArenaArrows(0.4).ends(b)[1] for b in (red, replace(red, vx=0, vy=-900))))
    assert (ball(player, 1).vx, ball(player, 1).vy) == (0, -900)


def test_the_coming_path_is_the_engines_and_follows_each_edit(player):
    drag(player, (-100, 0), (-50, 80))
    player.wait(0.5)
    simulation = Simulation(player.top.scene.world)
    points = marks(player, Paths)[0].points
    assert points[-1][0] == pytest.approx(3 * 0.4)
    for t, state in points:
        simulation.advance(t)
        assert dist(state[0][:2], simulation.state[0][:2]) < 1e-9


def test_start_stop_speed_and_reset(player):
    player.press("Enter")
    player.wait(1)
    player.tap("speed-up")
    player.wait(1)
    player.press("Space", "ArrowUp")
    player.wait(1)
    assert "t = 0.90" in player.texts()
    assert player.top.scene.world == bundled.scene("periodic").world
    player.tap("reset")
    assert player.top.trial.playhead.now.t == 0


def test_options_add_arrows_the_centre_of_mass_and_the_other_law(player):
    player.tap(
        "presets",
        "chaotic",
        "more",
        "tab-set_up",
        "options",
        "velocities",
        "centre",
        "law",
        "close",
    )
    assert marks(player, Cross)[0].place == (-25, -60)
    player.tap("start")
    player.wait(0.1)
    assert len(marks(player, Arrow)) == 2
    assert player.top.trial.playhead.world.collisions == "normal"


def test_custom_shows_nothing_that_belongs_to_a_score(player):
    player.tap("menu", "modes", "custom", "presets", "binary")
    drag(player, (ball(player).x, ball(player).y), (0, 0))
    player.tap("start")
    for _ in range(30):
        player.wait(0.1, rate=10)
        assert not marks(player, Gates)


def test_custom_counts_hits_and_never_ends(player):
    player.tap("menu", "modes", "custom", "presets", "chaotic", "start")
    player.wait_for(lambda: player.top.dodge.hits == 4, seconds=240)
    longest = f"{player.top.dodge.best_streak / 60:.1f} s"
    assert {"Hits 4", longest} <= set(player.texts())
    player.send(FocusLost())
    ship, ticks = player.top.dodge.ship, player.top.dodge.ticks
    player.press("ArrowUp")
    player.wait(0.5)
    assert (player.top.dodge.ship, player.top.dodge.ticks) == (ship, ticks)


@pytest.mark.parametrize("dodge", [False, True])
def test_too_much_work_slows_time_and_says_so(dodge):
    light = Ball(x=180, y=0, mass=1, radius=20)
    heavy = Ball(x=139, y=0, vx=5000, mass=1e10, radius=20)
    player = Player(SetUp(Scene(world=arena_world(light, heavy)), dodge), size=(844, 390))
    player.tap("start")
    # A mass ratio of 1e10 gives the first six digits of π.
    player.wait_for(lambda: "of about 314,159" in " ".join(player.texts()), 2, rate=60)
    trial = player.top.trial
    backlog = trial.backlog if dodge else trial.player.backlog
    counted = backlog.done
    player.wait(0.1)
    assert f"{backlog.done:,} of" in " ".join(player.texts())
    assert backlog.done > counted
    assert trial.cursor().stretch.t < 1 / 60
    player.tap("reset")
    assert player.top.trial.cursor().stretch.t == 0


def test_a_set_up_comes_back_exactly_by_code_file_and_save(player):
    player.tap("menu", "modes", "custom", "randomise", "share", "file")
    player.press("Copy")
    scene = player.top.scene
    player.tap("menu", "title")
    player.wait(1)

    by_code, by_file, by_save = Player(), Player(), Player(storage=player.host.storage)
    by_code.send(Pasted(f"try this https://example.org/game/#{player.host.clipboard} !"))
    by_file.send(FileOpened("set-up.toml", player.host.files["set-up.toml"]))
    by_save.tap("observe")
    assert (by_code.host.screen, by_code.top.scene) == ("custom", scene)
    assert (by_file.host.screen, by_file.top.scene.world) == ("observe", scene.world)
    assert by_save.top.scene == scene


def test_a_cut_code_says_so_and_loses_nothing(player):
    drag(player, (-100, 0), (-50, 80))
    player.press("Copy")
    player.send(Pasted(player.host.clipboard[:-9]))
    assert any("cut off" in text for text in player.texts())
    player.press("Enter")
    assert (player.host.screen, ball(player).x) == ("observe", -50)
