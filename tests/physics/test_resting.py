"""Sustained contact, against closed forms."""

from math import cos, dist, sin, sqrt

import pytest
from pytest import approx

from game.physics import Simulation, Wall, World
from tests.physics.worlds import FLOOR, LAWS, G, assert_sound, ball, run


def on_floor(*balls, **more):
    return World(balls=balls, walls=(FLOOR,), uniform_gravity=G, **more)


def test_a_ball_slides_along_the_floor_for_ever():
    state, events = run(on_floor(ball(0, 1, 2)), 1e6)
    assert state == ((2e6, 1, 2, 0),)
    assert not events


@pytest.mark.parametrize(("hop", "bounces"), [(0.5e-8, False), (2e-8, True)])
def test_the_threshold_of_rest_is_a_hop_of_1e_8_radii(hop, bounces):
    _, events = run(on_floor(ball(0, 1, 0, sqrt(2 * G * hop))), 0.01)
    assert bool(events) == bounces


@pytest.mark.parametrize("angle", [1e-4, 0.3, 1.2])
def test_a_ball_slides_down_a_slope(angle):
    nx, ny = sin(angle), cos(angle)
    world = World(balls=(ball(nx, ny),), walls=(Wall((0, 0), (ny, -nx)),), uniform_gravity=G)
    ((x, y, _, _),), events = run(world, 10)
    travelled = G * sin(angle) * 10**2 / 2
    assert (x, y) == approx((nx + travelled * ny, ny - travelled * nx), abs=1e-8)
    assert not events


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("masses", [(1, 1, 1), (1e-3, 1e10, 1), (1e10, 1, 1e-3), (1,) * 12])
def test_an_upright_stack_stands(masses, law):
    balls = [ball(0, 1 + 2 * level, mass=mass) for level, mass in enumerate(masses)]
    world = on_floor(*balls, collisions=law)
    assert run(world, 1000) == (world.start, [])


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("masses", [(1e8, 1e8), (1, 1e10), (1e10, 1e10)])
def test_touching_balls_at_rest_stay_so_under_their_own_pull(masses, law):
    balls = ball(0, 0, mass=masses[0], radius=20), ball(24, 32, mass=masses[1], radius=20)
    world = World(balls=balls, box=(400, 400), mutual_gravity=1, collisions=law)
    assert run(world, 60) == (world.start, [])


@pytest.mark.parametrize("law", LAWS)
def test_touching_balls_that_turn_slowly_circle_each_other(law):
    world = World(balls=(ball(1, 0, 0, 1), ball(-1, 0, 0, -1)), mutual_gravity=50, collisions=law)
    (first, second), events = run(world, 10)
    assert dist(first[:2], (cos(10), sin(10))) < 1e-7
    assert dist(first[:2], second[:2]) == approx(2, abs=1e-10)
    assert not events


def test_a_ball_slides_off_a_fixed_one_at_two_thirds_of_its_height():
    start = 0.1
    world = on_floor(ball(0, 1, mass=1e12), ball(2 * sin(start), 1 + 2 * cos(start)))
    height = 2 * 2 / 3 * cos(start)
    across, speed = sqrt(4 - height**2), sqrt(G * height)
    vx, vy = speed * height / 2, -speed * across / 2

    simulation = Simulation(world)
    while simulation.state[1][1] > 1.5:
        assert not simulation.advance(simulation.t + 0.01).events
    x, y, ours, _ = simulation.state[1]
    flown = (x - across) / vx
    assert ours == approx(vx, rel=1e-4)
    assert y == approx(1 + height + vy * flown - G * flown**2 / 2, abs=1e-4)


def test_a_ball_sliding_on_the_floor_passes_its_speed_along_a_row_of_32():
    row = [ball(2 * place, 1) for place in range(31)]
    state, events = run(on_floor(ball(-3, 1, 1), *row), 2)
    assert len(events) == 31
    assert [vx for _, _, vx, _ in state] == approx([0] * 31 + [1])
    assert [y for _, y, _, _ in state] == [1] * 32


def test_a_ball_rests_in_a_groove():
    groove = Wall((0, 0), (4, 3)), Wall((0, 0), (-4, 3))
    state, events = run(World(balls=(ball(0, 1.25),), walls=groove, uniform_gravity=G), 1000)
    assert state[0] == approx((0, 1.25, 0, 0), abs=1e-12)
    assert not events


@pytest.mark.parametrize("load", [1e3, 1e6, 1e9])
@pytest.mark.parametrize("lean", [1e-6, 1e-3, 0.1])
def test_a_light_ball_squirts_out_from_under_a_heavy_one(load, lean):
    world = on_floor(ball(0, 1), ball(2 * sin(lean), 1 + 2 * cos(lean), mass=load))
    x, y, vx, _ = assert_sound(world, 0.5, legs=20_000).state[0]
    assert y == approx(1, abs=1e-9)
    assert x < -1
    assert vx < -sqrt(G)


def test_balls_in_equilibrium_cost_next_to_nothing():
    world = on_floor(ball(0, 1), ball(2, 1), ball(4, 1), mutual_gravity=1)
    simulation = Simulation(world)
    assert simulation.advance(1e6, budget=500).finished
    assert simulation.state == world.start
