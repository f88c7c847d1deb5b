"""What the campaign, practice and replays share: stages on screen, from countdown to outcome."""

from game.play.challenge import Outcome
from game.play.run import Run
from game.play.ship import Steer
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.menu import MenuDialog, menu_button
from game.ui.screens.play.countdown import Countdown
from game.ui.screens.play.layout import PlayLayout, play_layout
from game.ui.screens.play.result import Ending, ending_of
from game.ui.screens.play.ship_controls import drag_area, ship_controls
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Icon, Label, Widget
from game.ui.views.marks import Circle, Mark
from game.ui.views.ship_view import ShipView
from game.ui.views.world_view import WorldView

_LAST_SECONDS = 5


class StageScreen(Screen):
    speed = 1.0

    def __init__(self, session: Session, campaign: Run) -> None:
        super().__init__(session)
        self.countdown = Countdown(session.speaker)
        self.begin(campaign)

    # What each kind of stage screen decides.

    def retry(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The run is over and its banner has been seen."""
        raise NotImplementedError

    def next_steer(self) -> Steer:
        return self.session.steering.take(self.campaign.dodge)

    def hint(self) -> str:
        """A line to show during the countdown."""
        return ""

    def marks(self) -> list[Mark]:
        return []

    def controls(self, page: Page, frame: PlayLayout) -> list[Widget]:
        return [
            *drag_area(self.session, page.box, self.view.camera(frame.arena)),
            *ship_controls(self.session, frame.left_hand, frame.right_hand),
        ]

    # The flow.

    def begin(self, campaign: Run) -> None:
        self.campaign = campaign
        self.start_stage()

    def start_stage(self) -> None:
        layout = self.campaign.layout
        self.view = WorldView(layout.world, self.session.appearance, ring=True)
        self.view.time_scale = layout.time_scale
        self.ship_view = ShipView(self.view, self.campaign.dodge)
        self._listener = Listener(self.session.speaker, layout.world.start)
        self._pacer, self._steer = pacing.Pacer(), Steer()
        self._since_end = 0.0
        self.countdown.start()
        self._place_marks()

    @property
    def playing(self) -> bool:
        return self.campaign.outcome is Outcome.PLAYING

    @property
    def moving(self) -> bool:
        return True

    @property
    def uses_arrows(self) -> bool:
        return True

    @property
    def ship_in_play(self) -> bool:
        return True

    def update(self, dt: float) -> bool:
        if self.countdown.running:
            self.countdown.update(dt)
            self.session.steering.forget()
        elif self.playing:
            self._pacer.run_ticks(dt * self.speed, self._tick, lambda: self.playing)
            if not self.playing:
                self._pacer.owed = 1.0
                self.on_outcome()
        else:
            self._linger(dt)
        self.view.animate(dt)
        self._place_marks()
        return True

    def _tick(self) -> bool:
        dodge = self.campaign.dodge
        if not dodge.mid_tick:
            self._steer = self.next_steer()
        events = self.campaign.tick(self._steer, pacing.SLICE)
        self.ship_view.follow(self._steer, events)
        self._listener.hear(events, dodge.simulation.state, self.view.bounds.span)
        return not dodge.mid_tick

    @property
    def _ending(self) -> Ending | None:
        return ending_of(self.campaign.outcome, self.campaign.stage)

    def on_outcome(self) -> None:
        if ending := self._ending:
            self.session.speaker.play(ending.name)
            self.session.host.announce(self.say(f"play.{ending.name}"))

    def _linger(self, dt: float) -> None:
        self._since_end += dt
        if self._ending and self._since_end < self._ending.seconds:
            return
        if self.campaign.outcome is Outcome.STAGE_CLEAR:
            self.campaign.next_stage()
            self.start_stage()
        else:
            self.finish()

    def _place_marks(self) -> None:
        ship = self.ship_view.between_ticks(min(1.0, self._pacer.owed))
        beacon = [Circle(ship.place, 0, theme.YELLOW, LINE)] if self.countdown.running else []
        self.view.marks = [*self.marks(), *beacon, ship]

    def restart(self) -> None:
        self.session.navigator.show(self)
        self.retry()
        self.countdown.start(brief=True)

    def on_focus_lost(self) -> None:
        self.session.navigator.open(MenuDialog(self.session))

    def on_return(self) -> None:
        if self.playing:
            self.countdown.start(brief=True)

    # The picture.

    def widgets(self, page: Page) -> list[Widget]:
        frame = play_layout(page)
        retry, pause = frame.buttons.grid(2)
        on_top = self.session.navigator.top is self
        return [
            self.view.picture(frame.arena),
            *self.controls(page, frame),
            *self._gauges(frame),
            Button(retry, "retry", "", self.restart, icon="retry", shortcuts=(Action.RETRY,)),
            menu_button(self.session, pause, "pause"),
            *(self._over_arena(frame.arena) if on_top else ()),
        ]

    def _gauges(self, frame: PlayLayout) -> list[Widget]:
        campaign = self.campaign
        caption, lives = parts.gauge_boxes(frame.lives)
        most = campaign.rules.lives or 0
        icons = lives.centred(most * LINE, LINE).grid(most)
        seconds = campaign.seconds_left or 0.0
        urgency = theme.GREEN if seconds <= _LAST_SECONDS else theme.WHITE
        return [
            Label(caption, self.say("play.stage", stage=campaign.stage), theme.SMALL, theme.MUTED),
            *(
                Icon(box, "life", theme.YELLOW)
                if index < (campaign.lives or 0)
                else Icon(box, "lost_life", theme.EDGE)
                for index, box in enumerate(icons)
            ),
            *parts.gauge(frame.time, self.say("play.time"), f"{seconds:.1f}", urgency),
            *parts.gauge(frame.score, self.say("play.score"), f"{campaign.score.points:,}"),
        ]

    def _over_arena(self, arena: Box) -> list[Widget]:
        campaign = self.campaign
        if ending := self._ending:
            banner = arena.centred(arena.w - 2 * UNIT, ROW + LINE)
            return [Label(banner, self.say(f"play.{ending.name}"), theme.BANNER, ending.colour)]
        if self._pacer.slowed:
            return parts.notice(arena, self.say("play.slowed"))
        heading = stage_name(self.session, campaign.stage)
        return self.countdown.widgets(arena, campaign.dodge, heading, self.hint())


def stage_name(session: Session, stage: int) -> str:
    return f"{session.say('play.stage', stage=stage)} · {session.say(f'stage.{stage}')}"
