"""Endless: wave after wave, on three lives."""

from game.formats.courses import endless_challenge
from game.play.challenge import Challenge
from game.play.modes.endless import TIERS
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND
from game.ui.screens.clock import fresh_seed, today
from game.ui.screens.play.attempt import AttemptScreen

_HINT_TICKS = 3 * TICKS_PER_SECOND


class EndlessScreen(AttemptScreen):
    def next_challenge(self) -> Challenge:
        if course := self.challenge.course:
            return endless_challenge(course.kind, today(), fresh_seed())
        return self.challenge

    def hint(self) -> str:
        if self.run.dodge.ticks > _HINT_TICKS:
            return ""
        return self.say(_news(self.run), wave=self.run.stage)


def _news(run: Run) -> str:
    """The key of what is new in this wave."""
    if run.stage == 1:
        return "endless.first"
    if run.stage == run.rules.first_spark_stage:
        return "endless.sparks"
    if run.stage == TIERS[-1]:
        return "endless.third_ball"
    return "endless.last" if run.stage == run.rules.stages else "endless.faster"
