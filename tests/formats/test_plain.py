import json
from dataclasses import dataclass, field
from enum import StrEnum
from operator import or_
from typing import Annotated, Literal

import pytest

from game.formats.plain import Merged, between, from_plain, merged, patched, to_plain


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"


@dataclass(frozen=True, order=True)
class Best:
    score: int
    code: str


@dataclass(frozen=True)
class Kept:
    speed: Annotated[float, between(0.1, 1)] = 1.0
    colour: Colour = Colour.BLUE
    theme: Literal["dark", "light"] | None = None
    seen: tuple[str, ...] = ()
    values: dict[str, dict[str, float]] = field(default_factory=dict)
    medals: dict[str, Annotated[int, Merged(or_)]] = field(default_factory=dict)
    times: dict[str, Annotated[float, Merged(min)]] = field(default_factory=dict)
    runs: dict[str, Annotated[Best, Merged(max)]] = field(default_factory=dict)


FULL = Kept(
    0.5, Colour.RED, "light", ("a",), {"pi": {"m": 2.5}}, {"a": 1}, {"a": 9.5}, {"a": Best(7, "X")}
)


def test_every_type_comes_back_from_json():
    assert from_plain(Kept, json.loads(json.dumps(to_plain(FULL)))) == FULL


@pytest.mark.parametrize("odd", [True, "x", 10**400, float("nan"), [[]], {"a": {"score": None}}])
@pytest.mark.parametrize("name", ["speed", "colour", "theme", "seen", "medals", "times", "runs"])
def test_an_odd_value_takes_its_default_and_leaves_the_rest(name, odd):
    read = from_plain(Kept, to_plain(FULL) | {name: odd})
    assert vars(read) == vars(FULL) | {name: getattr(Kept(), name)}


def test_merging_keeps_the_better_of_each_and_our_own_choices():
    theirs = Kept(medals={"a": 2, "b": 1}, times={"a": 12.0}, runs={"a": Best(8, "A")})
    both = merged(FULL, theirs)
    assert (both.medals, both.times) == ({"a": 3, "b": 1}, {"a": 9.5})
    assert (both.runs, both.speed) == ({"a": Best(8, "A")}, 0.5)


def test_a_patch_adds_changes_and_deletes_only_what_differs():
    stored = {"colour": "green", "values": {"pi": {"m": 1, "e": "?"}, "old": {}, "theirs": {}}}
    before = Kept(values={"pi": {"m": 1}, "old": {}})
    after = Kept(speed=0.5, values={"pi": {"m": 2}, "new": {}})
    assert patched(stored, before, after) == {
        "colour": "green",
        "speed": 0.5,
        "values": {"pi": {"m": 2, "e": "?"}, "theirs": {}, "new": {}},
    }
