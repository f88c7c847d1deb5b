"""Inelastic collisions in exact arithmetic, against results worked out by hand."""

import json
from fractions import Fraction
from random import Random

import pytest

from game.export.command import export
from tests.physics.worlds import CASES

SLOW = pytest.mark.slow


def exactly(tmp_path, keys, balls, until):
    tables = [f"[[ball]]\nx = {x}\ny = 0\nvx = {vx}\nmass = {m}\nradius = 1" for x, vx, m in balls]
    scene = tmp_path / "row.toml"
    scene.write_text("\n".join([keys, *tables]))
    return json.loads(export(str(scene), until, exact=True).as_json())


def test_a_ball_and_a_wall_each_have_their_own_restitution(tmp_path):
    keys = 'restitution = "1/3"\nwall_restitution = 0.1\nbox = [22, 22]'
    result = exactly(tmp_path, keys, [(-5, 3, 1), (0, 0, 1)], "7")
    assert [(ball["x"], ball["vx"]) for ball in result["balls"]] == [("4", "1"), ("49/5", "-1/5")]
    assert result["energy"] == {"start": "9/2", "end": "13/25", "lost": "199/50"}


@pytest.mark.parametrize("gap", [0, 1])
@pytest.mark.parametrize("e", [0, 0.05])
def test_a_collapse_ends_at_its_exact_limit(tmp_path, e, gap):
    balls = [(-4 - gap, 3, 1), (0, 0, 1), (2 + gap, 0, 1)]
    result = exactly(tmp_path, f"restitution = {e}", balls, "10")
    assert [ball["x"] for ball in result["balls"]] == ["22/3", "28/3", "34/3"]
    assert [ball["vx"] for ball in result["balls"]] == ["1"] * 3
    assert result["energy"]["lost"] == "3"


def test_a_blow_on_three_touching_plastic_balls_leaves_all_four_at_one_speed():
    report = export(str(CASES / "exact-four-sticky-balls.toml"), "2", exact=True)
    assert [ball[::2] for ball in report.balls] == [[f"{n}/4", "1/4"] for n in (1, 9, 17, 25)]
    assert len(report.visible) == 1


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(n, marks=SLOW) for n in range(6, 40))])
def test_any_row_that_collapses_ends_as_it_does_in_floats(tmp_path, seed):
    rng, x, balls = Random(seed), -9, []
    for _ in range(rng.randint(3, 6)):
        balls.append((x, rng.choice([0, rng.randint(-3, 3)]) - x // 3, rng.randint(1, 4)))
        x += rng.choice([2, 2, 3])
    keys = f"restitution = {rng.choice([0, 0, 0.02, 0.05, 0.2])}\n"
    keys += rng.choice(["", "box = [20, 20]\nwall_restitution = 0"])
    result = exactly(tmp_path, keys, balls, "12")
    floats = export(str(tmp_path / "row.toml"), "12", check=False).balls
    exact = [[float(Fraction(number)) for number in ball.values()] for ball in result["balls"]]
    assert exact == [pytest.approx(ball, abs=1e-7) for ball in floats]


def test_probes_are_pushed_along_and_slow_nothing(tmp_path):
    result = exactly(tmp_path, "restitution = 0", [(-3, 1, 1), (0, 0, 0), (2, 0, 0)], "5")
    assert [(ball["x"], ball["vx"]) for ball in result["balls"]] == [(x, "1") for x in "246"]
