"""Reload, Back and links, in the browser's real history."""

from game.formats import bundled, codes
from tests.browser.player import Player
from tests.browser.test_phone import SET_HIDDEN
from tests.formats.test_samples import SAMPLES

DEVICE = {"viewport": (640, 400)}
REPLAY = (SAMPLES / "run-1.replay").read_text().strip()

BACK = """() => new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    history.back();
})"""
RESTORE = """([local, session]) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    Object.defineProperty(document, "wasDiscarded", { value: true });
}"""


def go_back(player):
    player.page.evaluate(BACK)
    player.frames()
    if player.screen != "title":
        player.page.wait_for_function("history.state > 0", polling=20)
    return player.screen


def test_back_closes_the_pages_own_dialog_first(player):
    player.tap("lab", "open", "paste")
    assert player.page.is_visible("#paste-dialog")
    assert go_back(player) == "lab"
    assert player.page.is_hidden("#paste-dialog")


def test_back_in_a_run_asks_every_time_and_adds_nothing_to_the_history(player):
    player.press("Enter")
    length = player.page.evaluate("history.length")
    assert [go_back(player) for _ in range(3)] == ["leave", "level", "leave"]
    assert player.page.evaluate("history.length") == length


def test_a_link_opens_though_the_keypad_is_up(player):
    player.tap("observe", "m1")
    code = codes.encode(codes.SetUp(bundled.scene("comet"), dodge=True))
    player.follow_link(f"{player.tab.server.url}#{code}")
    assert player.screen == "custom"
    assert go_back(player) == "title"


def test_a_link_that_is_refused_closes_the_pages_dialog_and_leaves_the_bookmark(player):
    player.tap("lab", "open", "paste")
    player.follow_link(player.tab.server.url + "#nonsense")
    assert (player.screen, player.page.is_hidden("#paste-dialog")) == ("message", True)
    assert player.page.evaluate("Object.values(sessionStorage)") == ["lab"]


def test_a_tab_that_is_hidden_in_mid_edit_and_then_discarded_opens_that_edit(player, new_tab):
    """A hidden tab gets no frames. A discarded one is loaded afresh, with its storage."""
    player.tap("observe")
    before = player.value("back().shared().scene.world.balls[0].y")
    player.keyboard.down("ArrowUp")
    player.wait(0.2)
    after = player.value("back().shared().scene.world.balls[0].y")
    player.page.evaluate(SET_HIDDEN, True)
    storages = player.page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
    player.page.evaluate(SET_HIDDEN, False)
    player.keyboard.up("ArrowUp")

    tab = new_tab(init_script=f"({RESTORE})({storages})", **DEVICE)
    tab.visit()
    restored = Player(tab)
    assert restored.screen == "observe"
    assert restored.value("back().shared().scene.world.balls[0].y") == after != before


def test_a_link_outlasts_reloads_while_loading_and_watching_and_back_then_leaves(new_tab):
    tab = new_tab(**DEVICE)
    tab.page.goto(tab.server.url + "licences.txt")
    tab.visit(f"#{REPLAY}")
    tab.page.wait_for_function("!location.hash", polling=20)
    assert tab.screen is None
    tab.page.reload(wait_until="commit")
    player = Player(tab)
    opened = player.screen
    assert player.value("back().shared() == codes.decode(" + repr(REPLAY) + ")")

    tab.page.reload(wait_until="commit")
    player.wait_for_boot()
    assert player.screen == opened
    assert go_back(player) == "title"
    tab.page.evaluate("history.back()")
    tab.page.wait_for_url("**/licences.txt")
