"""The editor of Observe and Custom: a simple view of two balls, and tabs for all the rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

from game.editing import levels
from game.editing.limits import Limits, arena_limits, is_simple
from game.physics.world import Point
from game.play.scene import Scene
from game.play.track import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.editor.ball_editor import BallEditor, ball_name
from game.ui.screens.editor.bullet_editor import BulletEditor
from game.ui.screens.editor.dragging import Dragging, Grip, KeyRepeat
from game.ui.screens.editor.mass_handles import MassHandle, mass_in_full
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
    BULLETS = auto()
    STARS = auto()
    SET_UP = auto()


class Editor:
    """Joins the editors of balls, bullets and stars, and gives the arena to the open one."""

    def __init__(
        self,
        session: Session,
        scene: Callable[[], Scene],
        edit: Callable[[Scene], object],
        refresh: Callable[[], object],
    ) -> None:
        self._session, self._scene, self._edit, self._refresh = session, scene, edit, refresh
        self.balls = BallEditor(
            session,
            lambda: scene().world,
            lambda world: edit(levels.with_world(scene(), world)),
            *self._scales(),
            refresh,
        )
        self.bullets = BulletEditor(session, scene, edit, refresh)
        self.stars = StarEditor(session, scene, edit, refresh)
        self.star_panel = StarPanel(session, self.stars)
        self.key_repeat, self._dragging = KeyRepeat(), Dragging()
        self._tab = Tab.BALLS
        self._wants_sliders = False

    def _scales(self) -> tuple[Limits, ArenaArrows]:
        time_scale = self._scene().time_scale
        return arena_limits(time_scale), ArenaArrows(time_scale)

    def rescale(self) -> None:
        """Fit the arrows and sliders to the set-up's speed."""
        self.balls.limits, self.balls.arrows = self._scales()

    @property
    def can_be_simple(self) -> bool:
        return is_simple(self._scene())

    @property
    def tab(self) -> Tab | None:
        """None in the simple view."""
        if self.can_be_simple and not self._session.settings.full_editor:
            return None
        return self._tab

    @property
    def _shows_sliders(self) -> bool:
        return self._wants_sliders and self.tab is None and bool(self._scene().bullets)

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

    def _mass_handles(self) -> dict[int, MassHandle]:
        """Both balls have one. Among more, only the selected ball has."""
        world = self._scene().world
        shown = range(2) if len(world.balls) == 2 else [self.balls.selected]
        fields = {index: self.balls.field(index, "mass") for index in shown}
        return {
            index: MassHandle(world, index, field._replace(set=self._set_selected_mass))
            for index, field in fields.items()
        }

    def _set_selected_mass(self, mass: float) -> None:
        """A drag selects its ball, and may outlast it: another finger can remove it."""
        self.balls.field(self.balls.selected, "mass").set(mass)

    def marks(self, coming: Sequence[Waypoint]) -> list[Mark]:
        if self.tab is Tab.STARS:
            return self.stars.marks(coming)
        caption = self._session.say("quantity_of_ball.mass")
        return [
            *(self.bullets.marks() if self._shows_sliders or self.tab is Tab.BULLETS else ()),
            *(handle.mark(caption) for handle in self._mass_handles().values()),
            *self.balls.marks(),
        ]

    def _grips(self, shows_ship: bool) -> Iterator[Grip]:
        yield from self.balls.grips()
        for index, handle in self._mass_handles().items():
            yield handle.grip(partial(self.balls.select, index))
        if shows_ship:
            place = levels.ship_place(self._scene())
            yield Grip(place, place, 0.0, lambda: None, self._move_ship)

    def _move_ship(self, place: Point) -> None:
        self._edit(levels.with_ship_at(self._scene(), place))

    def over_view(self, view: Box, camera: Camera, shows_ship: bool) -> list[Widget]:
        if self.tab is Tab.STARS:
            add_star = partial(self.stars.place_star, camera)
            return [self._dragging.area(view, camera, self.stars.grips, add_star)]
        grips = partial(self._grips, shows_ship)
        widgets: list[Widget] = [self._dragging.area(view, camera, grips)]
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

    def ring_button(self, box: Box) -> Button:
        """It adds the first ring, and from then on shows or hides its sliders."""
        say, has_bullets = self._session.say, bool(self._scene().bullets)

        def press() -> None:
            self._wants_sliders = not self._shows_sliders
            if not has_bullets:
                self.bullets.add_ring()
            self._refresh()

        text, icon = (say("volley.shape"), "") if has_bullets else (say("volley.add"), "plus")
        return Button(
            box, "ring", text, press, icon, selected=self._shows_sliders, accent=theme.BULLET
        )

    def simple_panel(self, box: Box) -> list[Widget]:
        """The selected ball's numbers and the arrows that move it, or the bullets' sliders."""
        if self._shows_sliders:
            return self.bullets.sliders(box)
        side = max(3 * ROW, min(box.h, box.w * 0.46))
        pad, fields = box.right(side)
        pad, selected = pad.centred(side, side), self.balls.selected
        cells = zip(fields.centred(fields.w, side).rows(3), ("mass", "vx", "vy"), strict=True)
        return [
            *(self._named_field(cell, name) for cell, name in cells),
            *(arrow for arrow in parts.arrows(pad) if len(arrow.holds) == 1),
            Button(
                pad.grid(3, 3)[4],
                "ball",
                ball_name(self._session, selected),
                partial(self.balls.select, selected + 1),
                selected=True,
                accent=theme.ball_colour(selected),
                shortcuts=(Action.SWITCH_BALL,),
            ),
        ]

    def _named_field(self, box: Box, name: str) -> Button:
        session, index = self._session, self.balls.selected
        caption = session.say(f"editor.{name}_of", ball=ball_name(session, index))
        field = self.balls.field(index, name)._replace(caption=caption)
        button = field_button(session, box, field)
        return replace(button, text=mass_in_full(field.value)) if name == "mass" else button
