"""A boss: three or four levels as the phases of one run, on three lives in all."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.challenge import Challenge
from game.play.modes.level import Level
from game.play.results import Measure, Medal, Result
from game.play.rules import Rules
from game.play.scene import Scene
from game.play.ship import ticks_in

FEWEST_PHASES, MOST_PHASES = 3, 4


class Boss(Level):
    name = "boss"
    stage_word = "phase"
    rules = replace(Level.rules, stages=MOST_PHASES, glide_ticks=ticks_in(2))

    def rules_for(self, layouts: Sequence[Scene]) -> Rules:
        return self.rules

    def stage_rules(self, challenge: Challenge, stage: int) -> Rules:
        return self.with_goal_of(challenge.layout(stage), challenge.rules)

    def is_whole(self, challenge: Challenge) -> bool:
        return challenge.first_stage == 1 and len(challenge.layouts) >= FEWEST_PHASES

    def measure(self, challenge: Challenge) -> Measure:
        return Measure.WINNING_SCORE

    def medal(self, challenge: Challenge, result: Result) -> Medal:
        """Going on from a lost phase earns the first medal only."""
        medal = super().medal(challenge, result)
        return medal if challenge.is_whole else min(medal, Medal.CLEARED)

    def sky(self, challenge: Challenge, stage: int) -> str:
        return f"boss-{challenge.course.chapter if challenge.course else 1}"


BOSS = Boss()
