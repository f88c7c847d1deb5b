from itertools import product

import pytest

from game.formats.inputs import format_inputs, parse_inputs
from game.play.ship import Steer


def test_the_notation():
    inputs = (Steer(16, 16),) * 2 + (Steer(0, -16, True), Steer(), Steer(3, -5, True))
    assert format_inputs(inputs) == "NE:2 s:1 -:1 3,-5f:1"
    assert parse_inputs(" NE:2\ns:1  -:1 3,-5f:1") == inputs


def test_every_steer_reads_back():
    inputs = tuple(Steer(*one) for one in product(range(-16, 17), range(-16, 17), (False, True)))
    assert parse_inputs(format_inputs(inputs)) == inputs


@pytest.mark.parametrize("word", ["NE", "NS:1", "Ne:1", "N:-1", "17,0:1", "0,-99:1", "1.5,0:1"])
def test_a_word_that_no_player_could_make_is_named(word):
    with pytest.raises(ValueError, match=f"'{word}' is not an input"):
        parse_inputs(f"N:1 {word}")


def test_inputs_are_no_longer_than_a_campaign():
    assert len(parse_inputs("N:5400")) == 90 * 60
    with pytest.raises(ValueError, match="more than 5400"):
        parse_inputs("N:5400 S:1")
