"""Custom: dodge your own set-up, with no time limit and no lives."""

from game.formats.codes import SetUp
from game.physics import Simulation
from game.play.dodge import Dodge
from game.play.modes import custom
from game.play.scene import Scene
from game.play.ship import Steer
from game.ui.screens.play.countdown import BRIEF, Countdown
from game.ui.screens.play.ship_controls import drag_area, ship_controls
from game.ui.screens.session import Session
from game.ui.screens.workshop.layout import WorkshopLayout
from game.ui.screens.workshop.workshop import Phase, Workshop
from game.ui.toolkit import pacing
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.marks import Mark
from game.ui.views.ship_view import ShipView


class CustomScreen(Workshop):
    name = "custom"

    def __init__(self, session: Session, scene: Scene | None = None) -> None:
        self._countdown = Countdown(session.speaker)
        super().__init__(session, scene)

    @property
    def simulation(self) -> Simulation:
        return self.dodge.simulation

    @property
    def ship_in_play(self) -> bool:
        return self.phase is Phase.RUNNING

    def prepare(self) -> None:
        self.dodge, self._steer = Dodge(self.scene, custom.RULES), Steer()
        self._ship_view = ShipView(self.view, self.dodge)

    def start(self) -> None:
        super().start()
        self._countdown.start(BRIEF)

    def on_return(self) -> None:
        if self.phase is Phase.RUNNING:
            self.start()

    def run(self, dt: float) -> None:
        if self._countdown.running:
            self._countdown.update(dt)
            self.session.steering.forget()
        else:
            self.dodge.time_scale = self.scene.time_scale
            self.pacer.run_ticks(dt, self._tick, lambda: True)

    def _tick(self) -> bool:
        if not self.dodge.mid_tick:
            self._steer = self.session.steering.take(self.dodge)
        events = self.dodge.tick(self._steer, pacing.SLICE)
        self._ship_view.follow(self._steer, events)
        self.backlog.add(events)
        self.listener.hear(
            events, self.simulation.state, self.view.bounds.span, self.scene.time_scale
        )
        return not self.dodge.mid_tick

    def shared(self) -> SetUp:
        return SetUp(self.scene, dodge=True)

    def third_tool(self, box: Box) -> Button:
        return self.law_button(box)

    def status(self) -> str:
        return f"{self.say('play.hits')} {self.dodge.hits}"

    def marks(self) -> list[Mark]:
        return [self._ship_view.between_ticks(self.pacer.owed if self.ship_in_play else 1.0)]

    def drag_area(self, page: Page, view: Box) -> list[Widget]:
        return drag_area(self.session, page.box, self.view.camera(view))

    def running_controls(self, layout: WorkshopLayout) -> list[Widget]:
        right_hand, left_hand = layout.hands.right(layout.hands.w * 0.56)
        return ship_controls(self.session, left_hand, right_hand)

    def over_view(self, view: Box) -> list[Widget]:
        counting = self.ship_in_play and self.session.navigator.top is self
        count = self._countdown.widgets(self.view.camera(view), self.dodge) if counting else []
        return super().over_view(view) + count
