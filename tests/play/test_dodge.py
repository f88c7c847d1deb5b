from dataclasses import replace
from math import ceil, hypot, inf, sqrt
from random import Random

import pytest

from game.formats import bundled
from game.physics import Simulation, World
from game.play.clearance import CLEAR
from game.play.dodge import Dodge
from game.play.events import Hit, NearMiss
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.custom import CUSTOM
from game.play.ship import FULL, Steer
from tests.play.layouts import BRUSH, CALM, SQUEEZE, ball, open_space

TOUCH = 20 + 6
REST, EAST, WEST = Steer(), Steer(FULL, 0), Steer(-FULL, 0)


def play(scene, inputs):
    """The ticks, counted from 1, of the hits and of the near misses."""
    dodge = Dodge(scene, CUSTOM.rules)
    log = [(n, what) for n, steer in enumerate(inputs, 1) for what in dodge.tick(steer)]
    hits, misses = ([n for n, what in log if isinstance(what, kind)] for kind in (Hit, NearMiss))
    assert (dodge.hits, dodge.near_misses) == (len(hits), len(misses))
    return hits, misses


def test_a_hit_comes_in_the_tick_of_first_touch():
    hits, _ = play(open_space(ball(-100, 10, vx=90)), [REST] * 90)
    assert hits == [ceil(60 * (100 - sqrt(TOUCH**2 - 10**2)) / 90)]


@pytest.mark.parametrize(("offset", "hits"), [(0, [1]), (TOUCH - 1e-6, [1]), (TOUCH + 1e-6, [])])
def test_a_ball_that_passes_within_one_tick_hits(offset, hits):
    assert play(open_space(ball(-100, offset, vx=12_000)), [REST] * 3)[0] == hits


def test_the_ships_own_motion_within_a_tick_counts():
    # Both ends of the stride are hypot(2, 25.95) = 26.03 from the ball.
    assert play(open_space(ball(2, 25.95)), [EAST])[0] == [1]


@pytest.mark.parametrize(("ship_x", "hits"), [(190.0, [1]), (-20.0, [])])
def test_a_ball_that_bounces_within_a_tick_is_followed_to_the_wall(ship_x, hits):
    world = World(balls=(ball(80, 0, vx=12_000),), box=(400, 400))  # back at x = 80 after a tick
    scene = replace(open_space(), world=world, ship_start=(ship_x, 0.0))
    assert play(scene, [REST])[0] == hits


def test_clearances_match_a_fine_sampling_of_curved_paths():
    scene = replace(bundled.scene("chaotic"), time_scale=1.0, ship_start=(0.0, 60.0))
    dodge, reference, rng = (
        Dodge(scene, CAMPAIGN.rules),
        Simulation(scene.world, frozen=True),
        Random(1),
    )
    for tick in range(120):
        dodge.tick(rng.choice([EAST, WEST]))
        (x0, y), (x1, _) = dodge.previous_ship, dodge.ship
        distances = []
        for part in (n / 200 for n in range(201)):
            reference.advance((tick + part) / 60)
            x = x0 + (x1 - x0) * part
            distances.append([hypot(bx - x, by - y) for bx, by, _, _ in reference.state])
        nearest = [min(column) - TOUCH for column in zip(*distances, strict=True)]
        for found, true in zip(dodge.clearances, nearest, strict=True):
            assert found == pytest.approx(true, abs=0.1) or (found == inf and true > CLEAR)


def test_a_hit_names_its_ball_and_two_at_once_are_one():
    dodge = Dodge(open_space(ball(-25, 0), ball(22, 0)), CUSTOM.rules)
    assert dodge.tick(REST) == [Hit((0, 0), 1)]


def test_grace_lasts_a_second():
    assert play(open_space(ball(0, 0)), [REST] * 130)[0] == [1, 62, 123]


