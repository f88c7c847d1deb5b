"""The standalone page, from its first byte to the game's first frame."""

import ast
import io
import json
import re
import tarfile
import tomllib
import zlib
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from game.formats.saves import Saved, Settings, format_save
from tests.browser.player import Player
from tools.web.archive import pack
from tools.web.project import ASSETS
from tools.web.runtime import RECIPE, Runtime

EN, JA = (
    tomllib.loads((ASSETS / "languages" / name / "page.toml").read_text("utf-8"))["page"]
    for name in ("en", "ja")
)

BOXES_AT = """(milliseconds) => {
    for (const motion of document.getAnimations()) {
        motion.pause();
        motion.currentTime = milliseconds;
    }
    return [".blue.ball", ".red.ball", ".ship", "h1", "#how-to-play", "#message"]
        .map((part) => document.querySelector(part).getBoundingClientRect())
        .map((box) => [box.left, box.top, box.right, box.bottom]);
}"""


def held_tab(new_tab, **options):
    """A tab that stays on the cover."""
    tab = new_tab(moving_cover=True, **options)
    tab.server.held = "runtime"
    tab.visit()
    tab.page.wait_for_selector("#message:not(:empty)")
    return tab


def test_title_and_progress_show_while_loading_and_nothing_fails(new_tab):
    tab = new_tab(moving_cover=True)
    tab.server.held = "interpreter"
    tab.visit()
    tab.page.wait_for_function("document.querySelector('progress')?.value > 0.1")
    expect(tab.page.get_by_role("heading")).to_have_text("Two-Body Dodge")
    expect(tab.page.locator("#message")).to_have_text(EN["loading"])
    assert tab.page.evaluate("document.querySelector('progress').value") < 0.5
    expect(tab.page.get_by_text(EN["steer_by_keys"])).to_be_visible()
    expect(tab.page.get_by_text(EN["steer_by_touch"])).to_be_hidden()
    place = tab.page.locator(".blue.ball").bounding_box()
    tab.wait_frames(5)
    assert tab.page.locator(".blue.ball").bounding_box() != place
    assert tab.screen is None

    tab.server.release()
    tab.wait_for_screen("title")
    expect(tab.page.locator("#cover")).to_be_hidden()
    assert tab.page.title() == "Two-Body Dodge"
    assert tab.problems == tab.outside_requests == []
    assert len(set(tab.server.requested)) == len(tab.server.requested)


def test_what_comes_before_the_first_frame_is_at_most_5_6_mb(site):
    assert sum(path.stat().st_size for path in [site / "index.html", *site.glob("*.bin")]) <= 5.6e6


@pytest.mark.parametrize("viewport", [(320, 560), (390, 844), (667, 320), (1280, 720)])
def test_the_cover_fits_and_its_ship_keeps_to_the_lagrange_point(new_tab, viewport):
    tab = held_tab(new_tab, viewport=viewport, touch=True)
    expect(tab.page.get_by_text(EN["steer_by_touch"])).to_be_visible()
    for milliseconds in range(0, 4200, 300):
        boxes = tab.page.evaluate(BOXES_AT, milliseconds)
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= viewport[0] and 0 <= top < bottom <= viewport[1]
        blue, red, ship = (complex(box[0] + box[2], box[1] + box[3]) for box in boxes[:3])
        assert abs(ship - blue) == pytest.approx(abs(blue - red), rel=0.02)
        assert abs(ship - red) == pytest.approx(abs(blue - red), rel=0.02)


def test_the_cover_follows_the_saved_language_and_reduced_motion(new_tab):
    save = format_save(Saved(settings=Settings(language="ja", reduced_motion=True)))
    tab = held_tab(
        new_tab, init_script=f"localStorage['two-body-dodge/player'] = {json.dumps(save)}"
    )
    expect(tab.page.locator("#message")).to_have_text(JA["loading"])
    assert set(tab.page.evaluate("document.getAnimations().map((a) => a.playState)")) == {"paused"}


def test_a_stalled_download_offers_retry_and_may_still_finish(new_tab):
    tab = new_tab()
    tab.page.clock.install()
    tab.server.held = "two-body-dodge"
    tab.visit()
    tab.page.wait_for_function("window.python", polling=100)
    while tab.page.is_hidden("#retry"):
        tab.page.clock.fast_forward(16_000)
    expect(tab.page.locator("#message")).to_have_text(EN["stalled"])
    tab.server.release()
    tab.page.wait_for_selector("body[data-screen]", state="attached")
    expect(tab.page.locator("#cover")).to_be_hidden()


