from dataclasses import replace
from math import dist, hypot, sqrt

import pytest

from game.play.dodge import Dodge
from game.play.events import StarExpired, StarTaken
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.level import LEVEL
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar
from tests.play.layouts import CALM, SWEEP

REST = Steer()


def events_at_rest(scene, rules, ticks):
    dodge = Dodge(scene, rules)
    log = [(n, event) for n in range(1, ticks + 1) for event in dodge.tick(REST)]
    return [(n, event) for n, event in log if isinstance(event, StarTaken | StarExpired)]


def test_a_lagrange_star_makes_an_equilateral_triangle_on_the_left():
    state = ((10, 20, 0, 0), (10, 120, 0, 0))
    place = RidingStar((0, 1), 0.5, sqrt(3) / 2).place(state)
    assert [dist(place, ball[:2]) for ball in state] == pytest.approx([100, 100])
    assert place[0] < 10


@pytest.mark.parametrize(("distance", "taken"), [(16, True), (16.001, False)])
def test_a_star_is_taken_within_16_units(distance, taken):
    scene = replace(CALM, stars=(FixedStar(0, distance),))
    assert bool(events_at_rest(scene, LEVEL.rules, 1)) == taken


def test_only_the_live_star_can_be_taken_and_in_a_level_it_waits():
    scene = replace(CALM, stars=(FixedStar(100, 0), FixedStar(0, 0)))
    assert events_at_rest(scene, LEVEL.rules, 600) == []
    stars = Dodge(scene, LEVEL.rules).stars
    assert (stars.live, stars.next, stars.life_left) == (*scene.stars, 1)


def test_stars_for_score_give_way_after_four_seconds_and_come_round_again():
    scene = replace(CALM, stars=(FixedStar(100, 0), FixedStar(0, 0)))
    far, near = StarExpired((100, 0)), StarTaken((0, 0))
    expected = [(240, far), (241, near), (481, far), (482, near)]
    assert events_at_rest(scene, CAMPAIGN.rules, 500) == expected


@pytest.mark.parametrize("rules", [CAMPAIGN.rules, LEVEL.rules])
def test_a_riding_star_stays_where_the_ship_may_go(rules):
    star = RidingStar((0, 1), -1, 2)
    dodge = Dodge(replace(SWEEP, stars=(star,)), rules)
    for _ in range(240):
        dodge.tick(REST)
        x, y = dodge.stars.place(star, dodge.state)
        assert hypot(x, y) <= 160 + 1e-9 if rules.in_ring else max(abs(x), abs(y)) <= 194
