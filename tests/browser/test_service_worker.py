"""Which page a returning visitor gets. A small page stands in for the game, which starts slowly."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.harness import Tab
from tests.browser.test_offline import IS_SETTLED
from tests.browser.web_server import WebServer
from tests.host.screen import wait_until
from tools.web.chromium import QUIET_FLAGS, find_chromium
from tools.web.page import fill, render_service_worker, script_literal
from tools.web.site import marked, short_hash

GAME = """<!doctype html><link rel="icon" href="data:,"><h1>Game</h1><script>
    updated = navigator.serviceWorker.register("service-worker.js").then((it) => it.update());
</script>"""
OTHER = '<!doctype html><link rel="icon" href="data:,"><h1>Other</h1>'
BUILD = short_hash(GAME.encode())
WORKER = render_service_worker(BUILD, [])
RELEASED_WORKER = fill(
    (Path(__file__).parent / "samples/174a81f/service-worker.js").read_text("utf-8"),
    build=script_literal({"id": BUILD, "files": []}),
)
LEFT_BEHIND = """async () =>
    (await caches.keys()).length + (await navigator.serviceWorker.getRegistrations()).length"""


@pytest.fixture
def visited(browser, tmp_path):
    """Makes a tab that has been to the game, and holds `worker`."""
    tabs = []

    def visited(worker=WORKER, browser=browser, certificate=None):
        (tmp_path / "index.html").write_bytes(marked(GAME))
        (tmp_path / "service-worker.js").write_text(worker, "utf-8")
        tabs.append(tab := Tab(browser, WebServer(tmp_path, certificate), offline_support=True))
        assert heading(tab) == "Game"
        wait_for_worker(tab)
        return tab

    yield visited
    for tab in tabs:
        tab.close()
        tab.server.stop()


def heading(tab):
    tab.page.goto(tab.server.url)
    return tab.page.text_content("h1")


def wait_for_worker(tab):
    tab.page.evaluate("updated.then(() => {})")
    wait_until(lambda: tab.page.evaluate(IS_SETTLED))


def publish(tab, folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    tab.server.folder, tab.server.revalidates = folder, False


@pytest.mark.parametrize("beside", [{}, {"service-worker.js": WORKER}], ids=["alone", "on top"])
def test_another_page_replaces_the_game_at_the_next_visit(visited, tmp_path, beside):
    tab = visited()
    publish(tab, tmp_path / "new", {"index.html": OTHER} | beside)
    assert heading(tab) == "Other"
    wait_until(lambda: tab.page.evaluate(LEFT_BEHIND) == 0)


@pytest.mark.parametrize("status", [200, 302, 511])
def test_a_sign_in_page_and_then_a_lost_network_get_the_kept_game(visited, status):
    tab = visited()
    tab.server.sign_in, tab.server.sign_in_status = "/", status
    assert heading(tab) == "Game"
    tab.server.stop()
    assert heading(tab) == "Game"


def test_over_https_a_site_that_answers_everything_with_its_page_is_shown(
    visited, browser, tmp_path
):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not on PATH")
    pem = tmp_path / "test.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    subprocess.run([*request.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    flags = [*QUIET_FLAGS, "--ignore-certificate-errors"]
    trusting = browser.browser_type.launch(executable_path=find_chromium(), args=flags)
    tab = visited(browser=trusting, certificate=pem)
    tab.server.sign_in = "/"
    assert heading(tab) == "Sign in to this network"
    tab.server.stop()
    assert heading(tab) == "Game"


def test_the_released_worker_gives_way_to_another_page_that_has_todays_beside_it(visited, tmp_path):
    tab = visited(RELEASED_WORKER)
    publish(tab, tmp_path / "new", {"index.html": OTHER, "service-worker.js": WORKER})
    assert heading(tab) == "Game"
    wait_for_worker(tab)
    assert heading(tab) == "Other"
    wait_until(lambda: tab.page.evaluate(LEFT_BEHIND) == 0)


@pytest.mark.parametrize("worker", [WORKER, RELEASED_WORKER], ids=["today's", "released"])
def test_the_pygbag_build_replaces_the_standalone_one(visited, pygbag_site, worker):
    tab = visited(worker)
    tab.page.route("**/pythons.js", lambda route: route.abort())
    tab.server.folder, tab.server.revalidates = pygbag_site, False
    assert heading(tab) == "Two-Body Dodge"
    wait_until(lambda: tab.page.evaluate(LEFT_BEHIND) == 0)
