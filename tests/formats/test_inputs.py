from itertools import product
from random import Random

import pytest

from game.formats.inputs import format_inputs, pack_inputs, parse_inputs, unpack_inputs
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


def test_inputs_are_no_longer_than_all_of_endless():
    longest = (Steer(0, 16),) * 60_000
    assert len(longest) > 60 * 15 * 60 + 59 * 90
    assert parse_inputs("N:60000") == unpack_inputs(pack_inputs(longest)) == longest
    with pytest.raises(ValueError, match="more than 60000"):
        parse_inputs("N:60000 S:1")
    with pytest.raises(ValueError, match="more than 60000"):
        unpack_inputs(pack_inputs((*longest, Steer())))


@pytest.mark.parametrize("seed", range(20))
def test_any_inputs_are_unpacked_as_they_were_packed(seed):
    rng, inputs = Random(seed), ()
    for _ in range(seed * 3):
        steer = Steer(rng.randint(-16, 16), rng.randint(-16, 16), rng.random() < 0.5)
        inputs += (steer,) * rng.choice([1, 2, 255, 256, 257, 513])
    assert unpack_inputs(pack_inputs(inputs)) == inputs


def test_packed_inputs_that_are_cut_off_are_refused():
    packed = pack_inputs(parse_inputs("N:3 S:4 E:5"))
    for length in range(len(packed)):
        with pytest.raises(ValueError, match="cut off"):
            unpack_inputs(packed[:length])
