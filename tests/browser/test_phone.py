"""A Japanese phone that asks for reduced motion, and every size of screen."""

import pytest

from game.ui.toolkit.strings import languages, strings
from tools.web.project import ASSETS

DEVICE = {
    "viewport": (390, 844),
    "ratio": 3,
    "touch": True,
    "locale": "ja-JP",
    "reduced_motion": "reduce",
}
SIZES = [(360, 640, 2), (390, 844, 3), (844, 390, 3), (768, 1024, 2), (1920, 1080, 1)]

# The page has no pytest. The check needs nothing of it but its marks and `monkeypatch.setattr`.
IMPORT_LAYOUT_CHECK = """
    import sys
    from types import SimpleNamespace
    from game.ui.graphics import lettering

    mark = SimpleNamespace(parametrize=lambda *_, **__: lambda test: test, slow=lambda test: test)
    sys.modules["pytest"] = SimpleNamespace(mark=mark, param=lambda *case, marks: case)
    from tests.ui.test_layout import test_every_screen_fits

    def check_layout(size, language):
        fit = lettering.fit
        try:
            test_every_screen_fits(size, language, SimpleNamespace(setattr=setattr))
        finally:
            lettering.fit = fit
"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def player(player):
    player.resize(390, 844, 3)
    return player


def test_japanese_follows_the_browser_until_another_language_is_chosen(player):
    for language in "ja", "en":
        assert player.page.get_attribute("html", "lang") == language
        assert strings(language)["screen.campaign"] in player.texts()
        player.tap("settings")
        assert player.announcement == strings(language)["screen.settings"]
        player.tap("language", "close")


def test_reduced_motion_follows_the_browser_until_it_is_switched_off(player):
    def shakes_at_the_next_hit():
        lives = player.value("back().run.lives")
        player.wait_until(f"back().run.lives < {lives}")
        return player.value("back().player.view.world_view.effects._jolt > 0")

    player.resize(360, 560, 1)
    player.tap("campaign")
    player.wait_for_go()
    assert not shakes_at_the_next_hit()
    player.tap("menu", "settings", "reduced_motion", "close", "resume")
    assert shakes_at_the_next_hit()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_still_screen_fills_the_page_at_device_resolution_in_both_languages(player, size):
    width, height, ratio = size
    player.resize(*size)
    player.tap("settings")
    for _ in languages():
        player.tap("language")
        assert player.canvas().size == (width * ratio, height * ratio)
    assert player.page.locator("#canvas").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": width,
        "height": height,
    }


@pytest.fixture(scope="module")
def layout_check(shared_player):
    for path in ASSETS.parent.glob("tests/ui/*.py"):
        shared_player.page.evaluate(
            """([path, source]) => {
                python.FS.mkdirTree("/assets/tests/ui");
                python.FS.writeFile(path, source);
            }""",
            [f"/assets/tests/ui/{path.name}", path.read_text("utf-8")],
        )
    shared_player.tab.run(IMPORT_LAYOUT_CHECK)
    return lambda *arguments: shared_player.tab.run(f"check_layout(*{arguments!r})")


@pytest.mark.parametrize(("size", "language"), [((360, 640), "ja"), ((844, 390), "en")], ids=str)
def test_every_screen_fits_with_the_browsers_font_engine(layout_check, size, language):
    """At the narrowest and the lowest size. tests/ui has them all, with the desktop's engine."""
    layout_check(size, language)


def gesture(player, place, **options):
    x, y = place
    details = {"x": x, "y": y, "gestureSourceType": "touch"}
    player.tab.devtools.send("Input.synthesizeTapGesture", details | options)
    player.frames()


def test_a_long_press_selects_nothing(player):
    player.page.evaluate("""document.addEventListener(
        "contextmenu", (event) => (window.menuOpened = !event.defaultPrevented))""")
    gesture(player, (1, 1), duration=1200)
    gesture(player, player.place("help"), duration=1200)
    assert player.page.evaluate("[`${getSelection()}`, !!window.menuOpened]") == ["", False]
    assert player.screen == "help"


def test_a_double_tap_does_not_zoom(player):
    player.tap("settings")
    gesture(player, player.place("volume-down"), tapCount=2)
    player.page.wait_for_timeout(400)  # the zoom would be animated
    assert player.page.evaluate("visualViewport.scale") == 1
    assert player.saved["settings"]["volume"] == 50


def test_a_tab_hidden_for_minutes_comes_back_paused(player):
    """Playwright keeps its tabs visible, so the page is told otherwise, and gets no frames."""
    player.tap("campaign")
    player.wait_for_go()
    player.wait_until("back().run.dodge.ticks")
    before = player.value("back().run.result()")
    player.page.evaluate(SET_HIDDEN, True)
    player.page.evaluate(SET_HIDDEN, False)
    player.frames(1, seconds=10 * 60)
    player.wait(1)
    assert (player.screen, player.value("back().run.result()")) == ("pause", before)
