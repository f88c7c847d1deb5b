"""Links and files, into the page and out of it."""

import csv
import json

import pytest
from PIL import Image

from game.formats import codes
from game.ui.graphics import theme
from game.ui.graphics.palette import PAPER
from tests.browser.player import Player
from tests.formats.test_samples import SAMPLES

DEVICE = {"viewport": (640, 400)}


def test_a_link_restores_a_set_up_in_a_new_visit(player, new_tab):
    player.tap("custom", "randomise", "ball", "vx2", "key-7", "key-5", "ok")
    link = player.copy_link()
    assert link.startswith(player.tab.server.url + "#")
    assert codes.decode(link).scene.world.balls[1].vx == 75

    tab = new_tab(**DEVICE)
    tab.visit(link.removeprefix(player.tab.server.url))
    friend = Player(tab)
    assert friend.screen == "custom"
    assert friend.value("back().scene.world") == player.value("back().scene.world")


def test_a_link_restores_an_edited_experiment(player):
    player.tap("lab", "oblique-equal", "tab-setup", "law", "m2", "key-3", "ok")
    link = player.copy_link()
    player.start_afresh()
    player.follow_link(link)
    assert player.screen == "experiment"
    world = "(world := top().playback.timeline.world).balls[1].mass, world.collisions"
    assert player.value(world) == [3, "componentwise"]


def test_a_link_plays_a_natively_recorded_replay_to_the_same_score_and_hash(player):
    code = (SAMPLES / "run-1.replay").read_text().strip()
    player.follow_link(f"{player.tab.server.url}#{code}")
    assert player.screen == "dare"
    player.wait_until("top().card")
    recorded = json.loads((SAMPLES / "run-1.json").read_text())
    assert player.value("asdict(top().card.result)").items() >= recorded.items()

    player.tap("watch", "speed-up", "speed-up")
    player.tab.run("watched = top().playback")
    player.wait_for_screen("dare")
    assert player.value("asdict(watched.run.result())").items() >= recorded.items()


def test_a_cut_link_is_explained(player):
    code = (SAMPLES / "set-up-1.txt").read_text().strip()
    player.follow_link(f"{player.tab.server.url}#{code[:-5]}")
    assert player.screen == "message"
    player.press("Enter")
    assert player.screen == "title"


def test_the_labs_csv_and_png_download(player):
    player.tap("lab", "head-on-1-2")
    player.wait_until("top().playback.timeline.finished")
    table, picture = player.download("csv"), player.download("sheet")
    assert table.suggested_filename == "head-on-1-2.csv"
    rows = list(csv.DictReader(table.path().read_text().splitlines()))
    u1, u2 = (float(rows[0][name]) for name in ("vx1", "vx2"))
    # Masses 1 and 2: v1 = ((m1 − m2) u1 + 2 m2 u2) / (m1 + m2).
    assert float(rows[-1]["vx1"]) == pytest.approx((4 * u2 - u1) / 3)

    assert picture.suggested_filename == "head-on-1-2-question.png"
    with Image.open(picture.path(), formats=["PNG"]) as image:
        colours = {colour for _, colour in image.convert("RGB").getcolors(1 << 24)}
    assert set(map(PAPER.shown, (theme.NIGHT, theme.FIELD, theme.WHITE))) <= colours


def test_a_scene_file_opens_by_the_picker(player):
    with player.page.expect_file_chooser() as chooser:
        player.tap("lab", "open", "file")
    scene = b'title = "Mine"\n[[ball]]\nx = 0\ny = 0\nvx = 1\nmass = 1\nradius = 1'
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": scene})
    while player.screen == "lab" and not player.tab.problems:
        player.frames()
    player.tap("play")
    player.wait(1)
    assert {"Mine", "t = 1.000"} <= set(player.texts())
