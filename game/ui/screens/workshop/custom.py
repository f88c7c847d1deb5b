"""Custom: dodge your own set-up with no time limit and no lives or, if it has stars, play it."""

from dataclasses import replace

from game.editing import levels
from game.formats.codes import SetUp
from game.formats.streaks import fingerprint
from game.physics.world import Point, State
from game.play.dodge import Dodge
from game.play.events import Hit
from game.play.limits import UnplayableError
from game.play.modes.custom import CUSTOM
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, Steer
from game.play.track import Cursor, check_playable
from game.ui.graphics import theme
from game.ui.screens.dialogs.choices import tell
from game.ui.screens.play.countdown import BRIEF, Countdown
from game.ui.screens.play.level import play_level
from game.ui.screens.play.ship_controls import drag_area, ship_controls
from game.ui.screens.session import Session
from game.ui.screens.workshop.layout import WorkshopLayout
from game.ui.screens.workshop.phase import Phase
from game.ui.screens.workshop.workshop import Workshop
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.marks import Mark
from game.ui.views.ship_view import ShipView


class CustomScreen(Workshop):
    name = "custom"
    flies_ship = True

    def __init__(self, session: Session, scene: Scene | None = None) -> None:
        self._countdown = Countdown(session.speaker)
        self._held_start: Point | None = None
        """Where the ship waits during a drag: finding a safe start is too slow for each step."""
        super().__init__(session, scene)

    @property
    def state(self) -> State:
        return self.dodge.state

    def cursor(self) -> Cursor:
        return self.dodge.cursor

    @property
    def ship_in_play(self) -> bool:
        return self.phase is Phase.RUNNING

    def prepare(self) -> None:
        self._start = self.scene.ship_start or self._held_start or levels.ship_place(self.scene)
        self.dodge = Dodge(replace(self.scene, ship_start=self._start), CUSTOM.rules)
        self._steer = Steer()
        self._start_streak()
        self._ship_view = ShipView(self.view, self.dodge)

    def _start_streak(self) -> None:
        self._fingerprint = fingerprint(replace(self.scene, ship_start=self._start))
        self.dodge.streak = 0

    def step_speed(self, direction: int) -> None:
        """Each speed has its own record, which time flown at another must not count toward."""
        before = self.scene.time_scale
        super().step_speed(direction)
        if self.scene.time_scale != before and self.phase is not Phase.EDITING:
            self.dodge.cursor.change_speed(self.scene.time_scale)
            self._start_streak()

    def edit(self, scene: Scene) -> None:
        self._held_start = self.dodge.ship
        super().edit(scene)

    def on_gesture_end(self) -> None:
        if self._held_start:
            self._held_start = None
            self.prepare()
            self.refresh()

    def start(self) -> None:
        self.on_gesture_end()
        if self.starts_a_level:
            self._play_level()
        else:
            super().start()
            self._countdown.start(BRIEF)

    def _play_level(self) -> None:
        try:
            check_playable(self.scene)
        except UnplayableError as error:
            tell(self.session, self.say("editor.unplayable"), error.message(self.session.language))
        else:
            play_level(self.session, self.scene, came_from=self)

    def on_return(self) -> None:
        super().on_return()
        if self.phase is Phase.RUNNING:
            self.start()

    def advance(self, dt: float) -> None:
        if self._countdown.running:
            self._countdown.update(dt)
            self.session.steering.forget()
        else:
            self.pacer.run_ticks(dt, self._tick, lambda: True)

    def _tick(self) -> bool:
        if not self.dodge.mid_tick:
            self._steer = self.session.steering.take(self.dodge)
        events = self.dodge.step(self._steer)
        self.session.streaks.note(self._fingerprint, self.dodge.streak)
        if any(isinstance(event, Hit) for event in events):
            self.session.streaks.flush()
        self._ship_view.follow(self._steer, events)
        self.backlog.add(events)
        self.listener.hear(events, self.state, self.view.bounds.span, self.scene.time_scale)
        return not self.dodge.mid_tick

    def shared(self) -> SetUp:
        """A level's code plays it. Any other opens in Custom."""
        return SetUp(self.scene, dodge=not self.scene.is_level)

    def third_tool(self, box: Box) -> Button:
        return self.law_button(box)

    def status(self) -> str:
        return f"{self.say('play.hits')} {self.dodge.hits}"

    @property
    def longest(self) -> int:
        return self.session.streaks.longest(self._fingerprint)

    def tools_row(self, box: Box) -> list[Widget]:
        clear, longest = box.grid(2)
        is_record = self.dodge.streak >= self.longest > 0
        return [
            *self._time_gauge(clear, "workshop.clear", self.dodge.streak, theme.WHITE),
            *self._time_gauge(
                longest,
                "workshop.longest",
                self.longest,
                theme.YELLOW if is_record else theme.WHITE,
            ),
        ]

    def _time_gauge(self, box: Box, key: str, ticks: int, colour: theme.Colour) -> list[Widget]:
        seconds = self.say("workshop.seconds", seconds=f"{ticks / TICKS_PER_SECOND:.1f}")
        return parts.gauge(box, self.say(key), seconds, colour)

    def marks(self) -> list[Mark]:
        share = self.pacer.owed if self.ship_in_play else 1.0
        ship = self._ship_view.between_ticks(share)
        if self.phase is Phase.EDITING:
            return [ship]
        return [*self._ship_view.surroundings(share), ship]

    def drag_area(self, page: Page, view: Box) -> list[Widget]:
        return drag_area(self.session, page.box, self.view.camera(view))

    def running_controls(self, layout: WorkshopLayout) -> list[Widget]:
        right_hand, left_hand = layout.hands.right(layout.hands.w * 0.56)
        return ship_controls(self.session, left_hand, right_hand)

    def over_view(self, view: Box) -> list[Widget]:
        counting = self.ship_in_play and self.session.navigator.top is self
        count = self._countdown.widgets(self.view.camera(view), self.dodge) if counting else []
        return super().over_view(view) + count
