"""The editor of Observe and Custom: a simple view of two balls, and tabs for all the rest."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import partial

from game.editing import levels
from game.editing.limits import ARENA
from game.physics.world import Point
from game.play.scene import Scene
from game.play.track import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.editor.ball_editor import BallEditor
from game.ui.screens.editor.dragging import Dragging, KeyRepeat
from game.ui.screens.editor.star_editor import StarEditor
from game.ui.screens.editor.star_panel import StarPanel
from game.ui.screens.editor.velocity_arrows import ArenaArrows
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.camera import Camera
from game.ui.views.marks import Mark


class Tab(StrEnum):
    BALLS = auto()
    STARS = auto()
    SET_UP = auto()


class Editor:
    """Joins the editors of balls and stars, and gives the arena and the arrows to the open one."""

    def __init__(
        self,
        session: Session,
        scene: Callable[[], Scene],
        edit: Callable[[Scene], object],
        refresh: Callable[[], object],
    ) -> None:
        self._session, self._scene, self._refresh = session, scene, refresh
        self.balls = BallEditor(
            session,
            lambda: scene().world,
            lambda world: edit(levels.with_world(scene(), world)),
            ARENA,
            ArenaArrows(),
            refresh,
        )
        self.stars = StarEditor(session, scene, edit, refresh)
        self.star_panel = StarPanel(session, self.stars)
        self.key_repeat, self._dragging = KeyRepeat(), Dragging()
        self._tab = Tab.BALLS

    @property
    def can_be_simple(self) -> bool:
        return len(self._scene().world.balls) == 2 and not self._scene().stars

    @property
    def tab(self) -> Tab | None:
        """None in the simple view."""
        if self.can_be_simple and not self._session.settings.full_editor:
            return None
        return self._tab

    @property
    def selected_place(self) -> Point:
        if self.tab is Tab.STARS:
            return self.stars.selected_place
        ball = self._scene().world.balls[self.balls.selected]
        return ball.x, ball.y

    def toggle_view(self) -> None:
        self._session.change_settings(full_editor=self.tab is None)
        self._refresh()

    def _choose(self, tab: Tab) -> None:
        self._tab = tab
        self._refresh()

    def follow_arrows(self, dt: float) -> bool:
        """Move what is selected as the arrows say, and say whether it has been moved."""
        steps = self.key_repeat.steps(self._session.steering.take_arrows(), dt)
        if any(steps):
            (self.stars if self.tab is Tab.STARS else self.balls).nudge(steps)
        return any(steps)

    def marks(self, coming: Sequence[Waypoint]) -> list[Mark]:
        return self.stars.marks(coming) if self.tab is Tab.STARS else self.balls.marks()

    def over_view(self, view: Box, camera: Camera) -> list[Widget]:
        if self.tab is Tab.STARS:
            add_star = partial(self.stars.place_star, camera)
            return [self._dragging.area(view, camera, self.stars.grips, add_star)]
        widgets: list[Widget] = [self._dragging.area(view, camera, self.balls.grips)]
        if self.tab is Tab.BALLS:
            note = self.balls.pair_note(self._scene().time_scale)
            box = view.inset(UNIT).bottom(LINE + UNIT * 1.5)[0]
            widgets.append(Label(box, note, theme.BODY, theme.MUTED))
        return widgets

    def tabs(self, box: Box) -> list[Widget]:
        return [
            Button(
                cell,
                f"tab-{tab}",
                self._session.say(f"editor.tab_{tab}"),
                partial(self._choose, tab),
                selected=tab is self.tab,
            )
            for cell, tab in zip(box.grid(len(Tab)), Tab, strict=True)
        ]

    def simple_panel(self, box: Box) -> list[Widget]:
        side = max(3 * ROW, min(box.h, box.w * 0.46))
        pad, fields = box.right(side)
        pad = pad.centred(side, side)
        cells, selected = iter(fields.centred(fields.w, side).grid(2, 3)), self.balls.selected
        return [
            *(
                field_button(self._session, next(cells), self.balls.field(index, name))
                for name in ("mass", "vx", "vy")
                for index in range(2)
            ),
            *parts.arrows(pad),
            Button(
                pad.grid(3, 3)[4],
                "ball",
                self._session.say(("workshop.blue", "workshop.red")[selected]),
                partial(self.balls.select, selected + 1),
                selected=True,
                accent=theme.ball_colour(selected),
                shortcuts=(Action.SWITCH_BALL,),
            ),
        ]
