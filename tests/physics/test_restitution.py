"""Collisions that lose energy, against closed forms, and the collapses that they lead to."""

from dataclasses import replace
from math import sqrt
from random import Random

import pytest
from pytest import approx

from game.formats import bundled
from game.formats.scene_file import format_scene, parse_scene
from game.physics import Simulation, Wall, World, energy, momentum
from game.play.scene import Scene
from tests.physics.pinned import INELASTIC_HASH, inelastic_hash
from tests.physics.test_against_scipy import assert_agrees, scattered
from tests.physics.worlds import FLOOR, LAWS, G, assert_sound, ball, heaped_world, run


def test_the_arithmetic_that_inelastic_levels_rest_on_is_unchanged():
    assert inelastic_hash() == INELASTIC_HASH


def speeds(state):
    return [vx for _, _, vx, _ in state]


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("e", [0, 0.3, 1])
def test_a_head_on_collision(e, law):
    world = World(balls=(ball(-3, 0, 4, mass=2), ball(0, 0, -1, mass=3)), collisions=law)
    simulation = Simulation(replace(world, restitution=e))
    assert len(simulation.advance(5).events) == 1
    assert speeds(simulation.state) == approx([1 - 3 * e, 1 + 2 * e])
    assert simulation.energy_lost == approx(6 / 5 * 25 / 2 * (1 - e * e))


def test_a_wall_takes_only_the_speed_along_its_normal():
    state, _ = run(World(balls=(ball(0, 3, 5, -2),), walls=(FLOOR,), wall_restitution=0.25), 3)
    assert state == ((15, 2, 5, 0.5),)


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize(("mutual", "uniform"), [(0, 0), (0, G), (20, 0)])
@pytest.mark.parametrize("count", [4, 12])
def test_glancing_collisions_agree_with_scipy(count, mutual, uniform, law):
    world = World(
        balls=scattered(Random(count), count),
        box=(24, 24),
        mutual_gravity=mutual,
        uniform_gravity=uniform,
        collisions=law,
        restitution=0.6,
        wall_restitution=0.8,
    )
    assert assert_agrees(world, 0.8, max_step=0.05)


@pytest.mark.parametrize("e", [0, 0.1, 0.5, 0.9, 0.99])
def test_a_dropped_ball_comes_to_rest_on_time(e):
    height = 2
    dropped = ball(0, height + 0.1, radius=0.1)
    world = World(balls=(dropped,), walls=(FLOOR,), uniform_gravity=G, wall_restitution=e)
    simulation = Simulation(world)
    last = simulation.advance(1e4).events[-1]
    assert last.t == approx(sqrt(2 * height / G) * (1 + e) / (1 - e), rel=1e-4)
    assert simulation.state[0] == approx((0, 0.1, 0, 0), abs=1e-9)
    assert simulation.energy_lost == approx(G * height)


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("drift", [0, -1])
@pytest.mark.parametrize("gap", [0, 0.5])
@pytest.mark.parametrize("e", [0, 0.01, 0.069])
def test_three_balls_in_a_row_collapse_to_their_common_velocity(e, gap, drift, law):
    balls = ball(-3, 0, 3 + drift), ball(0, 0, drift), ball(2 + gap, 0, drift)
    state, events = run(World(balls=balls, restitution=e, collisions=law), 100)
    assert speeds(state) == approx([1 + drift] * 3, abs=1e-12)
    assert len(events) < 500


def test_above_the_critical_restitution_three_balls_part():
    state, _ = run(World(balls=(ball(-3, 0, 3), ball(0, 0), ball(2.5, 0)), restitution=0.1), 100)
    first, second, third = speeds(state)
    assert first + 1e-6 < second < third - 1e-6


@pytest.mark.parametrize("mass", [1e4, 1e10])
@pytest.mark.parametrize(("e", "at_wall"), [(0.9, 0.9), (0.9, 1), (1, 0.9), (0, 0)])
def test_a_heavy_ball_that_crushes_a_light_one_stops_at_the_wall(e, at_wall, mass):
    world = bundled.scene("pi").world
    light, heavy = world.balls
    balls = replace(light, mass=1), replace(heavy, mass=mass)
    world = replace(world, balls=balls, restitution=e, wall_restitution=at_wall)
    simulation = Simulation(world)
    assert simulation.advance(100, 50_000).finished
    assert speeds(simulation.state) == approx([0, 0], abs=1e-12)
    assert simulation.energy_lost == approx(energy(world, world.start))


def test_a_long_burst_that_ends_by_itself_is_not_taken_for_a_collapse():
    e, mass = 0.9995, 1e4
    balls = ball(1, 0), ball(3, 0, -1, mass=mass)
    world = World(balls=balls, walls=(Wall((0, 0), (0, 1)),), restitution=e)
    light, heavy = 0, -1
    while abs(light) > heavy:
        light = abs(light)
        common = (light + mass * heavy) / (1 + mass)
        light, heavy = common - e * (light - common), common - e * (heavy - common)
    assert heavy > 0.9
    assert speeds(run(world, 1)[0]) == approx([abs(light), heavy])


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("e", [0, 0.2])
@pytest.mark.parametrize("count", [7, pytest.param(30, marks=pytest.mark.slow)])
def test_balls_that_rush_together_keep_their_momentum(count, e, law):
    balls = tuple(replace(b, vx=1 - b.x, vy=-b.y) for b in scattered(Random(count), count))
    world = World(balls=balls, restitution=e, collisions=law)
    simulation = assert_sound(world, 20, legs=20_000)
    assert simulation.t == 20
    assert momentum(world, simulation.state) == approx(momentum(world, world.start), abs=1e-9)


@pytest.mark.parametrize("seed", range(12))
def test_an_inelastic_heap_accounts_for_its_energy_and_moves_on(seed):
    rng = Random(seed)
    e, at_wall = rng.choice([0, 0.5, 0.9]), rng.choice([0, 0.5, 1])
    world = replace(heaped_world(rng), restitution=e, wall_restitution=at_wall)
    assert assert_sound(world, 1, legs=20_000).t == 1


@pytest.mark.parametrize("values", [(0, 1), (1, 0), (0.5, 0.25)])
def test_restitution_survives_saving(values):
    world = World(balls=(ball(0, 0),), restitution=values[0], wall_restitution=values[1])
    assert parse_scene(format_scene(Scene(world=world)).encode(), "saved.toml").world == world
