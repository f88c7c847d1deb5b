"""Messages about files, in the player's language."""

import ast
from pathlib import Path

import pytest

import game
from game.formats import fields
from game.physics import Ball, Simulation, World, WorldError
from game.play import limits
from game.ui.toolkit.inputs import FileOpened
from game.ui.toolkit.strings import explain, strings
from tests.ui.player import Player

ERRORS = {"Problem": 0, "WorldError": 0, "SceneError": 0, "UnknownNameError": 0, "NumberError": 1}
"""Each with the place of the template among its arguments."""


def templates_in_the_code():
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ERRORS:
                template = node.args[ERRORS[node.func.id]]
                assert not isinstance(template, ast.JoinedStr), f"an f-string in {path}"
                if isinstance(template, ast.Constant):
                    yield template.value


def test_every_template_in_the_code_is_in_the_language_files():
    known = {text for key, text in strings("en").items() if key.startswith("problem.")}
    used = set(templates_in_the_code())
    assert "ball {number} is outside the box" in used
    assert used | set(limits._MESSAGES.values()) | set(fields._PLACES.values()) <= known


def test_a_problem_is_told_with_its_cause_in_either_language():
    with pytest.raises(WorldError) as caught:
        Simulation(World(balls=(Ball(x=0, y=0, mass=-2, radius=1),)))
    assert explain(caught.value, "en") == "ball 1: mass must be greater than 0, not -2"
    assert explain(caught.value, "ja") == "ボール1：mass は 0 より大きくしてください（今は -2）"


def test_the_game_tells_of_a_bad_file_in_japanese():
    player = Player(language="ja")
    player.send(FileOpened("{a}.toml", b'[[ball]]\nx = "1/0"'))
    assert "{a}.toml：ボール1：x：'1/0' はゼロで割っています" in player.texts()
