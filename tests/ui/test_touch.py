"""Steering with fingers, as hands really hold a phone."""

from random import Random

import pytest

from game.formats import codes
from game.play.playback import verify
from game.ui.toolkit.inputs import Key, Pointer
from game.ui.toolkit.trackpad import WOBBLE, Fingers
from game.ui.toolkit.widgets import Button
from tests.ui.player import Player
from tests.ui.test_controls import travel

POINTS_TO_A_UNIT = (390 - 12) / 404
PALM, THUMB = 1, 2


def in_play(size=(390, 760), **settings):
    player = Player(size=size)
    player.session.change_settings(**settings)
    player.tap("campaign")
    player.start_playing()
    return player


def stroke(player, finger, start, units, frames=10, wobbling=None):
    """To the right by `units` of the arena, with a finger that is down. Returns the ship's move."""
    before = player.back.run.dodge.ship
    for frame in range(1, frames + 1):
        x = start[0] + units * POINTS_TO_A_UNIT * frame / frames
        player.host.inputs.append(Pointer(finger, "move", x, start[1], touch=True))
        if wobbling:
            wobble = wobbling[0], wobbling[1] + frame % 3
            player.host.inputs.append(Pointer(PALM, "move", *wobble, touch=True))
        player.app.frame(1 / 60)
    player.wait(0.2)
    after = player.back.run.dodge.ship
    return pytest.approx((after[0] - before[0], after[1] - before[1]), abs=0.5)


def held_buttons(player):
    return {w.id for w in player.widgets() if isinstance(w, Button) and w.holds}


def test_the_moving_finger_steers_while_a_palm_rests_and_after_it_lifts():
    player = in_play()
    player.point("down", (20, 400), PALM)
    player.point("down", (200, 300), THUMB)
    assert stroke(player, THUMB, (200, 300), 30, frames=5) == (30, 0)
    there = 200 + 30 * POINTS_TO_A_UNIT, 300
    assert stroke(player, THUMB, there, -30, wobbling=(20, 400)) == (-30, 0)
    player.point("up", (20, 400), PALM)
    assert stroke(player, THUMB, (200, 300), 20) == (20, 0)


def test_two_thumbs_take_turns():
    player = in_play()
    player.point("down", (100, 300), 1)
    player.point("down", (250, 300), 2)
    assert stroke(player, 1, (100, 300), 25) == (25, 0)
    assert stroke(player, 2, (250, 300), -25) == (-25, 0)


def test_two_fingers_that_move_together_drag_as_far_as_one():
    rng = Random(1)
    for _ in range(50):
        fingers, speed, dragged = Fingers(), rng.uniform(1, 30), 0
        for frame in range(31):
            for finger in rng.sample([1, 2], 2):
                dragged += fingers.move(finger, (50 * finger + speed * frame, 0))[0]
            fingers.update(1 / 60)
        assert dragged == pytest.approx(30 * speed, abs=max(speed, 2 * WOBBLE) + 1e-9)


@pytest.mark.parametrize("finger_jumps", [0, -56], ids=["bar below", "bar above"])
def test_a_drag_goes_on_when_the_browsers_bar_changes_the_height(finger_jumps):
    player = in_play()
    player.point("down", (200, 300), THUMB)
    player.host.size = 390, 704
    player.point("move", (200, 300 + finger_jumps), THUMB)
    assert stroke(player, THUMB, (200, 300 + finger_jumps), 30) == (30, 0)
    assert player.top is player.back


def test_a_held_arrow_stays_held_when_the_height_changes():
    player = in_play()
    player.point("down", player.control("arrow-e").box.centre)
    player.host.size = 390, 740
    assert travel(player) == (4, 0)


def test_a_thumb_that_stayed_down_through_the_menu_steers():
    player = in_play()
    player.point("down", (200, 300), THUMB)
    player.press("Escape", "Escape")
    player.start_playing()
    player.point("move", (200, 300), THUMB)
    assert stroke(player, THUMB, (200, 300), 30) == (30, 0)


@pytest.mark.parametrize("folded", [False, True], ids=["arrows", "folded"])
def test_a_drag_under_focus_covers_sixty_units_in_half_a_second_and_replays(folded):
    player = in_play(drag_steering=folded)
    run = player.back.run
    start = run.dodge.ship
    player.point("down", player.control("focus").box.centre, PALM)
    player.point("down", (20, 300), THUMB)
    player.point("move", (220, 300), THUMB)
    player.wait(0.5)
    assert run.dodge.ship[0] - start[0] == pytest.approx(60, abs=2)
    assert verify(codes.decode(codes.encode(run.replay()))) == run.result()


def test_under_focus_the_ship_goes_half_as_far_as_the_finger():
    player = in_play()
    player.point("down", player.control("focus").box.centre, PALM)
    player.point("down", (200, 300), THUMB)
    assert stroke(player, THUMB, (200, 300), 20) == (10, 0)


def drag_about(player, times):
    player.point("down", (200, 300), THUMB)
    for _ in range(times):
        player.point("move", (250, 300), THUMB)
        player.point("move", (200, 300), THUMB)
    player.point("up", (200, 300), THUMB)


def test_the_arrows_fold_away_for_a_dragger_and_one_press_brings_them_back_to_stay():
    player = in_play()
    drag_about(player, 3)
    assert held_buttons(player) == {"focus"}
    assert player.reloaded().session.settings.drag_steering
    player.tap("show-arrows")
    drag_about(player, 3)
    assert len(held_buttons(player)) == 9


def test_the_arrows_stay_for_someone_who_also_uses_them():
    player = in_play()
    for _ in range(3):
        drag_about(player, 2)
        player.tap("arrow-n")
    assert len(held_buttons(player)) == 9


def test_a_drag_that_starts_on_the_arrows_button_steers_and_presses_nothing():
    player = in_play(drag_steering=True)
    x, y = player.control("show-arrows").box.centre
    player.point("down", (x, y), THUMB)
    player.point("move", (x, y - 60), THUMB)
    assert stroke(player, THUMB, (x, y - 60), -30) == (-30, 0)
    player.point("up", (x, y), THUMB)
    assert held_buttons(player) == {"focus"}


@pytest.mark.parametrize(("held", "step"), [("ShiftLeft", -1), ("ShiftRight", -1), ("Space", 1)])
def test_with_focus_on_space_shift_alone_turns_tab_backwards(held, step):
    player = Player()
    player.session.change_settings(keys={"focus": "Space"})
    order = [control.id for control in player.app.dispatcher.controls()]
    player.press("Tab", "Tab")
    player.send(Key(held, True))
    player.press("Tab")
    assert player.app.dispatcher.focus.id == order[1 + step]


@pytest.mark.parametrize("shift", ["ShiftLeft", "ShiftRight"])
def test_with_focus_on_space_neither_shift_slows_the_ship(shift):
    player = in_play(keys={"focus": "Space"})
    player.send(Key(shift, True), Key("ArrowRight", True))
    assert travel(player) == (4, 0)
