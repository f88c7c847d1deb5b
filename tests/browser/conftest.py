"""Builds the standalone site once, and opens it in Chromium."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Tab
from tests.browser.player import Player
from tests.browser.web_server import WebServer
from tools.web.chromium import find_chromium, launch_chromium
from tools.web.command import main as build_web
from tools.web.runtime import cache_folder


def unavailable(reason):
    """A newcomer's tests skip what the computer lacks. CI must not pass that way."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def chromium_installed():
    if not find_chromium():
        unavailable("Chromium is not on PATH (apt install chromium)")


@pytest.fixture(scope="module")
def browser(chromium_installed):
    """Not for the session: while Playwright is open, no other test can call `asyncio.run`."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def runtime_folder():
    folder = Path(os.environ.get("TWO_BODY_DODGE_RUNTIME") or cache_folder())
    if not folder.is_dir():
        unavailable(f"no browser runtime in {folder}: run `python build_web.py --standalone` once")
    if not shutil.which("node"):
        unavailable("Node.js, which builds the standalone site, is not on PATH")
    return folder


@pytest.fixture(scope="session")
def site(chromium_installed, runtime_folder, tmp_path_factory):
    """The standalone site's folder. CI names the one that it has just built."""
    if built := os.environ.get("TWO_BODY_DODGE_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("standalone") / "web"
    assert build_web(["--standalone", "--runtime", str(runtime_folder), "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def pygbag_site(chromium_installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pygbag") / "web"
    assert build_web(["--out", str(folder)]) == 0
    return folder


def tab_opener(browser, folder):
    with ExitStack() as cleanup:

        def new_tab(**options):
            server = WebServer(folder)
            cleanup.callback(server.stop)
            tab = Tab(browser, server, **options)
            cleanup.callback(tab.close)
            return tab

        yield new_tab


@pytest.fixture
def new_tab(browser, site):
    """Makes blank tabs, each with its own storage and server. Takes the options of `Tab`."""
    yield from tab_opener(browser, site)


@pytest.fixture(scope="module")
def new_shared_tab(browser, site):
    """As `new_tab`, for a module's tests to share: starting the game takes seconds."""
    yield from tab_opener(browser, site)


@pytest.fixture
def open_game(new_tab):
    """Opens the game, with `suffix` after its address, and waits for the first frame."""

    def open_game(suffix="", **options):
        tab = new_tab(**options)
        tab.visit(suffix)
        tab.wait_for_screen()
        return tab

    return open_game


@pytest.fixture(scope="module")
def shared_player(request, new_shared_tab):
    """On the device that the module's `DEVICE` gives, as options of `Tab`."""
    tab = new_shared_tab(**request.module.DEVICE)
    tab.visit()
    return Player(tab)


@pytest.fixture
def player(shared_player):
    """At the title screen of a first visit. The test fails if the page reports any error."""
    shared_player.start_afresh()
    yield shared_player
    assert shared_player.tab.problems == shared_player.tab.outside_requests == []