def test_balls_are_unaffected_by_the_ship():
    scene = replace(bundled.scene("periodic"), ship_start=(-100.0, 0.0))
    dodge, alone = Dodge(scene, CUSTOM.rules), Simulation(scene.world, frozen=True)
    for _ in range(300):
        dodge.tick(REST)
    alone.advance(dodge.stretch.t)
    assert dodge.hits
    assert alone.t == pytest.approx(5 * scene.time_scale)
    assert dodge.state == alone.state


@pytest.mark.parametrize(("gap", "count"), [(-0.1, 0), (0.1, 1), (13.9, 1), (14.1, 0)])
@pytest.mark.parametrize("speed", [200, 20_000])
def test_a_near_miss_is_close_but_clean(gap, count, speed):
    _, misses = play(open_space(ball(-100, TOUCH + gap, vx=speed)), [REST] * 120)
    assert len(misses) == count


def test_each_pass_counts():
    assert len(play(BRUSH, [REST] * 600)[1]) == 5


def test_trembling_beside_a_ball_is_one_pass():
    trembling = ([WEST] * 5 + [EAST] * 5) * 20  # between 4 and 24 units from it
    hits, misses = play(open_space(ball(TOUCH + 4, 0)), trembling + [WEST] * 20)
    assert hits == []
    assert len(misses) == 1
    assert misses[0] > len(trembling)


@pytest.mark.parametrize(("arrival", "count"), [(0.5, 0), (1.0, 0), (1.4, 1)])
def test_a_pass_that_begins_in_grace_earns_nothing(arrival, count):
    striker, passer = ball(0, -20, vy=-600), ball(-300 * arrival, 33, vx=300)
    hits, misses = play(open_space(striker, passer), [REST] * 150)
    assert (hits, len(misses)) == ([1], count)


def test_a_hit_spoils_a_pass_of_the_other_ball():
    lingering, striker = ball(0, 33, vy=10), ball(-100, -20, vx=600)
    hits, misses = play(open_space(lingering, striker), [REST] * 240)
    assert (len(hits), misses) == (1, [])


def test_in_random_play_no_near_miss_falls_in_grace():
    rng = Random(2)
    steers = [Steer(rng.randint(-16, 16), rng.randint(-16, 16)) for _ in range(180)]
    hits, misses = play(bundled.scene("chaotic"), [one for one in steers for _ in range(20)])
    assert min(len(hits), len(misses)) > 3
    assert not [miss for miss in misses for hit in hits if hit <= miss <= hit + 60]


def test_ticks_in_several_stretches_equal_whole_ones(monkeypatch):
    monkeypatch.setattr("game.play.track._SLICE_WITH_NO_END", 1)
    scene, rng = replace(bundled.scene("chaotic"), time_scale=2.0), Random(1)
    whole, sliced = Dodge(scene, replace(CUSTOM.rules, stage_ticks=300)), Dodge(scene, CUSTOM.rules)
    resumed = 0
    for _ in range(300):
        steer = Steer(rng.randint(-16, 16), rng.randint(-16, 16))
        events = sliced.step(steer)
        while sliced.mid_tick:
            resumed += 1
            events += sliced.step(WEST)  # the input is held, so this one is ignored
        assert [*map(type, events)] == [*map(type, whole.tick(steer))]
        assert (sliced.ship, min(sliced.clearance, CLEAR)) == (
            whole.ship,
            min(whole.clearance, CLEAR),
        )
    assert sliced.state == whole.state
    assert (sliced.ticks, sliced.hits, sliced.near_misses) == (300, whole.hits, whole.near_misses)
    assert whole.hits
    assert resumed


def test_a_step_takes_only_a_slice_of_a_squeeze():
    dodge = Dodge(SQUEEZE, CUSTOM.rules)
    assert 0 < len(dodge.step(REST)) <= 100
    assert (dodge.mid_tick, dodge.ticks) == (True, 0)


def test_a_start_outside_the_ring_is_brought_onto_it():
    scene = replace(CALM, ship_start=(120.0, 160.0))
    assert Dodge(scene, CAMPAIGN.rules).ship == pytest.approx((96, 128))
