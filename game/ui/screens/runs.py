"""The layouts of one campaign run, and which record it counts for."""

import time
from datetime import UTC, date, datetime
from typing import NamedTuple

from game.formats import bundled
from game.play.campaign import STAGES, Campaign
from game.play.courses import Course
from game.play.scene import Scene


def today() -> date:
    return datetime.now(UTC).date()


def fresh_seed() -> int:
    """From the clock, as pygbag seeds `random` alike on every visit."""
    return time.time_ns()


class Run(NamedTuple):
    layouts: tuple[Scene, ...]
    first_stage: int = 1
    record: str = ""
    """Empty for layouts that came from a replay."""

    @classmethod
    def of(cls, course: Course) -> "Run":
        day, seed, layouts = today(), fresh_seed(), []
        for stage in range(1, STAGES + 1):
            files = bundled.stage_files(stage)
            layouts.append(bundled.read(files[course.pick(stage, len(files), day, seed)]))
        return cls(tuple(layouts), record=course.record_name(day))

    def layout(self, stage: int) -> Scene:
        return self.layouts[stage - self.first_stage]

    def from_start(self) -> Campaign:
        return Campaign(self.layouts, self.first_stage, self.record)

    def continued(self, stage: int) -> Campaign:
        """On no course, so it sets no record."""
        return Campaign(self.layouts[stage - self.first_stage :], stage)
