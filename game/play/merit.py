"""Which of two runs of one challenge is the better."""

from game.play.challenge import Outcome, Result
from game.play.rules import Mode


def merit(result: Result) -> int | None:
    """More is better: a score, or for a level its ticks negated. A lost level has none."""
    if result.mode is not Mode.LEVEL:
        return result.score
    return -result.ticks if result.outcome is Outcome.VICTORY else None
