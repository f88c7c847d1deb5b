import json
from pathlib import Path

import pytest

from game import cli
from game.formats import bundled

LEVEL = (Path(__file__).parents[1] / "formats/cases/riding-stars.toml").read_text()


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("level.toml").write_text(LEVEL)


def test_a_solved_level_verifies_with_every_star_and_no_hit(capsys):
    assert cli.main(["solve", "level.toml", "--out", "route.replay"]) == 0
    assert "4 stars" in capsys.readouterr().out
    assert cli.main(["verify", "route.replay", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    expected = {"outcome": "victory", "hits": 0, "stars": 4, "course": "custom", "rules": 3}
    assert expected.items() <= result.items()


def test_no_route_is_exit_1_and_leaves_the_file_alone(capsys):
    Path("level.toml").write_text(f"time_limit = 1\n{LEVEL}")
    Path("route.replay").write_text("earlier")
    assert cli.main(["solve", "level.toml", "--out", "route.replay"]) == 1
    assert "no route" in capsys.readouterr().err
    assert Path("route.replay").read_text() == "earlier"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pi --out route.replay", "box"),
        ("level.toml --out level.toml", "level.toml"),
        ("level.toml --out missing/route.replay", "missing"),
        ("fast.toml --out route.replay", "too much work"),
    ],
)
def test_bad_input_is_exit_2_with_one_line(line, cause, capsys):
    Path("fast.toml").write_text(LEVEL.replace("0.356", "1e9"))
    assert cli.main(["solve", *line.split()]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert Path("level.toml").read_text() == LEVEL


def solved(text, capsys):
    Path("level.toml").write_text(text)
    assert cli.main(["solve", "level.toml", "--out", "route.replay"]) == 0
    capsys.readouterr()
    assert cli.main(["verify", "route.replay", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_survival_level_is_solved_with_no_hit_and_grazes_to_make_par(capsys):
    rings = bundled.scene_files()["closing-rings"].read_text("utf-8")
    level = f'goal = "outlast"\ntime_limit = 4\n{rings}'
    calm, daring = solved(level, capsys), solved(f"par_score = 1250\n{level}", capsys)
    assert [(each["outcome"], each["hits"]) for each in (calm, daring)] == [("victory", 0)] * 2
    assert calm["score"] < 1250 <= daring["score"]
