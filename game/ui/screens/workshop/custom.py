"""Custom: dodge your own set-up with no time limit and no lives or, if it has stars, play it."""

from dataclasses import replace

from game.editing import levels
from game.formats.streaks import fingerprint
from game.lab.backlog import Backlog
from game.physics.world import Point, State
from game.play.dodge import Dodge
from game.play.events import GameEvent, Hit
from game.play.limits import UnplayableError
from game.play.modes.custom import CUSTOM
from game.play.run import Run
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.play.track import Cursor, check_playable
from game.ui.graphics import theme
from game.ui.screens.backlog_notice import backlog_notice
from game.ui.screens.dialogs.choices import tell
from game.ui.screens.play.countdown import BRIEF
from game.ui.screens.play.level import play_level
from game.ui.screens.play.run_player import RunPlayer
from game.ui.screens.play.ship_controls import drag_area, ship_controls
from game.ui.screens.session import Session
from game.ui.screens.workshop import toolbars
from game.ui.screens.workshop.layout import workshop_layout
from game.ui.screens.workshop.workshop import Activity
from game.ui.screens.workshop.workshop_screen import WorkshopScreen
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.marks import Mark
from game.ui.views.ships import Ship


class Dodging:
    """A `Trial` with a ship: a run with no end, and its longest time without a hit."""

    flies_ship = True

    def __init__(self, session: Session, scene: Scene, before: "Dodging | None") -> None:
        # Finding a safe start is too slow for each step of a drag, so the ship waits where it is.
        held: Point | None = before.dodge.ship if before else None
        self.is_provisional = held is not None and scene.ship_start is None
        start = scene.ship_start or held or levels.ship_place(scene)
        self._session, self._scene = session, scene
        self._layout = replace(scene, ship_start=start)
        run = Run(CUSTOM.challenge([self._layout]))
        self.player = RunPlayer(session, run, None, on_events=self._take_in)
        self.view = self.player.view.world_view
        self.backlog = Backlog(scene.world)
        self._fingerprint = fingerprint(self._layout)

    @property
    def dodge(self) -> Dodge:
        return self.player.run.dodge

    @property
    def state(self) -> State:
        return self.dodge.state

    @property
    def longest(self) -> int:
        return self._session.streaks.longest(self._fingerprint)

    def cursor(self) -> Cursor:
        return self.dodge.cursor

    def start(self) -> bool:
        if self._scene.is_level:
            self._play_level()
            return False
        self.player.countdown.start(BRIEF)
        return True

    def _play_level(self) -> None:
        session = self._session
        try:
            check_playable(self._scene)
        except UnplayableError as error:
            tell(session, session.say("editor.unplayable"), error.message(session.language))
        else:
            play_level(session, session.drafts.scene, came_from=session.navigator.base)

    def advance(self, dt: float) -> None:
        self.player.update(dt)
        if not self.player.pacer.slowed:
            self.backlog.clear()

    def _take_in(self, events: list[GameEvent]) -> None:
        self.backlog.add(events)
        if not self.player.run.is_assisted:
            self._session.streaks.note(self._fingerprint, self.dodge.streak)
        if any(isinstance(event, Hit) for event in events):
            self._session.streaks.flush()

    def change_speed(self, time_scale: float) -> None:
        """Each speed has its own record, which time flown at another must not count toward."""
        self.dodge.cursor.change_speed(time_scale)
        self.view.time_scale = time_scale
        self._fingerprint = fingerprint(replace(self._layout, time_scale=time_scale))
        self.dodge.streak = 0

    def show(self, marks: list[Mark], activity: Activity) -> None:
        """While it runs, the player shows each frame."""
        if activity is Activity.EDITING:
            self.view.marks = [*marks, Ship(self.dodge.ship)]
        elif activity is Activity.PAUSED:
            self.player.view.show(1.0, marks=marks)

    def status(self) -> str:
        return f"{self._session.say('play.hits')} {self.dodge.hits}"


class CustomScreen(WorkshopScreen[Dodging]):
    name = "custom"

    def __init__(self, session: Session, scene: Scene | None = None) -> None:
        super().__init__(session, scene, Dodging)

    @property
    def dodge(self) -> Dodge:
        return self.trial.dodge

    def third_tool(self, box: Box) -> Button:
        return toolbars.law(self.workshop, box)

    def started_widgets(self, page: Page, frame: list[Widget]) -> list[Widget]:
        session, trial, layout = self.session, self.trial, workshop_layout(page)
        right_hand, left_hand = layout.hands.right(layout.hands.w * 0.56)
        widgets = [
            *drag_area(session, page.box, self.view.camera(layout.view)),
            *frame,
            *self._gauges(layout.tools),
            *ship_controls(session, left_hand, right_hand),
        ]
        if self.is_running and trial.player.pacer.slowed:
            widgets += backlog_notice(session, layout.view, trial.backlog)
        if self.is_running and session.navigator.top is self:
            widgets += trial.player.over_arena(layout.view)
        return widgets

    def _gauges(self, box: Box) -> list[Widget]:
        left, right = box.grid(2)
        streak, longest = self.dodge.streak, self.trial.longest
        colour = theme.YELLOW if streak == longest > 0 else theme.WHITE
        return [
            *self._time_gauge(left, "workshop.clear", streak, theme.WHITE),
            *self._time_gauge(right, "workshop.longest", longest, colour),
        ]

    def _time_gauge(self, box: Box, key: str, ticks: int, colour: theme.Colour) -> list[Widget]:
        seconds = self.say("workshop.seconds", seconds=f"{ticks / TICKS_PER_SECOND:.1f}")
        return parts.gauge(box, self.say(key), seconds, colour)
