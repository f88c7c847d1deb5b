"""The campaign: three stages, on one of its courses."""

from game.formats.courses import campaign_challenge
from game.formats.saves import Saved
from game.play.challenge import Challenge, Outcome
from game.play.courses import CourseKind
from game.play.modes import campaign
from game.play.rules import RULES_VERSION
from game.play.run import Run
from game.ui.screens.clock import today
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import tutor
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.play.wording import stage_name


class CampaignScreen(AttemptScreen):
    name = "campaign"

    def todays_challenge(self) -> Challenge:
        return campaign_challenge(CourseKind.DAILY, today())

    def start_stage(self) -> None:
        super().start_stage()
        save, stage = self.session.save, self.run.stage
        if self.challenge.course and stage > save.saved.stage_reached:
            save.add_progress(Saved(stage_reached=stage))

    def stage_caption(self) -> str:
        return stage_name(self.say, self.run.stage)

    def hint(self) -> str:
        run = self.run
        if self.session.save.saved.taught or run.stage > 1 or run.rules.version < RULES_VERSION:
            return ""
        return self.say(tutor.lesson(run))

    def on_outcome(self) -> None:
        super().on_outcome()
        if self.run.outcome is Outcome.STAGE_CLEAR and self.run.rules.version == RULES_VERSION:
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
            choices.append(Choice("continue", say("result.continue"), self._continue))
        practise = Choice("practise", say("result.practise"), self._practise)
        choices += [*self.show_me_choice(), practise]
        return choices if self.session.save.saved.medals else [*choices, voyage]

    def race_choice(self) -> list[Choice]:
        """A lost run has enough to choose from already."""
        return super().race_choice() if self.rival or self.run.outcome is Outcome.VICTORY else []

    def _continue(self) -> None:
        self.session.navigator.show(self)
        self.begin(Run(campaign.continued(self.challenge, self.run.stage)))
        self.countdown.start(self.retry_countdown)

    def _practise(self) -> None:
        screen = PracticeScreen(self.session, self.challenge, self.run.stage, came_from=self)
        self.session.navigator.show(screen)
