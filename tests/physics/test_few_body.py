"""The path of three to five balls in the arena, on which levels are proven."""

from dataclasses import replace
from itertools import pairwise
from math import dist, sqrt

import pytest
from pytest import approx

from game.physics import Simulation, energy
from tests.physics import orbits
from tests.physics.pinned import BRAWLERS, FEW_BODY_HASH, brawl, few_body_hash
from tests.physics.reference import Reference
from tests.physics.test_against_scipy import assert_agrees
from tests.physics.worlds import LAWS, assert_sound, run


def test_the_arithmetic_that_levels_rest_on_is_unchanged():
    assert few_body_hash() == FEW_BODY_HASH


@pytest.mark.parametrize("make", [orbits.figure_eight, orbits.trojans, orbits.planet_with_moon])
def test_a_level_of_30_seconds_agrees_with_scipy(make):
    world, until = make(), 30 * orbits.TIME_SCALE
    state, events = run(world, until)
    positions, _ = Reference(world, max_step=0.02).solve(until)
    assert not events
    assert max(dist(ours[:2], theirs) for ours, theirs in zip(state, positions, strict=True)) < 1e-6
    assert energy(world, state) == approx(energy(world, world.start), rel=1e-10)


def test_the_figure_eight_closes_after_its_published_period():
    world = orbits.figure_eight(size=150, mass=1e8)
    state, _ = run(world, 6.32591398 * sqrt(150**3 / 1e8))
    for end, start in zip(state, world.start, strict=True):
        assert dist(end[:2], start[:2]) < 150 * 1e-7


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("count", [3, 4, 5])
def test_contacts_agree_with_scipy_and_nothing_overlaps(count, law):
    world = brawl(BRAWLERS[:count], law)
    assert assert_agrees(world, 0.4)  # soon after, chaos parts the two paths
    assert assert_sound(world, 2, legs=20_000).t == 2


@pytest.mark.parametrize(("depth", "count"), [(1e-5, 1), (-1e-5, 0)])
def test_a_graze_within_a_step_counts(depth, count):
    passing = (-50, 26 - depth, 900, 0, 1e-6, 6), (0, 0, 0, 0, 1e-6, 20), (0, -150, 0, 0, 1e-6, 6)
    assert len(run(orbits.in_arena(*passing), 0.1)[1]) == count


def test_a_quarter_turn_of_the_start_turns_the_path_exactly():
    world = brawl(BRAWLERS)
    turned = tuple(replace(b, x=-b.y, y=b.x, vx=-b.vy, vy=b.vx) for b in world.balls)
    assert run(brawl(turned), 1)[0] == tuple((-y, x, -v, u) for x, y, u, v in run(world, 1)[0])


def test_waypoints_lie_on_the_path_in_order():
    world = brawl(BRAWLERS[:3])
    waypoints = Simulation(world).advance(0.3).waypoints(0.1, 0.3)
    assert all(0.1 < early < late < 0.3 for (early, _), (late, _) in pairwise(waypoints))
    t, state = waypoints[len(waypoints) // 2]
    assert run(world, t)[0] == state
