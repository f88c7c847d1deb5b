"""Bullets against Kepler's formulas and SciPy, and the rules of their birth and end."""

from dataclasses import replace
from math import cos, dist, hypot, pi, radians, sin, sqrt

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.optimize import brentq

from game.formats import bundled
from game.formats.codes import SetUp, decode, encode
from game.formats.fields import SceneError
from game.formats.scene_file import parse_scene
from game.physics import Ball, World
from game.play.bullets import MAX_ALIVE, Volley
from game.play.orientation import ORIENTATIONS
from game.play.scene import Scene
from game.play.track import Cursor, Dynamics

GM = 500_000
SUN = Ball(x=0, y=0, mass=GM, radius=10)


def round_the_sun(*volleys, sun=SUN):
    return Scene(world=World(balls=(sun,), box=(400, 400), mutual_gravity=1), bullets=volleys)


def swarms(scene, ticks):
    """By tick, from 0."""
    cursor = Cursor.on(Dynamics.of(scene))
    return [cursor.stretch.bullets, *(stretch.bullets for stretch in cursor.ticks(ticks))]


@pytest.mark.parametrize("speed", [1, 0.8, 0.62, -0.7])
def test_a_bullet_keeps_to_keplers_equation_for_a_whole_orbit(speed):
    radius, eccentricity = 170, 1 - speed**2
    axis = radius / (1 + eccentricity)
    rate = sqrt(GM / axis**3)
    flown = swarms(round_the_sun(Volley(radius=radius, speed=speed)), round(60 * 2 * pi / rate))
    for tick, swarm in list(enumerate(flown))[::20]:
        mean = pi + rate * tick / 60  # it starts at the far end
        anomaly = brentq(lambda e, mean=mean: e - eccentricity * sin(e) - mean, 0, 4 * pi)
        x = -axis * (cos(anomaly) - eccentricity)
        y = -axis * sqrt(1 - eccentricity**2) * sin(anomaly) * np.sign(speed)
        assert dist(swarm.places[0], (x, y)) < 0.3


def test_the_energy_of_an_ellipse_does_not_drift_in_two_minutes():
    flown = swarms(round_the_sun(Volley(radius=170, speed=0.7)), 7200)
    assert max(hypot(*swarm.places[0]) for swarm in flown[-800:]) == pytest.approx(170, abs=0.01)


def test_a_ring_round_a_binary_follows_scipy():
    scene = bundled.scene("ring-round-a-binary")
    masses = np.array([ball.mass for ball in scene.world.balls])
    angles = np.radians([a for a in np.arange(56) * 360 / 56 if a % 120 >= 50])
    out = np.exp(1j * angles)
    places = [*(complex(b.x, b.y) for b in scene.world.balls), *(125 * out)]
    speeds = [complex(b.vx, b.vy) for b in scene.world.balls]
    speeds += [*(1j * out * sqrt(masses.sum() / 125))]

    def rates(t, state):
        at, velocity = np.split(state, 2)
        to_balls = at[:2] - at[:, None]
        distances = np.where(to_balls == 0, np.inf, np.abs(to_balls))
        return np.concatenate([velocity, (masses * to_balls / distances**3).sum(axis=1)])

    end = solve_ivp(rates, (0, 2), np.array(places + speeds), "DOP853", rtol=1e-10).y[:, -1]
    found = [complex(*place) for place in swarms(scene, 120)[-1].places]
    assert np.abs(found - end[2 : len(places)]).max() < 0.05


def test_bullets_are_born_by_volley_then_row_then_place_and_not_in_gaps():
    volley = Volley(radius=100, count=8, gaps=2, gap=90, rows=2, spacing=20, angle=90, speed=0)
    expected = [
        (radius * cos(radians(90 + angle)), radius * sin(radians(90 + angle)))
        for radius in (100, 120)
        for angle in (90, 135, 270, 315)
    ]
    assert np.allclose(swarms(round_the_sun(volley), 0)[0].places, expected)


def test_a_volley_starts_repeats_turns_and_ends_on_time():
    volley = Volley(radius=150, start=0.5, every=0.25, times=3, turn=90, life=1)
    flown = swarms(round_the_sun(volley), 130)
    counts = [len(swarm.tags) for swarm in flown]
    assert counts == [0] * 30 + [1] * 15 + [2] * 15 + [3] * 30 + [2] * 15 + [1] * 15 + [0] * 11
    assert flown[60].places[-1] == pytest.approx((-150, 0))


def test_a_bullet_is_born_with_the_velocity_of_its_centre():
    volley = Volley(around=0, radius=60, count=3)
    still = swarms(round_the_sun(volley), 120)[-1].places
    carried = swarms(round_the_sun(volley, sun=replace(SUN, vx=30)), 120)[-1].places
    assert np.allclose(np.subtract(carried, still), (60, 0))


def test_a_bullet_ends_on_a_ball_or_far_outside_and_no_wall_stops_it():
    falling, leaving = Volley(radius=100, speed=0), Volley(radius=100, speed=0, outward=2)
    *_, last = filter(None, (swarm.places for swarm in swarms(round_the_sun(falling), 200)))
    assert 14 < last[0][0] < 19
    *_, last = filter(None, (swarm.places for swarm in swarms(round_the_sun(leaving), 200)))
    assert 297 < last[0][0] <= 300


def test_births_are_skipped_at_the_limit():
    flown = swarms(round_the_sun(Volley(radius=150, count=150, every=0.5)), 125)
    assert [len(flown[tick].tags) for tick in (0, 30, 60, 120)] == [150, 300, MAX_ALIVE, MAX_ALIVE]


@pytest.mark.parametrize("name", ["gates", "closing-rings", "ringed-planet"])
def test_a_turned_layout_has_the_turned_bullets_to_the_last_bit_also_through_a_code(name):
    scene = bundled.scene(name)
    end = swarms(scene, 170)[-1].places
    for orientation in ORIENTATIONS[1:]:
        turned = decode(encode(SetUp(orientation.layout(scene)))).scene
        assert swarms(turned, 170)[-1].places == [orientation.point(*place) for place in end] != []


GATES = bundled.scene_files()["gates"].read_text("utf-8")
TABLE = "\n[[bullets]]\nradius = 50\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GATES.replace("[400, 400]", "[500, 500]"), "bullets need box"),
        (GATES.replace("mutual_gravity = 1", ""), "need mutual_gravity"),
        (GATES + TABLE * 15, r"16 \[\[bullets"),
        (GATES + "\n[[bullets]]\ncount = 2", "bullets 3: radius is missing"),
        (GATES + TABLE + "around = 3", "bullets 3: around must be"),
        (GATES + TABLE + 'around = "red"', "bullets 3: around must be"),
        (GATES + TABLE + "count = 2.5", "count must be a whole number"),
        (GATES + TABLE + "count = 1e9", "count must be between 1 and 400"),
        (GATES + TABLE + "count = 100\nrows = 5", "at most 400"),
        (GATES + TABLE + "every = 0", "every must be between"),
        (GATES + TABLE + "count = 20\nevery = 0.02", "600 bullets a second"),
        (GATES + TABLE + "rows = 6\nspacing = -10", "under 1"),
        (GATES + TABLE + "times = 3", "times needs every"),
        (GATES + TABLE + "raduis = 3", "did you mean 'radius'"),
    ],
    ids=lambda value: value[-24:],
)
def test_bullets_that_cannot_be_flown_are_refused_with_the_cause(text, cause):
    with pytest.raises(SceneError, match=cause):
        parse_scene(text.encode(), "level")
