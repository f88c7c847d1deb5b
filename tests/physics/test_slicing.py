"""One path, bit for bit, however the caller cuts up time and work."""

from dataclasses import replace
from math import inf, nan
from random import Random

import pytest

from game.formats import bundled
from game.physics import Simulation, World
from tests.physics.worlds import FLOOR, G, ball, run

WORLDS = {
    "chaotic": (bundled.scene("chaotic").world, 3),
    "cradle": (bundled.scene("cradle").world, 20),
    "stack": (bundled.scene("drop-3-light-below").world, 6),
    "rattle": (bundled.scene("tennis-basketball").world, 250),
    "sliding": (World(balls=(ball(0, 1), ball(1.2, 2.6)), walls=(FLOOR,), uniform_gravity=G), 2),
    "three bodies": (
        World(balls=(ball(-3, 0, 0, 2), ball(0, 1), ball(3, 0, 4)), box=(9, 9), mutual_gravity=9),
        3,
    ),
}


@pytest.mark.parametrize("budget", [inf, 1, 37])
@pytest.mark.parametrize("name", WORLDS)
def test_one_long_run_equals_300_short_ones(name, budget):
    world, until = WORLDS[name]
    rng, simulation, events = Random(name), Simulation(world), []
    for stop in [*sorted(rng.uniform(0, until) for _ in range(299)), until]:
        while True:
            progress = simulation.advance(stop, budget)
            events += progress.events
            if progress.finished:
                break
    state, whole = run(world, until)
    assert simulation.state == state
    assert [(e.t, e.balls, e.after) for e in events] == [(e.t, e.balls, e.after) for e in whole]


def test_a_budget_stops_a_burst_of_collisions_part_way():
    squeezed = ball(180, 0, radius=20), ball(140, 0, 5000, mass=1e10, radius=20)
    simulation = Simulation(World(balls=squeezed, box=(400, 400), mutual_gravity=1))
    progress = simulation.advance(1 / 60, 400)
    assert not progress.finished
    assert len(progress.events) == 100
    assert simulation.t < 1 / 60


def test_looking_ahead_on_a_copy_leaves_the_original_alone():
    world, until = WORLDS["chaotic"]
    simulation = Simulation(world)
    simulation.advance(1)
    simulation.copy().advance(5)
    simulation.advance(until)
    assert simulation.state == run(world, until)[0]


@pytest.mark.parametrize(("sx", "sy"), [(-1, 1), (1, -1), (-1, -1)])
@pytest.mark.parametrize("law", ["normal", "componentwise"])
def test_a_mirrored_world_follows_the_mirrored_path_exactly(law, sx, sy):
    world = replace(WORLDS["chaotic"][0], collisions=law)
    balls = [replace(b, x=sx * b.x, y=sy * b.y, vx=sx * b.vx, vy=sy * b.vy) for b in world.balls]
    mirrored, _ = run(replace(world, balls=tuple(balls)), 10)
    assert mirrored == tuple((sx * x, sy * y, sx * u, sy * v) for x, y, u, v in run(world, 10)[0])


@pytest.mark.parametrize("until", [0.5, inf, nan])
def test_time_only_moves_forward_by_finite_amounts(until):
    simulation = Simulation(WORLDS["cradle"][0])
    simulation.advance(1)
    with pytest.raises(ValueError, match="cannot advance"):
        simulation.advance(until)
