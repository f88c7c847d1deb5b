"""What Observe and Custom share: a set-up to edit, start, stop and reset."""

from dataclasses import replace

from game.editing import levels
from game.formats.codes import SetUp
from game.lab.backlog import Backlog
from game.physics import World
from game.physics.world import State
from game.play import arena
from game.play.scene import Scene
from game.play.track import Cursor
from game.ui.audio.listener import Listener
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.backlog_notice import backlog_notice
from game.ui.screens.controls import law_button, switch
from game.ui.screens.dialogs.menu import MODES, place_button
from game.ui.screens.navigator import Place
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.screens.workshop import toolbars
from game.ui.screens.workshop.editor import Editor, Tab
from game.ui.screens.workshop.layout import WorkshopLayout, workshop_layout
from game.ui.screens.workshop.phase import Phase
from game.ui.toolkit import pacing, parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.edit_marks import NumberedStars
from game.ui.views.forecast import Forecast
from game.ui.views.marks import Mark
from game.ui.views.world_view import WorldView

FORECAST_SECONDS = 3.0
_TOAST_HEIGHT = 1.5 * ROW


class Workshop(Screen):
    """Edits `session.drafts`, or with `scene` a copy of that, and runs it."""

    music = "title"
    flies_ship = False

    def __init__(self, session: Session, scene: Scene | None = None) -> None:
        super().__init__(session)
        self.drafts = session.drafts
        if scene:
            self.drafts.borrow(scene)
        elif not any(isinstance(screen, Workshop) for screen in session.navigator.stack):
            self.drafts.resume()
        self.editor = Editor(session, lambda: self.scene, self.edit, self.refresh)
        self.reset()

    # What Observe and Custom each decide.

    @property
    def state(self) -> State:
        raise NotImplementedError

    def cursor(self) -> Cursor:
        """The present moment, to look ahead from."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Get ready to run `scene` from its start."""
        raise NotImplementedError

    def advance(self, dt: float) -> None:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def marks(self) -> list[Mark]:
        raise NotImplementedError

    def running_controls(self, layout: WorkshopLayout) -> list[Widget]:
        """What takes the editor's place once started."""
        raise NotImplementedError

    @property
    def starts_a_level(self) -> bool:
        return self.flies_ship and self.scene.is_level

    def tools_row(self, box: Box) -> list[Widget]:
        """What stands above the running controls. By default, the same as while editing."""
        return toolbars.tools(self, box)

    def third_tool(self, box: Box) -> Button:
        raise NotImplementedError

    def shared(self) -> SetUp:
        raise NotImplementedError

    # The flow.

    def edit(self, scene: Scene) -> None:
        if scene == self.scene:
            return
        self.drafts.edit(scene)
        self.reset()

    def rename(self, title: str) -> None:
        self.drafts.name(title)
        self.reset()

    def edit_world(self, world: World) -> None:
        self.edit(replace(self.scene, world=world))

    def start_over(self, scene: Scene) -> None:
        """The ship's start is left to follow the edits to come."""
        self.drafts.start_over(replace(scene, ship_start=None))
        self.reset()

    def undo(self) -> None:
        self.drafts.undo()
        self.reset()

    def redo(self) -> None:
        self.drafts.history.redo()
        self.reset()

    def law_button(self, box: Box) -> Button:
        def choose(law: str) -> None:
            self.edit_world(replace(self.scene.world, collisions=law))

        return law_button(self.session, box, self.scene.world.collisions, choose)

    def reset(self) -> None:
        self.scene = self.drafts.scene
        self.view = WorldView(self.scene.world, self.session.appearance)
        self.listener = Listener(self.session.speaker, self.scene.world.start)
        self.pacer = pacing.Pacer()
        self.backlog = Backlog(self.scene.world)
        self.prepare()
        self._stop(Phase.EDITING)

    def _stop(self, phase: Phase) -> None:
        self.phase = phase
        self._forecast = Forecast(self.cursor(), FORECAST_SECONDS)
        self.refresh()

    def start(self) -> None:
        self.phase = Phase.RUNNING

    def toggle(self) -> None:
        if self.phase is Phase.RUNNING:
            self._stop(Phase.PAUSED)
        else:
            self.start()

    def step_speed(self, direction: int) -> None:
        time_scale = parts.neighbour(arena.TIME_SCALES, self.scene.time_scale, direction)
        self.drafts.set_time_scale(time_scale)
        self.scene = self.drafts.scene
        if self.phase is Phase.EDITING:
            self.reset()

    @property
    def sky(self) -> str:
        return "workshop"

    @property
    def moving(self) -> bool:
        return self.phase is Phase.RUNNING or self.editor.key_repeat.repeating

    @property
    def uses_arrows(self) -> bool:
        return True

    def bookmark(self) -> SetUp | Place | None:
        """The player's own set-up comes back from the save."""
        if self.drafts.key is None:
            return SetUp(self.scene, dodge=self.flies_ship)
        return self.session.navigator.place_named(self.name)

    def on_key(self, name: str) -> bool:
        """The simple view has no button for redo."""
        is_redo = self.session.bindings.get(name) is Action.REDO and self.phase is Phase.EDITING
        if is_redo:
            self.redo()
        return is_redo

    def on_return(self) -> None:
        if self.scene != self.drafts.scene:
            self.reset()

    def update(self, dt: float) -> bool:
        changed = self.phase is Phase.RUNNING or self.view.effects.active
        if self.scene.title != self.drafts.scene.title:  # it has become a copy
            self.scene, changed = replace(self.scene, title=self.drafts.scene.title), True
        if self.phase is Phase.RUNNING:
            self.view.time_scale = self.scene.time_scale
            self.advance(dt)
            if not self.pacer.slowed:
                self.backlog.clear()
        else:
            if self.phase is Phase.EDITING and self.session.navigator.top is self:
                changed |= self.editor.follow_arrows(dt)
            changed |= self._forecast.update()
        if changed:
            self.view.animate(dt)
            self.refresh()
        return changed

    def refresh(self) -> None:
        coming = self._forecast.mark()
        forecast = [] if self.phase is Phase.RUNNING else [coming]
        handles = self.editor.marks(coming.points) if self.phase is Phase.EDITING else []
        self.view.marks = [*forecast, *self._stars(), *handles, *self.marks()]
        self.view.touch()

    def _stars(self) -> list[Mark]:
        scene, state = self.scene, self.state
        if not scene.stars or (self.phase is not Phase.EDITING and self.flies_ship):
            return []
        places = [levels.star_place(scene, star, state) for star in scene.stars]
        if self.phase is Phase.EDITING and self.editor.tab is Tab.STARS:
            return [NumberedStars(places, start=levels.ship_place(scene))]
        return [NumberedStars(places)]

    def on_focus_lost(self) -> None:
        if self.phase is Phase.RUNNING:
            self._stop(Phase.PAUSED)

    # The picture.

    def widgets(self, page: Page) -> list[Widget]:
        session, layout = self.session, workshop_layout(page)
        widgets: list[Widget] = [self.view.picture(layout.view), *toolbars.bar(self, layout.bar)]
        if layout.modes:
            cells = zip(layout.modes.grid(len(MODES)), MODES, strict=True)
            widgets += [place_button(session, cell, mode) for cell, mode in cells]
        widgets += toolbars.transport(self, layout.transport)
        if layout.switches:
            sound, keyboard = layout.switches.grid(2)
            widgets += [switch(session, sound, "sound"), switch(session, keyboard, "keyboard")]
        if self.phase is Phase.EDITING:
            return widgets + toolbars.editing_controls(self, layout)
        return [
            *self.drag_area(page, layout.view),
            *widgets,
            *self.tools_row(layout.tools),
            *self.running_controls(layout),
            *self.over_view(layout.view),
        ]

    def toast_room(self, page: Page) -> Box:
        """Over no button, and clear of the ship or of what is being dragged."""
        layout = workshop_layout(page)
        if self.ship_in_play:
            return layout.tools
        view, (_, y) = layout.view.inset(UNIT), self.editor.selected_place
        room, _ = view.bottom(_TOAST_HEIGHT) if y > 0 else view.top(_TOAST_HEIGHT)
        return room

    def drag_area(self, page: Page, view: Box) -> list[Widget]:
        return []

    def over_view(self, view: Box) -> list[Widget]:
        if self.phase is Phase.RUNNING and self.pacer.slowed:
            return backlog_notice(self.session, view, self.backlog)
        return []
