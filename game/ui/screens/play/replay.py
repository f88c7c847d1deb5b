"""Watching a recorded run, or a layout's proven route."""

from game.formats.courses import rematch
from game.play.challenge import Outcome, Replay
from game.play.run import Run
from game.play.ship import Steer
from game.ui.graphics.theme import ROW
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import Choice, way_out
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.result import ResultDialog, share_choice
from game.ui.screens.play.stage import StageScreen
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class ReplayScreen(StageScreen):
    name = "replay"

    def __init__(self, session: Session, replay: Replay, came_from: Screen | None = None) -> None:
        self._replay, self.came_from = replay, came_from
        super().__init__(session, Run(self._replay.challenge))

    def start_stage(self) -> None:
        super().start_stage()
        self.countdown.start(brief=True)

    def retry(self) -> None:
        self.begin(Run(self._replay.challenge))

    @property
    def playing(self) -> bool:
        campaign = self.campaign
        more = len(campaign.inputs) < len(self._replay.inputs) or campaign.dodge.mid_tick
        return more and campaign.outcome is Outcome.PLAYING

    @property
    def uses_arrows(self) -> bool:
        return False

    @property
    def ship_in_play(self) -> bool:
        return False

    def shared(self) -> Replay:
        return self._replay

    def next_steer(self) -> Steer:
        return self._replay.inputs[len(self.campaign.inputs)]

    def hint(self) -> str:
        is_proof = self.came_from is not None and self.campaign.layout.route
        return self.say("replay.proof" if is_proof else "replay.hint")

    def controls(self, page: Page, frame: PlayLayout) -> list[Widget]:
        out = way_out(self.session)
        speed, back = (hand.centred(3.5 * ROW, ROW) for hand in (frame.right_hand, frame.left_hand))
        return [
            Button(back, out.id, out.text, out.act),
            *speed_stepper(self.session, speed, self.speed, self._step_speed),
        ]

    def _step_speed(self, direction: int) -> None:
        self.speed = parts.neighbour(SPEEDS, self.speed, direction)

    def finish(self) -> None:
        session, replay = self.session, self._replay
        if self.came_from:
            session.navigator.show(self.came_from)
            return
        run = rematch(replay)
        choices = [
            Choice(
                "challenge",
                self.say("result.challenge"),
                lambda: session.navigator.go("campaign", run),
            ),
            Choice("retry", self.say("result.watch_again"), self.restart),
            share_choice(session, replay),
            way_out(session),
        ]
        session.navigator.open(ResultDialog(session, self.campaign.result(), choices))
