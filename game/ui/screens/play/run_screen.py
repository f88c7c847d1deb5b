"""A run on screen, from its countdown to its last moment."""

from collections.abc import Sequence
from math import inf

from game.physics.world import Point
from game.play.challenge import Outcome
from game.play.events import GameEvent
from game.play.run import Run
from game.play.ship import Steer
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.menu import MenuDialog
from game.ui.screens.play import countdown, hud
from game.ui.screens.play.ending import ending_of
from game.ui.screens.play.layout import PlayLayout, play_layout
from game.ui.screens.play.ship_controls import drag_area, ship_controls
from game.ui.screens.play.wording import sky_name
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import pacing
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.toast import room_beside
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.awards import Banner
from game.ui.views.marks import Mark
from game.ui.views.run_view import RunView


class RunScreen(Screen):
    """Paces a run's ticks, and passes their events to the picture and the sound.

    Subclasses say what is run, what the words beside it are, and what follows its end.
    """

    speed = 1.0
    first_countdown, retry_countdown = countdown.FULL, countdown.BRIEF

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.countdown = countdown.Countdown(session.speaker)
        self.begin(self.new_run())
        self.countdown.start(self.first_countdown)

    # What each kind of run decides.

    def new_run(self) -> Run:
        """For the start, and for each retry."""
        raise NotImplementedError

    def finish(self) -> None:
        """The run is over and its last moment has been seen."""
        raise NotImplementedError

    def caption(self) -> str:
        """What is being played. It is shown whenever there is no hint."""
        raise NotImplementedError

    def hint(self) -> str:
        return ""

    def next_steer(self) -> Steer:
        return self.session.steering.take(self.run.dodge)

    def tick(self) -> tuple[Steer, list[GameEvent]]:
        """Work on one tick, and return its input and what happened."""
        if not self.run.dodge.mid_tick:
            self._steer = self.next_steer()
        return self._steer, self.run.tick(self._steer, self.slice_budget())

    def slice_budget(self) -> float:
        return pacing.SLICE

    def marks(self) -> Sequence[Mark]:
        return ()

    def ghost(self, share: float) -> Point | None:
        """Where a rival is, `share` of the way through the last tick."""
        return None

    def controls(self, page: Page, layout: PlayLayout) -> list[Widget]:
        return [
            *drag_area(self.session, page.box, self.view.camera(layout.arena)),
            *ship_controls(self.session, layout.left_hand, layout.right_hand),
        ]

    def pause_button(self, box: Box) -> Button:
        return Button(box, "menu", "", self.pause, "pause", shortcuts=(Action.BACK, Action.PAUSE))

    # The flow.

    def begin(self, run: Run) -> None:
        self.run = run
        self.start_stage()

    def start_stage(self) -> None:
        run = self.run
        self.track = self.sky
        self.view = RunView(run, self.session.appearance)
        self._listener = Listener(self.session.speaker, run.dodge.simulation.state)
        self.pacer, self._steer = pacing.Pacer(), Steer()
        self._since_end = 0.0

    def restart(self) -> None:
        self.session.navigator.show(self)
        self.begin(self.new_run())
        self.countdown.start(self.retry_countdown)

    @property
    def sky(self) -> str:
        return sky_name(self.run.challenge, self.run.stage)

    @property
    def playing(self) -> bool:
        return self.run.outcome is Outcome.PLAYING

    @property
    def moving(self) -> bool:
        return True

    @property
    def uses_arrows(self) -> bool:
        return True

    @property
    def ship_in_play(self) -> bool:
        return True

    def _layout(self, page: Page) -> PlayLayout:
        return play_layout(page, hud.shows_chain(self.run))

    def arena(self, page: Page) -> Box:
        return self._layout(page).arena

    def toast_room(self, page: Page) -> Box:
        return room_beside(self.arena(page), page.safe)

    def update(self, dt: float) -> bool:
        if self.countdown.running:
            self.countdown.update(dt)
            self.session.steering.forget()
        elif self.playing:
            self.pacer.run_ticks(dt * self.speed, self._do_slice, lambda: self.playing)
            if not self.playing:
                self.pacer.owed = 1.0
                self.on_outcome()
        else:
            self._linger(dt)
        share = min(1.0, self.pacer.owed)
        self.view.animate(dt)
        self.view.show(share, self.ghost(share), self.countdown.running, self.marks())
        return True

    def _do_slice(self) -> bool:
        steer, events = self.tick()
        dodge = self.run.dodge
        self.view.follow(steer, events)
        pace = dodge.time_scale * self.speed
        self._listener.hear(events, dodge.simulation.state, self.view.bounds.span, pace)
        return not dodge.mid_tick

    def on_outcome(self) -> None:
        if ending := ending_of(self.run):
            self.session.speaker.play(ending.sound)
            self.session.host.announce(self.say(ending.banner))

    def _linger(self, dt: float) -> None:
        self._since_end += dt
        if (ending := ending_of(self.run)) and self._since_end < ending.seconds:
            return
        if self.run.outcome is Outcome.STAGE_CLEAR:
            self.run.next_stage()
            self.start_stage()
            self.countdown.start(self.first_countdown)
        else:
            self.finish()

    def pause(self) -> None:
        """Once the run is over its result comes instead, as the menu could lead away from it."""
        if self.run.is_over:
            self._since_end = inf
            self.finish()
        else:
            self.session.navigator.open(MenuDialog(self.session))

    def on_focus_lost(self) -> None:
        self.pause()

    def on_return(self) -> None:
        if self.playing:
            self.countdown.start(countdown.BRIEF)

    # The picture.

    def widgets(self, page: Page) -> list[Widget]:
        layout = self._layout(page)
        retry, pause = layout.buttons.grid(2)
        on_top = self.session.navigator.top is self
        return [
            self.view.picture(layout.arena),
            *self.controls(page, layout),
            Button(retry, "retry", "", self.restart, icon="retry", shortcuts=(Action.RETRY,)),
            self.pause_button(pause),
            self._message(layout.message.inset(UNIT, 0)),
            *hud.gauges(self.say, layout, self.run),
            *(self._over_arena(layout.arena) if on_top else ()),
        ]

    def _message(self, box: Box) -> Label:
        hint = self.say("play.slowed") if self.pacer.slowed else self.hint()
        if hint:
            return Label(box, hint, theme.BODY, theme.YELLOW)
        return Label(box, self.caption(), theme.BODY, theme.MUTED)

    def _over_arena(self, arena: Box) -> list[Widget]:
        if not (ending := ending_of(self.run)):
            return self.countdown.widgets(self.view.camera(arena), self.run.dodge)
        upper, lower = arena.rows(2)
        # Away from the ship, whose last moment stays in view.
        half = lower if self.run.dodge.ship[1] > 0 else upper
        box = half.centred(arena.w - 2 * UNIT, ROW + LINE)
        age = inf if self.session.appearance.reduced_motion else self._since_end
        return [Banner(box, self.say(ending.banner), colour=ending.colour, age=age)]
