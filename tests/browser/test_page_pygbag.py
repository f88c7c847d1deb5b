"""The pygbag page. Its runtime is on a CDN, so the tests block that or stand in for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Tab
from tests.browser.web_server import WebServer
from tools.web.command import main as build_web

NOTE_ADDRESS = "window.addressSeenByLoader = location.href;"


@pytest.fixture(scope="module")
def pygbag_site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pygbag") / "web"
    assert build_web(["--out", str(folder)]) == 0
    return folder


@pytest.fixture
def tab(browser, pygbag_site):
    server = WebServer(pygbag_site)
    tab = Tab(browser, server)
    yield tab
    tab.close()
    server.stop()


def stand_in_for_loader(tab, script):
    headers = {"Content-Type": "text/javascript", "Access-Control-Allow-Origin": "*"}
    tab.page.route("**/pythons.js", lambda route: route.fulfill(body=script, headers=headers))


def test_an_unreachable_cdn_gives_a_message_and_retry(tab):
    tab.visit()
    tab.page.wait_for_selector("#retry")
    expect(tab.page.get_by_role("heading")).to_have_text("Two-Body Dodge")
    assert [url.rsplit("/", 1)[1] for url in tab.outside_requests] == ["pythons.js"]


def test_a_cut_archive_gives_a_message_and_retry(tab):
    stand_in_for_loader(tab, "")
    tab.server.cut = ".tar.gz"
    tab.visit()
    tab.page.wait_for_selector("#retry")
    expect(tab.page.locator("#message")).to_contain_text("could not be loaded")


def test_the_loader_never_sees_the_query_or_the_code(tab):
    stand_in_for_loader(tab, NOTE_ADDRESS)
    tab.visit("?level=happy#CODE")
    assert tab.page.wait_for_function("window.addressSeenByLoader").json_value() == tab.server.url
    assert tab.page.evaluate("gamePage.takeInputs()") == '[["pasted","CODE"]]'
    assert tab.problems == []


def test_the_host_also_draws_and_waits_in_pygbags_way(new_tab):
    """On Pyodide, with the page claiming to be pygbag's and none of its standalone helpers."""
    tab = new_tab()
    html = (tab.server.folder / "index.html").read_text("utf-8")
    html = html.replace('"standalone": true', '"standalone": false')
    html = html.replace("gamePage.paint =", "").replace("gamePage.nextFrame =", "")
    tab.page.route(tab.server.url, lambda route: route.fulfill(body=html, content_type="text/html"))
    tab.visit()
    tab.wait_for_screen("title")
    corner = "[...canvas.getContext('2d').getImageData(0, 0, 1, 1).data]"
    assert tab.page.evaluate(corner) == tab.value("list(host._surface.get_at((0, 0)))")
    assert tab.problems == []
