"""The proofs can fail, and they agree with the real rules."""

from dataclasses import replace
from math import sqrt

import numpy as np
import pytest

from game.analysis import fleet, proofs
from game.analysis.track import follow
from game.formats import bundled
from game.formats.inputs import parse_inputs
from game.physics import Ball
from game.play.arena import arena_world
from game.play.dodge import Dodge
from game.play.modes import campaign
from game.play.scene import Scene
from game.play.ship import Steer


def shuttles(start=(0, 0), route="-:1800"):
    """Balls too light to attract, along y = ±100 from x = −180 at 60 units a second."""
    blue, red = (Ball(x=-180, y=y, vx=60, mass=1e-9, radius=20) for y in (100, -100))
    return Scene(world=arena_world(blue, red), ship_start=start, route=parse_inputs(route))


def test_the_grid_is_every_tenth_point_in_the_ring():
    span = range(-160, 161, 10)
    inside = {complex(x, y) for x in span for y in span if x * x + y * y <= 160 * 160}
    assert set(proofs.GRID) == inside


def test_a_track_has_the_bits_that_a_player_meets():
    scene = bundled.scene("chaotic")
    dodge = Dodge(scene, campaign.RULES)
    for balls in follow(scene, 300).positions[1:]:
        dodge.tick(Steer())
        assert list(balls) == [complex(x, y) for x, y, _, _ in dodge.simulation.state]


@pytest.mark.parametrize(
    ("start", "route", "fault"),
    [
        ((0, 0), "-:1799", "the route is not as long as the stage"),
        ((0, 0), "3,-5:12 -:1788", "the route is not made of key presses"),
        ((0, 0), "-:12 E:11 -:1777", "the route changes keys too quickly"),
        ((0, 0), "E:6 e:6 -:1788", "the route changes keys too quickly"),
        ((0, 0), "N:25 -:1775", "the route comes too close to a ball"),
        ((0, 100 - 26 - 5.9), "-:1800", "the route comes too close to a ball"),
    ],
)
def test_a_bad_route_is_refused(start, route, fault):
    assert proofs.route_faults(shuttles(start, route)) == [fault]


def test_a_route_just_within_the_limits_is_accepted():
    assert proofs.route_faults(shuttles((0, 100 - 26 - 6.1), "E:12 w:12 -:1776")) == []


def test_hiding_spots_are_found():
    # A ball passes each x five times, and reaches 26 units to either side of its line.
    hiding = proofs.hiding_spots(follow(shuttles()))
    assert set(hiding) == {spot for spot in proofs.GRID if abs(abs(spot.imag) - 100) > 26}


def test_a_touch_that_never_ends_hits_after_each_second_of_grace():
    touching = np.arange(200)[:, None] < np.array([0, 1, 61, 62, 122, 123])
    assert list(fleet.count_hits(touching)) == [0, 1, 1, 2, 2, 3]


def test_parked_hits_are_those_of_the_real_rules_or_fewer():
    scene = bundled.scene("chaotic")
    spots = np.random.default_rng(0).choice(proofs.GRID, 10)
    real = []
    for spot in spots:
        dodge = Dodge(replace(scene, ship_start=(spot.real, spot.imag)), campaign.RULES)
        for _ in range(400):
            dodge.tick(Steer())
        real.append(dodge.hits)
    proven = proofs.parked_hits(follow(scene, 400), spots)
    assert all(proven <= real)
    assert proven.sum() >= 0.8 * sum(real) > 0


@pytest.mark.parametrize(("seconds", "fair"), [(1.49, False), (1.51, True)])
def test_a_start_is_unfair_if_a_ball_arrives_within_a_second_and_a_half(seconds, fair):
    assert proofs.starts_fairly(shuttles(start=(-180 + 60 * seconds + 26, 100))) is fair


def test_half_a_circular_orbit_bends_by_its_radius():
    radius, mass = 80, 1e7
    speed = sqrt(mass / (4 * radius))
    blue, red = (Ball(x=s * radius, y=0, vy=s * speed, mass=mass, radius=20) for s in (1, -1))
    scene = Scene(world=arena_world(blue, red), time_scale=np.pi * radius / speed)
    assert proofs.bends(follow(scene, 60)) == pytest.approx([radius, radius])


def test_straight_paths_do_not_show_off_though_the_balls_collide():
    blue, red = (Ball(x=s * 100, y=0, vx=200, mass=1, radius=20) for s in (1, -1))
    track = follow(Scene(world=arena_world(blue, red)))
    assert len(track.collisions) >= 2
    assert not proofs.shows_off(track)


def test_bent_paths_do_not_show_off_unless_the_balls_collide_twice():
    track = follow(bundled.read(bundled.stage_files(1)[0]))
    for kept, enough in (1, False), (2, True):
        dropped = track.collisions[kept:]
        # Each dropped collision still ends both flights, as a contact of each ball alone.
        contacts = [(tick, balls) for tick, balls in track.contacts if tick not in dropped]
        contacts += [(tick, (ball,)) for tick in dropped for ball in (0, 1)]
        assert proofs.shows_off(replace(track, contacts=sorted(contacts))) is enough
