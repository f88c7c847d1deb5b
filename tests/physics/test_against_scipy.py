"""Scenes that nobody listed, against an independent solver, for as long as chaos allows."""

from itertools import product
from math import dist
from random import Random

import pytest
from pytest import approx

from game.physics import Wall, World
from tests.physics.reference import Reference
from tests.physics.worlds import LAWS, G, ball, run

SLANTED = (Wall((-12, -10), (12, -12)), Wall((9, 12), (12, 8)))


def assert_agrees(world, until, max_step=0.02):
    state, events = run(world, until)
    positions, expected = Reference(world, max_step).solve(until)
    assert [event.balls for event in events] == [balls for _, balls in expected]
    assert [event.t for event in events] == approx([t for t, _ in expected], rel=0, abs=1e-7)
    assert max(dist(ours[:2], theirs) for ours, theirs in zip(state, positions, strict=True)) < 1e-5
    return events


def scattered(rng, count):
    cells = rng.sample(list(product((-7.5, -4.5, -1.5, 1.5, 4.5, 7.5), repeat=2)), count)
    return tuple(
        ball(
            *(centre + rng.uniform(-0.2, 0.2) for centre in cell),
            rng.uniform(-15, 15),
            rng.uniform(-15, 15),
            mass=10 ** rng.uniform(-0.5, 0.5),
            radius=rng.uniform(0.6, 1.2),
        )
        for cell in cells
    )


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize(("mutual", "uniform"), [(0, 0), (0, G), (20, 0), (20, G)])
@pytest.mark.parametrize(
    ("count", "until"),
    [(1, 6), (2, 3), (3, 2), (8, 1), pytest.param(32, 0.15, marks=pytest.mark.slow)],
)
def test_scattered_balls_among_slanted_walls(count, until, mutual, uniform, law):
    world = World(
        balls=scattered(Random(f"{count} {mutual} {uniform} {law}"), count),
        box=(24, 24),
        walls=SLANTED,
        mutual_gravity=mutual,
        uniform_gravity=uniform,
        collisions=law,
    )
    assert assert_agrees(world, until, max_step=0.05)


@pytest.mark.parametrize("seed", range(10))
def test_arena_set_ups(seed):
    rng = Random(seed)
    balls = tuple(
        ball(
            side * rng.uniform(30, 170),
            rng.uniform(-170, 170),
            rng.uniform(-800, 800),
            rng.uniform(-800, 800),
            mass=rng.uniform(2e7, 1e8),
            radius=20,
        )
        for side in (-1, 1)
    )
    world = World(balls=balls, box=(400, 400), mutual_gravity=1, collisions=LAWS[seed % 2])
    assert assert_agrees(world, 0.8)


@pytest.mark.parametrize("mutual", [0, 1e-9])
@pytest.mark.parametrize(("depth", "count"), [(1e-6, 1), (-1e-6, 0)])
def test_a_graze_shorter_than_a_step_counts_and_a_near_miss_does_not(depth, count, mutual):
    world = World(balls=(ball(-3, 2 - depth, 10), ball(0, 0)), mutual_gravity=mutual)
    assert len(assert_agrees(world, 0.6)) == count


@pytest.mark.parametrize("mutual", [0, 1e-9])
@pytest.mark.parametrize(("depth", "count"), [(1e-6, 1), (-1e-6, 0)])
def test_a_thrown_ball_grazes_the_ceiling(depth, count, mutual):
    ceiling = 7 * 7 / (2 * G) + 1 - depth
    world = World(
        balls=(ball(0, 0, 1, 7), ball(-50, -50)),
        walls=(Wall((0, ceiling), (1, ceiling)),),
        uniform_gravity=G,
        mutual_gravity=mutual,
    )
    assert len(assert_agrees(world, 1)) == count


@pytest.mark.parametrize("mutual", [0, 5])
def test_a_ball_sent_into_a_corner_bounces_off_both_walls_at_once(mutual):
    world = World(balls=(ball(1, 1, 6, 6), ball(-2, -2)), box=(10, 10), mutual_gravity=mutual)
    state, events = run(world, 0.8)
    positions, expected = Reference(world, 0.02).solve(0.8)
    assert [event.t for event in events] == approx([expected[0][0]] * 2, abs=1e-7)
    assert dist(state[0][:2], positions[0]) < 1e-5


def test_a_ball_finds_its_way_out_of_a_narrow_wedge():
    wedge = Wall((0, 0), (20, 1)), Wall((0, 0), (20, -1))
    events = assert_agrees(World(balls=(ball(40, 0.3, -30, 1),), walls=wedge), 1.5)
    assert len(events) > 20
    assert events[-1].after[0][2] > 0


@pytest.mark.parametrize("mutual", [0, 1])
def test_a_ball_that_crosses_the_box_many_times_in_a_frame(mutual):
    balls = ball(0, 100, 1.3e6, 900, radius=20), ball(0, -100, mass=1e8, radius=20)
    world = World(balls=balls, box=(400, 400), mutual_gravity=mutual)
    assert len(assert_agrees(world, 1 / 60, max_step=1e-4)) == 60
