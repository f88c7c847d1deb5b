from dataclasses import replace
from itertools import pairwise
from math import atan2, ceil, cos, degrees, hypot, radians, sin

import pytest

from game.play.dodge import Dodge
from game.play.events import Hit, SparksThrown
from game.play.modes.endless import ENDLESS
from game.play.ship import Steer
from tests.play.layouts import ball, in_arena

HEAD_ON = in_arena(ball(-21, 0, vx=30), ball(21, 0, vx=-30.5))
"""The balls meet at the origin in the second tick, and part slowly."""


def log(scene, ticks, wave=3):
    dodge = Dodge(scene, ENDLESS.rules, wave)
    return dodge, [(n, event) for n in range(1, ticks + 1) for event in dodge.tick(Steer())]


def ship_at(distance, angle):
    start = distance * cos(radians(angle)), distance * sin(radians(angle))
    return replace(HEAD_ON, ship_start=start)


def test_a_clash_throws_eight_even_sparks_at_110_units_a_second():
    dodge, events = log(ship_at(150, 90), 62)
    assert [n for n, event in events if type(event) is SparksThrown] == [2]
    sparks = dodge.stretch.sparks
    assert [hypot(spark.x, spark.y) for spark in sparks] == pytest.approx([110] * 8, abs=0.1)
    angles = sorted(degrees(atan2(spark.dy, spark.dx)) for spark in sparks)
    assert angles == pytest.approx([-157.5 + 45 * n for n in range(8)])


def test_there_are_none_before_wave_3_and_they_end_at_the_walls():
    assert log(ship_at(150, 90), 60, wave=2)[0].stretch.sparks == ()
    assert log(ship_at(150, 90), 180)[0].stretch.sparks == ()


@pytest.mark.parametrize(
    ("distance", "angle", "hits"),
    [
        (100, 67.5, [2 + ceil(60 * (100 - 4 - 6) / 110)]),
        (100, 67.5 + 5.9, []),  # 100·sin(5.9°) is just over 4 + 6
    ],
)
def test_a_spark_hits_at_its_first_touch(distance, angle, hits):
    _, events = log(ship_at(distance, angle), 90)
    assert [n for n, event in events if type(event) is Hit and event.ball is None] == hits


def test_a_spark_is_harmless_for_a_quarter_of_a_second():
    # It reaches this ship 14 ticks after the throw.
    _, events = log(ship_at(35, 67.5), 30)
    assert [(n, event.ball) for n, event in events if type(event) is Hit] == [(2 + 15 + 1, None)]


def test_a_rattle_throws_sparks_once_a_second():
    rattle = in_arena(ball(-170, 170, vx=900), ball(0, 170, vx=-900))
    _, events = log(rattle, 300)
    throws = [n for n, event in events if type(event) is SparksThrown]
    assert len(throws) >= 4
    assert min(b - a for a, b in pairwise(throws)) >= 60