@pytest.mark.parametrize(
    "old",
    [
        {"init_script": "delete window.DecompressionStream"},
        {"init_script": "CSS.supports = (property, value) => !value.includes('dvh')"},
        {"user_agent": "Mozilla/5.0 (Linux; Android 7) Chrome/111.0.0.0 Mobile Safari/537.36"},
    ],
    ids=["no decompression", "no dvh", "Chrome 111"],
)
def test_a_browser_that_is_too_old_is_told_so_and_downloads_nothing(new_tab, old):
    tab = new_tab(locale="ja-JP", **old)
    tab.visit()
    expect(tab.page.locator("#message")).to_have_text(JA["old_browser"])
    expect(tab.page.locator("#message")).to_be_in_viewport()
    assert not any(path.endswith(".bin") for path in tab.server.requested)


@pytest.fixture(scope="module")
def tab(new_shared_tab):
    """The game, which starts once. Its frames come only when a test asks."""
    tab = new_shared_tab(viewport=(360, 560), init_script="navigator.audioSession = {}")
    tab.visit()
    return Player(tab).tab


def test_every_import_of_the_game_finds_its_module_and_the_library_finds_its_own(tab):
    with tarfile.open(fileobj=io.BytesIO(pack().archive)) as tar:
        trees = [ast.parse(tar.extractfile(m).read()) for m in tar if m.name.endswith(".py")]
    statements = {
        ast.unparse(node)
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level)
    }
    tab.run(f"for statement in {sorted(statements)!r}: exec(statement, {{}})")
    tab.run("import collections, time, traceback")
    assert tab.value("time.strptime('26 Dec', '%d %b').tm_yday") == 360
    assert tab.value("collections.Counter('abb').most_common(1)") == [["b", 2]]
    assert tab.value("(10**20_000 // 10**10_000).bit_length()") == 33220
    assert (
        tab.value("'é'.encode('utf-16').decode('utf-16').encode('utf-8-sig').hex()") == "efbbbfc3a9"
    )
    tab.run("""
        try:
            host.langauge
        except AttributeError:
            report = traceback.format_exc()
    """)
    assert "Did you mean: 'language'" in tab.value("report")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        *((name, "cut") for name in ("loader", "interpreter", "library", "two-body-dodge")),
        *((name, "missing") for name in ("glue", "interpreter", "pygame")),
        ("interpreter", "sign_in"),
    ],
)
def test_a_failed_download_is_explained_in_the_browsers_language(new_tab, name, fault):
    tab = new_tab(locale="ja-JP")
    setattr(tab.server, fault, name)
    tab.visit()
    tab.page.get_by_role("button", name=JA["retry"]).wait_for()
    expect(tab.page.locator("#message")).to_have_text(JA["failed"])


def test_an_iphones_silent_switch_is_obeyed(tab):
    assert tab.page.evaluate("navigator.audioSession.type") == "ambient"


def test_the_first_key_resumes_suspended_audio(tab):
    audio = "python._module.SDL2.audioContext"
    tab.page.evaluate(f"{audio}.suspend()")
    # SDL's timer would resume it too, in Chromium but not in Safari.
    tab.page.evaluate("clearInterval(python._module.SDL2.audio.silenceTimer)")
    tab.page.keyboard.press("KeyZ")
    tab.page.wait_for_function(f"{audio}.state === 'running'", polling=20)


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
    for words in "LLVM Exceptions", "Mersenne Twister", "HACL*", "Pierre Curto", "Eric Wendelin":
        assert words in licences


def test_the_licences_name_the_source_of_the_versions_that_ship(site, runtime_folder):
    licences = (site / "licences.txt").read_text("utf-8")
    pyodide = re.search(r"PYODIDE=(\S+)", RECIPE.read_text())[1]
    pygame = Runtime.open(runtime_folder).wheel.name.split("-")[1]
    assert f"pyodide/tree/{pyodide}\n" in licences
    assert f"pygame-ce/tree/{pygame}\n" in licences
    assert "hoodmane/hiwire\n" in licences
    with tarfile.open(site / re.search(rf"pygame-ce-{pygame}-\S+\.gz", licences)[0]) as source:
        assert {"pygame/src_c/base.c", "pygame/build-runtime.sh"} <= set(source.getnames())
    shipped = zlib.decompress(next(site.glob("runtime-pygame-*")).read_bytes())
    assert not any(name.endswith(".ttf") for name in ZipFile(io.BytesIO(shipped)).namelist())  # GPL
