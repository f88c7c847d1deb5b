"""Plays a run in real time. Every screen with a ship holds one of these."""

from collections.abc import Callable
from enum import Enum, auto
from math import inf

from game.physics.world import Point
from game.play.events import GameEvent
from game.play.focus import SLOWED_SPEED
from game.play.playback import Playback
from game.play.results import Outcome
from game.play.run import Run
from game.play.ship import Steer
from game.ui.audio.cues import Cues
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.play import phases
from game.ui.screens.play.countdown import FULL, Count, Countdown
from game.ui.screens.play.ending import ending_of
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.pacing import Pacer
from game.ui.toolkit.page import PANEL_WIDTH
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.awards import Banner
from game.ui.views.forecast import Forecast
from game.ui.views.run_view import RunView
from game.ui.views.steering_card import Means, SteeringCard

_MOST_GHOST_TICKS = 30
"""For each of the player's."""


class Turn(Enum):
    """What a frame brought that the screen may have to act on."""

    STEERED = auto()
    """The player has steered, which is what the run was waiting for."""
    DECIDED = auto()
    """A stage has just been won or lost."""
    NEW_STAGE = auto()
    FINISHED = auto()
    """The run is over, and its last moment has been seen."""


class RunPlayer:
    """Counts down, paces the ticks, and passes their events to the picture and the sound.

    The player steers a `Run`, and a `Playback` steers itself. `ghost` flies beside it, a tick for
    each of its ticks. `on_events` hears of every step.
    """

    def __init__(
        self,
        session: Session,
        source: Run | Playback,
        count: Count | None = FULL,
        *,
        ghost: Playback | None = None,
        forecast_seconds: float = 0.0,
        on_events: Callable[[list[GameEvent]], object] = lambda events: None,
    ) -> None:
        self._session, self.ghost, self._on_events = session, ghost, on_events
        self._playback = source if isinstance(source, Playback) else None
        self.run = source if isinstance(source, Run) else source.run
        self._forecast_seconds = forecast_seconds
        self.speed = 1.0
        self.countdown = Countdown(session.speaker)
        self.waits_for_steering = False
        """While it does, nothing moves, and a card shows how to steer."""
        self._seconds_held = 0.0
        self._cues = Cues(session.speaker)
        self._set_out_stage(count)

    def _set_out_stage(self, count: Count | None) -> None:
        run, session = self.run, self._session
        self.view = RunView(run, session.appearance)
        self._listener = Listener(session.speaker, run.dodge.state, run.challenge.mode.stage_word)
        self.pacer, self._steer, self._since_end = Pacer(), Steer(), 0.0
        self._forecast = Forecast(run.dodge.cursor, self._forecast_seconds)
        if self.ghost and self.ghost.run.outcome is Outcome.STAGE_CLEAR:
            self.ghost.run.next_stage()
        if count:
            self.countdown.start(count)

    @property
    def playing(self) -> bool:
        has_inputs = not (self._playback and self._playback.finished)
        return has_inputs and self.run.outcome is Outcome.PLAYING

    def update(self, dt: float) -> Turn | None:
        """Let `dt` seconds pass. Raises Problem if the layout takes too much work."""
        turn = None
        if self.waits_for_steering:
            if not self._session.steering.wants_to_move:
                self.hold(dt)
                return None
            self.waits_for_steering, turn = False, Turn.STEERED
        elif self.countdown.running:
            self.countdown.update(dt)
            self._session.steering.forget()
            self.run.dodge.cursor.track.extend()
        elif self.playing:
            self.pacer.run_ticks(dt * self.speed, self._step, lambda: self.playing)
            if not self.playing:
                turn = self._announce_outcome()
        else:
            turn = self._linger(dt)
        self.view.animate(dt)
        self._show(min(1.0, self.pacer.owed))
        return turn

    def hold(self, dt: float) -> None:
        """Let `dt` seconds pass for the picture alone, before the run has begun."""
        self._seconds_held += dt
        self.run.dodge.cursor.track.extend()
        self.view.animate(dt)
        self._show(0.0)

    @property
    def is_under_way(self) -> bool:
        """Whether ticks are being played."""
        return self.playing and not (self.waits_for_steering or self.countdown.running)

    def skip_ending(self) -> None:
        self._since_end = inf

    def _step(self) -> bool:
        """Work on one tick, and say whether it is done."""
        run, playback = self.run, self._playback
        if not run.dodge.mid_tick:
            self._steer = self._next_steer()
            self.pacer.set_rate(SLOWED_SPEED if self._steer.slow else 1.0)
        events = playback.step() if playback else run.step(self._steer)
        dodge = run.dodge
        self.view.follow(self._steer, events)
        pace = dodge.time_scale * self.speed * self.pacer.rate
        self._listener.hear(events, dodge.state, self.view.bounds.span, pace)
        self._cues.follow(self._steer, dodge.stretch.bullets, self.view.bounds.span)
        self._on_events(events)
        if self.ghost and not dodge.mid_tick:
            self._move_ghost(self.ghost)
        if phases.is_boss(run) and dodge.glide == run.rules.glide_ticks:
            self._session.host.announce(". ".join(phases.words(self._session.say, run)))
        return not dodge.mid_tick

    def _move_ghost(self, ghost: Playback) -> None:
        """To the player's tick of the player's stage. It waits if it has won a phase sooner, and
        otherwise catches up during the glide. It has been checked, so its work is bounded."""
        for _ in range(_MOST_GHOST_TICKS):
            if ghost.finished or _progress(ghost.run) >= _progress(self.run):
                return
            ghost.run.tick(ghost.steer)

    def _next_steer(self) -> Steer:
        if self._playback:
            return self._playback.steer
        steering = self._session.steering
        if self.run.dodge.glide:
            steering.forget()
            return Steer()
        return steering.take(self.run.dodge, self._session.settings.assist)

    def _announce_outcome(self) -> Turn:
        self.pacer.owed = 1.0
        if ending := ending_of(self.run):
            self._session.speaker.play(ending.sound)
            self._session.host.announce(self._session.say(ending.banner))
        return Turn.DECIDED

    def _linger(self, dt: float) -> Turn | None:
        self._since_end += dt
        if (ending := ending_of(self.run)) and self._since_end < ending.seconds:
            return None
        if self.run.outcome is not Outcome.STAGE_CLEAR:
            return Turn.FINISHED
        self.run.next_stage()
        self._set_out_stage(FULL)
        return Turn.NEW_STAGE

    def _show(self, share: float) -> None:
        marks = []
        if self._forecast_seconds:
            if self._forecast.cursor is not self.run.dodge.cursor:
                self._forecast = Forecast(self.run.dodge.cursor, self._forecast_seconds)
            self._forecast.update()
            marks.append(self._forecast.mark())
        is_before_start = self.countdown.running or self.waits_for_steering
        self.view.show(share, self._ghost_place(share), is_before_start, marks)

    def _ghost_place(self, share: float) -> Point | None:
        if self.ghost is None or self.ghost.finished or self.ghost.run.stage != self.run.stage:
            return None
        return self.ghost.run.dodge.ship_between_ticks(share)

    def over_arena(self, arena: Box) -> list[Widget]:
        """What is said before a stage or after it, and the mark of an assisted run."""
        widgets = self._notice(arena)
        if self.run.is_assisted:
            corner = arena.inset(2 * UNIT, UNIT).bottom(LINE)[0]
            words = self._session.say("play.assisted")
            widgets.append(Label(corner, words, theme.SMALL, theme.ACCENT, "left"))
        return widgets

    def _notice(self, arena: Box) -> list[Widget]:
        run, say, dodge = self.run, self._session.say, self.run.dodge
        is_still = self._session.appearance.reduced_motion
        if ending := ending_of(run):
            if (age := self._since_end - ending.banner_delay) < 0:
                return []
            box = _away_from(dodge.ship, arena, ROW + LINE)
            age = inf if is_still else age
            return [Banner(box, say(ending.banner), colour=ending.colour, age=age)]
        if self.waits_for_steering:
            means, age = self._means_of_steering(), 0 if is_still else self._seconds_held
            box = _away_from(dodge.ship, arena, 2 * ROW).centred(PANEL_WIDTH - LINE, 2 * ROW)
            return [SteeringCard(box, say(f"tutor.steer_{means}"), means=means, age=age)]
        if phases.is_boss(run) and not dodge.ticks and (dodge.glide or self.countdown.running):
            left = dodge.glide / run.rules.glide_ticks or self.countdown.share_left
            return [phases.card(say, _away_from(dodge.start, arena, phases.CARD_HEIGHT), run, left)]
        return self.countdown.widgets(self.view.camera(arena), dodge)

    def _means_of_steering(self) -> Means:
        device = self._session.steering.device
        if device == "gamepad":
            return "stick"
        return "keys" if device != "touch" and self._session.settings.keyboard else "finger"


def _progress(run: Run) -> tuple[int, int]:
    return run.stage, run.dodge.ticks - run.dodge.glide


def _away_from(ship: Point, arena: Box, height: float) -> Box:
    """A band across the half of the arena that the ship is not in."""
    upper, lower = arena.rows(2)
    return (lower if ship[1] > 0 else upper).centred(arena.w - 2 * UNIT, height)
