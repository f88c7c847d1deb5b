import doctest
from dataclasses import replace
from math import inf, nan
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from game.analysis import LimitError, load_scene, run, simulate
from game.formats.scene_file import format_scene
from game.physics import Ball, World
from game.play.scene import Scene
from tests.physics.worlds import CASES, FLOOR, G, ball, case, gas

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"
THROWN = World(balls=(Ball(x=0, y=0, vx=3, vy=4, mass=2, radius=1),), uniform_gravity=10)


def test_the_examples_in_the_manual_run():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_the_arrays_follow_a_parabola():
    path = simulate(THROWN, until=2)
    t = np.linspace(0, 2, 1001)
    assert path.t == approx(t)
    assert path.positions[:, 0] == approx(np.c_[3 * t, 4 * t - 5 * t**2])
    assert path.velocities[:, 0] == approx(np.c_[3 + 0 * t, 4 - 10 * t])
    assert path.momentum == approx(2 * path.velocities[:, 0])
    assert path.energy == approx(25)


@pytest.mark.parametrize(
    ("until", "every", "times"),
    [
        (0.3, 0.1, [0, 0.1, 0.2, 0.3]),
        (0.45, 0.1, [0, 0.1, 0.2, 0.3, 0.4]),
        (1, 1 / 3, [0, 1 / 3, 2 / 3, 1]),
        (2e-20, 1e-20, [0, 1e-20, 2e-20]),
        (1, 5, [0]),
        (0, None, [0]),
    ],
)
def test_samples_fall_on_the_multiples_as_a_person_writes_them(until, every, times):
    assert simulate(THROWN, until, every).t.tolist() == times


def test_collisions_after_the_last_sample_are_kept():
    assert simulate("head-on-1-2", until=4.5, every=3).collisions == [(4, (0, 1))]


@pytest.mark.parametrize(("until", "every"), [(-1, 1), (nan, 1), (inf, 1), (1, 0), (1, nan)])
def test_bad_times_are_refused(until, every):
    with pytest.raises(ValueError, match="must be"):
        simulate(THROWN, until, every)


@pytest.mark.parametrize(
    ("limit", "scene", "cause"),
    [("MAX_COLLISIONS", "pi", "limit of 300 collisions"), ("MAX_WORK", "chaotic", "150 steps")],
)
def test_a_run_stops_at_its_limit(monkeypatch, limit, scene, cause):
    monkeypatch.setattr(run, limit, 300)
    with pytest.raises(LimitError, match=cause):
        simulate(scene, until=10)


def test_a_hopeless_run_is_refused_long_before_its_limit():
    hopeless = run.BoundedRun(load_scene("triangle").world, 1e12)
    # Two collisions come every 8·√3 seconds.
    with pytest.raises(LimitError, match=r"1,000,000 collisions near t = 6.9e\+06"):
        hopeless.state_at(1e12)
    assert len(hopeless.log.impulses) < 20_000


def test_a_box_of_attracting_balls_is_refused_within_a_few_hundred_steps():
    slices = []
    hopeless = run.BoundedRun(case("attracting-64"), 1e9, lambda *_: slices.append(None))
    with pytest.raises(LimitError, match=r"156,250 steps near t = \d\.?\d?e\+02"):
        hopeless.state_at(1e9)
    assert len(slices) < 500


def test_a_crowd_of_balls_that_thins_out_in_its_box_is_not_refused():
    assert len(simulate(replace(gas(100, fill=0.6), box=(3000, 3000)), 2000, 2000).collisions) > 500


def test_a_ball_that_comes_to_rest_is_not_refused():
    world = World(balls=(ball(0, 9),), walls=(FLOOR,), uniform_gravity=G, wall_restitution=0.999)
    assert simulate(world, until=1e9).positions[-1, 0, 1] == pytest.approx(1)


@pytest.mark.parametrize("mutual", [0, 6.674e-11])
def test_a_fall_too_far_for_floats_is_refused(mutual):
    with pytest.raises(ValueError, match="too far from the origin"):
        simulate(replace(case("free-fall"), mutual_gravity=mutual), until=1e8)


def test_a_scene_of_picoseconds_runs():
    (collision,) = simulate(CASES / "atoms-picoseconds.toml", until=1e-11).collisions
    assert collision.t == pytest.approx((4e-9 - 1.88e-10 - 1.54e-10) / 800, rel=1e-12, abs=0)


def test_a_scene_file_of_2000_balls_runs(tmp_path):
    (tmp_path / "gas.toml").write_text(format_scene(Scene(world=gas(2000))))
    assert simulate(tmp_path / "gas.toml", 0.2, 0.1).positions.shape == (3, 2000, 2)


def test_a_burst_is_not_mistaken_for_a_steady_pace():
    world = load_scene("pi").world
    world = replace(world, balls=(world.balls[0], replace(world.balls[1], mass=1e8)))
    assert len(simulate(world, until=1e12).collisions) == 31_415
