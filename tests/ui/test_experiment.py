import csv
from io import BytesIO
from pathlib import Path

import pygame
import pytest

from game.formats import bundled, codes
from game.formats.codes import SetUp
from game.lab import timeline
from game.ui.toolkit.inputs import FileOpened, Pasted
from tests.ui.player import MemoryStorage, Player

CASES = Path(__file__).parents[1] / "lab" / "cases"


def in_experiment(name):
    player = Player()
    player.tap("lab", name)
    player.wait_for(lambda: player.top.playback.timeline.finished)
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
    friend.wait_for(lambda: friend.top.playback.measurements)
    world = friend.top.playback.timeline.world
    assert (world.balls[1].mass, world.collisions) == (3, "componentwise")
    assert friend.texts().count("24") == 2  # 32 J · 4·1·3 / (1 + 3)², measured and by formula


def test_values_that_do_not_fit_together_are_refused_at_the_field():
    player = in_experiment("chaotic")
    player.tap("tab-setup", "r1", "key-6", "key-0", "ok")
    assert "The balls would not fit." in player.texts()
    assert player.back.playback.scenario.values["r1"] == 20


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
    assert player.top.playback.scenario.values["m2"] == 1e8


def test_no_constant_stands_in_for_a_formula():
    texts = in_experiment("drop-3-light-below").texts()
    assert texts[texts.index("Collisions at once") + 1 :][:2] == ["13", "–"]


def values(player):
    return player.top.playback.scenario.values


def test_defaults_can_be_undone():
    player = in_experiment("head-on-1-2")
    player.tap("tab-setup", "m2", "key-5", "ok", "defaults")
    assert values(player)["m2"] == 2
    player.tap("undo")
    assert values(player)["m2"] == 5


def test_a_shared_experiment_outlasts_the_list_and_a_reload_and_can_be_undone():
    player = in_experiment("head-on-1-2")
    player.tap("tab-setup", "m2", "key-5", "ok")
    player.send(Pasted(codes.encode(codes.Trial("head-on-1-2", {"m2": 7}))))
    reloaded = Player(storage=MemoryStorage(player.host.storage))
    reloaded.session.navigator.go("lab")
    reloaded.wait(1)
    reloaded.tap("head-on-1-2")
    assert values(reloaded)["m2"] == 7
    player.tap("tab-setup", "undo", "lab", "head-on-1-2")
    assert values(player)["m2"] == 5


def test_title_and_caption_fit_the_values():
    words = " ".join(Player(codes.Trial("head-on-1-2", {"m1": 2, "m2": 5})).texts())
    assert "Head-on, 2 : 5" in words
    assert "twice as heavy" not in words


def test_the_table_holds_an_atoms_momentum_and_energy():
    player = Player()
    player.send(FileOpened("atoms.toml", (CASES / "atoms-table.toml").read_bytes()))
    player.tap("play")
    player.wait_for(lambda: not player.top.playback.playing)
    assert (player.texts().count("1.312e−23"), player.texts().count("7.984e−21")) == (2, 2)


def test_a_run_that_is_cut_short_says_so_in_the_table_and_the_data(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_BALL_STATES", 2000)
    player = Player(codes.Trial("tennis-basketball", {"m1": 1e5, "m2": 0.001}))
    player.tap("play")
    player.wait_for(lambda: not player.top.playback.playing)
    texts = player.texts()
    assert texts[texts.index("Collisions") + 1] == "–"
    assert sum(text.startswith("Cut short at t = ") for text in texts) == 2
    player.tap("share", "csv")
    [content] = player.host.files.values()
    assert float(next(csv.DictReader(content.decode().splitlines()))["cut_short_at"]) < 250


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
