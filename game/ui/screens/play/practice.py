"""One stage, slowed down and with the balls' coming path drawn. It sets no record."""

from game.play.challenge import Challenge
from game.play.run import Run
from game.ui.graphics.theme import ROW
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import Choice, way_out
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.result import ResultDialog
from game.ui.screens.play.stage import StageScreen
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Widget
from game.ui.views.forecast import Forecast
from game.ui.views.marks import Mark

SPEEDS = (0.25, 0.5, 0.75, 1.0)
FORECAST_SECONDS = 1.0


class PracticeScreen(StageScreen):
    name = "practice"
    speed = 0.5

    def __init__(
        self, session: Session, challenge: Challenge, came_from: Screen | None = None
    ) -> None:
        self.came_from = came_from
        super().__init__(session, Run(challenge))

    def start_stage(self) -> None:
        dodge = self.campaign.dodge
        self._forecast = Forecast(dodge.simulation, FORECAST_SECONDS * dodge.time_scale)
        super().start_stage()

    def retry(self) -> None:
        self.begin(Run(self.campaign.challenge))

    def hint(self) -> str:
        return self.say("practice.hint")

    def marks(self) -> list[Mark]:
        self._forecast.update(self.view.t)
        return [self._forecast.mark()]

    def controls(self, page: Page, frame: PlayLayout) -> list[Widget]:
        speed, hand = frame.left_hand.top(ROW)
        return [
            *super().controls(page, frame._replace(left_hand=hand)),
            *speed_stepper(self.session, speed, self.speed, self._step_speed),
        ]

    def _step_speed(self, direction: int) -> None:
        self.speed = parts.neighbour(SPEEDS, self.speed, direction)

    def finish(self) -> None:
        again = Choice("retry", self.say("result.retry"), self.restart)
        choices = [again, way_out(self.session)]
        self.session.navigator.open(ResultDialog(self.session, self.campaign.result(), choices))
