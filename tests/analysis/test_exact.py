import json
from fractions import Fraction
from pathlib import Path

import pytest
from pytest import approx
from sympy import sympify

from game.analysis import LimitError, exact, simulate
from game.export.command import export

EXPECTED = json.loads((Path(__file__).parents[1] / "physics" / "expected.json").read_bytes())
GLANCING = """\
box = [12, 10]
ball = [
    {x = -3, y = 0, vx = 2, vy = 0.3, mass = 1, radius = 1},
    {x = 0, y = 1.5, vy = -0.7, mass = 2, radius = 1},
]
"""


@pytest.fixture
def scene_file(tmp_path):
    def write(text):
        (tmp_path / "scene.toml").write_text(text)
        return str(tmp_path / "scene.toml")

    return write


def test_the_triangle():
    report = export("triangle", "50", exact=True)
    times = [t for t, _ in report.collisions[:4]]
    assert times == ["8*sqrt(3)/3", "16*sqrt(3)/3", "32*sqrt(3)/3", "40*sqrt(3)/3"]
    assert report.start_energy == report.end_energy == "1/2"


@pytest.mark.parametrize(
    "name", ["head-on-1-2", "head-on-1-3", "oblique-equal", "cradle", "pi", "tennis-basketball"]
)
def test_a_scene_matches_its_known_answer_and_the_engines_order(name):
    expected = EXPECTED[name]
    report = export(name, str(expected["until"]), exact=True)
    engine = simulate(name, expected["until"]).collisions
    assert [balls for _, balls in report.collisions] == [balls for _, balls in engine]
    assert report.start_energy == report.end_energy
    for ours, theirs in zip(report.balls, expected["balls"], strict=True):
        assert [float(sympify(n)) for n in ours] == approx(list(theirs.values()), abs=1e-12)


def test_an_oblique_collision_shares_out_energy_in_the_textbook_fractions():
    balls = export("oblique-unequal", "2", exact=True).balls
    squares = [sympify(vx) ** 2 + sympify(vy) ** 2 for _, _, vx, vy in balls]
    assert [squares[0] / 2, squares[1]] == [Fraction(544, 81), Fraction(2048, 81)]


def test_decimals_are_read_as_written(scene_file):
    scene = scene_file('ball = [{x = 0.1, y = "1e-30", vx = 0.2, mass = 1_0.0, radius = 1}]')
    report = export(scene, "1/3", exact=True)
    assert (report.t, report.end_energy) == ("1/3", "1/5")
    assert report.balls == [["1/6", f"1/{10**30}", "1/5", "0"]]


def test_a_collision_at_the_very_end_is_taken():
    assert export("head-on-1-2", "4", exact=True).balls[0][2] == "-5/3"


@pytest.mark.parametrize("law", ["normal", "componentwise"])
def test_glancing_collisions_agree_with_the_engine(scene_file, tmp_path, law):
    scene = scene_file(f'collisions = "{law}"\n{GLANCING}')
    report = export(scene, "9", exact=True, csv=tmp_path / "path.csv", every=3)
    path = simulate(scene, 9, every=3)
    assert (0, 1) in [balls for _, balls in report.collisions]
    assert [float(sympify(t)) for t, _ in report.collisions] == approx(
        [t for t, _ in path.collisions]
    )
    rows = [line.split(",") for line in (tmp_path / "path.csv").read_text().splitlines()[1:]]
    assert [float(row[1]) for row in rows] == approx(path.positions[:, 0, 0])


def test_numbers_that_keep_growing_are_refused(scene_file):
    with pytest.raises(LimitError, match="the exact numbers pass the limit"):
        export(scene_file(GLANCING), "1000", exact=True)


def test_too_many_collisions_are_refused(monkeypatch):
    monkeypatch.setattr(exact, "MAX_COLLISIONS", 5)
    with pytest.raises(LimitError, match="limit of 5 exact collisions"):
        export("triangle", "50", exact=True)


def test_a_number_too_long_to_hold_is_refused(scene_file):
    with pytest.raises(ValueError, match="too many digits"):
        export(scene_file(GLANCING.replace("0.3", "1e-999999999")), "1", exact=True)


def test_sums_and_quotients_of_roots_are_read_exactly(scene_file):
    ball = '{x = "168+57*sqrt(3)/20", y = 0, vx = "1/sqrt(2)", mass = 1, radius = 1}'
    report = export(scene_file(f"ball = [{ball}]"), "sqrt(2)", exact=True)
    assert sympify(report.balls[0][0]) == sympify("169+57*sqrt(3)/20")
    assert report.end_energy == "1/4"


def test_a_speed_at_a_round_angle_is_read_exactly(scene_file):
    text = "ball = [{x = 0, y = 0, speed = 0.2, angle = -150, mass = 1, radius = 1}]"
    assert export(scene_file(text), "1", exact=True).balls[0][2:] == ["-sqrt(3)/10", "-1/10"]
    with pytest.raises(ValueError, match="multiple of 30 or 45"):
        export(scene_file(text.replace("150", "151")), "1", exact=True)
    with pytest.raises(ValueError, match="cannot turn balls that stick"):
        export(scene_file(f"stick = true\n{text}"), "1", exact=True)
