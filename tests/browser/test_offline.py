"""The standalone site as an installed app: offline, and across a new build."""

import io
import shutil
import tarfile

from tests.host.screen import wait_until
from tools.web.bytecode import Bytecode
from tools.web.output import write_folder
from tools.web.runtime import Runtime
from tools.web.site import standalone_site

IS_SETTLED = """async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return !found?.installing && !found?.waiting && found?.active?.state === "activated";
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
    archive = next(tab.server.folder.glob("*.tar.gz")).name
    wait_until(lambda: any(archive in url for url in tab.page.evaluate(CACHED_URLS)), 90)
    wait_until(lambda: tab.page.evaluate(IS_SETTLED), 90)


def offline_tab(new_tab):
    return new_tab(offline_support=True, viewport=(360, 560))


def next_build(site, runtime_folder):
    """The same game with one more file in its archive."""
    packed = io.BytesIO()
    with (
        tarfile.open(next(site.glob("*.tar.gz"))) as old,
        tarfile.open(fileobj=packed, mode="w:gz") as new,
    ):
        for member in old:
            new.addfile(member, old.extractfile(member))
        new.addfile(tarfile.TarInfo("assets/second-build"))
    library, caches = (next(site.glob(f"{n}-*")).read_bytes() for n in ("python-*", "bytecode"))
    return standalone_site(
        packed.getvalue(), Runtime.open(runtime_folder), Bytecode(library, caches)
    )


def is_second_build(tab):
    return tab.value("__import__('os').path.exists('/assets/second-build')")


def test_the_site_can_be_installed_and_plays_offline_after_one_visit(new_tab):
    tab = offline_tab(new_tab)
    visit_and_keep(tab)
    devtools = tab.context.new_cdp_session(tab.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    tab.server.stop()
    devtools.send("Network.clearBrowserCache")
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
    old_archive = next(site.glob("*.tar.gz")).name
    write_folder(next_build(site, runtime_folder), tab.server.folder)

    # An update that breaks off leaves the old build playable.
    tab.server.cut = ".tar.gz"
    tab.visit()
    tab.page.wait_for_selector("#retry")
    tab.server.cut, tab.server.missing = None, "/"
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
