"""One stage, level or phase, slowed down and with the balls' path drawn. It sets no record."""

from collections.abc import Callable
from dataclasses import replace

from game.play.challenge import Challenge
from game.play.modes.level import LEVEL
from game.play.run import Run
from game.ui.graphics.theme import ROW
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import countdown, phases, wording
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.result import ResultDialog
from game.ui.screens.play.run_player import RunPlayer, Turn
from game.ui.screens.play.run_screen import RunScreen
from game.ui.screens.play.scorecard import Scorecard, Verdict
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Widget

SPEEDS = (0.25, 0.5, 0.75, 1.0)
FORECAST_SECONDS = 1.0


class PracticeScreen(RunScreen):
    name = "practice"

    def __init__(
        self,
        session: Session,
        whole: Challenge,
        stage: int,
        came_from: Screen | None = None,
        play_in_earnest: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(session)
        self._whole, self._play_in_earnest = whole, play_in_earnest
        self._challenge, self.came_from = whole.only(stage), came_from
        self._play(countdown.FULL)

    def _play(self, count: countdown.Count) -> None:
        run = Run(self._challenge)
        self.player = RunPlayer(self.session, run, count, forecast_seconds=FORECAST_SECONDS)
        self.player.speed = self.session.save.saved.practice_speed

    def restart(self) -> None:
        self.session.navigator.show(self)
        self._play(countdown.BRIEF)

    def caption(self) -> str:
        say, stage = self.say, self.run.stage
        if phases.is_boss(self.run):
            name = phases.name(say, self._whole, stage)
        elif self._whole.mode is LEVEL:
            name = wording.course_name(say, self._whole)
        else:
            name = wording.stage_name(say, stage)
        return wording.joined(say("screen.practice"), name)

    def hint(self) -> str:
        return self.say("practice.hint") if self.player.countdown.running else ""

    def controls(self, page: Page, layout: PlayLayout) -> list[Widget]:
        speed, hand = layout.left_hand.top(ROW)
        return [
            *super().controls(page, layout._replace(left_hand=hand)),
            *speed_stepper(self.session, speed, self.player.speed, self._step_speed),
        ]

    def _step_speed(self, direction: int) -> None:
        speed = self.player.speed = parts.neighbour(SPEEDS, self.player.speed, direction)
        self.session.save.update(lambda saved: replace(saved, practice_speed=speed))

    def on_turn(self, turn: Turn) -> None:
        if turn is not Turn.FINISHED:
            return
        session, say = self.session, self.say
        choices = [Choice("retry", say("result.retry"), self.restart)]
        if self._play_in_earnest:
            earnest = Choice("in-earnest", say("practice.in_earnest"), self._play_in_earnest)
            choices.insert(0 if self.run.outcome.is_won else 1, earnest)
        verdict = Verdict(say("result.no_record"))
        card = Scorecard(
            self.caption(), self._challenge, self.run.result(), verdict, is_practice=True
        )
        session.navigator.open(ResultDialog(session, self.run, card, choices))
