"""What players of other browser games have reported. Each test is named for one symptom."""

import re

import pytest

from game.formats import codes
from game.play.arena import arena_world
from game.play.challenge import Replay
from game.play.modes.campaign import CAMPAIGN
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, Steer
from game.ui.graphics import theme
from game.ui.toolkit.strings import strings
from tests.browser.player import Player
from tests.play.layouts import ball
from tools.web.project import ASSETS

PHONE = (390, 844, 3)
DEVICE = {"viewport": PHONE[:2], "ratio": PHONE[2], "touch": True}
SMALL = (360, 560, 1)
"""Cheap to draw, for tests of many frames."""
EN = strings("en")
QUICK_DEFEAT = Scene(
    world=arena_world(ball(150, 60, 0, 2000, mass=1e6), ball(-150, 0, 0, 2000, mass=1e6)),
    time_scale=0.5,
    ship_start=(100, 0),
)
"""The blue ball runs up and down the edge of the ring, where the right arrow takes the ship."""

SHOW_FINALE = """
    from game.ui.screens.play.finale import FinaleScreen
    app.session.navigator.show(FinaleScreen(app.session))
"""

SHOW_CHECKING = """
    from game.ui.screens.play.dare import ReloadScreen
    checking = ReloadScreen(app.session, ["result"], [back().run.replay()])
    checking.update = lambda dt: True
    app.session.navigator.show(checking)
"""

AUDIO_REFUSED = {
    "absent": "delete window.AudioContext; delete window.webkitAudioContext;",
    "throws": "window.AudioContext = function () { throw new DOMException('refused'); };",
    "locked": """window.AudioContext = class extends AudioContext {
        constructor() { super(); this.suspend(); }
        get state() { return "suspended"; }
        resume() { return new Promise(() => {}); }
    };""",
}
STORAGE_FAULTS = {
    "denied": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); },
    });""",
    "full": """for (let size = 1 << 23; size; size >>= 1) {
        try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
    }""",
    "corrupt": """localStorage["two-body-dodge/player"] = '{"version": 1, "sett';""",
}


@pytest.fixture
def player(player):
    player.resize(*SMALL)
    return player


def start_playing(player):
    player.tap("campaign")
    player.wait_for_go()


def way_of_ship(player):
    """The signs of the ship's movement over a few ticks, once earlier input has been used."""
    player.tab.wait_frames()  # the browser holds back a finger's moves until its next frame
    player.frames(2, 1 / TICKS_PER_SECOND)
    before = player.ship
    player.frames(2, 1 / TICKS_PER_SECOND)
    return tuple((b > a) - (b < a) for a, b in zip(before, player.ship, strict=True))


@pytest.mark.parametrize(
    ("audio", "storage", "notice"),
    [
        ("absent", "denied", "save.unavailable"),
        ("throws", "full", "save.unavailable"),
        ("locked", "corrupt", "save.damaged"),
    ],
)
def test_never_starts_while_audio_is_locked_or_when_storage_throws(new_tab, audio, storage, notice):
    """Two symptoms at each start, as starts are slow."""
    tab = new_tab(viewport=SMALL[:2], init_script=AUDIO_REFUSED[audio] + STORAGE_FAULTS[storage])
    tab.visit()
    player = Player(tab)
    player.tap("settings", "volume-down", "close")
    assert EN[notice] in player.texts()
    start_playing(player)
    player.keyboard.down("ArrowUp")
    assert way_of_ship(player) == (0, 1)
    assert tab.problems == []


