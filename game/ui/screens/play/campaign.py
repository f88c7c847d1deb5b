"""The campaign: three stages, on one of its courses."""

from game.formats.courses import campaign_challenge
from game.formats.saves import Saved
from game.play.challenge import Challenge
from game.play.results import Outcome
from game.ui.screens.clock import today
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.records import Rival
from game.ui.screens.play.run_player import Turn
from game.ui.screens.play.wording import stage_name
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session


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

    def waits_for_steering(self) -> bool:
        saved = self.session.save.saved
        return not (saved.taught or self.steering_lesson in saved.lessons)

    def hint(self) -> str:
        run = self.run
        if self.session.save.saved.taught or run.stage > 1 or not run.layout.stars:
            return ""
        return self.say("tutor.campaign")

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
            choices.append(
                Choice("continue", say("result.continue", stage=self.run.stage), self.continue_run)
            )
        choices += [*self.show_me_choice(), self.practice_choice()]
        return choices if self.session.save.saved.medals else [*choices, voyage]
