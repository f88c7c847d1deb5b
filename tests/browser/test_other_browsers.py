"""One visit each in Firefox and in WebKitGTK, which has Safari's engine."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack

import pytest

from game.cli import main as command
from game.ui.graphics import theme
from tests.browser import other_browsers
from tests.browser.conftest import unavailable
from tests.browser.player import Player
from tests.browser.web_server import WebServer
from tests.browser.window_tab import PATIENCE, Relay, WindowTab
from tests.host.screen import virtual_screen, wait_until

BROWSERS = {
    "firefox": (other_browsers.firefox_program, other_browsers.firefox_command, "firefox-esr"),
    "webkit": (other_browsers.webkit_program, other_browsers.webkit_command, "libwebkit2gtk-4.1-0"),
}
SCENE = 'title = "Mine"\n[[ball]]\nx = 0\ny = 0\nvx = 1\nmass = 1\nradius = 1'


@pytest.fixture(scope="module", params=BROWSERS)
def visitor(request, site, tmp_path_factory):
    program, browser_command, package = BROWSERS[request.param]
    if not program():
        unavailable(f"{request.param} is not installed (apt install {package})")
    home = tmp_path_factory.mktemp(request.param)
    with ExitStack() as cleanup:
        screen = cleanup.enter_context(virtual_screen())
        relay, server = Relay(), WebServer(shutil.copytree(site, home / "site"))
        cleanup.callback(relay.stop)
        cleanup.callback(server.stop)
        page = server.folder / "index.html"
        page.write_text(
            page.read_text("utf-8").replace("<title>", relay.reader + "<title>"), "utf-8"
        )
        browser = subprocess.Popen(
            browser_command(server.url, home, relay.server_port),
            env=other_browsers.environment(screen.display, home),
            start_new_session=True,
        )
        cleanup.enter_context(browser)
        cleanup.callback(os.killpg, browser.pid, signal.SIGKILL)
        visitor = Player(WindowTab(screen, relay))
        visitor.address = server.url
        yield visitor


@pytest.fixture
def player(visitor):
    visitor.start_afresh()
    yield visitor
    assert visitor.tab.problems == []


def run_frames_until(player, condition):
    return wait_until(lambda: player.frames() or condition(), PATIENCE)


def test_the_picture_is_on_the_screen_and_follows_the_game(player):
    """The title's main button is the one large yellow shape, and Help has none."""
    *_, width, height = player.boxes()["play"]

    def shows_button():
        return player.page.screen.count_pixels(theme.YELLOW) > width * height / 2

    wait_until(shows_button, PATIENCE)
    player.tap("help")
    wait_until(lambda: not shows_button(), PATIENCE)


def test_a_run_is_played_and_shared_and_its_replay_verifies_natively(player, capsys):
    assert player.screen == "title"
    player.tap("campaign")
    assert player.screen == "campaign"
    player.wait_for_go()
    x, y = player.ship
    player.hold("ArrowUp", 0.2)
    assert player.ship[0] == x and player.ship[1] > y
    player.wait_for_screen("result")
    result = player.result

    player.tap("share", "copy")
    link = run_frames_until(player, player.page.clipboard).split()[-1]
    assert link.startswith(player.address + "#")
    assert command(["verify", link, "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= result.items()


def test_a_file_opens_by_the_browsers_own_dialog(player, tmp_path):
    (tmp_path / "mine.toml").write_text(SCENE)
    player.tap("lab", "open", "file")
    player.page.choose_file(tmp_path / "mine.toml")
    run_frames_until(player, lambda: "Mine" in player.texts())
