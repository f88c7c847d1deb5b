from dataclasses import replace
from math import hypot
from random import Random

import pytest

from game.formats import bundled
from game.physics.validity import check
from game.play.arena import is_arena, place_ball, random_scene, ship_start, with_ball
from game.play.dodge import Dodge
from game.play.modes import custom
from game.play.ship import Steer
from game.ui.screens.workshop.workshop import PRESETS
from tests.play.layouts import CALM, SQUEEZE, ball, in_arena

PAIR = in_arena(ball(-100, 0), ball(0, 0))


def place(scene, index):
    return scene.world.balls[index].x, scene.world.balls[index].y


def hits_at_rest(scene, ticks):
    dodge = Dodge(scene, custom.RULES)
    for _ in range(ticks):
        dodge.tick(Steer())
    return dodge.hits


@pytest.mark.parametrize(
    ("wanted", "placed"),
    [
        ((50.4, -70.6), (50, -71)),
        ((999, -999), (180, -180)),
        ((-39, 0), (-40, 0)),
        ((0, 3), (0, 40)),
        ((0, 0), (-100, 0)),
    ],
)
def test_a_ball_goes_to_the_nearest_free_place(wanted, placed):
    moved = place_ball(PAIR, 0, *wanted)
    assert (place(moved, 0), place(moved, 1)) == (placed, (0, 0))


def test_a_ball_slides_round_the_other():
    x, y = place(place_ball(PAIR, 0, 9, 12), 0)
    assert (x, y) == pytest.approx((24, 32), abs=1.5)


def test_no_drag_puts_a_ball_in_a_wall_or_in_the_other():
    rng, scene = Random(1), CALM
    for _ in range(2000):
        index = rng.randrange(2)
        x, y = place(scene, 1 - index)
        scene = place_ball(scene, index, x + rng.uniform(-60, 60), y + rng.uniform(-60, 60))
        (x1, y1), (x2, y2) = place(scene, 0), place(scene, 1)
        assert max(map(abs, (x1, y1, x2, y2))) <= 180
        assert hypot(x1 - x2, y1 - y2) >= 40
        check(scene.world)


def test_an_edit_drops_what_described_the_old_scene():
    edited = with_ball(replace(CALM, title="Calm", route=(Steer(),), time_scale=0.3), 1, vx=5.0)
    assert (edited.title, edited.route, edited.ship_start) == ("", (), None)
    assert (edited.time_scale, edited.world.balls[1].vx) == (0.3, 5)


@pytest.mark.parametrize(
    ("change", "allowed"),
    [
        ({"mass": 1e10, "vx": -5000, "vy": 5000}, True),
        ({"mass": 1.1e10}, False),
        ({"mass": 0.9}, False),
        ({"vy": -5001}, False),
        ({"radius": 10}, False),
    ],
)
def test_an_arena_keeps_to_the_editable_ranges(change, allowed):
    assert is_arena(with_ball(CALM, 0, **change)) is allowed


def test_of_the_bundled_scenes_only_the_presets_are_arenas():
    arenas = {name for name in bundled.scene_files() if is_arena(bundled.scene(name))}
    assert arenas == set(PRESETS)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_starts_the_ship_somewhere_safe(name):
    assert hits_at_rest(bundled.scene(name), ticks=90) == 0


def test_a_start_is_found_even_where_looking_ahead_is_too_much_work():
    x, y = ship_start(replace(SQUEEZE, ship_start=None))
    assert all(hypot(x - one.x, y - one.y) > 100 for one in SQUEEZE.world.balls)


def test_randomise_gives_varied_set_ups_that_start_fairly():
    scenes = {random_scene(Random(seed)) for seed in range(40)}
    assert len(scenes) == 40
    assert random_scene(Random(0)) in scenes
    for scene in scenes:
        assert is_arena(scene)
        assert hits_at_rest(scene, ticks=90) == 0
