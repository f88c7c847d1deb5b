"""Focus slows the whole game while its meter lasts, and Assist for longer."""

from itertools import pairwise

import pytest

from game.formats import codes
from game.play.ship import Steer
from game.ui.toolkit.inputs import Key, Pasted
from tests.ui.flying import SMALL, fly
from tests.ui.player import Player


def in_level(**settings):
    player = Player(size=SMALL)
    player.session.change_settings(**settings)
    player.tap("play")
    player.start_playing()
    return player


def ticks_in(player, seconds, rate=60):
    before = player.back.run.dodge.ticks
    player.wait(seconds, rate)
    return pytest.approx(player.back.run.dodge.ticks - before, abs=1)


@pytest.mark.parametrize("rate", [10, 60, 144])
def test_focus_halves_the_games_speed_for_three_seconds(rate):
    player = in_level()
    player.send(Key("ShiftLeft", True))
    assert ticks_in(player, 3, rate) == 90
    assert ticks_in(player, 0.5, rate) == 30
    assert player.back.run.inputs[-1] == Steer(focus=True)
    assert not player.back.run.is_assisted


@pytest.mark.parametrize("device", ["key", "gamepad", "touch"])
def test_the_ship_crosses_the_screen_at_half_speed_under_the_slowed_sky(device):
    player = in_level()
    dodge = player.back.run.dodge
    if device == "touch":
        player.point("down", player.control("focus").box.centre, 1)
        player.point("down", player.control("arrow-e").box.centre, 2)
    else:
        keys = ("ShiftLeft", "ArrowRight") if device == "key" else ("PadShoulder", "PadRight")
        player.send(*(Key(key, True) for key in keys))
    start = dodge.ship[0]
    assert ticks_in(player, 0.5) == 15
    assert dodge.ship[0] - start == pytest.approx(60, abs=4)


def test_a_slowed_tick_is_drawn_in_even_steps():
    player = in_level()
    player.send(Key("ShiftLeft", True))
    player.wait(0.1)
    view, times = player.back.player.view.world_view, []
    for _ in range(7):
        player.app.frame(1 / 60)
        times.append(view.t)
    steps = [later - earlier for earlier, later in pairwise(times)]
    assert steps == pytest.approx([player.back.run.layout.time_scale / 120] * 6)


def test_a_replay_shows_slowed_ticks_slowed_and_a_ghost_keeps_to_the_players_ticks():
    player = in_level()
    fly(player, [Steer(slow=True)] * 60 + [Steer()] * 60)
    code = codes.encode(player.back.run.replay())
    friend = Player(size=SMALL)
    friend.send(Pasted(code))
    friend.wait_for(lambda: friend.top.card)
    friend.tap("watch")
    friend.start_playing()
    assert ticks_in(friend, 2) == 60
    assert ticks_in(friend, 0.5) == 30
    friend.tap("back", "play")
    friend.start_playing()
    friend.wait(0.5)
    friend.send(Key("ShiftLeft", True))
    friend.wait(0.5)
    assert (
        friend.back.player.ghost.run.dodge.ticks
        == friend.back.run.dodge.ticks
        == pytest.approx(45, abs=2)
    )


def test_an_assisted_run_sets_no_longest_time_in_custom():
    player = Player(size=SMALL)
    player.session.change_settings(assist=True)
    player.tap("custom", "start")
    trial = player.back.trial
    player.wait_for(lambda: not trial.player.countdown.running)
    trial.dodge.meter = trial.dodge.meter._replace(ticks=10)
    player.send(Key("ShiftLeft", True))
    player.wait(1)
    assert trial.dodge.streak > 25
    assert trial.longest == 10
