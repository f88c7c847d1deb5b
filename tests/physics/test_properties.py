"""Whatever the set-up, nothing escapes, overlaps or gains energy, and time moves on."""

from dataclasses import replace
from itertools import product
from math import pi, sqrt
from random import Random

import numpy as np
import pytest
from pytest import approx

from game.physics import Simulation, World, laws, momentum
from tests.physics.worlds import LAWS, G, assert_sound, ball, editable_world, heaped_world, run


def assert_moves_on(simulation, impulses=100):
    """Time may stand still only for a light ball's π·√(mass ratio) bounces under a heavy one. Each
    of those must then push the heavy ball further away, so that they come to an end."""
    world, t = simulation.world, simulation.t
    events = simulation.advance(t + 1, impulses * len(world.balls) ** 2).events
    if simulation.t > t:
        return
    masses = [ball.mass for ball in world.balls]
    assert len(events) == impulses < pi * sqrt(max(masses) / min(masses)), world
    heavy = masses.index(max(masses))
    pushes = [
        np.subtract(e.after[heavy][2:], e.before[heavy][2:])
        @ np.subtract(e.after[heavy][:2], e.point)
        for e in events
        if len(e.balls) == 2
    ]
    assert len(pushes) >= impulses // 3, world
    assert min(pushes) > 0, world


@pytest.mark.parametrize("batch", range(10))
def test_set_ups_within_the_editable_ranges(batch):
    rng = Random(batch)
    for _ in range(25):
        assert_moves_on(assert_sound(editable_world(rng), 0.05))


@pytest.mark.parametrize("batch", range(5))
def test_heaps_of_touching_balls(batch):
    rng = Random(batch)
    for _ in range(15):
        assert_moves_on(assert_sound(heaped_world(rng), 1))


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("masses", list(product([1, 1e10], repeat=2)), ids=str)
def test_both_balls_at_full_speed_into_one_corner(masses, law):
    balls = tuple(
        ball(place, place, 5000, 5000, mass=mass, radius=20)
        for place, mass in zip((170, 100), masses, strict=True)
    )
    world = World(balls=balls, box=(400, 400), mutual_gravity=1, collisions=law)
    assert assert_sound(world, 0.05, legs=4000).t > 10 / 5000


@pytest.mark.parametrize("law", LAWS)
def test_a_burst_of_collisions_in_no_time_comes_to_an_end(law):
    squeezed = ball(180, 0, radius=20), ball(140, 0, 5000, mass=1e6, radius=20)
    world = World(balls=squeezed, box=(400, 400), mutual_gravity=1, collisions=law)
    _, events = run(world, 1e-6)
    burst = [event for event in events if event.t == 0]
    assert len(burst) == 3141
    assert burst[-1].after[1][2] == approx(-5000, rel=1e-5)


def test_a_pyramid_collapses():
    balls = [ball(2 * i + j - 2, j * sqrt(3) - 9) for j in range(3) for i in range(3 - j)]
    simulation = assert_sound(World(balls=tuple(balls), box=(14, 20), uniform_gravity=G), 1.2, 8000)
    assert simulation.t == 1.2
    assert simulation.state[-1][1] < balls[-1].y - 1


@pytest.mark.parametrize("law", LAWS)
def test_momentum_holds_without_walls(law):
    balls = ball(-3, 0, 1, 0.2, mass=3), ball(0, 0.5), ball(3, 0, -1, 0, mass=0.1)
    world = World(balls=balls, mutual_gravity=4, collisions=law)
    state, events = run(world, 10)
    assert len(events) > 3
    assert momentum(world, state) == approx((2.9, 0.6), abs=1e-11)


def test_the_two_ball_fast_path_agrees_with_the_general_one():
    balls = ball(-90, 0, 0, 600, mass=9e7, radius=20), ball(80, 10, 50, -9, mass=3e7, radius=20)
    world = World(balls=balls, box=(400, 400), mutual_gravity=1)
    general = Simulation(replace(world, box=None, walls=world.all_walls))
    general.advance(1)
    for ours, theirs in zip(run(world, 1)[0], general.state, strict=True):
        assert ours == approx(theirs, abs=1e-6)


def test_the_check_sees_an_engine_that_stalls(monkeypatch):
    monkeypatch.setitem(laws.LAWS, "normal", lambda m1, m2, v1, v2, *_: (v1, v2))
    stalled = Simulation(World(balls=(ball(0, 0, 1, mass=1e10), ball(2, 0))))
    with pytest.raises(AssertionError):
        assert_moves_on(stalled)
