"""What a run leaves in the save, and the runs that can be raced."""

from contextlib import suppress
from typing import NamedTuple

from game.formats import codes
from game.formats.envelope import CodeError
from game.formats.saves import BestRun, Saved, SaveFile
from game.play.challenge import Challenge, Replay
from game.play.courses import Course
from game.play.results import Measure
from game.play.run import Run
from game.ui.screens.clock import today


class Rival(NamedTuple):
    """A run that flies beside the player's as a ghost."""

    replay: Replay
    merit: int | None
    is_own: bool = False

    @property
    def measure(self) -> Measure:
        return self.replay.challenge.measure


def record_name(course_name: str, version: int) -> str:
    """Scores under rules that cannot be compared are kept apart."""
    return course_name if version == 1 else f"v{version}/{course_name}"


def best_merit(saved: Saved, challenge: Challenge) -> int | None:
    if challenge.course is None or not challenge.is_whole:
        return None
    name = record_name(challenge.course.name, challenge.mode.record_version)
    if challenge.measure is Measure.TIME:
        return -saved.best_ticks[name] if name in saved.best_ticks else None
    return saved.records.get(name) or None


def old_score(saved: Saved, challenge: Challenge) -> int | None:
    """The record under the latest rules that do not compare with today's."""
    version = challenge.mode.record_version - 1
    course = challenge.course
    return saved.records.get(record_name(course.name, version)) if course else None


def own_best(saved: Saved, challenge: Challenge) -> Rival | None:
    if (course := challenge.course) is None:
        return None
    best = saved.best_runs.get(_slot(saved, course, challenge.mode.record_version))
    if best and best.day == _day_number(course):
        with suppress(CodeError):
            if isinstance(replay := codes.decode(best.code), Replay):
                return Rival(replay, best.merit, is_own=True)
    return None


def keep(save: SaveFile, run: Run) -> None:
    """Note the run's record, medals and replay, each only if it is better than the last."""
    challenge, result = run.challenge, run.result()
    course, version = challenge.course, challenge.mode.record_version
    if course is None:
        return
    progress, name = Saved(), record_name(course.name, version)
    if medal := challenge.mode.medal(challenge, result):
        progress.medals[course.name] = int(medal)
    if challenge.is_whole and (worth := challenge.measure.merit(result)):
        if challenge.measure is Measure.TIME:
            progress.best_ticks[name] = result.ticks
        else:
            progress.records[name] = worth
        if course.repeats:
            with suppress(CodeError):  # too long for a code: the record still counts
                best = BestRun(_day_number(course), worth, codes.encode(run.replay()))
                progress.best_runs[_slot(save.saved, course, version)] = best
    save.add_progress(progress)


def _slot(saved: Saved, course: Course, version: int) -> str:
    """Dailies share one slot, which the latest day holds, so that the save does not grow daily.

    A future day, or one older than the day in that slot, gets a slot of its own.
    """
    shared, own = record_name(course.undated_name, version), record_name(course.name, version)
    held, day = saved.best_runs.get(shared), _day_number(course)
    is_out_of_turn = day > today().toordinal() or (held is not None and held.day > day)
    return own if is_out_of_turn or own in saved.best_runs else shared


def _day_number(course: Course) -> int:
    return course.day.toordinal() if course.day else 0
