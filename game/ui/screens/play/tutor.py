"""Teaches stars, the chain and threading, one line at a time, each until it has been done."""

from collections.abc import Callable

from game.play.run import Run

_LESSONS: dict[str, Callable[[Run], bool]] = {
    "star": lambda run: run.dodge.stars.taken > 0,
    "chain": lambda run: run.score.best_chain >= 3,
    "thread": lambda run: run.dodge.threads.count > 0,
    "survive": lambda run: False,
}


def lesson(run: Run) -> str:
    """The key of the line to show now."""
    return next(f"tutor.{name}" for name, is_learnt in _LESSONS.items() if not is_learnt(run))
