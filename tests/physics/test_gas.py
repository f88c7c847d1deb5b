"""Many balls on the event calendar, against the solver that scans every contact."""

import tracemalloc
from dataclasses import replace
from math import inf, sqrt
from random import Random

import numpy as np
import pytest
from pytest import approx
from scipy.spatial import KDTree

from game.physics import Simulation, Wall, World, energy
from game.physics import gas as gas_solver
from tests.physics.test_against_scipy import assert_agrees
from tests.physics.worlds import FLOOR, LAWS, G, assert_sound, ball, case, gas, run


def rack(rows):
    return [ball(sqrt(3) * row, 2 * k - row) for row in range(rows) for k in range(row + 1)]


def lattice(side):
    places = [4 * k - 2 * (side - 1) for k in range(side)]
    return tuple(ball(x, y, 1 if x % 8 < 4 else -1, 1) for x in places for y in places)


SIMULTANEOUS = {
    "break": (World(balls=(ball(-9, 0, 7), *rack(5))), 3),
    "break, ball last": (World(balls=(*rack(4)[::-1], ball(-9, 0, 7)), box=(30, 12)), 2),
    "inelastic break": (World(balls=(ball(-9, 0, 7), *rack(4)), restitution=0.9), 3),
    "cradle": (
        World(balls=tuple(ball(2 * k - 9 * (k < 3), 0, k < 3) for k in range(20)), box=(90, 9)),
        200,
    ),
    "lattice": (World(balls=lattice(8), box=(32, 32)), 12),
    "stack": (
        World(
            balls=tuple(ball(0, 5 + 2 * k, mass=0.7**k) for k in range(10)),
            walls=(FLOOR,),
            uniform_gravity=G,
        ),
        1.5,
    ),
}


def assert_same_as_scanning(monkeypatch, world, until):
    state, events = run(world, until)
    monkeypatch.setattr(gas_solver, "suits", lambda world: False)
    expected_state, expected = run(world, until)
    assert len(events) > 10
    assert [event.balls for event in events] == [event.balls for event in expected]
    assert [event.t for event in events] == approx([event.t for event in expected], abs=1e-7)
    assert np.allclose(state, expected_state, rtol=0, atol=1e-6)
    for ours, theirs in zip(events, expected, strict=True):
        assert np.allclose([ours.before, ours.after], [theirs.before, theirs.after], atol=1e-6)
        assert ours.point == approx(theirs.point, abs=1e-6)
        assert ours.kick(ours.balls[0]) == approx(theirs.kick(ours.balls[0]), abs=1e-6)


@pytest.mark.parametrize("name", SIMULTANEOUS)
def test_contacts_of_one_instant_come_in_the_same_order(monkeypatch, name):
    assert_same_as_scanning(monkeypatch, *SIMULTANEOUS[name])


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("gravity", [0, G, -G])
def test_a_gas_follows_the_same_path(monkeypatch, gravity, law):
    assert_same_as_scanning(monkeypatch, gas(64, uniform_gravity=gravity, collisions=law), 1.5)


def test_a_gas_with_a_wall_through_it_and_a_large_ball_agrees_with_scipy():
    world = gas(100, fill=0.05)
    balls = [b for b in world.balls if abs(b.y - b.x / 3) > 1.1 and (b.x, b.y) < (15, 0)]
    balls.append(ball(28, -20, -9, radius=6, mass=9))
    world = replace(world, balls=tuple(balls), walls=(Wall((0, 0), (3, 1)),))
    assert len(assert_agrees(world, 0.8, max_step=0.2)) > 10


@pytest.mark.parametrize(("fill", "gravity"), [(0.5, 0), (0.02, G)])
def test_no_collision_among_2000_balls_is_missed(fill, gravity):
    world = gas(2000, fill=fill, uniform_gravity=gravity)
    simulation = Simulation(world)
    for _ in range(20):
        simulation.advance(simulation.t + 0.005 / fill)
        places = np.array(simulation.state)[:, :2]
        assert not KDTree(places).query_pairs(2 - 1e-8)
        assert np.abs(places).max() < world.box[0] / 2 - 1 + 1e-8
    assert energy(world, simulation.state) == approx(energy(world, world.start), rel=1e-12)


def test_a_gas_that_flies_apart_takes_no_more_work():
    simulation = Simulation(replace(gas(200), box=None))
    assert simulation.advance(1e30, 100_000).finished


def test_a_collision_takes_no_more_memory_among_more_balls():
    def bytes_each(count):
        simulation = Simulation(gas(count, fill=0.4))
        simulation.advance(0.05)
        tracemalloc.start()
        events = simulation.advance(60 / count).events
        collisions, (with_events, _) = len(events), tracemalloc.get_traced_memory()
        del events
        without, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return (with_events - without) / collisions

    assert bytes_each(1000) < 2 * bytes_each(30)


@pytest.mark.parametrize(
    "more",
    [{}, {"restitution": 0}, {"uniform_gravity": G, "wall_restitution": 0}],
    ids=["elastic", "collapsing", "landing"],
)
def test_slices_and_copies_follow_one_path(more):
    world, until = gas(12, fill=0.45, **more), 1.2 if "uniform_gravity" in more else 12
    rng, simulation, events = Random(0), Simulation(world), []
    for stop in [*sorted(rng.uniform(0, until) for _ in range(50)), until]:
        finished = False
        while not finished:
            if rng.random() < 0.02:
                original, simulation = simulation, simulation.copy()
                original.advance(until, 300)
            more_events, finished, _ = simulation.advance(stop, rng.choice([1, 40, 200]))
            events += more_events
    whole = Simulation(world)
    assert events == whole.advance(until).events
    assert (simulation.state, simulation.energy_lost) == (whole.state, whole.energy_lost)


def test_waypoints_are_the_collisions():
    progress = Simulation(gas(30)).advance(3)
    assert progress.waypoints(1, 3) == [(e.t, e.after) for e in progress.events if e.t > 1]


def test_a_ball_may_lie_on_the_floor_of_a_large_gas():
    world = gas(80, uniform_gravity=G)
    floor = 1 - world.box[1] / 2
    balls = (ball(0, floor, 1), *(b for b in world.balls if b.y > floor + 2))
    simulation = assert_sound(replace(world, balls=balls), 2, legs=inf)
    assert simulation.state[0][1] > floor + 0.01  # it has been struck, and flies with the rest


def test_a_heap_pauses_within_a_leg_and_goes_on_the_same_way():
    balls = [ball(2 * i + j - 3, j * sqrt(3) - 9) for j in range(4) for i in range(4 - j)]
    world = World(balls=tuple(balls), box=(20, 20), uniform_gravity=G)
    simulation, calls = Simulation(world), 1
    while not simulation.advance(0.02, 48).finished:
        calls += 1
    whole = Simulation(world)
    assert calls > 10 * len(whole.advance(0.02).legs)
    assert simulation.state == whole.state


def test_a_slice_of_a_large_heap_ends_before_its_first_step():
    progress = Simulation(case("pyramid")).advance(1, 2000)
    assert not progress.finished
    assert not progress.legs
