"""One stage, slowed down and with the balls' coming path drawn. It sets no record."""

from dataclasses import replace

from game.play.challenge import Challenge
from game.play.modes import practice
from game.play.run import Run
from game.ui.graphics.theme import ROW
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import wording
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.result import ResultDialog
from game.ui.screens.play.run_screen import RunScreen
from game.ui.screens.play.scorecard import Scorecard
from game.ui.screens.play.verdict import Verdict
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Widget
from game.ui.views.forecast import Forecast
from game.ui.views.marks import Mark

SPEEDS = (0.25, 0.5, 0.75, 1.0)
FORECAST_SECONDS = 1.0


class PracticeScreen(RunScreen):
    name = "practice"

    def __init__(
        self, session: Session, whole: Challenge, stage: int, came_from: Screen | None = None
    ) -> None:
        self._challenge, self.came_from = practice.challenge(whole, stage), came_from
        self.speed = session.save.saved.practice_speed
        super().__init__(session)

    def new_run(self) -> Run:
        return Run(self._challenge)

    def start_stage(self) -> None:
        dodge = self.run.dodge
        self._forecast = Forecast(dodge.simulation, FORECAST_SECONDS * dodge.time_scale)
        super().start_stage()

    def caption(self) -> str:
        stage = wording.stage_name(self.say, self.run.stage)
        return wording.joined(self.say("screen.practice"), stage)

    def hint(self) -> str:
        return self.say("practice.hint") if self.countdown.running else ""

    def marks(self) -> list[Mark]:
        self._forecast.update(self.run.dodge.simulation.t)
        return [self._forecast.mark()]

    def controls(self, page: Page, layout: PlayLayout) -> list[Widget]:
        speed, hand = layout.left_hand.top(ROW)
        return [
            *super().controls(page, layout._replace(left_hand=hand)),
            *speed_stepper(self.session, speed, self.speed, self._step_speed),
        ]

    def _step_speed(self, direction: int) -> None:
        self.speed = parts.neighbour(SPEEDS, self.speed, direction)
        self.session.save.update(lambda saved: replace(saved, practice_speed=self.speed))

    def finish(self) -> None:
        session, say = self.session, self.say
        choices = [Choice("retry", say("result.retry"), self.restart)]
        card = Scorecard(
            self.caption(), self._challenge, self.run.result(), Verdict(say("result.no_record"))
        )
        session.navigator.open(ResultDialog(session, self.run, card, choices))
