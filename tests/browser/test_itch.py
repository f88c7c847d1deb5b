"""The game as itch.io shows it: in a frame of another origin, from a server that encodes gzip."""

import re
import shutil

import pytest

from game.formats import codes
from game.ui.graphics import theme
from tests.browser.player import Player
from tests.browser.web_server import WebServer

PUBLIC_ADDRESS = "https://example.org/dodge/"
EMBEDDING = """<!doctype html><link rel="icon" href="data:,">
    <body style="margin: 0"><iframe src="{game}"
        style="border: 0; width: 640px; height: 400px"></iframe><input id="outside">"""


def embedded_player(new_tab, folder):
    """Each port is an origin of its own."""
    tab, store = new_tab(viewport=(700, 480)), WebServer(folder)
    tab.page.once("close", store.stop)
    tab.server.folder, tab.server.encodes_gzip = folder, True
    store.pages["/"] = EMBEDDING.format(game=tab.server.url)
    tab.context.route(store.origin + "/", lambda route: route.continue_())
    tab.page.goto(store.origin + "/")
    tab.frame = tab.page.query_selector("iframe").content_frame()
    return Player(tab)


@pytest.fixture(scope="module")
def shared_player(new_shared_tab, site):
    """In a frame that may neither fill the screen nor write to the clipboard."""
    return embedded_player(new_shared_tab, site)


def text_to_copy(player):
    player.tap("lab", "head-on-1-2", "share", "copy")
    text = player.tab.frame.wait_for_selector("#copy-text").input_value()
    player.page.keyboard.press("Escape")
    return text


def test_it_starts_and_plays_in_the_frame(player):
    assert player.tab.frame.evaluate("location.origin !== location.ancestorOrigins[0]")
    assert theme.YELLOW in {colour for _, colour in player.tab.screenshot().getcolors(1 << 24)}
    player.tab.frame.focus("#canvas")
    player.press("Enter")
    assert player.screen == "level"


def test_there_is_no_button_for_a_full_screen_that_is_not_allowed(player):
    player.tap("settings")
    assert {"fullscreen", "backup"} & set(player.boxes()) == {"backup"}


def test_tab_goes_through_the_controls_and_out_of_the_frame(player):
    player.tab.frame.focus("#canvas")
    controls, visited = set(player.boxes()), set()
    for _ in controls:
        player.press("Tab")
        visited.add(player.value("app.dispatcher.focus.id"))
    assert visited == controls
    player.press("Tab")
    assert player.page.evaluate("document.activeElement.id") == "outside"


def test_what_is_shared_is_the_bare_code(player):
    text = text_to_copy(player)
    assert "http" not in text and codes.decode(text)
    player.tab.problems.clear()  # the browser logs its refusal of the clipboard


def test_with_a_public_address_it_is_a_link_there(new_tab, site, tmp_path):
    page = shutil.copytree(site, tmp_path / "web") / "index.html"
    html = page.read_text("utf-8")
    page.write_text(html.replace('Address": null', f'Address": "{PUBLIC_ADDRESS}"'), "utf-8")
    text = text_to_copy(embedded_player(new_tab, page.parent))
    assert re.search(r"(\S*)#2BD", text)[1] == PUBLIC_ADDRESS
