"""Inelastic collisions in exact arithmetic, against results worked out by hand."""

import json

import pytest

from game.analysis.export import export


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
