"""A press does what it was aimed at, and keys count for as long as they are down."""

import json
from random import Random

import pytest

from game.formats import saves
from game.ui.toolkit.actions import REBINDABLE, Action, chosen_keys, rebind
from game.ui.toolkit.inputs import FocusLost, Key, KeyHeld, Pointer
from game.ui.toolkit.widgets import Button, Picture
from tests.ui.player import MemoryStorage, Player
from tests.ui.test_controls import in_campaign, travel
from tests.ui.test_layout import overlap


def centre(player, name):
    return player.control(name).box.centre


def button_at(player, place):
    return next(w for w in player.widgets() if isinstance(w, Button) and w.box.contains(*place))


def spy_on_presses(player):
    pressed, press = [], player.app.dispatcher.pointers._press
    player.app.dispatcher.pointers._press = lambda b: (pressed.append(b.id), press(b))
    return pressed


@pytest.mark.parametrize("interval", [0.05, 0.2, 0.4])
@pytest.mark.parametrize(
    "taps",
    [
        ["observe", "m1"],
        ["observe", "m1", "ok"],
        ["observe", "presets", "comet"],
        ["settings", "keys"],
        ["observe", "menu", "resume"],
    ],
    ids=" ".join,
)
def test_a_double_tap_is_one_action(taps, interval):
    once, twice = Player(size=(390, 720)), Player(size=(390, 720))
    once.tap(*taps)
    twice.tap(*taps[:-1])
    pressed = spy_on_presses(twice)
    twice.tap_blindly(centre(twice, taps[-1]), interval=interval)
    assert pressed == taps[-1:]
    assert (twice.host.screen, twice.back.shared()) == (once.host.screen, once.back.shared())


def test_quick_taps_on_one_button_all_count():
    player = Player()
    player.tap("settings")
    volume = player.session.settings.volume
    player.tap_blindly(centre(player, "volume-down"), times=4, interval=0.05)
    assert player.session.settings.volume == volume - 40


def test_a_quick_player_is_not_held_up():
    player = Player()
    player.wait(0.3)
    for name in "settings", "close", "help":
        player.rush(*(Pointer(0, phase, *on_page(player, name)) for phase in ("down", "up")))
        player.wait(0.3)
    assert player.host.screen == "help"


def on_page(player, name):
    return [part * player.app.display.page.zoom for part in centre(player, name)]


def about_to_lose(size=(390, 664)):
    player = Player(size=size)
    player.tap("campaign")
    player.start_playing()
    player.wait_for(lambda: not player.back.player.playing)
    return player


def test_tapping_an_arrow_through_game_over_leaves_the_result_until_the_player_pauses():
    player = about_to_lose()
    place, pressed = centre(player, "arrow-ne"), spy_on_presses(player)
    player.tap_blindly(place, times=12, interval=0.45)
    assert (player.host.screen, pressed) == ("result", [])
    beneath = button_at(player, place).id
    player.wait(0.2)
    player.rush(*(Pointer(0, phase, *on_page(player, beneath)) for phase in ("down", "up")))
    assert pressed == [beneath]


def test_strokes_that_go_on_through_game_over_press_nothing():
    player = about_to_lose()
    pressed = spy_on_presses(player)
    for finger in range(10):
        for y in 300, 380:
            player.rush(Pointer(finger, "down", 150, y, True), Pointer(finger, "up", 180, y, True))
            player.wait(0.3, rate=10)
    assert (player.host.screen, pressed) == ("result", [])


def test_tapping_where_retry_will_be_is_not_taken_for_steering():
    seen, player = about_to_lose(), about_to_lose()
    seen.wait_for(lambda: seen.host.screen == "result")
    pressed = spy_on_presses(player)
    player.tap_blindly(centre(seen, "retry"), times=14, interval=0.3)
    assert pressed == ["retry"]


def test_arrow_keys_tapped_through_game_over_leave_enter_on_retry_which_acts_at_once():
    player = about_to_lose()
    for _ in range(20):
        player.rush(Key("ArrowDown", True), Key("ArrowDown", False))
        player.wait(0.2, rate=10)
    assert player.host.screen == "result"
    player.rush(Key("Enter", True))
    assert player.host.screen == "campaign"


def test_a_key_pressed_in_the_menu_and_kept_down_steers():
    player = in_campaign()
    player.press("Escape")
    player.send(Key("ArrowRight", True), Key("ArrowUp", True), Key("ArrowUp", False))
    player.press("Escape")
    player.start_playing()
    assert travel(player) == (4, 0)


def test_shift_held_through_the_menu_still_halves_the_speed():
    player = in_campaign()
    player.send(Key("ShiftLeft", True))
    player.press("Escape", "ArrowDown", "Escape")
    player.start_playing()
    player.send(Key("ArrowRight", True))
    assert travel(player) == (2, 0)


