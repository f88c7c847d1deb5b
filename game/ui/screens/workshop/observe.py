"""Observe: watch the balls, with plots."""

from dataclasses import replace

from game.editing import levels
from game.formats.codes import SetUp
from game.lab.charts import chart
from game.lab.sampling import Sampler
from game.physics import Simulation, centre_of_mass
from game.physics.world import State
from game.play.track import Cursor, Dynamics, Track, outline
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.session import Session
from game.ui.screens.workshop.editor import Tab
from game.ui.screens.workshop.layout import WorkshopLayout
from game.ui.screens.workshop.phase import Phase
from game.ui.screens.workshop.workshop import Workshop
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.marks import Arrow, Cross, Mark, twins
from game.ui.views.plot import Plot
from game.ui.views.ships import Ship

CHARTS = ("x", "y", "xy", "energy", "twin")
PLOT_SECONDS = 8.0
"""The simulated time that a plot spans. When it is full, its older half makes room."""


class ObserveScreen(Workshop):
    name = "observe"

    @property
    def _chart(self) -> int:
        return self.session.settings.chart % len(CHARTS)

    @property
    def simulation(self) -> Simulation:
        return self._sampler.simulation

    @property
    def state(self) -> State:
        return self.simulation.state

    def cursor(self) -> Cursor:
        return Cursor(Track(Dynamics.of(self.scene), has_end=False, start=self.simulation))

    def prepare(self) -> None:
        self._sampler = Sampler(self.scene.world, PLOT_SECONDS / 800, with_twin=True)
        self._plot_from = 0.0
        self._renew_plot()

    def _renew_plot(self) -> None:
        span = self._plot_from, self._plot_from + PLOT_SECONDS
        self._plot = Plot(chart(CHARTS[self._chart], self.scene.world), span, self.say)

    def advance(self, dt: float) -> None:
        simulation = self.simulation
        until = simulation.t + dt * self.scene.time_scale

        def do_slice() -> bool:
            since = simulation.t
            progress = self._sampler.advance(until, pacing.SLICE)
            path = [*progress.waypoints(since, simulation.t), (simulation.t, simulation.state)]
            self.view.follow(outline(path, progress.events), progress.events)
            self.backlog.add(progress.events)
            self.listener.hear(
                progress.events, simulation.state, self.view.bounds.span, self.scene.time_scale
            )
            return progress.finished

        self.pacer.note(dt, pacing.work(do_slice))
        if simulation.t > self._plot_from + PLOT_SECONDS:
            half = PLOT_SECONDS / 2
            self._plot_from = (simulation.t // half - 1) * half
            self._sampler.forget_before(self._plot_from)
            self._renew_plot()

    def status(self) -> str:
        return f"t = {self.simulation.t:.2f}"

    def marks(self) -> list[Mark]:
        world, state = self.scene.world, self.simulation.state
        marks: list[Mark] = []
        if self.phase is not Phase.EDITING:
            if CHARTS[self._chart] == "twin" and self._sampler.twin:
                marks += twins(world, self._sampler.twin.state)
            if self.session.settings.velocities:
                for index, (x, y, vx, vy) in enumerate(state):
                    ball = replace(world.balls[index], x=x, y=y, vx=vx, vy=vy)
                    ends = self.editor.balls.arrows.ends(ball)
                    marks.append(Arrow(*ends, theme.ball_colour(index)))
        elif self.editor.tab is Tab.STARS:
            marks.append(Ship(levels.ship_place(self.scene)))
        if self.session.settings.centre:
            marks.append(Cross(centre_of_mass(world, state)))
        return marks

    def shared(self) -> SetUp:
        return SetUp(self.scene)

    def third_tool(self, box: Box) -> Button:
        def open_options() -> None:
            self.session.navigator.open(OptionsDialog(self.session, self))

        return Button(box, "options", self.say("screen.options"), open_options)

    def running_controls(self, layout: WorkshopLayout) -> list[Widget]:
        def choose(step: int) -> None:
            self.session.change_settings(chart=(self._chart + step) % len(CHARTS))
            self._renew_plot()
            self.refresh()

        box = layout.hands
        if layout.aside:
            box = box._replace(h=layout.aside.y + layout.aside.h - box.y - UNIT)
        buttons, plot = box.right(ROW)
        return [
            self._plot.picture(plot.inset(UNIT / 2), self._sampler.samples),
            *parts.page_turner(buttons, self._chart, len(CHARTS), choose),
        ]


class OptionsDialog(Dialog):
    name = "options"

    def __init__(self, session: Session, observe: ObserveScreen) -> None:
        super().__init__(session)
        self._observe = observe

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW, 3.5 * ROW + 2 * UNIT

    def content(self, box: Box, page: Page) -> list[Widget]:
        overlays, rest = box.top(ROW + UNIT)
        law, note = rest.top(ROW + UNIT)
        return [
            *map(self._overlay, overlays.grid(2), ("velocities", "centre")),
            self._observe.law_button(law),
            Label(note.inset(UNIT, 0), self.say("law.text"), theme.BODY, theme.MUTED, "left"),
        ]

    def _overlay(self, box: Box, name: str) -> Button:
        on = getattr(self.session.settings, name)

        def toggle() -> None:
            self.session.change_settings(**{name: not on})
            self._observe.refresh()

        text = self.say("common.on" if on else "common.off")
        return Button(box, name, text, toggle, caption=self.say(f"options.{name}"))
