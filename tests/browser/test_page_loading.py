"""The standalone page, from its first byte to the game's first frame."""

import tomllib
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tools.web.project import ASSETS

EN, JA = (
    tomllib.loads((ASSETS / "languages" / name).read_text("utf-8"))["page"]
    for name in ("en.toml", "ja.toml")
)

DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
});"""
REFUSE_AUDIO = {
    "absent": "delete window.AudioContext; delete window.webkitAudioContext;",
    "throws": "window.AudioContext = function () { throw new DOMException('refused'); };",
    "locked": """window.AudioContext = class extends AudioContext {
        constructor() { super(); this.suspend(); }
        get state() { return "suspended"; }
        resume() { return new Promise(() => {}); }
    };""",
}


def test_title_and_progress_show_while_loading_and_nothing_fails(new_tab):
    tab = new_tab()
    tab.server.held = "pyodide.asm.wasm"
    tab.visit()
    tab.page.wait_for_function("document.querySelector('progress')?.value > 0.1")
    expect(tab.page.get_by_role("heading")).to_have_text("Two-Body Dodge")
    expect(tab.page.locator("#message")).to_have_text(EN["loading"])
    assert tab.page.evaluate("document.querySelector('progress').value") < 0.5
    assert tab.screen is None

    tab.server.release()
    tab.wait_for_screen("title")
    expect(tab.page.locator("#cover")).to_be_hidden()
    assert tab.page.title() == "Two-Body Dodge"
    assert tab.problems == tab.outside_requests == []
    assert len(set(tab.server.requested)) == len(tab.server.requested)


@pytest.mark.parametrize("fault", ["cut", "missing"])
@pytest.mark.parametrize("name", [".mjs", ".asm.js", ".wasm", "library", ".whl", ".tar.gz"])
def test_a_failed_download_is_explained_in_the_browsers_language(new_tab, name, fault):
    tab = new_tab(locale="ja-JP")
    setattr(tab.server, fault, name)
    tab.visit()
    tab.page.get_by_role("button", name=JA["retry"]).wait_for()
    expect(tab.page.locator("#message")).to_have_text(JA["failed"])


def test_retry_starts_the_game_and_keeps_the_link(new_tab):
    tab = new_tab(init_script="window.openedWith = location.hash")
    tab.server.cut = ".wasm"
    tab.visit("#code")
    tab.page.wait_for_selector("#retry")
    tab.server.cut = None
    with tab.page.expect_event("load"):
        tab.page.click("#retry")
    tab.wait_for_screen()
    assert tab.page.evaluate("openedWith") == "#code"


def test_the_game_starts_with_storage_denied(open_game):
    tab = open_game(init_script=DENY_STORAGE)
    tab.page.keyboard.press("Enter")
    tab.wait_for_screen("campaign")
    with pytest.raises(Exception, match="OSError: SecurityError"):
        tab.run("host.storage.read('save')")


@pytest.mark.parametrize("refusal", REFUSE_AUDIO)
def test_the_game_plays_with_audio_refused(open_game, refusal):
    tab = open_game(init_script=REFUSE_AUDIO[refusal])
    tab.page.keyboard.press("Enter")
    tab.wait_for_screen("campaign")
    tab.wait_frames(10)
    assert tab.screen == "campaign"
    assert tab.problems == []


def test_the_first_key_resumes_suspended_audio(open_game):
    tab = open_game()
    audio = "python._module.SDL2.audioContext"
    tab.page.evaluate(f"{audio}.suspend()")
    # SDL's timer would resume it too, in Chromium but not in Safari.
    tab.page.evaluate("clearInterval(python._module.SDL2.audio.silenceTimer)")
    tab.page.keyboard.press("KeyZ")
    tab.page.wait_for_function(f"{audio}.state === 'running'")


def test_an_error_that_ends_the_game_is_not_a_frozen_canvas(open_game):
    tab = open_game()
    tab.run("host.next_frame = None")
    tab.page.wait_for_selector("#retry")
    expect(tab.page.locator("#message")).to_have_text(EN["crashed"])


def test_the_zip_is_the_site_and_has_the_licences(site):
    with ZipFile(f"{site}.zip") as packed:
        files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
        assert set(packed.namelist()) == files
        licences = packed.read("licences.txt").decode()
    for words in "Mozilla Public", "PYTHON SOFTWARE", "GNU LESSER", "Sam Lantinga", "FreeType":
        assert words in licences
