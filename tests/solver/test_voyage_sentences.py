"""Each Voyage level's closing sentence is true of its balls."""

from functools import cache

import numpy as np
import pytest
from pytest import approx

from game.formats import voyage
from game.physics import Simulation
from game.play.ship import TICKS_PER_SECOND
from game.play.stars import RidingStar
from game.solver.ephemeris import follow, star_place

SCENES = {int(each.key[:2]): each.scene for each in voyage.levels()}
TICKS = 15 * TICKS_PER_SECOND


@cache
def table(number):
    return follow(SCENES[number], TICKS)


def paths(number):
    return table(number).positions.T


def speeds(number):
    return np.abs(table(number).velocities.T)


def masses(number):
    return np.array([ball.mass for ball in SCENES[number].world.balls])


def turns(path):
    angles = np.unwrap(np.angle(path))
    return abs(angles[-1] - angles[0]) / (2 * np.pi)


def is_steady(values, share):
    return np.abs(values - values.mean()).max() <= share * abs(values.mean())


def is_conic(path):
    """With a focus at the origin, 1/r is a constant plus a sinusoid of the angle."""
    direction = path / np.abs(path)
    terms = np.column_stack([np.ones(len(path)), direction.real, direction.imag])
    fit = terms @ np.linalg.lstsq(terms, 1 / np.abs(path), rcond=None)[0]
    return np.abs(fit * np.abs(path) - 1).max() < 1e-3


def farthest_from(path, other):
    """How far `path` ever is from the line through the points of `other`, to half a step."""
    return np.abs(path[:, None] - other).min(axis=1).max()


def contacts(number):
    scene = SCENES[number]
    return Simulation(scene.world).advance(scene.time_scale * 15).events


def test_01_equal_masses_are_opposite_on_one_circle():
    blue, red = paths(1)
    assert np.abs(blue + red).max() < 0.01
    assert is_steady(np.abs(blue), 1e-3)


def test_02_the_balls_stand_still_in_a_turning_view():
    blue, red = paths(2)
    rate = np.angle(blue[1] / blue[0])
    unturn = np.exp(-1j * rate * np.arange(len(blue)))
    assert is_steady(blue * unturn, 0.01) and is_steady(red * unturn, 0.01)


@pytest.mark.parametrize("number", [3, 8])
def test_03_and_08_an_ellipse_is_fastest_when_near_and_slowest_when_far(number):
    blue, red = paths(number)
    assert is_conic(red - blue)
    by_distance = speeds(number)[1][np.abs(red - blue).argsort()]
    assert np.diff(by_distance).max() < 0.01
    assert by_distance[0] > 1.5 * by_distance[-1]


def test_04_three_times_the_mass_has_a_third_of_the_circle():
    blue, red = paths(4)
    assert masses(4)[0] == 3 * masses(4)[1]
    assert np.ptp(red.real) == approx(3 * np.ptp(blue.real), rel=1e-3)


def test_05_the_centre_of_mass_goes_straight_until_a_wall():
    centre = masses(5) @ paths(5) / masses(5).sum()
    first_wall = next(tick for tick, balls in table(5).contacts if len(balls) == 1)
    assert is_steady(np.diff(centre[:first_wall]), 1e-6)


def test_06_the_stars_are_where_gravity_holds_a_speck_on_its_circle():
    balls, weights = table(6).positions[0], masses(6)
    points = {star for star in SCENES[6].stars if isinstance(star, RidingStar)}
    assert len(points) == 5
    spin_squared = weights.sum() / abs(balls[1] - balls[0]) ** 3
    for star in points:
        place = star_place(star, balls)
        pull = (weights * (balls - place) / np.abs(balls - place) ** 3).sum()
        assert pull == approx(-spin_squared * place, rel=0.02)


def test_07_the_planet_pulls_its_moon_harder_than_the_sun_does():
    sun, planet, moon = paths(7)
    pulls = masses(7)[:2, None] / np.abs([sun - moon, planet - moon]) ** 2
    assert (pulls[1] > pulls[0]).all()
    assert turns(planet - sun) > 2


def test_09_the_same_long_axis_gives_the_same_year():
    sun, red, green = paths(9)
    long_axes = [np.abs(path - sun).min() + np.abs(path - sun).max() for path in (red, green)]
    assert long_axes[0] == approx(long_axes[1], rel=0.03)
    assert np.ptp(np.abs(green - sun)) > 100
    years = [
        np.diff(np.flatnonzero(np.diff(np.angle(path - sun)) < -np.pi)).mean()
        for path in (red, green)
    ]
    assert years[0] == approx(years[1], rel=0.02)


