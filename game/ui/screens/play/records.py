"""What a finished run leaves in the save, and the runs that can be raced."""

from contextlib import suppress
from typing import NamedTuple

from game.formats import codes
from game.formats.envelope import CodeError
from game.formats.saves import BestRun, Saved, SaveFile
from game.play.challenge import Challenge, Replay, Result
from game.play.courses import CourseKind
from game.play.merit import merit
from game.play.modes.level import medal
from game.play.rules import Mode
from game.ui.screens.play.wording import day_of


class Rival(NamedTuple):
    """A run that flies beside the player's as a ghost."""

    replay: Replay
    merit: int | None
    is_own: bool = False


def best_merit(saved: Saved, challenge: Challenge) -> int | None:
    if challenge.rules.mode is not Mode.LEVEL:
        return saved.records.get(challenge.record_name)
    ticks = saved.best_ticks.get(challenge.record_name)
    return None if ticks is None else -ticks


def own_best(saved: Saved, challenge: Challenge) -> Rival | None:
    best = saved.best_runs.get(_slot(challenge))
    if best and best.day == _day_number(challenge):
        with suppress(CodeError):
            if isinstance(replay := codes.decode(best.code), Replay):
                return Rival(replay, best.merit, is_own=True)
    return None


def keep(save: SaveFile, challenge: Challenge, result: Result, replay: Replay) -> None:
    """Note the run's record, medals and replay, each only if it is better than the last."""
    worth, name = merit(result), challenge.record_name
    if not name or worth is None:
        return
    best_runs = {}
    if _is_repeatable(challenge):
        with suppress(CodeError):  # too long for a code: the record still counts
            best = BestRun(_day_number(challenge), worth, codes.encode(replay))
            best_runs[_slot(challenge)] = best
    if challenge.rules.mode is Mode.LEVEL:
        medals = {challenge.course: int(medal(challenge.layouts[0], result))}
        save.add_progress(
            Saved(medals=medals, best_ticks={name: result.ticks}, best_runs=best_runs)
        )
    else:
        save.add_progress(Saved(records={name: worth}, best_runs=best_runs))


def _is_repeatable(challenge: Challenge) -> bool:
    """Whether the course has the same layouts at the next go, so that a ghost fits it."""
    if challenge.rules.mode is Mode.ENDLESS:
        return day_of(challenge) is not None
    return challenge.course != CourseKind.SHUFFLE


def _slot(challenge: Challenge) -> str:
    """Every Daily has the same one, so that the save does not grow by a replay a day."""
    return challenge.record_name.removesuffix(f"-{day_of(challenge)}")


def _day_number(challenge: Challenge) -> int:
    day = day_of(challenge)
    return day.toordinal() if day else 0
