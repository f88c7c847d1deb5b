"""Balls that stick, against the formulas for momentum and angular momentum."""

from dataclasses import replace
from itertools import combinations
from math import dist, pi
from random import Random

import pytest
from pytest import approx

from game.physics import Simulation, Tally, World, energy, momentum
from tests.physics.worlds import FLOOR, G, assert_sound, ball, case, gas, heaped_world, run


def angular_momentum(world, state):
    pairs = zip(world.balls, state, strict=True)
    return sum(b.mass * (x * vy - y * vx) for b, (x, y, vx, vy) in pairs)


def visible(world, until):
    tally = Tally(world)
    return [event.balls for event in run(world, until)[1] if tally.add(event)]


@pytest.mark.parametrize("law", ["normal", "componentwise"])
def test_a_glancing_pair_turns_about_its_centre_of_mass(law):
    state, events = run(replace(case("glancing-stick"), collisions=law), 3)
    assert len(events) == 1
    assert state[0][:2] == approx((-0.865960, -0.020959), abs=1e-6)
    assert state[1][:2] == approx((-1.104241, 0.245755), abs=1e-6)


def test_a_row_that_sticks_goes_straight_on_for_ever():
    world = replace(case("sticky-row"), stick=True)
    state, events = run(world, 1e9)
    assert len(events) == 4
    assert [motion[2:] for motion in state] == [approx((1.65 / 6, 0))] * 5


def test_balls_that_start_touching_are_stuck_without_a_collision():
    state, events = run(World(balls=(ball(-1, 0, 0, -1), ball(1, 0, 0, 1)), stick=True), pi / 2)
    assert not events
    assert state[1] == approx((0, 1, -1, 0), abs=1e-9)


@pytest.mark.parametrize("seed", range(6))
def test_a_clump_is_rigid_and_keeps_both_momenta(seed):
    rng = Random(seed)
    places = [(5, 0), (-5, 1), (0, 6), (1, -7)]
    balls = [
        ball(x, y, rng.uniform(-0.2, 0.2) - x, rng.uniform(-0.2, 0.2) - y, rng.uniform(1, 3))
        for x, y in places
    ]
    world = World(balls=tuple(balls), stick=True, mutual_gravity=seed % 2)
    simulation = Simulation(world)
    assert len(simulation.advance(2).events) == 3
    shape = [dist(p[:2], q[:2]) for p, q in combinations(simulation.state, 2)]
    simulation.advance(5)
    state = simulation.state
    assert [dist(p[:2], q[:2]) for p, q in combinations(state, 2)] == approx(shape, abs=1e-9)
    assert momentum(world, state) == approx(momentum(world, world.start), abs=1e-9)
    assert angular_momentum(world, state) == approx(angular_momentum(world, world.start), abs=1e-8)
    assert energy(world, state) + simulation.energy_lost == approx(energy(world, world.start))


def test_a_pair_that_lands_on_one_end_bounces_as_a_rod_does():
    # At 45°, an impulse J on the lower ball changes its speed by J·(1/2 + 1/4).
    side = 2**0.5
    world = World(
        balls=(ball(0, 2, 0, -3), ball(side, 2 + side, 0, -3)), walls=(FLOOR,), stick=True
    )
    _, [event] = run(world, 0.34)
    assert event.after[0][3] == approx(3)
    assert momentum(world, event.after)[1] == approx(-6 + 6 / 0.75)


def test_a_pair_topples_and_comes_to_lie_on_the_floor():
    balls = ball(0, 1), ball(1.2, 2.6)
    world = World(balls=balls, walls=(FLOOR,), uniform_gravity=G, wall_restitution=0.3, stick=True)
    state, _ = run(world, 20)
    assert list(state) == [approx((-0.4, 1, 0, 0), abs=1e-6), approx((1.6, 1, 0, 0), abs=1e-6)]


@pytest.mark.parametrize("seed", range(12))
def test_any_heap_that_sticks_is_sound(seed):
    rng = Random(seed)
    world = replace(heaped_world(rng), stick=True, wall_restitution=rng.choice([0, 0.5, 1]))
    assert_sound(world, 3, legs=200)


@pytest.mark.parametrize("count", [12, 70])
def test_a_gas_that_sticks_is_sound(count):
    assert assert_sound(gas(count, stick=True), 0.4, legs=100).energy_lost > 0


def test_slicing_and_copying_do_not_change_the_path():
    world = gas(4, fill=0.3, stick=True)
    sliced = Simulation(world)
    while not sliced.advance(1, 7).finished:
        sliced = sliced.copy()
    assert sliced.state == run(world, 1)[0]


@pytest.mark.parametrize("restitution", [0, 0.02])
def test_a_collapse_counts_as_the_collisions_that_can_be_seen(restitution):
    world = replace(case("sticky-row"), restitution=restitution)
    seen = visible(world, 20)
    assert len(run(world, 20)[1]) > 40
    assert len(seen) == 4 if restitution == 0 else 4 <= len(seen) <= 14


def test_a_blow_on_a_sticky_row_is_one_collision_and_on_a_bouncy_row_one_for_each_pair():
    world = case("exact-four-sticky-balls")
    assert visible(world, 2) == [(0, 1)]
    assert visible(replace(world, restitution=1), 2) == [(0, 1), (1, 2), (2, 3)]
    assert visible(replace(world, restitution=0.9), 2) == [(0, 1), (1, 2), (2, 3)]
