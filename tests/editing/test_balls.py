from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random

import pytest

from game.editing import balls
from game.editing.limits import Limits, arena_limits
from game.formats import bundled
from game.physics import Ball, Wall, World, WorldError
from tests.play.layouts import ball, in_arena

ARENA = arena_limits(0.4)
PAIR = in_arena(ball(-100, 0), ball(0, 0)).world


def places(world):
    return [(each.x, each.y) for each in world.balls]


@pytest.mark.parametrize(
    ("wanted", "placed"),
    [
        ((50.4, -70.6), (50, -71)),
        ((999, -999), (180, -180)),
        ((-39, 0), (-40, 0)),
        ((0, 3), (0, 40)),
        ((9, 12), (24, 32)),
        ((0, 0), (-100, 0)),
    ],
)
def test_a_ball_goes_to_the_nearest_free_place(wanted, placed):
    assert places(balls.moved(PAIR, 0, wanted, ARENA)) == [placed, (0, 0)]


def test_no_edit_puts_a_ball_in_a_wall_or_in_another():
    rng, world, changes = Random(1), PAIR, 0
    for _ in range(600):
        before, index, roll = world, rng.randrange(len(world.balls)), rng.random()
        x, y = rng.choice(places(world))
        try:
            if roll < 0.1 and len(world.balls) < 5:
                world = balls.with_new_ball(world, ARENA)
            elif roll < 0.15 and len(world.balls) > 2:
                world = balls.without_ball(world, index)
            elif roll < 0.3:
                world = balls.resized(world, index, rng.randint(4, 80), ARENA)
            else:
                place = x + rng.uniform(-90, 90), y + rng.uniform(-90, 90)
                world = balls.moved(world, index, place, ARENA)
        except WorldError:
            continue
        changes += world != before
        assert all(max(abs(b.x), abs(b.y)) + b.radius <= 200 for b in world.balls)
        for a, b in combinations(world.balls, 2):
            assert dist((a.x, a.y), (b.x, b.y)) >= a.radius + b.radius
    assert changes > 300


def test_a_ball_that_grows_steps_back_from_the_wall():
    world = balls.resized(balls.with_ball(PAIR, 0, x=-180), 0, 50, ARENA)
    assert (places(world)[0], world.balls[0].radius) == ((-150, 0), 50)


def test_a_typed_place_in_another_ball_is_refused():
    with pytest.raises(WorldError, match="overlaps"):
        balls.with_ball(PAIR, 0, x=-39)


def test_a_ball_dragged_through_a_floor_stays_on_its_side():
    world = World(balls=(Ball(x=0, y=3e-9, mass=1, radius=1e-9),), walls=(Wall((0, 0), (1, 0)),))
    limits = Limits.around(world, size=2e-8, speed=300)
    assert places(balls.moved(world, 0, (2.04e-9, -5e-9), limits)) == [(2e-9, 1e-9)]


@pytest.mark.parametrize("name", ["comet", "cradle", "pi", "triangle"])
def test_a_new_ball_finds_room_and_changes_no_other(name):
    world = bundled.scene(name).world
    size = 10 * max(each.radius for each in world.balls)
    larger = balls.with_new_ball(world, Limits.around(world, size, 1))
    assert replace(larger, balls=larger.balls[:-1]) == world