@pytest.mark.parametrize("after", [[], [KeyHeld("KeyD"), KeyHeld("Enter")]], ids=["pad", "keys"])
def test_what_is_still_down_after_a_visit_to_another_window_steers(after):
    player = in_campaign()
    player.send(Key("KeyD" if after else "PadRight", True), FocusLost(), *after)
    assert player.host.screen == "pause"
    player.press("Escape")
    player.start_playing()
    assert travel(player) == (4, 0)


@pytest.mark.parametrize("taps", [["title"], ["settings"], ["help"]], ids=str)
def test_r_does_not_restart_a_run_behind_a_question_or_another_dialog(taps):
    player = in_campaign()
    player.wait(0.2)
    player.tap("menu", *taps)
    dialog, campaign = player.top, player.back.run
    player.press("KeyR")
    assert (player.top, player.back.run) == (dialog, campaign)


def test_rotating_with_a_finger_down_ends_the_drag_and_pauses():
    player = in_campaign()
    ship = player.back.run.dodge.ship
    player.send(Pointer(1, "down", 200, 300, touch=True))
    player.host.size = 844, 390
    player.send(Pointer(1, "move", 300, 200, touch=True))
    assert player.host.screen == "pause"
    player.press("Escape")
    player.start_playing()
    player.send(Pointer(1, "move", 320, 200, touch=True))
    player.wait(0.1)
    assert player.back.run.dodge.ship == ship


def rebinding(action):
    player = Player()
    player.tap("settings", "keys", f"key-{action}")
    return player


def test_taking_the_mute_key_gives_mute_another_and_says_so():
    player = rebinding("retry")
    player.press("KeyM")
    assert "Retry is now M. Mute is now R." in player.texts()
    player.press("KeyR")
    assert not player.session.settings.sound


@pytest.mark.parametrize("key", ["ControlLeft", "MetaRight", "F5", "Tab", "ArrowUp"])
def test_a_key_that_cannot_be_bound_ends_the_wait_with_a_message(key):
    player = rebinding("up")
    player.press(key, "KeyI")
    assert player.session.settings.keys == {}
    assert any("nothing has changed" in text for text in player.texts())


def test_defaults_ends_the_wait_for_a_key():
    player = rebinding("up")
    player.tap("defaults")
    player.press("KeyI")
    assert player.session.settings.keys == {}


def test_a_released_save_that_took_the_mute_key_keeps_its_choice():
    keys = chosen_keys({"retry": "KeyM"})
    assert (keys[Action.RETRY], keys[Action.MUTE]) == ("KeyM", "KeyR")


def test_a_save_with_a_key_that_does_not_exist_shows_the_default():
    save = json.loads(saves.format_save(saves.Saved()))
    save["settings"]["keys"] = {"up": "\x00"}
    player = Player(storage=MemoryStorage({saves.NAME: json.dumps(save)}))
    player.tap("settings", "keys")
    assert player.control("key-up").text == "W"


def test_any_rebinding_gives_the_key_asked_for_and_leaves_each_action_its_own():
    rng, rebound = Random(1), {}
    for _ in range(500):
        action, key = rng.choice(list(REBINDABLE)), f"Key{rng.choice('WASDPRBMHIJKL')}"
        before, rebound = chosen_keys(rebound), rebind(rebound, action, key)
        keys = chosen_keys(rebound)
        assert keys[action] == key
        assert len(set(keys.values())) == len(REBINDABLE)
        assert all(keys[a] == used for a, used in before.items() if a != action and used != key)


@pytest.mark.parametrize("taps", [[], ["campaign"]], ids=["menu", "stage"])
def test_with_the_keyboard_off_an_arrow_says_why_it_does_nothing(taps):
    player = Player()
    player.session.change_settings(keyboard=False)
    player.tap(*taps)
    player.press("ArrowDown")
    assert "Keyboard is Off. Turn it on in Settings." in player.texts()


@pytest.mark.parametrize("size", [(360, 560), (390, 844), (640, 360), (1120, 680)], ids=str)
@pytest.mark.parametrize("taps", [["campaign"], ["custom", "start"]], ids=" ".join)
def test_a_message_keeps_off_the_arena_and_on_the_page(taps, size):
    player = Player(size=size)
    player.tap(*taps)
    player.press("KeyM")
    page, layers = player.app.display.page.box, [widget for widget, _ in player.app.layers()]
    arena = next(w.box for w in layers if isinstance(w, Picture) and w.box != page)
    plate, label = layers[-2:]
    assert label.text == "Sound: Off"
    assert not overlap(plate.box, arena)
    x, y, w, h = plate.box
    assert page.contains(x, y)
    assert page.contains(x + w, y + h)
