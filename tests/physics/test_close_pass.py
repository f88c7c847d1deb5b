"""Very eccentric orbits and head-on falls, against Kepler's equation at 60 digits."""

from dataclasses import replace
from math import cos, dist, pi, sin, sqrt
from random import Random

import mpmath
import pytest
from pytest import approx

from game.physics import Simulation, Wall, World, WorldError, energy
from tests.physics.worlds import ball, case, run


def kepler(world, t):
    """Ball 1 as seen from ball 2, for points on an ellipse."""
    with mpmath.workdps(60):
        x, y, vx, vy = (mpmath.mpf(p) - q for p, q in zip(*world.start, strict=True))
        mu = world.mutual_gravity * sum(mpmath.mpf(b.mass) for b in world.balls)
        r = mpmath.hypot(x, y)
        a = 1 / (2 / r - (vx * vx + vy * vy) / mu)
        n, e_sin, e_cos = mpmath.sqrt(mu / a**3), (x * vx + y * vy) / mpmath.sqrt(mu * a), 1 - r / a
        low, high = n * t - 3, n * t + 3
        for _ in range(120):
            turn = (low + high) / 2
            late = turn - e_cos * mpmath.sin(turn) + e_sin * (1 - mpmath.cos(turn)) > n * t
            low, high = (low, turn) if late else (turn, high)
        f, g = 1 - a / r * (1 - mpmath.cos(turn)), t - (turn - mpmath.sin(turn)) / n
        return float(f * x + g * vx), float(f * y + g * vy)


def separation(state):
    return state[0][0] - state[1][0], state[0][1] - state[1][1]


def orbit(gap, from_pericentre, angle=0.7, **keys):
    """With a semi-major axis of 1, a period of 2π and an eccentricity of 1 − `gap`."""
    r = gap if from_pericentre else 2 - gap
    speed = sqrt((2 - gap) / r if from_pericentre else gap / r)
    place = r * cos(angle), r * sin(angle), -speed * sin(angle), speed * cos(angle)
    balls = ball(*place, 0.25, gap / 100), ball(0, 0, 0, 0, 0.75, gap / 100)
    return World(balls=balls, mutual_gravity=1, **keys)


@pytest.mark.parametrize("from_pericentre", [False, True])
@pytest.mark.parametrize("gap", [0.5, 0.26, 0.2, 1e-2, 1e-4, 1e-8, 1e-13])
def test_an_orbit_of_any_eccentricity_follows_keplers_equation(gap, from_pericentre):
    world = orbit(gap, from_pericentre)
    simulation = Simulation(world)
    for t in 1, 4, 7, 33:
        simulation.advance(t)
        assert dist(separation(simulation.state), kepler(world, t)) < 1e-7


@pytest.mark.parametrize("keys", [{"box": (50, 50)}, {"uniform_gravity": 3}, {"stick": True}])
def test_so_it_does_in_a_box_and_in_free_fall(keys):
    world = orbit(1e-9, False, **keys)
    assert dist(separation(run(world, 12)[0]), kepler(world, 12)) < 1e-9


def test_the_needle_orbit():
    assert run(case("needle-orbit"), 2.2214415)[0][1][0] == approx(-1.892222, abs=1e-6)


def test_points_that_fall_together_come_back_to_rest_where_they_began():
    state, [event] = run(case("radial-points"), pi / sqrt(2))
    assert event.t == approx(pi / sqrt(8), rel=1e-12)
    assert list(state) == [approx((x, 0, 0, 0), abs=1e-9) for x in (-0.5, 0.5)]


@pytest.mark.parametrize("seed", range(8))
def test_so_they_do_in_any_place_direction_and_motion(seed):
    rng = Random(seed)
    x, y, vx, vy, angle = (rng.uniform(-3, 3) for _ in range(5))
    radius, share = 10 ** rng.uniform(-14, -7), rng.random()
    first = ball(x + cos(angle), y + sin(angle), vx, vy, share, radius)
    balls = first, ball(x, y, vx, vy, 1 - share, radius)
    world = World(balls=balls, mutual_gravity=1, collisions=rng.choice(["normal", "componentwise"]))
    state, events = run(world, 3 * pi / sqrt(2))
    assert len(events) == 3
    assert separation(state) == approx((cos(angle), sin(angle)), abs=1e-7)


@pytest.mark.parametrize("keys", [{"restitution": 0.9}, {"restitution": 0}, {"stick": True}, {}])
def test_bounces_and_walls_agree_with_the_steps_of_play(keys):
    balls = ball(-0.5, 0, 0.3, 0.01, 0.5, 0.004), ball(0.5, 0, 0.3, -0.01, 0.5, 0.004)
    world = World(balls=balls, mutual_gravity=1, walls=(Wall((0.7, 0), (0.7, 1)),), **keys)
    ours, stepped = Simulation(world), Simulation(world, frozen=True)
    until = 1.113 if keys else 4
    times = [[e.t for e in s.advance(until).events] for s in (ours, stepped)]
    assert times[0] and times[0] == approx(times[1], abs=1e-6)
    assert [m[:2] for m in ours.state] == [approx(m[:2], abs=1e-5) for m in stepped.state]
    assert energy(world, ours.state) + ours.energy_lost == approx(energy(world, world.start))


def test_slicing_and_copying_do_not_change_the_path():
    world = replace(case("radial-points"), box=(1.01, 1))
    sliced = Simulation(world)
    for t in 0.3, 1.11072, 5:
        while not sliced.advance(t, 9).finished:
            sliced = sliced.copy()
    assert sliced.state == run(world, 5)[0]


def test_a_third_ball_makes_it_a_pass_that_stops_the_engine_but_never_play():
    world = case("radial-points")
    world = replace(world, balls=(*world.balls, ball(0, 100, mass=1e-3)))
    with pytest.raises(WorldError, match=r"by t = 1\.11\d* the energy is wrong by over 1e-06"):
        run(world, 2)
    assert Simulation(world, frozen=True).advance(2).finished
