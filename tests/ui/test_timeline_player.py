"""The player that the Lab and Observe share."""

import gc

import pytest

from game.formats import bundled
from game.lab.playhead import LivePlayhead, Playhead
from game.lab.timeline import Timeline
from game.physics import Ball, Event, Simulation, Wall, World
from game.ui.screens.timeline_player import TimelinePlayer

TO_AND_FRO = World(balls=(Ball(x=0, y=0, vx=8, mass=1, radius=1),), box=(10, 10))
"""It meets a wall at 0.5 s, and then once a second."""


def playing(playhead, time_scale=1.0):
    player = TimelinePlayer(playhead, time_scale)
    player.playing = True
    return player


@pytest.mark.parametrize("endless", [False, True])
def test_every_collision_is_passed_once_though_the_speed_changes(endless):
    playhead = LivePlayhead(TO_AND_FRO, 8) if endless else Playhead(Timeline(TO_AND_FRO, 30))
    player, events = playing(playhead), []
    for player.time_scale in 1, 4, 0.25:
        for _ in range(120):
            path, passed = player.play(1 / 60)
            events += passed
            assert path[-1] == (playhead.now.t, playhead.now.state)
    assert playhead.now.t == pytest.approx(10.5)
    assert [event.t for event in events[:10]] == pytest.approx([0.5 + n for n in range(10)])


def test_a_timeline_with_an_end_stops_there():
    player = playing(Playhead(Timeline(TO_AND_FRO, 1)))
    for _ in range(70):
        player.play(1 / 60)
    assert (player.playhead.t, player.playing) == (1, False)


def test_an_endless_timeline_is_the_engines_own_path_with_a_twin_beside_it():
    world = bundled.scene("periodic").world
    player, alone = playing(LivePlayhead(world, 8)), Simulation(world)
    for _ in range(30):
        player.play(1 / 60)
    now = player.playhead.now
    alone.advance(now.t)
    assert now.state == alone.state != now.twin
    assert now.twin[0] == pytest.approx(now.state[0], abs=0.01)


def test_an_endless_timeline_forgets_its_past():
    def events_alive():
        gc.collect()
        return sum(type(thing) is Event for thing in gc.get_objects())

    player, before = playing(LivePlayhead(TO_AND_FRO, 8), time_scale=30), events_alive()
    for _ in range(403):
        player.play(1 / 60)
    assert player.playhead.span == (196, 204)
    assert player.playhead.samples[0].t >= 196
    assert events_alive() < before + 10


def test_a_rattle_holds_the_clock_up_and_is_counted():
    balls = Ball(x=1, y=0, mass=1, radius=0.1), Ball(x=1.3, y=0, vx=-1, mass=1e10, radius=0.1)
    player = playing(LivePlayhead(World(balls=balls, walls=(Wall((0, 0), (0, 1)),)), 8), 10)
    while not player.slowed:
        player.play(1 / 60)
    assert player.playhead.now.t < 1.01
    assert 0 < player.backlog.done < player.backlog.expected == 314_159
