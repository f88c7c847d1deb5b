import csv
from io import BytesIO

import pygame
import pytest

from game.formats import bundled
from game.formats.codes import SetUp
from game.ui.toolkit.inputs import FileOpened, Pasted
from tests.ui.player import Player


def in_experiment(name):
    player = Player()
    player.tap("lab", name)
    player.wait_for(lambda: player.top.playback.recording.finished)
    return player


def test_step_stops_at_each_collision_and_fills_the_table():
    player = in_experiment("cradle")
    times = []
    for _ in range(3):
        player.tap("step")
        times.append(player.top.playback.t)
    assert times == [3, 8, 13]
    assert {"At t = 13 s, between balls", "Before", "After", "Collisions 11"} <= set(player.texts())


def test_the_slider_rewinds():
    player = in_experiment("head-on-1-2")
    before = bytes(player.host.surface.get_buffer())
    player.tap("play")
    player.wait_for(lambda: not player.top.playback.playing)
    assert player.top.playback.t == 8
    player.tap("time")
    assert player.top.playback.t == pytest.approx(4)
    player.point("down", player.control("time").box.centre)
    player.point("up", (0, 0))
    player.wait(1)
    assert bytes(player.host.surface.get_buffer()) == before


def test_an_edited_experiment_is_shared_with_its_law():
    player = in_experiment("oblique-equal")
    player.tap("tab-setup", "law", "m2", "key-3", "ok", "share", "copy")
    friend = Player()
    friend.send(Pasted(player.host.clipboard))
    friend.wait_for(lambda: friend.top.playback.figures)
    world = friend.top.playback.recording.world
    assert (world.balls[1].mass, world.collisions) == (3, "componentwise")
    assert friend.texts().count("24") == 2  # 32 J · 4·1·3 / (1 + 3)², measured and by formula


def test_values_that_do_not_fit_together_are_refused_at_the_field():
    player = in_experiment("chaotic")
    player.tap("tab-setup", "r1", "key-6", "key-0", "ok")
    assert "The balls would not fit." in player.texts()
    assert player.back.playback.study.values["r1"] == 20


def test_data_and_picture_are_saved():
    player = in_experiment("head-on-1-2")
    player.tap("share", "csv", "share", "png")
    rows = list(csv.DictReader(player.host.files["head-on-1-2.csv"].decode().splitlines()))
    assert [float(rows[i]["t"]) for i in (0, -1)] == [0, 8]
    assert float(rows[-1]["vx1"]) == pytest.approx(-5 / 3)
    picture = pygame.image.load(BytesIO(player.host.files["head-on-1-2.png"]))
    assert pygame.mask.from_threshold(picture, (63, 169, 255), (30, 30, 30)).count() > 1000


def test_an_export_and_an_edit_both_outlast_leaving_the_experiment():
    player = in_experiment("pi")
    player.tap("tab-setup", "m2", "key-1", "key-e", "key-8", "ok", "share", "csv", "lab")
    player.wait_for(lambda: "pi.csv" in player.host.files)
    player.tap("pi")
    assert player.top.playback.study.values["m2"] == 1e8


def test_a_known_value_stands_in_for_a_formula_only_at_the_defaults():
    player = in_experiment("tennis-basketball")
    assert {"676", "(676)"} <= set(player.texts())
    player.tap("tab-setup", "m1", "step-down", "ok", "tab-about")
    player.wait_for(lambda: player.top.playback.figures)
    assert "(676)" not in player.texts()


def test_a_bundled_scene_opens_as_its_experiment():
    player = Player(SetUp(bundled.scene("cradle")))
    assert "Newton’s cradle" in player.texts()


@pytest.mark.parametrize(("title", "shown"), [("{0} ボール", "{0} ボール"), ("كرة", "Your scene")])
def test_a_users_title_is_shown_as_text_if_the_font_can(title, shown):
    player = Player()
    scene = f'title = "{title}"\n[[ball]]\nx = 0\ny = 0\nvx = 1\nmass = 1\nradius = 1'
    player.send(FileOpened("mine.toml", scene.encode()))
    player.tap("play")
    player.wait(1)
    assert {shown, "t = 1.000 s"} <= set(player.texts())


@pytest.mark.parametrize(
    "scene",
    [
        "[[ball]]\nx = 1e30\ny = 0\nmass = 1e-20\nradius = 1e-20",
        "uniform_gravity = 1e20\ntime_scale = 1e9\n[[ball]]\nx = 0\ny = 0\nmass = 1\nradius = 1",
        "box = [1e-6, 1e6]\n[[ball]]\nx = 0\ny = 0\nvx = 9\nmass = 1\nradius = 1e-7",
        "duration = 1e-9\n[[ball]]\nx = 0\ny = 0\nmass = 1\nradius = 1e9\n"
        "[[wall]]\nfrom = [1e30, 0]\nto = [1e30, 1]",
    ],
)
def test_extreme_scenes_are_drawn(scene):
    player = Player()
    player.send(FileOpened("extreme.toml", scene.encode()))
    player.tap("play")
    for _ in range(9):
        player.tap("chart-next")
        player.wait(0.1, 10)
    assert player.host.screen == "experiment"
    assert player.top.playback.t > 0
