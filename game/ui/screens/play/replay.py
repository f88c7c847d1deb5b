"""Watching a recorded run, or a proven route."""

from game.formats.codes import Shared
from game.formats.courses import confirmed
from game.play.challenge import Replay
from game.play.playback import Playback
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import way_out
from game.ui.screens.play import countdown, wording
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.run_player import RunPlayer, Turn
from game.ui.screens.play.run_screen import RunScreen
from game.ui.screens.screen import Bookmark, Place, Screen
from game.ui.screens.session import Session
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Slider, Widget

REPLAY, PROOF = "replay", "proof"
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_TICKS_AHEAD_A_FRAME = 20


class ReplayScreen(RunScreen):
    """Plays, pauses and seeks, and then goes back to `came_from`. `kind` is REPLAY or PROOF.

    If `ahead` has not reached the end, it runs on to find the hits for the seek bar.
    """

    name = "replay"

    def __init__(self, session: Session, ahead: Playback, kind: str, came_from: Screen) -> None:
        super().__init__(session)
        self._ahead, self._kind, self.came_from = ahead, kind, came_from
        self._course = wording.course_name(self.say, confirmed(ahead.replay))
        self.speed = 1.0
        self._start()

    def _start(self) -> None:
        self.playback = self._ahead.from_start()
        self.player = RunPlayer(self.session, self.playback, countdown.INSTANT)
        self.paused = self._is_thumb_held = False
        self._seeking: int | None = None

    def restart(self) -> None:
        self.session.navigator.show(self)
        self._start()

    @property
    def sky(self) -> str:
        """A level's replay may not say truly which world it is from."""
        return self.came_from.sky if self.came_from and self.run.layout.is_level else super().sky

    def caption(self) -> str:
        if self._kind == PROOF:
            return self.say("replay.proof")
        return wording.joined(self.say("screen.replay"), self._course)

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

    def bookmark(self) -> Bookmark | Shared | Place | None:
        match self.came_from and self.came_from.bookmark():
            case Bookmark(screen, held):
                return Bookmark(f"{screen}/{self._kind}", held)
        return Bookmark(f"dare/{self._kind}", (self.shared(),))

    def update(self, dt: float) -> bool:
        looking_ahead = not self._ahead.finished
        for _ in range(_TICKS_AHEAD_A_FRAME):
            if not self._ahead.finished:
                self._ahead.step()
        if self._seeking is not None:
            self._go_on_seeking(self._seeking)
            return super().update(0.0)
        self.player.speed = self.speed
        return looking_ahead if self.paused or self._is_thumb_held else super().update(dt)

    def _go_on_seeking(self, position: int) -> None:
        if pacing.work(lambda: self.playback.seek(position)):
            self._seeking = None
        self.player = RunPlayer(self.session, self.playback, None)

    def _seek(self, share: float) -> None:
        """At the end it waits, short of the last tick, so that the screen does not close."""
        self._seeking = round(share * max(0, len(self.playback.replay.inputs) - 1))
        self._is_thumb_held = True
        self.paused |= share >= 1

    def on_gesture_end(self) -> None:
        self._is_thumb_held = False

    def on_turn(self, turn: Turn) -> None:
        if turn is Turn.FINISHED:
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
