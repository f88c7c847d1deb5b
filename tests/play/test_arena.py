from dataclasses import replace
from math import hypot
from random import Random

import pytest

from game.editing.limits import is_set_up
from game.formats import bundled
from game.play.arena import random_scene, ship_start
from game.play.dodge import Dodge
from game.play.modes.custom import CUSTOM
from game.play.ship import Steer
from game.ui.screens.workshop.presets import PRESETS
from tests.play.layouts import CALM, SQUEEZE, in_arena


def hits_at_rest(scene, ticks):
    dodge = Dodge(scene, CUSTOM.rules)
    for _ in range(ticks):
        dodge.tick(Steer())
    return dodge.hits


@pytest.mark.parametrize(
    ("change", "allowed"),
    [
        ({"mass": 1e10, "vx": -5000, "vy": 5000}, True),
        ({"mass": 1.1e10}, False),
        ({"mass": 0.9}, False),
        ({"vy": -5001}, False),
        ({"radius": 3}, False),
    ],
)
def test_an_arena_keeps_to_the_editable_ranges(change, allowed):
    first, second = CALM.world.balls
    assert is_set_up(in_arena(replace(first, **change), second)) is allowed


def test_of_the_bundled_scenes_only_the_presets_are_arenas():
    arenas = {name for name in bundled.scene_files() if is_set_up(bundled.scene(name))}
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
        assert is_set_up(scene)
        assert hits_at_rest(scene, ticks=90) == 0
