"""The standalone site as an installed app: offline, and across a new build."""

import io
import shutil
import zlib
from zipfile import ZipFile

from tests.host.screen import wait_until
from tools.web.bytecode import Bytecode
from tools.web.output import write_folder
from tools.web.runtime import Runtime
from tools.web.site import standalone_site

IS_SETTLED = """async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return !found?.installing && !found?.waiting && found?.active?.state === "activated";
}"""
TRY_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing.state === "installing") await new Promise((done) => setTimeout(done, 20));
    return installing.state;
}"""
CACHED_URLS = """async () => {
    const urls = [];
    for (const name of await caches.keys()) {
        for (const request of await (await caches.open(name)).keys()) urls.push(request.url);
    }
    return urls;
}"""


def visit_and_keep(tab):
    """Visit, and wait until the service worker of that build has taken over."""
    tab.visit()
    tab.wait_for_screen("title")
    archive = game_file(tab.server.folder).name
    wait_until(lambda: any(archive in url for url in tab.page.evaluate(CACHED_URLS)), 90)
    wait_until(lambda: tab.page.evaluate(IS_SETTLED), 90)


def offline_tab(new_tab):
    return new_tab(offline_support=True, viewport=(360, 560))


def game_file(site):
    return next(site.glob("two-body-dodge-*"))


def next_build(site, runtime_folder):
    """The same game with one more file."""
    library, pygame = (next(site.glob(f"runtime-{name}-*")) for name in ("library", "pygame"))
    game = io.BytesIO(zlib.decompress(game_file(site).read_bytes()))
    with ZipFile(game, "a") as packed:
        packed.writestr("assets/second-build", "")
    unchanged = (zlib.decompress(file.read_bytes()) for file in (library, pygame))
    return standalone_site(Runtime.open(runtime_folder), Bytecode(*unchanged, game.getvalue()))


def is_second_build(tab):
    return tab.value("__import__('os').path.exists('/assets/second-build')")


def test_the_site_can_be_installed_and_plays_offline_or_behind_a_sign_in_page(new_tab):
    tab = offline_tab(new_tab)
    visit_and_keep(tab)
    devtools = tab.context.new_cdp_session(tab.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    tab.server.sign_in = "/"
    devtools.send("Network.clearBrowserCache")
    tab.visit()
    assert tab.page.wait_for_selector("h1", state="attached").text_content() == "Two-Body Dodge"
    tab.wait_for_screen("title")

    tab.server.stop()
    tab.problems.clear()
    tab.visit("index.html?from=home")
    tab.wait_for_screen("title")
    assert tab.problems == []


def test_a_new_build_replaces_the_old_whole_and_keeps_saves(
    new_tab, site, runtime_folder, tmp_path
):
    tab = offline_tab(new_tab)
    tab.server.folder = shutil.copytree(site, tmp_path / "web")
    visit_and_keep(tab)
    tab.run("host.storage.write('note', 'kept')")
    tab.page.evaluate("caches.open('another game')")
    old_archive = game_file(site).name
    write_folder(next_build(site, runtime_folder), tab.server.folder)

    # An update that breaks off leaves the old build playable.
    tab.server.cut = "two-body-dodge"
    tab.visit()
    tab.page.wait_for_selector("#retry")
    # Nor does a sign-in page get kept in place of one of its files.
    tab.server.cut, tab.server.sign_in = None, "two-body-dodge"
    tab.devtools.send("Network.clearBrowserCache")
    assert tab.page.evaluate(TRY_UPDATE) == "redundant"
    tab.server.sign_in, tab.server.missing = None, "/"
    tab.visit()
    tab.wait_for_screen("title")
    assert not is_second_build(tab)

    tab.server.missing = None
    tab.server.requested.clear()
    visit_and_keep(tab)
    assert is_second_build(tab)
    assert not any("runtime" in path for path in tab.server.requested)
    assert not any(old_archive in url for url in tab.page.evaluate(CACHED_URLS))
    assert "another game" in tab.page.evaluate("caches.keys()")

    tab.server.stop()
    tab.visit()
    tab.wait_for_screen("title")
    assert is_second_build(tab)
    assert tab.value("host.storage.read('note')") == "kept"
