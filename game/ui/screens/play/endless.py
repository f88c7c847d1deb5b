"""Endless: wave after wave, on three lives."""

from game.formats.courses import endless_challenge
from game.play.challenge import Challenge
from game.play.modes.endless import SPEEDS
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
        news = _news(self.run) if self.run.dodge.ticks <= _HINT_TICKS else None
        return self.say(news, wave=self.run.stage) if news else ""


def _news(run: Run) -> str | None:
    """The key of what is new in this wave, if anything is."""
    if run.stage == 1:
        return "endless.first"
    if run.stage == run.rules.stages:
        return "endless.last"
    if run.challenge.course is None:  # a replay's waves may not be the shipped ones
        return None
    earlier = run.challenge.layouts[: run.stage - run.challenge.first_stage]
    if run.layout.title not in [layout.title for layout in earlier]:
        return f"pattern.{run.layout.title}"
    return "endless.faster" if run.stage in SPEEDS else None
