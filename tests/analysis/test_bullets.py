"""`simulate` on a scene with bullets."""

import json
from math import cos, radians, sin

import pytest
from pytest import approx

from game.analysis import LimitError, load_scene
from game.export.command import export
from game.formats import bundled
from game.play.track import Cursor, Dynamics

RINGS = """
box = [400, 400]
mutual_gravity = 1
time_scale = 0.5
ball = [{x = 0, y = 0, mass = 1e6, radius = 10}]
bullets = [{radius = 100, count = 3, rows = 2, spacing = 44}, {radius = 50, life = 1}]
"""


@pytest.fixture
def rings(tmp_path):
    (tmp_path / "rings.toml").write_text(RINGS)
    return str(tmp_path / "rings.toml")


@pytest.mark.parametrize("until", ["0.7", "0.708"])
def test_bullets_circle_as_kepler_says_and_are_listed_at_the_last_whole_tick(rings, until):
    report = export(rings, until)
    turns = [(r, radians(a) + 0.7 * (1e6 / r**3) ** 0.5) for r in (100, 144) for a in (0, 120, 240)]
    expected = [approx({"x": r * cos(a), "y": r * sin(a)}, abs=0.01) for r, a in turns]
    assert json.loads(report.as_json())["bullets"] == expected
    assert f"Bullets: 6 in flight at t = {until}, of 7 born (not checked)" in report.summary()


def test_they_are_the_games_own_to_the_bit():
    path = bundled.scene_files()["ring-round-a-binary"]
    scene = load_scene(path)
    *_, last = Cursor.on(Dynamics.of(scene)).ticks(180)
    flown = export(str(path), repr(3 * scene.time_scale), check=False).bullets
    assert flown.places and flown.places == last.bullets.places


def test_too_many_ticks_and_exact_arithmetic_are_refused_at_once(rings):
    with pytest.raises(LimitError, match="60,000 ticks; stop by t = 500"):
        export(rings, "1e30")
    with pytest.raises(ValueError, match="cannot fly bullets"):
        export(rings, "1", exact=True)