def test_black_screen_on_one_screen_only(player):
    seen = set()

    def look():
        colours = player.canvas().getcolors(1 << 24)
        bright = sum(count for count, colour in colours if max(colour) > 200)
        assert bright > 500, player.screen
        seen.add(player.screen)

    def visit(path):
        for control in path.split():
            player.tap(control)
            look()

    visit("help close open close settings keys close close")
    visit("observe presets close share close m1 close start options close reset")
    visit("menu modes custom more tab-set_up")
    visit("set-ups close name")
    player.page.get_by_role("button", name="Cancel").tap()
    visit("close menu modes close modes lab head-on-1-2 lab menu modes campaign")
    visit("menu title stay resume menu title leave")
    visit("campaign stage-1 menu modes endless play menu modes voyage leave play")
    player.tab.run(SHOW_CHECKING)
    player.frames()
    look()
    player.tab.run(SHOW_FINALE)
    player.frames()
    look()
    follow_dare(player, QUICK_DEFEAT)
    look()
    visit("play")
    player.keyboard.down("ArrowRight")
    player.wait_for_screen("result")
    player.keyboard.up("ArrowRight")
    look()
    visit("more watch")
    player.follow_link(player.tab.server.url + "#nonsense")
    look()
    player.tab.run("top().update = None")
    player.frames(2)
    look()
    assert "TypeError" in "".join(player.tab.problems)
    player.tab.problems.clear()
    player.press("Enter")
    assert player.screen == "title"

    sources = "".join(
        path.read_text("utf-8") for path in ASSETS.parent.glob("game/ui/screens/**/*.py")
    )
    names = set(re.findall(r'^    name = (?:\w+ = )*"([\w-]+)"', sources, re.MULTILINE))
    assert seen >= names >= {"title", "experiment"}


def test_missing_file_at_load(new_tab):
    tab = new_tab(init_script="window.openedWith = location.hash")
    tab.server.cut = "interpreter"
    tab.visit("#code")
    tab.page.wait_for_selector("#retry")
    assert tab.page.text_content("#message") == EN["page.failed"]

    tab.server.cut = None
    with tab.page.expect_event("load"):
        tab.page.click("#retry")
    tab.wait_for_screen()
    assert tab.page.evaluate("openedWith") == "#code"


def test_too_fast_at_144_hz(player):
    """A whole run, with a key held throughout, of a layout that soon ends it."""
    results, durations = [], []
    for rate in 30, 60, 144, 240:
        player.start_afresh()
        follow_dare(player, QUICK_DEFEAT)
        player.tap("play")
        player.keyboard.down("ArrowRight")
        player.wait_for_go()
        start = player.page.evaluate("frameTime()")
        player.wait_until("not back().player.playing", rate=rate)
        durations.append(player.page.evaluate("frameTime()") - start)
        results.append(player.value("asdict(back().run.result())"))
        player.keyboard.up("ArrowRight")
    assert results == [results[0]] * 4
    assert results[0]["outcome"] == "game over"
    assert durations == pytest.approx([results[0]["ticks"] / TICKS_PER_SECOND] * 4, abs=1 / 30)


def follow_dare(player, layout):
    """Offer to play `layout`, by way of a link to the shortest replay of it."""
    replay = Replay(CAMPAIGN.challenge([layout]), (Steer(),))
    player.follow_link(f"{player.tab.server.url}#{codes.encode(replay)}")
    player.wait_until("top().card")


@pytest.fixture(scope="module")
def embedded_player(new_shared_tab):
    tab = new_shared_tab(viewport=(1000, 700))
    tab.visit_embedded()
    return Player(tab)


@pytest.fixture
def embedded(embedded_player):
    embedded_player.page.evaluate("scrollTo(0, 0)")
    embedded_player.start_afresh()
    return embedded_player


def test_key_sticks_after_switching_window(embedded):
    start_playing(embedded)
    embedded.keyboard.down("ArrowLeft")
    assert way_of_ship(embedded) == (-1, 0)
    embedded.page.click("#outside")
    embedded.keyboard.up("ArrowLeft")
    embedded.frames()
    assert embedded.screen == "pause"
    embedded.tap("resume")
    embedded.wait_for_go()
    assert (embedded.screen, way_of_ship(embedded)) == ("campaign", (0, 0))


