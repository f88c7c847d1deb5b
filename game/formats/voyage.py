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


@cache
def _by_name() -> dict[str, Level]:
    return {level.course.name: level for level in levels()}


def level_named(course_name: str) -> Level | None:
    return _by_name().get(course_name)


def level_on(course: Course | None) -> Level | None:
    return level_named(course.name) if course else None


def is_cleared(level: Level, medals: MedalCounts) -> bool:
    return bool(medals.get(level.course.name))


def clears_before_boss(chapter: int, medals: MedalCounts) -> int:
    """How many more of the chapter's levels must be cleared."""
    cleared = sum(is_cleared(level, medals) for level in levels_of(chapter) if not level.is_boss)
    return max(0, CLEARS_FOR_THE_BOSS - cleared)


def openers_of(level: Level) -> list[Level]:
    """Clearing any one of them opens `level`, which is not a boss."""
    place = levels().index(level)
    reach = min(OPENED_BY_A_CLEAR, max(1, level.number - 1))
    return list(levels()[max(0, place - reach) : place])


def is_open(level: Level, medals: MedalCounts) -> bool:
    if level.course.name in medals or level == levels()[0]:
        return True
    if level.is_boss:
        return not clears_before_boss(level.chapter, medals)
    if level.number == 1 and any(each.course.name in medals for each in levels_of(level.chapter)):
        return True
    return any(is_cleared(opener, medals) for opener in openers_of(level))


def level_after(earlier: Level, medals: MedalCounts) -> Level | None:
    """The next in order if it is open, or else one that was left out. None after the last."""
    if earlier == levels()[-1]:
        return None
    following = levels()[levels().index(earlier) + 1]
    return following if is_open(following, medals) else next_to_play(medals, earlier)


def next_to_play(medals: MedalCounts, last: Level | None = None) -> Level:
    """Where the player left off: the first open level still to clear, from the one played `last`.

    It stays in that chapter until its boss is beaten. If `last` is not known, it is taken to be
    the farthest clear. Once all are cleared, it is the first with a medal left to win.
    """
    waiting = [each for each in levels() if is_open(each, medals) and not is_cleared(each, medals)]
    if not waiting:
        unfinished = (each for each in levels() if medals.get(each.course.name, 0) < max(Medal))
        return next(unfinished, levels()[-1])
    if last is None:
        last = next((each for each in reversed(levels()) if is_cleared(each, medals)), levels()[0])
    onward = [
        each for each in waiting if (each.chapter, each.number) >= (last.chapter, last.number)
    ]
    if not is_cleared(levels_of(last.chapter)[-1], medals):
        here = [each for each in (*onward, *waiting) if each.chapter == last.chapter]
        onward = here or onward
    return (onward or waiting)[0]


def medal_tally(medals: MedalCounts) -> tuple[int, int]:
    """How many have been won, and how many there are."""
    won = sum(medals.get(each.course.name, 0) for each in levels())
    return won, max(Medal) * len(levels())
