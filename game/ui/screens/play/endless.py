"""Endless: wave after wave, on three lives."""

from game.formats.courses import ENDLESS, daily_endless_challenge, endless_challenge
from game.play.challenge import Challenge
from game.play.modes.endless import TIERS
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND
from game.ui.screens.clock import fresh_seed, today
from game.ui.screens.play.attempt import AttemptScreen

_HINT_TICKS = 3 * TICKS_PER_SECOND


class EndlessScreen(AttemptScreen):
    name = "endless"

    def todays_challenge(self) -> Challenge:
        return daily_endless_challenge(today())

    def restart(self) -> None:
        if self.challenge.course == ENDLESS and not self.rival:
            self.challenge = endless_challenge(fresh_seed())
        super().restart()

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
