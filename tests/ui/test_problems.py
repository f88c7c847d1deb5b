"""Messages about files, in the player's language."""

import ast
from pathlib import Path

import pytest

import game
from game.physics import Ball, Simulation, World, WorldError
from game.physics.problem import Problem
from game.play import limits
from game.ui.toolkit.inputs import FileOpened
from game.ui.toolkit.strings import languages
from tests.ui.player import Player

ERRORS = {"Problem", "WorldError", "SceneError", "UnknownNameError", "UnplayableError"}


def problems_in_the_code():
    """Each one that has a fixed key, with 1 for every value."""
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
            if name in (*ERRORS, "NumberError") and isinstance(key := node.args[-1], ast.Constant):
                kind = limits.UnplayableError if name == "UnplayableError" else Problem
                yield kind(key.value, **{keyword.arg: 1 for keyword in node.keywords})


@pytest.mark.parametrize("language", languages())
def test_every_problem_in_the_code_has_a_message_and_the_values_for_it(language):
    messages = {problem.key: problem.message(language) for problem in problems_in_the_code()}
    assert "1" in messages["outside"]
    assert "40" in messages["level_stars"]


def test_a_problem_is_told_with_its_cause_in_either_language():
    with pytest.raises(WorldError) as caught:
        Simulation(World(balls=(Ball(x=0, y=0, mass=1, radius=-2),)))
    assert caught.value.message("en") == "ball 1: radius must be greater than 0, not -2"
    assert caught.value.message("ja") == "ボール1：radius は 0 より大きくしてください（今は -2）"


def test_the_game_tells_of_a_bad_file_in_japanese():
    player = Player(language="ja")
    player.send(FileOpened("{a}.toml", b'[[ball]]\nx = "1/0"'))
    assert "{a}.toml：ボール1：x：'1/0' はゼロで割っています" in player.texts()
