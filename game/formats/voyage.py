"""The Voyage's levels and bosses in their order, and which of them a player has opened.

A chapter, which the screen calls a world, is a folder whose `order.txt` lists its levels. A level
is a scene file, and a boss is a folder with a scene file for each phase.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.formats import bundled
from game.play.challenge import Challenge
from game.play.courses import Course, CourseKind
from game.play.modes.boss import BOSS
from game.play.modes.level import LEVEL
from game.play.results import Medal
from game.play.scene import Scene
from game.resources import ASSETS

OPENED_BY_A_CLEAR = 2
CLEARS_FOR_THE_BOSS = 6

MedalCounts = Mapping[str, int]
"""By the course's name. A level with an entry is open, even with no medal."""


class Level(NamedTuple):
    course: Course
    paths: tuple[Path, ...]
    """Its file or, for a boss, those of its phases."""
    number: int
    """Its place in its chapter, from 1."""

    @property
    def chapter(self) -> int:
        return self.course.chapter

    @property
    def key(self) -> str:
        """What its words are called in each language."""
        return self.course.level

    @property
    def is_boss(self) -> bool:
        return len(self.paths) > 1

    @property
    def scene(self) -> Scene:
        """A boss's is its first phase."""
        return bundled.read(self.paths[0])

    @property
    def challenge(self) -> Challenge:
        mode = BOSS if self.is_boss else LEVEL
        return mode.challenge([*map(bundled.read, self.paths)], self.course)


@cache
def levels() -> tuple[Level, ...]:
    found = []
    for order in sorted((ASSETS / "voyage").glob("*/order.txt")):
        folder = order.parent
        for number, name in enumerate(order.read_text("utf-8").split(), 1):
            course = Course(CourseKind.VOYAGE, chapter=int(folder.name), level=name)
            phases = sorted((folder / name).glob("*.toml"))
            found.append(Level(course, tuple(phases or [folder / f"{name}.toml"]), number))
    return tuple(found)


def levels_of(chapter: int) -> list[Level]:
    return [level for level in levels() if level.chapter == chapter]


def level_on(course: Course | None) -> Level | None:
    return next((each for each in levels() if each.course == course), None)


def is_cleared(level: Level, medals: MedalCounts) -> bool:
    return bool(medals.get(level.course.name))


def is_chapter_open(chapter: int, medals: MedalCounts) -> bool:
    if chapter == 1 or any(level.course.name in medals for level in levels_of(chapter)):
        return True
    return is_cleared(levels_of(chapter - 1)[-1], medals)


def clears_before_boss(chapter: int, medals: MedalCounts) -> int:
    """How many more of the chapter's levels must be cleared."""
    cleared = sum(is_cleared(level, medals) for level in levels_of(chapter) if not level.is_boss)
    return max(0, CLEARS_FOR_THE_BOSS - cleared)


def is_open(level: Level, medals: MedalCounts) -> bool:
    if level.course.name in medals:
        return True
    if level.is_boss:
        return not clears_before_boss(level.chapter, medals)
    if level.number == 1:
        return is_chapter_open(level.chapter, medals)
    before = levels_of(level.chapter)[: level.number - 1]
    return any(is_cleared(earlier, medals) for earlier in before[-OPENED_BY_A_CLEAR:])


def level_after(earlier: Level, medals: MedalCounts) -> Level | None:
    """The next that is open, or else one that was left out on the way. None after the last."""
    if earlier == levels()[-1]:
        return None
    later = levels()[levels().index(earlier) + 1 :]
    following = next((level for level in later[:1] if is_open(level, medals)), None)
    return following or next_to_play(medals)


def next_to_play(medals: MedalCounts) -> Level:
    """Where the player left off: in the farthest chapter that has an open level to clear, the
    first after the last clear. Once all are cleared, the first with a medal left to win."""
    waiting = [each for each in levels() if is_open(each, medals) and not is_cleared(each, medals)]
    if not waiting:
        unfinished = (each for each in levels() if medals.get(each.course.name, 0) < max(Medal))
        return next(unfinished, levels()[-1])
    chapter = waiting[-1].chapter
    reached = max([0, *(each.number for each in levels_of(chapter) if is_cleared(each, medals))])
    here = [each for each in waiting if each.chapter == chapter]
    return next((each for each in here if each.number > reached), here[0])


def medal_tally(medals: MedalCounts) -> tuple[int, int]:
    """How many have been won, and how many there are."""
    won = sum(medals.get(each.course.name, 0) for each in levels())
    return won, max(Medal) * len(levels())
