from math import dist, pi, sqrt
from random import Random

import pytest
from pytest import approx

from game.editing import orbits
from game.editing.limits import arena_limits
from game.physics import Ball, Simulation, World, WorldError, momentum

ARENA = arena_limits(0.4)


def pair(vy, mass=1e7):
    sun = Ball(x=0, y=0, mass=mass, radius=20)
    return World(balls=(Ball(x=100, y=0, vy=vy, mass=1, radius=5), sun), mutual_gravity=1)


def random_pair(rng):
    def ball(x):
        y, vx, vy = rng.uniform(-80, 80), rng.uniform(-500, 500), rng.uniform(-500, 500)
        return Ball(x=x, y=y, vx=vx, vy=vy, mass=10 ** rng.uniform(6, 8), radius=5)

    return World(balls=(ball(-60), ball(60)), mutual_gravity=1)


@pytest.mark.parametrize("seed", range(8))
def test_the_engine_keeps_a_circular_orbit_round_and_closes_it_in_the_period(seed):
    before = random_pair(Random(seed))
    world = orbits.in_circular_orbit(before, 0, 1, ARENA)
    assert momentum(world, world.start) == approx(momentum(before, before.start), rel=1e-4)
    world = orbits.with_centre_stopped(world, ARENA)
    assert orbits.centre_is_still(world) and not orbits.centre_is_still(before)
    period, simulation = orbits.orbit_of(world, 0, 1).period, Simulation(world)
    apart = dist(*(ball[:2] for ball in world.start))
    for eighth in range(1, 9):
        simulation.advance(period * eighth / 8)
        assert dist(*(ball[:2] for ball in simulation.state)) == approx(apart, rel=1e-3)
    assert all(dist(a[:2], b[:2]) < 0.2 for a, b in zip(simulation.state, world.start, strict=True))


def test_a_second_press_turns_the_orbit_round():
    once = orbits.in_circular_orbit(pair(10), 0, 1, ARENA)
    twice = orbits.in_circular_orbit(once, 0, 1, ARENA)
    assert [world.balls[0].vy for world in (once, twice)] == approx([316.228, -316.228], abs=1e-3)


def test_a_pair_is_bound_below_escape_speed_with_keplers_period():
    escape = sqrt(2 * 1e7 / 100)
    assert orbits.orbit_of(pair(1.001 * escape), 0, 1) is None
    # At √(3/4) of escape speed, the semi-major axis is twice the distance.
    orbit = orbits.orbit_of(pair(sqrt(0.75) * escape), 0, 1)
    assert orbit == (approx(2 * pi * sqrt(200**3 / 1e7)), False)


def test_an_orbit_that_dips_below_touching_is_said_to_collide():
    grazing = sqrt(2 * 1e7 * 25 / (100 * 125))  # from 100 at the farthest to 25 at the closest
    collides = [orbits.orbit_of(pair(k * grazing), 0, 1).collides for k in (0, 0.99, 1.01)]
    assert collides == [True, True, False]


def test_a_moon_orbits_its_planet_though_the_sun_pulls_harder():
    sun, earth, moon = (0, 2e30, 7e8), (1.5e11, 6e24, 6e6), (1.504e11, 7e22, 2e6)
    world = World(balls=tuple(Ball(x=x, y=0, mass=m, radius=r) for x, m, r in (sun, earth, moon)))
    assert orbits.partner(world, 2) == 1


def test_an_orbit_too_fast_for_the_arena_is_refused():
    with pytest.raises(WorldError, match="speed above 5000"):
        orbits.in_circular_orbit(pair(0, mass=1e10), 0, 1, ARENA)
