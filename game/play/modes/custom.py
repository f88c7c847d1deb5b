"""Custom: dodge a set-up for as long as you like. `Dodge.best_streak` is what there is to beat."""

from game.play.challenge import Challenge, Mode
from game.play.rules import Goal, Rules, Scoring


class Custom(Mode):
    name = "custom"
    rules = Rules(
        goal=Goal.SURVIVE, scoring=Scoring.NONE, in_ring=False, lives=None, stage_ticks=None
    )

    def sky(self, challenge: Challenge, stage: int) -> str:
        return "workshop"


CUSTOM = Custom()
