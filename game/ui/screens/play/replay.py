"""Watching a recorded run, or a proven route."""

from game.play.challenge import Replay
from game.play.events import GameEvent
from game.play.playback import Verifier
from game.play.run import Run
from game.play.ship import Steer
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import way_out
from game.ui.screens.play import countdown, wording
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.run_screen import RunScreen
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Slider, Widget

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_TICKS_AHEAD_A_FRAME = 20


class ReplayScreen(RunScreen):
    """Plays, pauses and seeks, and then goes back to `came_from`.

    If `verifier` has not reached the end, it runs on ahead to find the hits for the seek bar.
    """

    name = "replay"
    first_countdown = retry_countdown = countdown.INSTANT

    def __init__(self, session: Session, verifier: Verifier, label: str, came_from: Screen) -> None:
        self._ahead, self._label, self.came_from = verifier.playback, label, came_from
        super().__init__(session)

    def new_run(self) -> Run:
        self.playback = self._ahead.from_start()
        self.paused = False
        self._seeking: int | None = None
        return self.playback.run

    @property
    def sky(self) -> str:
        """A level's replay may not say truly which world it is from."""
        return self.came_from.sky if self.came_from and self.run.layout.is_level else super().sky

    def caption(self) -> str:
        return self._label

    @property
    def playing(self) -> bool:
        return super().playing and not self.playback.finished

    @property
    def moving(self) -> bool:
        return not self.paused or self._seeking is not None

    @property
    def uses_arrows(self) -> bool:
        return False

    @property
    def ship_in_play(self) -> bool:
        return False

    def shared(self) -> Replay:
        return self.playback.replay

    def tick(self) -> tuple[Steer, list[GameEvent]]:
        return self.playback.steer, self.playback.tick(pacing.SLICE)

    def update(self, dt: float) -> bool:
        looking_ahead = not self._ahead.finished
        for _ in range(_TICKS_AHEAD_A_FRAME):
            if not self._ahead.finished:
                self._ahead.tick(pacing.SLICE)
        if self._seeking is not None:
            self._go_on_seeking(self._seeking)
            return super().update(0.0)
        return looking_ahead if self.paused else super().update(dt)

    def _go_on_seeking(self, position: int) -> None:
        if pacing.work(lambda: self.playback.seek(position, pacing.SLICE)):
            self._seeking = None
        self.begin(self.playback.run)
        self.countdown.stop()

    def _seek(self, share: float) -> None:
        """Short of the last tick, so that a drag to the end does not leave the screen."""
        self._seeking = round(share * max(0, len(self.playback.replay.inputs) - 1))

    def finish(self) -> None:
        way_out(self.session).act()

    def pause(self) -> None:
        self.paused = not self.paused

    def on_focus_lost(self) -> None:
        self.paused = True

    def on_return(self) -> None:
        """Nobody has to get ready, so there is no countdown."""

    def pause_button(self, box: Box) -> Button:
        icon = "play" if self.paused else "pause"
        keys = Action.PAUSE, Action.CONFIRM
        return Button(box, "pause", "", self.pause, icon, primary=True, shortcuts=keys)

    def controls(self, page: Page, layout: PlayLayout) -> list[Widget]:
        left, right = layout.left_hand, layout.right_hand
        if page.landscape:
            seek, speed = right.bottom(2 * ROW + UNIT)[0].rows(2)
            back = left.bottom(speed.h)[0]
        else:
            seek, rest = left._replace(w=left.w + right.w).centred(page.box.w, 2.5 * ROW).rows(2)
            back, speed = rest.grid(2)
        out = way_out(self.session)
        return [
            self._seek_bar(seek.centred(seek.w, ROW)),
            Button(back.centred(3 * ROW, ROW), out.id, out.text, out.act, shortcuts=(Action.BACK,)),
            *speed_stepper(self.session, speed.centred(speed.w, ROW), self.speed, self._step_speed),
        ]

    def _seek_bar(self, box: Box) -> Slider:
        length = max(1, len(self.playback.replay.inputs))
        position = self.playback.position if self._seeking is None else self._seeking
        return Slider(
            box,
            "seek",
            round(position / length, 3),
            self._seek,
            name=self.say("replay.seek"),
            value=wording.seconds(self.say, position),
            marks=tuple(tick / length for tick in sorted(self.playback.hit_ticks)),
        )

    def _step_speed(self, direction: int) -> None:
        self.speed = parts.neighbour(SPEEDS, self.speed, direction)
