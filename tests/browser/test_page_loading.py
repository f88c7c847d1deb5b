"""The standalone page, from its first byte to the game's first frame."""

import tomllib
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tools.web.project import ASSETS

EN, JA = (
    tomllib.loads((ASSETS / "languages" / name / "page.toml").read_text("utf-8"))["page"]
    for name in ("en", "ja")
)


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
