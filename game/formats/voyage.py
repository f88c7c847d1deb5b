"""The Voyage's levels in their order, and how far a player has come."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.formats import bundled
from game.play.challenge import Challenge
from game.play.modes import level
from game.play.scene import Scene

MedalCounts = Mapping[str, int]
"""By course. A level with an entry is open, even with no medal: that is how one is skipped to."""


class Level(NamedTuple):
    course: str
    path: Path
    world: int
    """From 1, as is `number`, its place in that world."""
    number: int

    @property
    def key(self) -> str:
        """What its words are called in each language."""
        return self.path.stem

    @property
    def scene(self) -> Scene:
        return bundled.read(self.path)

    @property
    def challenge(self) -> Challenge:
        return level.challenge(self.scene, self.course)


@cache
def levels() -> tuple[Level, ...]:
    found: list[Level] = []
    for course, path in bundled.level_files().items():
        world = int(path.parent.name)
        number = 1 + sum(earlier.world == world for earlier in found)
        found.append(Level(course, path, world, number))
    return tuple(found)


def level_on(course: str) -> Level | None:
    return next((each for each in levels() if each.course == course), None)


def level_after(earlier: Level) -> Level | None:
    return next(iter(levels()[levels().index(earlier) + 1 :]), None)


def is_open(wanted: Level, medals: MedalCounts) -> bool:
    index = levels().index(wanted)
    return index == 0 or wanted.course in medals or bool(medals.get(levels()[index - 1].course))


def next_to_play(medals: MedalCounts) -> Level:
    """The farthest open level that is not cleared, or else the first with a medal left to win."""
    for each in reversed(levels()):
        if is_open(each, medals) and not medals.get(each.course):
            return each
    unfinished = (each for each in levels() if medals.get(each.course, 0) < max(level.Medal))
    return next(unfinished, levels()[-1])


def medal_tally(medals: MedalCounts) -> tuple[int, int]:
    """How many have been won, and how many there are."""
    return sum(medals.get(each.course, 0) for each in levels()), max(level.Medal) * len(levels())
