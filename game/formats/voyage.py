"""The Voyage's levels in their order, and how far a player has come."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.formats import bundled
from game.play.challenge import Challenge
from game.play.courses import Course, CourseKind
from game.play.modes.level import LEVEL
from game.play.results import Medal
from game.play.scene import Scene
from game.resources import ASSETS

MedalCounts = Mapping[str, int]
"""By the course's name. A level with an entry is open, even with no medal."""


class Level(NamedTuple):
    course: Course
    path: Path
    number: int
    """Its place in its chapter, from 1."""

    @property
    def chapter(self) -> int:
        """The screen calls it a world."""
        return self.course.chapter

    @property
    def key(self) -> str:
        """What its words are called in each language."""
        return self.path.stem

    @property
    def scene(self) -> Scene:
        return bundled.read(self.path)

    @property
    def challenge(self) -> Challenge:
        return LEVEL.challenge([self.scene], self.course)


@cache
def levels() -> tuple[Level, ...]:
    found: list[Level] = []
    for path in sorted((ASSETS / "voyage").glob("*/*.toml")):
        course = Course(CourseKind.VOYAGE, chapter=int(path.parent.name), level=path.stem)
        number = 1 + sum(earlier.chapter == course.chapter for earlier in found)
        found.append(Level(course, path, number))
    return tuple(found)


def level_on(course: Course | None) -> Level | None:
    return next((each for each in levels() if each.course == course), None)


def level_after(earlier: Level) -> Level | None:
    return next(iter(levels()[levels().index(earlier) + 1 :]), None)


def is_open(wanted: Level, medals: MedalCounts) -> bool:
    index = levels().index(wanted)
    return (
        index == 0
        or wanted.course.name in medals
        or bool(medals.get(levels()[index - 1].course.name))
    )


def next_to_play(medals: MedalCounts) -> Level:
    """The farthest open level that is not cleared, or else the first with a medal left to win."""
    for each in reversed(levels()):
        if is_open(each, medals) and not medals.get(each.course.name):
            return each
    unfinished = (each for each in levels() if medals.get(each.course.name, 0) < max(Medal))
    return next(unfinished, levels()[-1])


def medal_tally(medals: MedalCounts) -> tuple[int, int]:
    """How many have been won, and how many there are."""
    return sum(medals.get(each.course.name, 0) for each in levels()), max(Medal) * len(levels())
