"""What Observe and Custom share: a set-up to edit, start, stop and reset."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random

from game.formats import bundled
from game.formats.codes import SetUp
from game.formats.scene_file import format_scene
from game.lab.backlog import Backlog
from game.physics import Simulation
from game.play import arena
from game.play.scene import Scene
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.backlog_notice import backlog_notice
from game.ui.screens.controls import law_button, speed_stepper, switch
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.menu import MODES, menu_button, place_button
from game.ui.screens.dialogs.sharing import offer_share, save_file
from game.ui.screens.runs import fresh_seed
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.screens.workshop.editor import Editor
from game.ui.screens.workshop.layout import WorkshopLayout, workshop_layout
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.forecast import Forecast
from game.ui.views.marks import Mark
from game.ui.views.world_view import WorldView

PRESETS = ("periodic", "chaotic", "binary", "comet", "pendulum", "bounce")
FORECAST_SECONDS = 3.0


class Phase(Enum):
    EDITING = auto()
    RUNNING = auto()
    PAUSED = auto()


class Workshop(Screen):
    track = "title"

    def __init__(self, session: Session, scene: Scene | None = None) -> None:
        super().__init__(session)
        self.editor = Editor(session, lambda: self.scene, self.edit)
        self.scene = scene or session.setup or bundled.scene(PRESETS[0])
        if scene:
            session.keep_setup(scene)
        self.reset()

    # What Observe and Custom each decide.

    @property
    def simulation(self) -> Simulation:
        raise NotImplementedError

    def prepare(self) -> None:
        """Get ready to run `scene` from its start."""
        raise NotImplementedError

    def run(self, dt: float) -> None:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def marks(self) -> list[Mark]:
        raise NotImplementedError

    def running_controls(self, layout: WorkshopLayout) -> list[Widget]:
        """What takes the editor's place once started."""
        raise NotImplementedError

    def third_tool(self, box: Box) -> Button:
        raise NotImplementedError

    def shared(self) -> SetUp:
        raise NotImplementedError

    # The flow.

    def edit(self, scene: Scene) -> None:
        self._keep(scene)
        self.reset()

    def law_button(self, box: Box) -> Button:
        def choose(law: str) -> None:
            world = replace(self.scene.world, collisions=law)
            self.edit(Scene(world=world, time_scale=self.scene.time_scale))

        return law_button(self.session, box, self.scene.world.collisions, choose)

    def _keep(self, scene: Scene) -> None:
        self.scene = scene
        self.session.keep_setup(scene)

    def reset(self) -> None:
        self.view = WorldView(self.scene.world, self.session.appearance)
        self.listener = Listener(self.session.speaker, self.scene.world.start)
        self.pacer = pacing.Pacer()
        self.backlog = Backlog(self.scene.world)
        self.prepare()
        self._stop(Phase.EDITING)

    def _stop(self, phase: Phase) -> None:
        self.phase = phase
        self._forecast = Forecast(self.simulation, FORECAST_SECONDS * self.scene.time_scale)
        self.refresh()

    def start(self) -> None:
        self.phase = Phase.RUNNING

    def _toggle(self) -> None:
        if self.phase is Phase.RUNNING:
            self._stop(Phase.PAUSED)
        else:
            self.start()

    def _step_speed(self, direction: int) -> None:
        time_scale = parts.neighbour(arena.TIME_SCALES, self.scene.time_scale, direction)
        self._keep(replace(self.scene, time_scale=time_scale))
        if self.phase is Phase.EDITING:
            self.reset()

    @property
    def moving(self) -> bool:
        return self.phase is Phase.RUNNING or self.editor.gliding

    @property
    def uses_arrows(self) -> bool:
        return True

    def update(self, dt: float) -> bool:
        changed = self.phase is Phase.RUNNING or self.view.effects.active
        if self.phase is Phase.RUNNING:
            self.view.time_scale = self.scene.time_scale
            self.run(dt)
            if not self.pacer.slowed:
                self.backlog.clear()
        else:
            if self.phase is Phase.EDITING and self.session.navigator.top is self:
                changed |= self.editor.follow_arrows(dt)
            changed |= self._forecast.update(self.simulation.t)
        if changed:
            self.view.animate(dt)
            self.refresh()
        return changed

    def refresh(self) -> None:
        forecast = [] if self.phase is Phase.RUNNING else [self._forecast.mark()]
        handles = self.editor.marks() if self.phase is Phase.EDITING else []
        self.view.marks = [*forecast, *handles, *self.marks()]
        self.view.touch()

    def on_focus_lost(self) -> None:
        if self.phase is Phase.RUNNING:
            self._stop(Phase.PAUSED)

    # The picture.

    def widgets(self, page: Page) -> list[Widget]:
        session, layout = self.session, workshop_layout(page)
        widgets: list[Widget] = [self.view.picture(layout.view), *self._bar(layout.bar)]
        if layout.modes:
            cells = zip(layout.modes.grid(len(MODES)), MODES, strict=True)
            widgets += [place_button(session, cell, mode) for cell, mode in cells]
        widgets += [*self._transport(layout.transport), *self._tools(layout.tools)]
        if layout.switches:
            sound, keyboard = layout.switches.grid(2)
            widgets += [
                switch(session, sound, "sound"),
                switch(session, keyboard, "keyboard"),
            ]
        if self.phase is Phase.EDITING:
            return widgets + self._editing_controls(layout)
        return [
            *self.drag_area(page, layout.view),
            *widgets,
            *self.running_controls(layout),
            *self.over_view(layout.view),
        ]

    def _editing_controls(self, layout: WorkshopLayout) -> list[Widget]:
        camera = self.view.camera(layout.view)
        widgets = self.editor.widgets(layout.hands, layout.view, camera, self.refresh)
        if layout.aside:
            hint, box = self.say(f"workshop.{self.name}_hint"), layout.aside.inset(UNIT, LINE / 2)
            widgets.append(Label(box, hint, theme.BODY, theme.MUTED, "top"))
        return widgets

    def drag_area(self, page: Page, view: Box) -> list[Widget]:
        return []

    def over_view(self, view: Box) -> list[Widget]:
        if self.phase is Phase.RUNNING and self.pacer.slowed:
            return backlog_notice(self.session, view, self.backlog)
        return []

    def _bar(self, box: Box) -> list[Widget]:
        menu, rest = box.left(ROW)
        share, rest = rest.right(ROW)
        name, status = rest.inset(UNIT, 0).grid(2)
        return [
            menu_button(self.session, menu),
            Label(name, self.say(f"screen.{self.name}"), theme.HEADING, align="left"),
            Label(status, self.status(), theme.HEADING, theme.YELLOW, "right"),
            Button(share, "share", on_press=self._offer_share, icon="share"),
        ]

    def _transport(self, box: Box) -> list[Widget]:
        speed, rest = box.right(max(3 * ROW + UNIT, box.w * 0.42))
        start, reset = rest.grid(2)
        running = self.phase is Phase.RUNNING
        return [
            Button(
                start,
                "start",
                self.say("workshop.stop" if running else "workshop.start"),
                self._toggle,
                icon="pause" if running else "play",
                primary=True,
                shortcuts=(Action.CONFIRM,),
            ),
            Button(
                reset, "reset", self.say("workshop.reset"), self.reset, shortcuts=(Action.RETRY,)
            ),
            *speed_stepper(self.session, speed, self.scene.time_scale, self._step_speed),
        ]

    def _tools(self, box: Box) -> list[Widget]:
        presets, randomise, third = box.grid(3)
        return [
            Button(presets, "presets", self.say("workshop.presets"), self._offer_presets),
            Button(
                randomise,
                "randomise",
                self.say("workshop.randomise"),
                lambda: self.edit(arena.random_scene(Random(fresh_seed()))),
            ),
            self.third_tool(third),
        ]

    def _offer_presets(self) -> None:
        choices = [
            Choice(name, self.say(f"scene.{name}"), partial(self.edit, bundled.scene(name)))
            for name in PRESETS
        ]
        heading = self.say("workshop.presets")
        self.session.navigator.open(ChoicesDialog(self.session, "presets", heading, choices))

    def _offer_share(self) -> None:
        content = format_scene(self.scene).encode()
        save = partial(save_file, self.session, "set-up.toml", content)
        offer_share(self.session, self.shared(), Choice("file", self.say("share.scene"), save))
