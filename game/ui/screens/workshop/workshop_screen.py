"""The page round a `Workshop`, which Observe and Custom each finish in their own way."""

from collections.abc import Callable
from typing import Generic

from game.formats.codes import SetUp
from game.play.scene import Scene
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import switch
from game.ui.screens.dialogs.menu import MODES, place_button
from game.ui.screens.screen import Bookmark
from game.ui.screens.session import Session, SessionScreen
from game.ui.screens.workshop import toolbars
from game.ui.screens.workshop.layout import WorkshopLayout, workshop_layout
from game.ui.screens.workshop.workshop import Activity, AnyTrial, Workshop
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.world_view import WorldView

_TOAST_HEIGHT = 1.5 * ROW


class WorkshopScreen(SessionScreen, Generic[AnyTrial]):
    """Shows the player's own set-up or, given a `scene`, borrows that."""

    music = "title"

    def __init__(
        self,
        session: Session,
        scene: Scene | None,
        new_trial: Callable[[Session, Scene, AnyTrial | None], AnyTrial],
    ) -> None:
        super().__init__(session)
        if scene:
            session.drafts.borrow(scene)
        elif not any(isinstance(screen, WorkshopScreen) for screen in session.navigator.stack):
            session.drafts.resume()
        self.workshop: Workshop[AnyTrial] = Workshop(session, new_trial)

    def third_tool(self, box: Box) -> Button:
        """What stands beside Presets and Randomise, where they have a row."""
        raise NotImplementedError

    def started_widgets(self, page: Page, frame: list[Widget]) -> list[Widget]:
        """`frame`, which has the view and the bars, with what takes the editor's place."""
        raise NotImplementedError

    @property
    def scene(self) -> Scene:
        return self.workshop.scene

    @property
    def trial(self) -> AnyTrial:
        return self.workshop.trial

    @property
    def view(self) -> WorldView:
        return self.trial.view

    @property
    def is_running(self) -> bool:
        return self.workshop.activity is Activity.RUNNING

    @property
    def sky(self) -> str:
        return "workshop"

    @property
    def moving(self) -> bool:
        workshop = self.workshop
        if workshop.activity is Activity.EDITING:
            return workshop.preview.is_looping or workshop.editor.key_repeat.repeating
        return self.is_running

    @property
    def uses_arrows(self) -> bool:
        return True

    @property
    def ship_in_play(self) -> bool:
        return self.is_running and self.trial.flies_ship

    def shared(self) -> SetUp:
        """A level's code plays it. Any other opens on this screen."""
        return SetUp(self.scene, dodge=self.trial.flies_ship and not self.scene.is_level)

    def bookmark(self) -> Bookmark | SetUp:
        """The player's own set-up comes back from the save, by its key."""
        if (key := self.session.drafts.key) is None:
            return SetUp(self.scene, dodge=self.trial.flies_ship)
        return Bookmark(f"{self.name}/{key}", ())

    def update(self, dt: float) -> bool:
        return self.workshop.update(dt, takes_arrows=self.session.navigator.top is self)

    def on_key(self, name: str) -> bool:
        """The simple view has no button for redo."""
        is_editing = self.workshop.activity is Activity.EDITING
        if is_redo := is_editing and self.session.bindings.get(name) is Action.REDO:
            self.workshop.redo()
        return is_redo

    def on_return(self) -> None:
        if self.scene != self.session.drafts.scene:
            self.workshop.reset()
        elif self.is_running:
            self.workshop.start()

    def on_gesture_end(self) -> None:
        self.workshop.finish_edit()

    def on_focus_lost(self) -> None:
        self.workshop.pause()

    def widgets(self, page: Page) -> list[Widget]:
        layout = workshop_layout(page)
        frame = self._frame(layout)
        if self.workshop.activity is not Activity.EDITING:
            return self.started_widgets(page, frame)
        return frame + toolbars.editing_controls(self.workshop, layout, self.name, self.third_tool)

    def _frame(self, layout: WorkshopLayout) -> list[Widget]:
        session, workshop = self.session, self.workshop
        widgets: list[Widget] = [self.view.picture(layout.view)]
        widgets += toolbars.bar(workshop, layout.bar, self.name, self.shared)
        if layout.modes:
            cells = zip(layout.modes.grid(len(MODES)), MODES, strict=True)
            widgets += [place_button(session, cell, mode) for cell, mode in cells]
        widgets += toolbars.transport(workshop, layout.transport)
        if layout.switches:
            sound, keyboard = layout.switches.grid(2)
            widgets += [switch(session, sound, "sound"), switch(session, keyboard, "keyboard")]
        return widgets

    def toast_room(self, page: Page) -> Box:
        """Over no button, and clear of the ship or of what is being dragged."""
        layout = workshop_layout(page)
        if self.ship_in_play:
            return layout.tools
        view, (_, y) = layout.view.inset(UNIT), self.workshop.editor.selected_place
        room, _ = view.bottom(_TOAST_HEIGHT) if y > 0 else view.top(_TOAST_HEIGHT)
        return room
