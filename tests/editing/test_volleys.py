from dataclasses import replace
from math import hypot, pi, sqrt

import pytest

from game.editing import levels, volleys
from game.editing.limits import arena_limits
from game.formats import bundled
from game.play import arena
from game.play.limits import UnplayableError
from game.play.rules import Goal
from game.play.stars import FixedStar
from game.play.track import Cursor, Dynamics

PLANET = bundled.scene("planet")


def distances_from_blue(scene, seconds):
    *_, end = Cursor.on(Dynamics.of(scene)).ticks(60 * seconds)
    return [hypot(x - end.state[0][0], y - end.state[0][1]) for x, y in end.bullets.places]


def test_the_first_ring_reads_well_and_holds_until_red_is_made_heavy():
    scene = volleys.with_new_ring(PLANET)
    (ring,), (blue, red) = scene.bullets, scene.world.balls
    assert 50 <= sqrt(blue.mass / ring.radius) * scene.time_scale <= 105
    held = distances_from_blue(scene, 10)
    assert len(held) == len(ring.offsets())
    assert held == pytest.approx([ring.radius] * len(held), rel=0.25)
    heavy = replace(scene.world, balls=(blue, replace(red, mass=10 * red.mass)))
    assert len(distances_from_blue(replace(scene, world=heavy), 10)) < len(held) / 2


def test_a_fast_set_up_is_slowed_for_its_first_ring_unless_it_is_a_level():
    periodic = bundled.scene("periodic")
    slowed = volleys.with_new_ring(periodic)
    assert 50 <= sqrt(1e8 / slowed.bullets[0].radius) * slowed.time_scale <= 130
    assert volleys.with_new_ring(replace(periodic, stars=(FixedStar(0, 0),))).time_scale == 0.4


def test_a_change_past_a_limit_is_refused_with_the_cause():
    scene = PLANET
    for _ in range(16):
        scene = volleys.with_new_ring(scene)
    with pytest.raises(UnplayableError, match=r"16 \[\[bullets"):
        volleys.with_new_ring(scene)
    with pytest.raises(UnplayableError, match="600 bullets a second"):
        volleys.with_volley(scene, 0, every=0.05)


@pytest.mark.parametrize("gaps", range(1, 7))
def test_gaps_leave_at_least_half_of_a_ring(gaps):
    scene = volleys.with_volley(volleys.with_new_ring(PLANET), 0, count=120, gaps=gaps)
    assert 60 <= len(scene.bullets[0].offsets()) < 120


@pytest.mark.parametrize("time_scale", [1e-9, *arena.TIME_SCALES, 1e9])
def test_the_ends_of_the_mass_sliders_squeeze_out_few_collisions(time_scale):
    least, most = arena_limits(time_scale).spans["mass"]
    assert 50 < pi * sqrt(most / least) < 200


@pytest.mark.parametrize(
    ("change", "par_score"), [({}, 900), ({"time_limit": 20}, None), ({"bullets": ()}, None)]
)
def test_someone_elses_par_score_holds_only_for_the_same_task(change, par_score):
    level = replace(bundled.scene("gates"), goal=Goal.OUTLAST, par_score=900, ship_start=(0, 150))
    assert levels.without_stale_par(replace(level, **change), level).par_score == par_score
