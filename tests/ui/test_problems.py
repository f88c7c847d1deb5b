"""Messages about files, in the player's language."""

import ast
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import game
from game.physics import Ball, Simulation, World, WorldError
from game.play import limits
from game.resources import problem_texts
from game.ui.toolkit.inputs import FileOpened
from tests.ui.player import Player

ERRORS = {"Problem": 0, "WorldError": 0, "SceneError": 0, "UnknownNameError": 0, "NumberError": 1}
"""Each with the place of the key among its arguments."""


def problems_in_the_code():
    """The key of each, and the names of its values."""
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ERRORS:
                key = node.args[ERRORS[node.func.id]]
                if isinstance(key, ast.Constant):
                    yield key.value, {keyword.arg for keyword in node.keywords}


def test_every_problem_in_the_code_has_a_message_and_the_values_for_it():
    problems = list(problems_in_the_code())
    assert ("outside", {"number"}) in problems
    for key, values in problems:
        assert {
            name for _, name, _, _ in Formatter().parse(problem_texts("en")[key]) if name
        } == values


@pytest.mark.parametrize("reason", get_args(limits.Reason))
def test_every_limit_of_a_level_has_a_message(reason):
    assert re.search("level|star|time_limit|work", str(limits.UnplayableError(reason)))


def test_a_problem_is_told_with_its_cause_in_either_language():
    with pytest.raises(WorldError) as caught:
        Simulation(World(balls=(Ball(x=0, y=0, mass=-2, radius=1),)))
    assert caught.value.message("en") == "ball 1: mass must be greater than 0, not -2"
    assert caught.value.message("ja") == "ボール1：mass は 0 より大きくしてください（今は -2）"


def test_the_game_tells_of_a_bad_file_in_japanese():
    player = Player(language="ja")
    player.send(FileOpened("{a}.toml", b'[[ball]]\nx = "1/0"'))
    assert "{a}.toml：ボール1：x：'1/0' はゼロで割っています" in player.texts()
