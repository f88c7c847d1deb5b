"""The campaign: three stages, on one of its courses."""

from collections.abc import Callable

from game.formats.courses import campaign_challenge
from game.formats.saves import Saved
from game.play.challenge import Challenge
from game.play.results import Outcome
from game.play.run import Run
from game.ui.screens.clock import today
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.play.records import Rival
from game.ui.screens.play.run_player import Turn
from game.ui.screens.play.wording import stage_name
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session

_LESSONS: dict[str, Callable[[Run], bool]] = {
    "star": lambda run: run.dodge.stars.taken > 0,
    "chain": lambda run: run.score.best_chain >= 3,
    "thread": lambda run: run.dodge.threads.count > 0,
    "survive": lambda run: False,
}
"""What the first stage teaches, one line at a time, each with the sign that it has been learnt."""


class CampaignScreen(AttemptScreen):
    def __init__(
        self,
        session: Session,
        challenge: Challenge,
        rival: Rival | None = None,
        came_from: Screen | None = None,
    ) -> None:
        super().__init__(session, challenge, rival, came_from)
        self._note_stage_reached()

    def next_challenge(self) -> Challenge:
        course = self.challenge.course
        if course and course.day not in (None, today()):
            return campaign_challenge(course.kind, today())
        return self.challenge

    def _note_stage_reached(self) -> None:
        save, stage = self.session.save, self.run.stage
        if self.challenge.course and stage > save.saved.stage_reached:
            save.add_progress(Saved(stage_reached=stage))

    def stage_caption(self) -> str:
        return stage_name(self.say, self.run.stage)

    def hint(self) -> str:
        run = self.run
        if self.session.save.saved.taught or run.stage > 1 or not run.layout.stars:
            return ""
        lesson = next(name for name, is_learnt in _LESSONS.items() if not is_learnt(run))
        return self.say(f"tutor.{lesson}")

    def on_turn(self, turn: Turn) -> None:
        super().on_turn(turn)
        if turn is Turn.NEW_STAGE:
            self._note_stage_reached()
        elif self.run.outcome is Outcome.STAGE_CLEAR and self.run.layout.stars:
            self.session.save.add_progress(Saved(taught=True))

    def choices(self) -> list[Choice]:
        say, navigator = self.say, self.session.navigator
        voyage = Choice("voyage", say("screen.voyage"), lambda: navigator.go("voyage"))
        if self.run.outcome is Outcome.VICTORY:
            if self.session.save.saved.medals or self.rival:
                return [self.retry_choice(), voyage]
            return [voyage._replace(text=say("result.try_voyage")), self.retry_choice()]
        choices = [self.retry_choice()]
        if self.run.stage > 1:
            choices.append(Choice("continue", say("result.continue"), self.continue_run))
        practise = Choice("practise", say("result.practise"), self._practise)
        choices += [*self.show_me_choice(), practise]
        return choices if self.session.save.saved.medals else [*choices, voyage]

    def race_choice(self) -> list[Choice]:
        """A lost run has enough to choose from already."""
        return super().race_choice() if self.rival or self.run.outcome is Outcome.VICTORY else []

    def _practise(self) -> None:
        screen = PracticeScreen(self.session, self.challenge, self.run.stage, came_from=self)
        self.session.navigator.show(screen)