def test_keys_dead_in_an_embedded_frame(embedded):
    start_playing(embedded)
    embedded.page.click("#outside")
    embedded.press("w")
    assert embedded.page.input_value("#outside") == "w"
    embedded.page.mouse.click(5, 5)
    embedded.press("Enter")
    embedded.wait_for_go()
    embedded.keyboard.down("ArrowDown")
    assert way_of_ship(embedded) == (0, -1)
    embedded.keyboard.up("ArrowDown")


def test_keyboard_off_lets_the_arrows_scroll_the_page(embedded):
    def ball_y():
        return embedded.value("back().scene.world.balls[0].y")

    embedded.tap("observe")
    y = ball_y()
    embedded.press("ArrowDown")
    embedded.tab.wait_frames(10)
    assert (ball_y(), embedded.page.evaluate("scrollY")) == (y - 1, 0)
    embedded.tap("keyboard")
    embedded.press("ArrowDown")
    embedded.page.wait_for_function("scrollY > 0")
    assert ball_y() == y - 1
    embedded.tab.wait_frames(20)  # the scroll is animated


def test_one_tap_acts_twice(player):
    player.tap("settings", "volume-down", "sound")
    player.page.wait_for_timeout(400)  # a click made up from a touch may come 300 ms after it
    player.frames()
    assert [player.saved["settings"][name] for name in ("sound", "volume")] == [False, 60]


def test_cannot_steer_and_press_together(player):
    start_playing(player)
    tab = player.tab
    tab.finger_down(1, *player.place("arrow-e"))
    tab.finger_down(2, *player.place("focus"))
    for rate, change in (0.5, tab.wait_frames), (1, lambda: tab.finger_up(2)):
        change()
        assert way_of_ship(player) == (1, 0)
        assert player.value("back().player.pacer.rate") == rate
    tab.finger_move(1, *player.place("arrow-nw"))
    assert way_of_ship(player) == (-1, 1)
    tab.finger_move(1, 180, 200)
    assert way_of_ship(player) == (0, 0)
    tab.finger_up(1)

    tab.finger_down(1, *player.place("menu"))
    tab.finger_move(1, 180, 200)
    tab.finger_up(1)
    player.frames()
    assert player.screen == "campaign"


def test_no_keyboard_for_fields_on_phones(player):
    entries = {"m1": "2e7", "vx1": "−40", "vy1": "18", "m2": "3.5e6", "vx2": "9", "vy2": "−6"}
    player.tap("observe")
    for field, text in entries.items():
        if field == "m2":
            player.tap("ball")
        player.tap(field, *(f"key-{character}" for character in text), "ok")
    balls = player.value("[(b.mass, b.vx, b.vy) for b in back().scene.world.balls]")
    assert balls == [[2e7, -40, 18], [3.5e6, 9, -6]]

    player.tap("menu", "modes", "lab", "head-on-1-2", "tab-setup")
    fields = ["m1", "m2", "vx1", "vx2", "r1", "r2"]
    for field in fields:
        player.tap(field, "key-0", "key-.", "key-5", "ok")
    values = player.value("top().playback.scenario.values")
    assert [values[field] for field in fields] == [0.5] * len(fields)


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_blurred_or_does_not_resize(player, ratio):
    player.resize(390, 844, ratio)
    start_playing(player)
    player.resize(844, 390, ratio)
    assert player.screen == "pause"
    player.tap("resume")
    player.wait_for_go()
    player.tab.finger_down(1, *player.place("arrow-n"))
    assert way_of_ship(player) == (0, 1)
    player.tab.finger_up(1)
    player.tap("menu")
    assert player.canvas().size == (844 * ratio, 390 * ratio)

    # The one large yellow shape is Resume. It is found in the picture, and not by asking the game.
    shown = player.tab.screenshot()
    assert shown.tobytes() == player.canvas().tobytes()
    yellow = [i for i, colour in enumerate(shown.get_flattened_data()) if colour == theme.YELLOW]
    y, x = divmod(yellow[len(yellow) // 2], shown.width)
    player.page.touchscreen.tap(x / ratio, y / ratio)
    player.frames()
    assert player.screen == "campaign"
