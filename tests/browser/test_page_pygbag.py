"""The pygbag page. Its runtime is on a CDN, so the tests block that or stand in for it."""

import base64
import re
import struct
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from game.ui.graphics import theme
from game.ui.graphics.commands import SPRITE
from game.ui.toolkit.strings import strings
from tests.browser.harness import Tab, canvas_picture
from tests.browser.web_server import WebServer
from tests.host.screen import wait_until

NOTE_ADDRESS = "window.addressSeenByLoader = location.href;"
FETCH_BYTES = """async (url) => {
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""

# What the boot script finds on pygbag's runtime. Each call prints its name.
PYGBAG_STAND_IN = """
import asyncio, contextlib, sys
from types import SimpleNamespace as Names

@contextlib.asynccontextmanager
async def fopen(url, mode):
    print("fopen")
    yield open("received", mode)

async def start_toplevel(shell, console):
    print("start_toplevel")

async def source(path):
    print("source" if path.is_file() else "nothing")

PyConfig, shell = None, Names(source=source)
TopLevel_async_handler = Names(start_toplevel=start_toplevel)
sys.modules["embed"] = Names(counter=lambda: print("counter") or 0)
sys.modules["platform"] = Names(
    fopen=fopen, shell=shell, window=Names(transfer=Names()),
    run_main=lambda config, **places: print("run_main"),
)
"""


def run_python(source, folder):
    return subprocess.run(
        [sys.executable, "-c", source], cwd=folder, capture_output=True, text=True
    )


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
    assert tab.page.evaluate("gamePage.takeInputs()") == '[["link","CODE"]]'
    assert tab.problems == []


@pytest.mark.parametrize(
    "name", ["0.9.3/cpythonrc.py", "index-0.9.3-cp312.json", "cp312/pygame_ce-2.5.7.whl#"]
)
def test_a_file_that_the_loader_fails_to_get_gives_a_message_and_retry(tab, name):
    stand_in_for_loader(tab, f"fetch(new URL('../{name}', config.cdn).href).catch(() => {{}})")
    tab.visit()
    expect(tab.page.locator("#message")).to_contain_text("could not be loaded")


def test_the_loaders_alert_at_a_failed_main_wasm_becomes_our_message(tab):
    stand_in_for_loader(
        tab,
        """window.onerror = (message) => alert(message);
        fetch(`${config.cdn}cpython312/main.wasm`).catch(() => setTimeout(() => abort()));""",
    )
    alerts = []
    tab.page.on("dialog", alerts.append)
    tab.visit()
    expect(tab.page.locator("#message")).to_contain_text("could not be loaded")
    assert alerts == []


def test_what_the_loader_asks_of_its_test_server_goes_to_its_cdn(tab):
    """The tab blocks the request, wherever it goes."""
    stand_in_for_loader(tab, "fetch('http://localhost:8000/cdn/cp312/pygame_ce.whl')")
    tab.visit()
    tab.page.wait_for_selector("#retry")
    assert tab.outside_requests == [
        tab.page.evaluate("config.cdn").replace("0.9.3/", "cp312/pygame_ce.whl")
    ]


def test_the_loaders_percentages_fill_the_bar_and_it_does_not_empty(tab):
    stand_in_for_loader(tab, NOTE_ADDRESS)
    tab.visit()
    tab.page.wait_for_load_state()
    for fields in {"value": 40}, {"value": None, "max": None, "hidden": True}:
        tab.page.evaluate("(fields) => void Object.assign(window.progress, fields)", fields)
        expect(tab.page.get_by_role("progressbar")).to_have_js_property("position", 0.4)


def test_text_that_arrives_as_latin_1_is_announced_whole(tab):
    stand_in_for_loader(tab, "")
    tab.visit()
    tab.page.wait_for_load_state()
    tab.page.evaluate("(text) => gamePage.announce(text)", "勝利 · A".encode().decode("latin-1"))
    expect(tab.page.locator("#announcement")).to_have_text("勝利 · A")


def test_the_page_starts_its_painter(tab):
    stand_in_for_loader(tab, "")
    tab.visit()
    tab.page.wait_for_load_state()
    red = base64.b64encode(bytes([255, 0, 0, 255])).decode()
    pictures, boxes, transform, points = (1, 1), (1, 0, 0, 4, 4), (1, 1, 0, 0), (1, 0, 0)
    numbers = struct.pack("16f", *pictures, SPRITE, 1, *boxes, *transform, *points)
    sprite = base64.b64encode(numbers).decode()
    with tab.page.expect_worker():
        tab.page.evaluate("void gamePage.start()")
    tab.page.evaluate(f"gamePage.painter.load(1, 1, 1, '{red}')")
    tab.page.evaluate(f"gamePage.painter.show(4, 4, '{sprite}')")
    assert canvas_picture(tab.page, tab.frame).getcolors() == [(16, (255, 0, 0))]


def test_a_browser_that_cannot_paint_in_a_worker_is_told_so(tab):
    stand_in_for_loader(tab, "")
    tab.context.add_init_script("delete window.OffscreenCanvas")
    tab.visit()
    expect(tab.page.locator("#message")).to_have_text(strings("en")["page.old_browser"])


def test_the_boot_script_opens_an_archive_that_itch_io_has_decompressed(tab, tmp_path):
    stand_in_for_loader(tab, "")
    tab.server.encodes_gzip = True
    tab.visit()
    boot = tab.page.text_content("#site").replace("/data/data", tmp_path.as_posix())
    received = tab.page.evaluate(FETCH_BYTES, re.search(r'fopen\("(.*?)"', boot)[1])
    (tmp_path / "received").write_bytes(base64.b64decode(received))
    assert (tmp_path / "received").read_bytes()[257:262] == b"ustar"

    calls = run_python(PYGBAG_STAND_IN + boot, tmp_path).stdout.split()
    assert calls == ["fopen", "run_main", "counter", "start_toplevel", "source"]
    assert tab.page.is_hidden("#retry")

    # pygbag prints an error in main.py and goes on, so main.py has to tell the page itself.
    game = tmp_path / "two-body-dodge" / "assets"
    (game / "js.py").write_text("class gamePage: showFailure = lambda: print('failure')")
    (game / "pygame.py").write_text("raise ImportError")
    assert run_python((game / "main.py").read_text(), game).stdout == "failure\n"


def test_the_host_also_draws_and_waits_in_pygbags_way(new_tab):
    """On Pyodide, with the page claiming to be pygbag's."""
    tab = new_tab()
    html = (tab.server.folder / "index.html").read_text("utf-8")
    html = html.replace('"standalone": true', '"standalone": false')
    tab.page.route(tab.server.url, lambda route: route.fulfill(body=html, content_type="text/html"))
    tab.visit()
    tab.wait_for_screen("title")
    wait_until(
        lambda: theme.YELLOW in {colour for _, colour in tab.screenshot().getcolors(1 << 24)}
    )
    assert tab.problems == []
