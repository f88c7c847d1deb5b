"""The flow that Observe and Custom share: edit a set-up, start it, stop it and reset it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Generic, Protocol, TypeVar

from game.editing import levels
from game.physics import World
from game.physics.problem import Problem
from game.physics.world import State
from game.play import arena
from game.play.rules import Goal
from game.play.scene import Scene
from game.play.track import Cursor
from game.ui.graphics import theme
from game.ui.screens.editor.editor import Editor, Tab
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.views.edit_marks import NumberedStars, ShipRing
from game.ui.views.forecast import Forecast
from game.ui.views.marks import Hoop, Mark
from game.ui.views.preview import Preview
from game.ui.views.ships import Ship
from game.ui.views.world_view import WorldView

FORECAST_SECONDS = 3.0
"""Of the paths that are shown in a pause."""


class Activity(Enum):
    EDITING = auto()
    RUNNING = auto()
    PAUSED = auto()


class Trial(Protocol):
    """One go at a set-up, from its start. Every edit makes a new one."""

    flies_ship: bool
    view: WorldView
    is_provisional: bool
    """Whether it was made in haste during a drag, and is to be made again afterwards."""

    @property
    def state(self) -> State: ...

    def cursor(self) -> Cursor:
        """The present moment, to look ahead from."""

    def start(self) -> bool:
        """Set off, or go on after a pause. Says whether it runs on this screen."""

    def advance(self, dt: float) -> None:
        """Let `dt` seconds pass, in the picture too. Raises Problem if the engine cannot go on."""

    def change_speed(self, time_scale: float) -> None: ...

    def show(self, marks: list[Mark], activity: Activity) -> None:
        """Put `marks` in the view, with its own."""

    def status(self) -> str: ...


AnyTrial = TypeVar("AnyTrial", bound=Trial)


class Workshop(Generic[AnyTrial]):
    """Edits `session.drafts`, and holds a trial of it.

    `new_trial` is given the set-up and, during an edit, the trial that it replaces.
    """

    def __init__(
        self, session: Session, new_trial: Callable[[Session, Scene, AnyTrial | None], AnyTrial]
    ) -> None:
        self.session, self.drafts, self._new_trial = session, session.drafts, new_trial
        self.scene: Scene = self.drafts.scene
        self.editor = Editor(session, lambda: self.scene, self.edit, self.refresh)
        self.reset()

    @property
    def starts_a_level(self) -> bool:
        return self.trial.flies_ship and self.scene.is_level

    @property
    def shows_ship(self) -> bool:
        return self.trial.flies_ship or self.editor.tab is Tab.STARS

    @property
    def ship_is_hit_at_once(self) -> bool:
        """A ship whose start has not been set finds a safe one by itself."""
        is_at_risk = self.shows_ship and self.scene.ship_start is not None
        return is_at_risk and levels.is_hit_at_once(self.scene, self.preview.paths.points)

    # Editing.

    def edit(self, scene: Scene) -> None:
        if scene != self.scene:
            self.drafts.edit(scene)
            self.preview.follow(self.drafts.scene)
            self._renew_trial(self.trial)

    def edit_world(self, world: World) -> None:
        self.edit(replace(self.scene, world=world))

    def rename(self, title: str) -> None:
        self.drafts.name(title)
        self.reset()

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

    def finish_edit(self) -> None:
        if self.trial.is_provisional:
            self._renew_trial(None)
        if self.preview.is_dragged:
            self.preview.rest_on(self.scene)
            self.refresh()

    # Running.

    def reset(self) -> None:
        self.preview = Preview(self.drafts.scene, self.session.appearance.reduced_motion)
        self._renew_trial(None)

    def _renew_trial(self, before: AnyTrial | None) -> None:
        self.scene, self.activity = self.drafts.scene, Activity.EDITING
        self.trial: AnyTrial = self._new_trial(self.session, self.scene, before)
        self.editor.rescale()
        self.refresh()

    def start(self) -> None:
        self.finish_edit()
        if self.trial.start():
            self.activity = Activity.RUNNING

    def pause(self) -> None:
        if self.activity is Activity.RUNNING:
            self.activity = Activity.PAUSED
            self._forecast = Forecast(self.trial.cursor(), FORECAST_SECONDS)
            self.refresh()

    def toggle(self) -> None:
        if self.activity is Activity.RUNNING:
            self.pause()
        else:
            self.start()

    def step_speed(self, direction: int) -> None:
        time_scale = parts.neighbour(arena.TIME_SCALES, self.scene.time_scale, direction)
        if time_scale == self.scene.time_scale:
            return
        self.drafts.set_time_scale(time_scale)
        self.scene = self.drafts.scene
        if self.activity is Activity.EDITING:
            self.reset()
        else:
            self.trial.change_speed(time_scale)

    def update(self, dt: float, takes_arrows: bool) -> bool:
        """Let `dt` seconds pass, and say whether that changed anything."""
        changed = self.scene.title != self.drafts.scene.title  # it has become a copy
        if changed:
            self.scene = replace(self.scene, title=self.drafts.scene.title)
        if self.activity is Activity.RUNNING:
            self._advance(dt)
            return True
        changed |= self.trial.view.effects.active
        if self.activity is Activity.EDITING and takes_arrows:
            changed |= self.editor.follow_arrows(dt)
        changed |= (
            self.preview.update(dt)
            if self.activity is Activity.EDITING
            else self._forecast.update()
        )
        if changed:
            self.trial.view.animate(dt)
            self.refresh()
        return changed

    def _advance(self, dt: float) -> None:
        try:
            self.trial.advance(dt)
        except Problem as problem:
            self.pause()
            self.session.notify(problem.message(self.session.language))
        self.refresh()

    def refresh(self) -> None:
        marks = self._stars()
        if self.activity is Activity.PAUSED:
            marks.insert(0, self._forecast.mark())
        elif self.activity is Activity.EDITING:
            marks = [self.preview.paths, *marks, *self._editing_marks()]
            self.trial.view.bullets = self.preview.bullets()
        self.trial.show(marks, self.activity)
        self.trial.view.touch()

    def _editing_marks(self) -> list[Mark]:
        marks = self.editor.marks(self.preview.paths.points)
        if self.scene.goal is Goal.OUTLAST:
            marks.append(ShipRing())
        if self.shows_ship and not self.trial.flies_ship:
            marks.append(Ship(levels.ship_place(self.scene)))
        if self.ship_is_hit_at_once:
            marks.append(Hoop(levels.ship_place(self.scene), 0, theme.WHITE, 5 * theme.UNIT))
        return marks

    def _stars(self) -> list[Mark]:
        scene = self.scene
        if not scene.stars or (self.activity is not Activity.EDITING and self.trial.flies_ship):
            return []
        places = [levels.star_place(scene, star, self.trial.state) for star in scene.stars]
        if self.activity is Activity.EDITING and self.editor.tab is Tab.STARS:
            return [NumberedStars(places, start=levels.ship_place(scene))]
        return [NumberedStars(places)]
