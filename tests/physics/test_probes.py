"""Balls with no mass, and velocities given as a speed and an angle."""

from dataclasses import replace
from math import cos, radians, sin
from random import Random

import pytest
from pytest import approx

from game.physics import Simulation, World, WorldError
from game.physics.angles import direction
from tests.physics.worlds import FLOOR, G, assert_sound, ball, case, gas, run


def test_a_probe_is_pulled_and_pulls_nothing():
    world = case("massless-probe")
    state, _ = run(world, 300)
    assert state[2][:2] == approx((1.05633, 4.04000), abs=1e-5)
    alone, _ = run(replace(world, balls=world.balls[:2]), 300)
    assert state[1] == approx(alone[1], abs=1e-8)


@pytest.mark.parametrize("law", ["normal", "componentwise"])
def test_a_probe_leaves_at_twice_the_speed_of_the_ball_that_hits_it(law):
    state, _ = run(World(balls=(ball(0, 0, 3), ball(5, 0, mass=0)), collisions=law), 2)
    assert [vx for _, _, vx, _ in state] == [3, 6]


def test_two_probes_collide_as_equals():
    state, _ = run(World(balls=(ball(0, 0, 3, mass=0), ball(5, 0, mass=0), ball(0, 9))), 2)
    assert [vx for _, _, vx, _ in state] == [0, 3, 0]


@pytest.mark.parametrize("keys", [{"restitution": 0.3}, {"stick": True}])
def test_a_probe_lands_on_a_planet_without_moving_it(keys):
    world = World(balls=(ball(7, 3), ball(7, 6, mass=0, radius=0.1)), mutual_gravity=1, **keys)
    state, _ = run(world, 30)
    assert list(state) == [approx((7, 3, 0, 0), abs=1e-20), approx((7, 4.1, 0, 0), abs=1e-7)]


def test_a_ball_pushes_a_row_of_plastic_probes_along():
    balls = ball(-3, 0, 1), ball(0, 0, mass=0), ball(2, 0, mass=0)
    state, _ = run(World(balls=balls, restitution=0), 5)
    assert [vx for _, _, vx, _ in state] == approx([1, 1, 1])


def test_probes_in_a_gas():
    world = gas(30, restitution=0.9)
    balls = [replace(b, mass=0) if index % 3 else b for index, b in enumerate(world.balls)]
    assert_sound(replace(world, balls=tuple(balls)), 1)


@pytest.mark.parametrize("height", [3, 4])
def test_a_probe_that_is_crushed_stops_the_run(height):
    balls = ball(0, height), ball(0, 1, mass=0)
    with pytest.raises(WorldError, match="ball 2 has no mass"):
        run(World(balls=balls, walls=(FLOOR,), uniform_gravity=G, restitution=0.5), 5)


def test_some_ball_must_have_a_mass():
    with pytest.raises(WorldError, match="at least one ball must have a mass"):
        Simulation(World(balls=(ball(0, 0, mass=0),)))


def test_a_direction_is_right_to_rounding_and_exact_along_the_axes():
    rng = Random(1)
    for degrees in [rng.uniform(-400, 400) for _ in range(200)] + list(range(-360, 361, 15)):
        expected = cos(radians(degrees)), sin(radians(degrees))
        assert direction(degrees) == approx(expected, abs=1e-15)
    assert [direction(90 * n) for n in range(4)] == [(1, 0), (0, 1), (-1, 0), (0, -1)]
    assert ball(0, 0).aimed(2, -150).vy == -1
