"""A course names a choice of shipped layouts, so that runs on it can be compared."""

import hashlib
import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

_DAILY = re.compile(r"(?:([a-z]+)-)?daily-([0-9]{4}-[0-9]{2}-[0-9]{2})")
_VOYAGE = re.compile(r"voyage/([0-9]+)/([-0-9a-z]+)")


class CourseKind(StrEnum):
    CLASSIC = "classic"
    SHUFFLE = "shuffle"
    DAILY = "daily"
    VOYAGE = "voyage"


@dataclass(frozen=True)
class Course:
    kind: CourseKind
    series: str = ""
    """The name of the mode that draws it, such as "endless". The campaign's courses have none."""
    day: date | None = None
    """A Daily's, in UTC. Each day's is a course of its own."""
    chapter: int = 0
    """Which of the Voyage's worlds a level is in, from 1."""
    level: str = ""
    """Such as "01-first-light"."""

    @classmethod
    def drawn(cls, kind: CourseKind, today: date, series: str = "") -> "Course":
        return cls(kind, series, today if kind is CourseKind.DAILY else None)

    @classmethod
    def named(cls, name: str) -> "Course | None":
        """The course whose `name` this is, if any."""
        if found := _VOYAGE.fullmatch(name):
            return cls(CourseKind.VOYAGE, chapter=int(found[1]), level=found[2])
        if found := _DAILY.fullmatch(name):
            try:
                return cls(CourseKind.DAILY, found[1] or "", date.fromisoformat(found[2]))
            except ValueError:
                return None
        if name in (CourseKind.CLASSIC, CourseKind.SHUFFLE):
            return cls(CourseKind(name))
        return cls(CourseKind.SHUFFLE, name) if re.fullmatch("[a-z]+", name) else None

    @property
    def name(self) -> str:
        """As replays and saves hold it, and as `verify` prints it."""
        return f"{self.undated_name}-{self.day}" if self.day else self.undated_name

    @property
    def undated_name(self) -> str:
        if self.kind is CourseKind.VOYAGE:
            return f"voyage/{self.chapter}/{self.level}"
        if self.kind is CourseKind.SHUFFLE and self.series:
            return self.series
        return f"{self.series}-{self.kind}".lstrip("-")

    @property
    def repeats(self) -> bool:
        """Whether it has the same layouts at the next go, so that a ghost fits it."""
        return self.kind is not CourseKind.SHUFFLE


def pick(choices: int, *seed: object) -> int:
    """A number from 0 to `choices` − 1 that is the same everywhere, as `random`'s may not be."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, seed)).encode()).digest()) % choices
