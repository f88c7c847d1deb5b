from dataclasses import replace
from math import sqrt, tau

import numpy as np
import pytest

from game.formats import bundled
from game.formats.inputs import parse_inputs
from game.play.bullets import Volley
from game.play.results import Outcome
from game.play.ship import Steer
from game.play.stars import FixedStar
from game.solver import proofs, routes
from game.solver.ephemeris import challenge_of, follow
from tests.play.layouts import BRUSH, CALM, SWEEP, ball, in_arena
from tools.design import measures, policies, standing


def binary(radius, time_scale):
    speed = sqrt(5e7 / (4 * radius))
    balls = ball(radius, 0, vy=speed, mass=5e7), ball(-radius, 0, vy=-speed, mass=5e7)
    return in_arena(*balls, time_scale), speed * time_scale


@pytest.mark.parametrize(
    ("scene", "route", "fault"),
    [
        (CALM, "-:1800", None),
        (BRUSH, "-:1795 S:5", None),
        (CALM, "-:1799", "does not win"),
        (CALM, "-:1801", "after the end"),
        (CALM, "3,0:12 -:1788", "key presses"),
        (CALM, "N:11 -:1789", "too quickly"),
        (replace(BRUSH, ship_start=(0.0, 1.5)), "-:1800", "too close"),
    ],
)
def test_each_fault_of_a_route_is_found(scene, route, fault):
    faults = proofs.route_faults(challenge_of(scene), parse_inputs(route))
    assert [fault in found for found in faults] == ([True] if fault else [])


def test_a_start_is_fair_if_it_is_safe_for_a_second_and_a_half():
    assert not standing.starts_fairly(challenge_of(SWEEP))
    assert standing.starts_fairly(challenge_of(replace(SWEEP, time_scale=0.5)))


def test_parking_loses_only_in_a_sweeping_balls_lane():
    table, spots = follow(SWEEP), np.array([0, 25j, 27j])
    assert standing.parking_loses(table, spots).tolist() == [True, True, False]
    assert standing.parking_loses(table, spots, shrink=2).tolist() == [True, False, False]
    lane = 2 * 25 * 2 * 160 / (tau / 2 * 160 * 160)
    assert standing.parking_share(table) == pytest.approx(1 - lane, abs=0.01)


def test_where_parking_is_said_to_lose_the_real_rules_agree():
    scene = bundled.scene("chaotic")
    spots = standing.grid(75)
    losing = spots[standing.parking_loses(follow(scene), spots)]
    assert len(losing) > 3
    for spot in losing:
        parked = challenge_of(replace(scene, ship_start=(spot.real, spot.imag)))
        assert policies.play(parked, lambda dodge: Steer()).outcome is Outcome.GAME_OVER


def test_a_bullet_counts_against_a_parked_ship_once_it_is_solid():
    still = Volley(around=0, radius=170, speed=0)  # at (0, 170)
    spots = np.array([170j, 9 + 170j, 11 + 170j])
    # It is solid from 0.75 s, so it hits at about 0.77, 1.78 and 2.8 s.
    for life, loses in (2.7, [False] * 3), (2.9, [True, True, False]):
        table = follow(replace(CALM, bullets=(replace(still, life=life),)), 200)
        assert standing.parking_loses(table, spots).tolist() == loses


def test_a_hiding_place_between_grid_points_is_not_missed():
    table = follow(CALM)
    everywhere = np.resize(standing.grid(16, 200), table.positions.shape)
    assert standing.parking_loses_everywhere(replace(table, positions=everywhere))
    # Push the balls back from one spot, just far enough.
    offsets = everywhere - (5 + 5j)
    holed = replace(table, positions=5 + 5j + offsets * np.maximum(1, 26.5 / np.abs(offsets)))
    assert standing.parking_share(holed) == 0
    assert not standing.parking_loses_everywhere(holed)


def test_the_measures_of_a_circular_binary_and_of_a_straight_sweep():
    scene, speed = binary(100, 0.4)
    table = follow(scene)
    assert (measures.curved_share(table), table.contacts) == (1, [])
    assert measures.mean_speed(table) == pytest.approx(speed)
    assert measures.most_turns(table) == pytest.approx(30 * speed / (tau * 100))
    sweep = follow(in_arena(ball(-180, 0, vx=180), ball(170, -170, vx=50)))
    assert measures.curved_share(sweep) == 0
    assert measures.longest_in_corner(sweep) == pytest.approx(160 / 50, abs=0.05)


@pytest.mark.parametrize(("radius", "share"), [(295, 1), (305, 0)])
def test_a_curve_is_a_bend_of_under_300_units(radius, share):
    scene, _ = binary(radius, 0.4)
    assert (
        measures.curved_share(follow(replace(scene, world=replace(scene.world, box=None)), 60))
        == share
    )


def test_a_route_goes_round_a_ball_to_take_the_stars_in_order():
    stars = (FixedStar(0, 170), FixedStar(-150, -100))
    level = replace(in_arena(ball(0, 70), ball(170, -170)), stars=stars)
    route = routes.solve(follow(level))
    assert proofs.route_faults(challenge_of(level), route) == []
    assert (170 + 309 - 3 * 16) / 4 < len(route) < 180


def test_there_is_no_route_to_a_star_inside_a_ball_or_too_far_for_the_time():
    assert (
        routes.solve(follow(replace(CALM, stars=(FixedStar(-170, 170),), time_limit=1.2))) is None
    )
    far = (FixedStar(190, 190), FixedStar(-190, -190))
    assert routes.solve(follow(replace(CALM, stars=far, time_limit=1))) is None
