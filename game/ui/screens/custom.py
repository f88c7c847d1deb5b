"""Custom: dodge your own set-up, with no time limit and no lives."""

from game.formats.codes import SetUp
from game.physics import Simulation
from game.play.dodge import Dodge
from game.play.scene import Scene
from game.play.ship import Steer
from game.ui import pacing, parts
from game.ui.box import Box
from game.ui.countdown import Countdown
from game.ui.page import Desk, Page
from game.ui.screens.workshop import Phase, Workshop
from game.ui.session import Session
from game.ui.view.marks import Mark
from game.ui.view.ship_view import ShipView
from game.ui.widgets import Button, Widget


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
        self.dodge, self._steer = Dodge(self.scene, in_ring=False), Steer()
        self._ship_view = ShipView(self.session, self.view, self.dodge, scored=False)

    def start(self) -> None:
        super().start()
        self._countdown.start(brief=True)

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
        self._ship_view.follow(self._steer, self.dodge.tick(self._steer, pacing.SLICE))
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
        return [*self._ship_view.drag_area(page.box, view)]

    def running_controls(self, desk: Desk) -> list[Widget]:
        right_hand, left_hand = desk.hands.right(desk.hands.w * 0.56)
        return parts.ship_controls(self.session, left_hand, right_hand)

    def over_view(self, view: Box) -> list[Widget]:
        counting = self.ship_in_play and self.session.stack[-1] is self
        count = self._countdown.widgets(view, self.dodge) if counting else []
        return super().over_view(view) + count
