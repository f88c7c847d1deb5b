from dataclasses import replace

import numpy as np
import pytest

from game.analysis.characters import CHARACTERS, is_readable
from game.analysis.track import Track
from game.physics import Ball
from game.play.arena import arena_world


def track_with(collisions=(), speed=0):
    positions = np.full((1801, 2), [-80, 80], dtype=complex)
    return Track(positions, np.full_like(positions, speed), [(t, (0, 1)) for t in collisions])


@pytest.mark.parametrize(
    ("red_mass", "speed", "collisions", "names"),
    [
        (1, 290, 10, ["Waltz"]),
        (4, 330, 10, ["Heavy and Light"]),
        (1, 400, 20, ["Storm"]),
        (1.5, 290, 10, []),
        (0.25, 330, 10, []),
        (1, 400, 10, []),
        (1, 290, 20, []),
    ],
)
def test_a_layout_fits_only_the_character_that_describes_it(red_mass, speed, collisions, names):
    blue = Ball(x=-80, y=0, mass=1, radius=20)
    world = arena_world(blue, replace(blue, x=80, mass=red_mass))
    track = track_with(range(collisions), speed)
    assert [c.name for c in CHARACTERS.values() if c.fits(world, track)] == names


@pytest.mark.parametrize(("last", "readable"), [(160, False), (161, True)])
def test_four_collisions_in_a_second_are_a_rattle(last, readable):
    assert is_readable(track_with([100, 120, 140, last])) is readable


@pytest.mark.parametrize("place", [-30, 150 - 150j], ids=["huddle", "corner"])
@pytest.mark.parametrize(("ticks", "readable"), [(121, False), (120, True)])
def test_a_spell_may_last_two_seconds(place, ticks, readable):
    track = track_with()
    track.positions[500 : 500 + ticks, 1] = place
    assert is_readable(track) is readable
