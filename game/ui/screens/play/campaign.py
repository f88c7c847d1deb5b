"""The campaign, as it is played for a record."""

from game.formats.courses import campaign_challenge
from game.formats.saves import Saved
from game.play.challenge import Challenge, Outcome, Replay
from game.play.modes import practice
from game.play.modes.campaign import continued
from game.play.run import Run
from game.ui.screens.dialogs.choices import Choice, way_out
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.play.replay import ReplayScreen
from game.ui.screens.play.result import ResultDialog, share_choice
from game.ui.screens.play.stage import StageScreen
from game.ui.screens.runs import fresh_seed, today
from game.ui.screens.session import Session


class CampaignScreen(StageScreen):
    name = "campaign"

    def __init__(self, session: Session, run: Challenge | None = None) -> None:
        self.run = session.last_run = run or campaign_challenge(
            session.course, today(), fresh_seed()
        )
        self._newcomer = not session.save.saved.records
        self._best: int | None = None
        super().__init__(session, Run(self.run))

    @property
    def asks_before_leaving(self) -> bool:
        return not self.campaign.is_over

    def shared(self) -> Replay:
        return self.campaign.replay()

    @property
    def _sets_record(self) -> bool:
        return bool(self.campaign.challenge.course)

    def hint(self) -> str:
        return self.say("play.first_run") if self._newcomer and self.campaign.stage == 1 else ""

    def retry(self) -> None:
        self.begin(Run(self.run))

    def start_stage(self) -> None:
        super().start_stage()
        if self.run.record_name and self.campaign.stage > self.session.save.saved.stage_reached:
            self._note(Saved(stage_reached=self.campaign.stage))

    def on_outcome(self) -> None:
        """The record is saved at once, so that a quick Retry does not lose it."""
        super().on_outcome()
        self._best = self.session.save.saved.records.get(self.run.record_name)
        if self._sets_record and self.campaign.is_over:
            self._note(Saved(records={self.run.record_name: self.campaign.score.points}))

    def _note(self, progress: Saved) -> None:
        self.session.save.update(lambda saved: saved.with_progress_of(progress))

    def finish(self) -> None:
        session, campaign, say = self.session, self.campaign, self.say
        stage, layout, replay = campaign.stage, campaign.layout, campaign.replay()
        choices = [Choice("retry", say("result.retry"), self.restart)]
        if campaign.outcome is Outcome.GAME_OVER:
            proof = practice.proof(self.run, stage)
            choices += [
                Choice("continue", say("result.continue"), self._continue),
                Choice(
                    "show-me", say("result.show_me"), lambda: self._watch(proof), bool(layout.route)
                ),
                Choice(
                    "practise",
                    say("result.practise"),
                    lambda: session.navigator.show(
                        PracticeScreen(session, proof.challenge, came_from=self)
                    ),
                ),
            ]
        choices += [
            Choice("watch", say("result.watch"), lambda: self._watch(replay)),
            share_choice(session, replay),
            way_out(session),
        ]
        session.navigator.open(
            ResultDialog(session, campaign.result(), choices, self._best, self._sets_record)
        )

    def _continue(self) -> None:
        self.session.navigator.show(self)
        self.begin(Run(continued(self.run, self.campaign.stage)))

    def _watch(self, replay: Replay) -> None:
        self.session.navigator.show(ReplayScreen(self.session, replay, came_from=self))
