"""Careless fingers and keys, as the browser really reports them."""

import time

import pytest

from game.formats.codes import decode
from tests.browser.player import Player

PHONE = (390, 720, 1)
DEVICE = {"viewport": PHONE[:2], "touch": True}


@pytest.fixture
def player(player):
    player.resize(*PHONE)
    return player


def test_a_double_tap_on_the_keypads_ok_changes_nothing_beneath(player):
    player.tap("observe", "m1")
    before, place = player.value("back().shared()"), player.place("ok")
    for _ in range(2):
        player.page.touchscreen.tap(*place)
        player.frames(3, 0.1)
    assert (player.screen, player.value("back().shared()")) == ("observe", before)


def test_a_double_tap_on_the_pages_own_dialog_does_not_reach_the_game(player):
    player.tab.run("host.ask_to_paste()")
    box = player.page.get_by_role("button", name="Cancel").bounding_box()
    place, start = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left"}, time.time()
    for delay in 0, 0.2:  # stamped, as the test may be slower than a finger
        player.tab.run("host.poll()")
        for kind in "mousePressed", "mouseReleased":
            event = place | {"type": kind, "clickCount": 1, "timestamp": start + delay}
            player.tab.devtools.send("Input.dispatchMouseEvent", event)
        assert player.page.is_hidden("#paste-dialog")
    phases = player.value("[getattr(event, 'phase', None) for event in host.poll()]")
    assert ("up" in phases, "down" in phases) == (True, False)


def test_a_gamepads_b_closes_the_pages_own_dialog_and_nothing_else(player):
    player.tap("lab", "open", "paste")
    player.tab.hold_gamepad(buttons=[1])
    player.frames(2)
    player.tab.unplug_gamepad()
    assert (player.screen, player.page.is_hidden("#paste-dialog")) == ("lab", True)


def test_an_edit_is_stored_before_the_next_frame(player):
    player.tap("observe", "m1")
    player.keyboard.type("777\n")
    player.frames()
    assert decode(player.saved["setups"][""]).scene.world.balls[0].mass == 777


def test_turning_the_phone_with_a_finger_on_a_ball_leaves_the_ball(player):
    player.tap("observe")
    x, y, side, _ = player.boxes()["arena"]
    ball = player.value("back().shared().scene.world.balls[0].x")
    player.tab.finger_down(1, x + side * (0.5 + ball / 404), y + side / 2)
    player.tab.finger_move(1, x + side * 0.3, y + side * 0.3)
    player.tab.wait_frames()
    player.frames()
    dragged = player.value("back().shared()")
    assert player.value("back().shared().scene.world.balls[0].x") != ball

    player.tab.resize(720, 390, 1)
    player.tab.finger_move(1, 300, 100)
    player.tab.finger_up(1)
    player.frames(2)
    assert player.value("back().shared()") == dragged


def test_ctrl_cannot_be_bound_and_the_game_says_so(player):
    player.tap("settings", "keys", "key-up")
    player.press("Control")
    assert "nothing has changed" in player.announcement


def test_with_the_keyboard_off_arrows_scroll_the_page_from_a_menu_and_a_stage(new_tab):
    tab = new_tab(viewport=(1000, 700))
    tab.visit_embedded()
    player = Player(tab)
    player.tap("settings", "keyboard")
    for screen in "settings", "level":
        assert player.screen == screen
        tab.page.evaluate("scrollTo(0, 0)")
        player.press("ArrowDown")
        tab.page.wait_for_function("scrollY > 0", timeout=10_000)
        assert "Keyboard is Off" in player.announcement
        tab.wait_frames(20)  # the scroll is animated
        player.press("Escape", "Enter")
