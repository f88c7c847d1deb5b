"""Observe: watch the balls, with plots."""

from dataclasses import replace

from game.lab.charts import chart
from game.lab.playhead import LivePlayhead
from game.physics import centre_of_mass
from game.physics.world import State
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.play.track import Cursor, Dynamics, Track, outline
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.backlog_notice import backlog_notice
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.editor.velocity_arrows import ArenaArrows
from game.ui.screens.session import Session
from game.ui.screens.timeline_player import TimelinePlayer
from game.ui.screens.workshop import toolbars
from game.ui.screens.workshop.layout import workshop_layout
from game.ui.screens.workshop.workshop import Activity, Workshop
from game.ui.screens.workshop.workshop_screen import WorkshopScreen
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.marks import Arrow, Cross, Mark, twins
from game.ui.views.plot import Plot
from game.ui.views.world_view import WorldView

CHARTS = ("x", "y", "xy", "energy", "twin")
PLOT_SECONDS = 8.0
"""The simulated time that a plot spans. When it is full, its older half makes room."""


class Watching:
    """A `Trial` with no ship: a timeline with no end, and a plot of its latest part."""

    flies_ship = False
    is_provisional = False

    def __init__(self, session: Session, scene: Scene, before: "Watching | None") -> None:
        self._session, self._scene = session, scene
        self.playhead = LivePlayhead(scene.world, PLOT_SECONDS)
        self.player = TimelinePlayer(self.playhead, scene.time_scale)
        self.view = WorldView(scene.world, session.appearance)
        self._listener = Listener(session.speaker, scene.world.start)
        self._bullets = Cursor.on(Dynamics.of(scene), has_end=False)
        """Bullets move in ticks, so they are read from a track that keeps up with the playhead."""
        self.renew_plot()

    @property
    def chart_number(self) -> int:
        return self._session.settings.chart % len(CHARTS)

    @property
    def state(self) -> State:
        return self.playhead.now.state

    def renew_plot(self) -> None:
        shown = chart(CHARTS[self.chart_number], self._scene.world)
        self.plot = Plot(shown, self.playhead.span, self._session.say)

    def cursor(self) -> Cursor:
        dynamics = Dynamics(self._scene.world, self._scene.time_scale)
        return Cursor(Track(dynamics, has_end=False, start=self.playhead.simulation))

    def start(self) -> bool:
        self.player.playing = True
        self._show_bullets()
        return True

    def advance(self, dt: float) -> None:
        view = self.view
        view.time_scale = self.player.time_scale
        path, events = self.player.play(dt)
        if path:
            view.follow(outline(path, events), events)
            self._listener.hear(events, self.state, view.bounds.span, view.time_scale)
        self._show_bullets()
        view.animate(dt)
        self.plot.slide_to(self.playhead.span)
        if self.playhead.error:
            raise self.playhead.error

    def _show_bullets(self) -> None:
        if not self._scene.bullets:
            return
        cursor, now = self._bullets, self.playhead.now.t
        pacing.work(lambda: cursor.stretch.t >= now or not cursor.step())
        ticks_on = (now - cursor.stretch.t) * TICKS_PER_SECOND / cursor.dynamics.time_scale
        self.view.bullets = [BulletMarks.of(cursor.stretch.bullets, min(0.0, ticks_on))]

    def change_speed(self, time_scale: float) -> None:
        self._scene = replace(self._scene, time_scale=time_scale)
        self.player.time_scale = time_scale
        self._bullets.change_speed(time_scale)

    def show(self, marks: list[Mark], activity: Activity) -> None:
        world, settings, now = self._scene.world, self._session.settings, self.playhead.now
        marks = list(marks)
        if activity is not Activity.EDITING:
            if CHARTS[self.chart_number] == "twin" and now.twin:
                marks += twins(world, now.twin)
            if settings.velocities:
                arrows = ArenaArrows(self._scene.time_scale)
                for index, (x, y, vx, vy) in enumerate(now.state):
                    ball = replace(world.balls[index], x=x, y=y, vx=vx, vy=vy)
                    marks.append(Arrow(*arrows.ends(ball), theme.ball_colour(index)))
        if settings.centre:
            marks.append(Cross(centre_of_mass(world, now.state)))
        self.view.marks = marks

    def status(self) -> str:
        return f"t = {self.playhead.now.t:.2f}"


class ObserveScreen(WorkshopScreen[Watching]):
    name = "observe"

    def __init__(self, session: Session, scene: Scene | None = None) -> None:
        super().__init__(session, scene, Watching)

    def third_tool(self, box: Box) -> Button:
        def open_options() -> None:
            self.session.navigator.open(OptionsDialog(self.session, self.workshop))

        return Button(box, "options", self.say("screen.options"), open_options)

    def started_widgets(self, page: Page, frame: list[Widget]) -> list[Widget]:
        trial, layout = self.trial, workshop_layout(page)
        box = layout.hands
        if layout.aside:
            box = box._replace(h=layout.aside.y + layout.aside.h - box.y - UNIT)
        buttons, plot = box.right(ROW)
        widgets = [
            *frame,
            *toolbars.tools(self.workshop, layout.tools, self.third_tool),
            trial.plot.picture(plot.inset(UNIT / 2), trial.playhead.samples),
            *parts.page_turner(buttons, trial.chart_number, len(CHARTS), self._turn_chart),
        ]
        if self.is_running and trial.player.slowed:
            widgets += backlog_notice(self.session, layout.view, trial.player.backlog)
        return widgets

    def _turn_chart(self, step: int) -> None:
        self.session.change_settings(chart=(self.trial.chart_number + step) % len(CHARTS))
        self.trial.renew_plot()
        self.workshop.refresh()


class OptionsDialog(Dialog):
    name = "options"

    def __init__(self, session: Session, workshop: Workshop[Watching]) -> None:
        super().__init__(session)
        self._workshop = workshop

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW, 3.5 * ROW + 2 * UNIT

    def content(self, box: Box, page: Page) -> list[Widget]:
        overlays, rest = box.top(ROW + UNIT)
        law, note = rest.top(ROW + UNIT)
        return [
            *map(self._overlay, overlays.grid(2), ("velocities", "centre")),
            toolbars.law(self._workshop, law),
            Label(note.inset(UNIT, 0), self.say("law.text"), theme.BODY, theme.MUTED, "left"),
        ]

    def _overlay(self, box: Box, name: str) -> Button:
        on = getattr(self.session.settings, name)

        def toggle() -> None:
            self.session.change_settings(**{name: not on})
            self._workshop.refresh()

        text = self.say("common.on" if on else "common.off")
        return Button(box, name, text, toggle, caption=self.say(f"options.{name}"))