def test_10_the_light_ball_passes_behind_and_leaves_faster_than_it_came():
    light, heavy = paths(10)
    distance = np.abs(light - heavy)
    came = int((distance < 150).argmax())
    left = came + int((distance[came:] > 150).argmax())
    nearest = came + int(distance[came:left].argmin())
    assert ((light - heavy)[nearest] / table(10).velocities[nearest, 1]).real < 0
    assert not any(came <= tick <= left for tick, _ in table(10).contacts)
    assert speeds(10)[0][left] > 1.4 * speeds(10)[0][came]


def test_11_each_bounce_turns_the_orbit_by_the_same_angle():
    lines = np.array(
        [complex(*event.before[1][:2]) - complex(*event.before[0][:2]) for event in contacts(11)]
    )
    assert len(lines) > 5
    assert is_steady(lines[1:] / lines[:-1], 1e-3)


def test_12_a_hop_is_part_of_an_ellipse():
    planet, stone, _ = paths(12)
    start, end = [tick for tick, balls in table(12).contacts if balls == (0, 1)][:2]
    assert is_conic((stone - planet)[start:end])


def test_13_the_sideways_speed_never_changes():
    assert is_steady(np.abs(table(13).velocities.real), 1e-6)


def test_14_the_path_closes_after_four_bounces():
    bounces = contacts(14)
    assert bounces[4].before[1] == approx(bounces[0].before[1], abs=1)


def test_15_the_path_keeps_repeating():
    collisions = [event for event in contacts(15) if len(event.balls) == 2]
    first = np.array(collisions[0].before)
    assert sum(np.allclose(event.before, first, atol=0.5) for event in collisions) >= 3


def test_16_three_equal_masses_keep_to_their_own_paths():
    blue, red, green = paths(16)
    assert len(set(masses(16))) == 1
    assert not follow(SCENES[16]).contacts
    assert min(farthest_from(red, blue), farthest_from(green, blue), farthest_from(green, red)) > 50


def test_17_at_1_6_times_the_distance_the_year_is_twice_as_long():
    sun, red, green = paths(17)
    assert np.abs(green - sun).mean() / np.abs(red - sun).mean() == approx(1.6, abs=0.05)
    assert turns(red - sun) / turns(green - sun) == approx(2, abs=0.05)


def test_18_two_suns_pull_almost_like_one():
    *suns, planet = paths(18)
    pull = sum((sun - planet) / np.abs(sun - planet) ** 3 for sun in suns)
    as_one = -2 * planet / np.abs(planet) ** 3
    assert np.abs(pull / as_one - 1).max() < 0.15
    assert turns(planet) > 2


def test_19_the_trojans_stay_60_degrees_away():
    sun, red, ahead, behind = paths(19)
    for trojan, angle in (ahead, 60), (behind, -60):
        assert np.degrees(np.angle((trojan - sun) / (red - sun))) == approx(angle, abs=1)


def test_20_three_equal_masses_share_one_path():
    blue, red, green = paths(20)
    assert len(set(masses(20))) == 1
    assert max(farthest_from(red, blue), farthest_from(green, blue)) < 4


def test_21_the_triangle_holds_for_a_turn_and_then_breaks():
    corners = paths(21)
    sides = np.abs(corners - np.roll(corners, 1, axis=0))
    broken = np.ptp(sides, axis=0) > 0.25 * sides[0, 0]
    assert broken.any()
    assert turns(corners[0][: broken.argmax()]) > 1


def test_22_the_pairs_circle_as_two_balls_would():
    balls = paths(22)
    line = balls[:2].mean(axis=0) - balls[2:].mean(axis=0)
    rate = np.sqrt(masses(22).sum() / np.abs(line).mean() ** 3)
    assert is_steady(np.abs(line), 0.1)
    assert turns(line) == approx(rate * 15 * SCENES[22].time_scale / (2 * np.pi), rel=0.05)


def test_23_the_comets_make_a_square():
    _, first, *others = follow(SCENES[23]).positions.T
    assert is_conic(first)
    for quarter, comet in enumerate(others, 1):
        assert np.abs(comet - first * 1j**quarter).max() < 1


def test_24_a_millionth_of_a_unit_ends_the_symmetry():
    blue, red, _ = paths(24)
    mismatch = np.abs(blue + red.conj())
    assert mismatch[0] == approx(1e-6, rel=1e-3)
    assert mismatch[: 2 * TICKS_PER_SECOND].max() < 0.1
    assert mismatch[: 10 * TICKS_PER_SECOND].max() > 50


def test_25_farther_planets_are_slower():
    sun, *planets = paths(25)
    assert (np.diff([np.abs(planet - sun).mean() for planet in planets]) > 0).all()
    assert (np.diff(speeds(25)[1:].mean(axis=1)) < 0).all()
    assert (np.diff([turns(planet - sun) for planet in planets]) < 0).all()
