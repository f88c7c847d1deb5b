from math import sqrt

import pytest

from game.formats import codes
from game.play.events import Hit
from game.play.playback import verify
from game.play.ship import Steer
from game.ui.toolkit.inputs import Key, Pointer
from game.ui.toolkit.widgets import Button
from tests.ui.player import FakeHost, Player


def in_campaign(**settings):
    player = Player(size=(390, 844))
    player.session.change_settings(**settings)
    player.tap("campaign")
    player.start_playing()
    return player


def travel(player, ticks=4):
    """The ship's movement in each 1/60 s, over the next few ticks."""
    dodge = player.back.run.dodge
    (x, y), start = dodge.ship, dodge.ticks
    while dodge.ticks < start + ticks:
        player.app.frame(1 / 120)
    frames = ticks / player.back.player.pacer.rate
    return pytest.approx(((dodge.ship[0] - x) / frames, (dodge.ship[1] - y) / frames), abs=1e-9)


@pytest.mark.parametrize(
    ("keys", "stride"),
    [
        (["ArrowUp"], (0, 4)),
        (["KeyA"], (-4, 0)),
        (["KeyS", "ArrowRight"], (4 / sqrt(2), -4 / sqrt(2))),
        (["ShiftRight", "KeyD"], (2, 0)),
        (["ArrowLeft", "KeyD"], (0, 0)),
        (["PadShoulder", "PadDown"], (0, -2)),
    ],
)
def test_keys_steer(keys, stride):
    player = in_campaign()
    player.send(*(Key(key, True) for key in keys))
    assert travel(player) == stride


def test_a_tap_between_two_ticks_still_moves_the_ship():
    player = in_campaign()
    player.press("ArrowUp")
    assert travel(player) == (0, 1)


def test_keyboard_off_leaves_the_arrows_to_the_page():
    player = in_campaign(keyboard=False)
    assert "ArrowDown" not in player.host.claimed
    player.send(Key("ArrowDown", True))
    assert travel(player) == (0, 0)
    player.tap("menu", "keyboard")
    assert "ArrowDown" in player.host.claimed


def test_two_thumbs_hold_slide_and_lift_independently():
    player = in_campaign()
    east, north, focus = (player.control(n).box.centre for n in ("arrow-e", "arrow-n", "focus"))
    player.point("down", east, pointer=1)
    player.point("down", focus, pointer=2)
    assert travel(player) == (2, 0)
    player.point("up", focus, pointer=2)
    player.point("move", north, pointer=1)
    assert travel(player) == (0, 4)
    player.point("move", (5, 300), pointer=1)
    assert travel(player) == (0, 0)


def test_dragging_moves_the_ship_as_far_as_the_finger_without_jitter_and_replays_exactly():
    player = in_campaign()
    campaign = player.back.run
    x, y = campaign.dodge.ship
    points_to_a_unit = (390 - 12) / 404
    player.point("down", (200, 300))
    player.point("move", (200 + 21.3 * points_to_a_unit, 300 + 9.7 * points_to_a_unit))
    player.wait(0.4)
    assert campaign.dodge.ship == pytest.approx((x + 21.3, y - 9.7), abs=0.25)
    assert all(steer.x >= 0 >= steer.y for steer in campaign.inputs)
    assert set(campaign.inputs[10:]) == {Steer()}
    assert verify(codes.decode(codes.encode(campaign.replay()))) == campaign.result()


@pytest.mark.parametrize("key", ["KeyD", "PadRight"])
def test_the_arrows_fade_for_keys_and_come_back_for_a_pointer(key):
    player = in_campaign()

    def brightest():
        x, y, w, h = (round(n) for n in player.control("arrow-n").box)
        surface = player.host.surface
        return max(surface.get_at((x + i, y + h // 2))[0] for i in range(w))

    shown = brightest()
    player.press(key)
    player.wait(0.5, rate=10)
    assert brightest() < shown / 2
    player.send(Pointer(0, "move", 5, 5))
    assert brightest() == shown


def test_a_save_that_chose_dragging_still_has_no_arrows():
    player = in_campaign(drag_steering=True)
    assert [w.id for w in player.widgets() if isinstance(w, Button) and w.holds] == ["focus"]


def test_a_rebound_key_steers_and_a_taken_one_is_swapped():
    player = Player()
    player.tap("settings", "keys", "key-up")
    player.press("KeyI")
    player.tap("key-left")
    player.press("KeyD")
    player = Player(storage=player.host.storage)
    player.tap("campaign")
    player.start_playing()
    for key, stride in ("KeyI", (0, 1)), ("KeyW", (0, 0)), ("KeyD", (-1, 0)), ("KeyA", (1, 0)):
        player.press(key)
        assert travel(player) == stride


@pytest.mark.parametrize("taps", [[], ["settings"], ["lab"], ["campaign", "menu"]])
def test_a_gamepad_reaches_every_button_of_a_menu(taps):
    player = Player()
    player.tap(*taps)
    focus = player.app.dispatcher.focus
    player.press("PadDown")
    reached, frontier = {focus.id}, [focus.id]
    while frontier:
        start = frontier.pop()
        for key in "PadUp", "PadDown", "PadLeft", "PadRight":
            focus.id = start
            player.press(key)
            if focus.id not in reached:
                reached.add(focus.id)
                frontier.append(focus.id)
    assert reached == {w.id for w in player.widgets() if isinstance(w, Button)}


def test_tab_and_enter_work_the_buttons_where_arrows_are_taken():
    player = Player()
    player.tap("observe")
    while player.app.dispatcher.focus.id != "ball":
        player.press("Tab")
    player.press("Enter", "ArrowUp")
    assert [ball.y for ball in player.top.scene.world.balls] == [0, 1]


def test_a_button_shows_hover_press_and_focus_and_acts_only_if_released_on():
    player = Player()
    player.tap("settings")
    x, y = (c * player.app.display.page.zoom for c in player.control("sound").box.centre)
    pictures = set()
    for events in [], [Pointer(0, "move", x, y)], [Pointer(0, "down", x, y)]:
        player.send(*events)
        pictures.add(bytes(player.host.surface.get_buffer()))
    player.send(Pointer(0, "up", 1, 1), Key("Tab", True))
    pictures.add(bytes(player.host.surface.get_buffer()))
    assert len(pictures) == 4
    assert player.session.settings.sound


@pytest.mark.parametrize(
    ("system", "chosen", "shakes"), [(False, None, True), (True, None, False), (True, False, True)]
)
def test_reduced_motion_follows_the_system_until_chosen(system, chosen, shakes, monkeypatch):
    monkeypatch.setattr(FakeHost, "prefers_reduced_motion", system)
    player = in_campaign(reduced_motion=chosen)
    player.back.player.view.follow(Steer(), [Hit((0, 0), 0)])
    player.wait(1 / 60)
    red, _, blue, _ = player.host.surface.get_at((7, 250))
    assert (red > blue) == shakes
