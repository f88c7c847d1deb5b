from dataclasses import replace
from itertools import islice

import pytest

from game.formats import bundled, voyage
from game.physics import Simulation
from game.play import guide, track
from game.play.challenge import Replay
from game.play.dodge import Dodge
from game.play.limits import UnplayableError
from game.play.modes.custom import CUSTOM
from game.play.playback import Playback, verify
from game.play.run import Run
from game.play.ship import Steer
from game.play.track import Cursor, Dynamics
from tests.play.layouts import SQUEEZE

CHAOTIC = bundled.scene("chaotic")
LEVEL = voyage.levels()[0]
ROUTE = Replay(LEVEL.challenge, LEVEL.scene.route)


@pytest.fixture(autouse=True)
def no_tracks():
    track.track_of.cache_clear()
    yield
    track.track_of.cache_clear()


def test_each_tick_ends_where_the_engine_alone_does():
    alone = Simulation(CHAOTIC.world, frozen=True)
    for stretch in Cursor.on(Dynamics.of(CHAOTIC)).ticks(200):
        collisions = alone.advance(alone.t + CHAOTIC.time_scale / 60).events
        assert (stretch.t, stretch.state, stretch.collisions) == (alone.t, alone.state, collisions)


def test_a_run_its_guide_its_ghost_and_its_retry_work_out_each_tick_once(monkeypatch):
    advances, advance = [], Simulation.advance
    monkeypatch.setattr(Simulation, "advance", lambda *args: advances.append(1) or advance(*args))
    for _ in range(2):
        run, ghost = Run(LEVEL.challenge), Playback(ROUTE)
        for _ in range(100):
            run.tick(Steer())
            ghost.step()
            guide.Guide(run.dodge.cursor).lines()
    assert 100 < len(advances) <= 100 + guide.MAX_TICKS


def test_a_track_with_no_end_forgets_its_past():
    dodge = Dodge(CHAOTIC, CUSTOM.rules)
    for _ in range(300):
        dodge.tick(Steer())
        guide.Guide(dodge.cursor).lines()
    assert dodge.cursor.track.last - dodge.cursor.track.first <= guide.MAX_TICKS


def test_a_track_too_large_to_keep_gives_the_same_run_to_a_reader_far_behind(monkeypatch):
    expected = verify(ROUTE)
    track.track_of.cache_clear()
    monkeypatch.setattr(track, "_MOST_NUMBERS", 2000)
    ahead, behind = Playback(ROUTE), Playback(ROUTE)
    while not behind.finished:
        for playback in ahead, ahead, ahead, behind:
            playback.check_more()
    assert ahead.run.dodge.cursor.track.first > 0
    assert ahead.run.result() == behind.run.result() == expected


def test_a_change_of_speed_goes_on_from_the_present_and_not_from_what_was_foreseen():
    cursor = Cursor.on(Dynamics.of(replace(CHAOTIC, time_scale=0.3)), has_end=False)
    list(cursor.ticks(60))
    list(islice(cursor.coming(), 50))
    cursor.change_speed(0.6)
    *_, last = cursor.ticks(30)
    alone = Simulation(CHAOTIC.world, frozen=True)
    alone.advance(last.t)
    assert (last.t, last.state) == (pytest.approx(0.6), alone.state)


def test_looking_ahead_into_too_much_work_fails_only_the_reader_who_gets_there():
    cursor = Cursor.on(Dynamics.of(SQUEEZE))
    for _ in range(100):
        list(cursor.coming())
    with pytest.raises(UnplayableError, match="too much work"):
        list(cursor.ticks(100))
