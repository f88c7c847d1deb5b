"""Edits the balls of any world: for Observe, Custom and the Lab."""

from collections.abc import Callable, Iterator
from functools import partial

from game.editing import balls, orbits
from game.editing.limits import Limits
from game.formats.numbers import format_number
from game.physics import World
from game.physics.problem import Problem
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button, say_refused
from game.ui.screens.editor.dragging import Grip
from game.ui.screens.editor.velocity_arrows import Arrows
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.edit_marks import BallBadge
from game.ui.views.marks import Arrow, Hoop, Mark

_SYMBOLS = {"mass": "m", "radius": "r", "x": "x", "y": "y", "vx": "vx", "vy": "vy"}
_MOST_SHOWN = 5
"""With more balls than this, only the selected one has a button and an arrow."""


def ball_name(session: Session, index: int) -> str:
    """By its colour."""
    return session.say(f"colour.{index % len(theme.BALLS) + 1}")


def try_edit(session: Session, edit: Callable[[], object]) -> bool:
    """Says whether it was made. If it is refused, the player is told why."""
    try:
        edit()
    except Problem as problem:
        say_refused(session, problem)
        return False
    return True


class BallEditor:
    """Reads the world through `world` and hands each change to `edit`, which may raise WorldError.

    `refresh` is called when only the selection has changed.
    """

    def __init__(
        self,
        session: Session,
        world: Callable[[], World],
        edit: Callable[[World], object],
        limits: Limits,
        arrows: Arrows,
        refresh: Callable[[], object],
    ) -> None:
        self._session, self._world, self._edit, self._refresh = session, world, edit, refresh
        self.limits, self.arrows = limits, arrows
        self._selected = 0

    @property
    def selected(self) -> int:
        return min(self._selected, len(self._world().balls) - 1)

    def select(self, index: int) -> None:
        self._selected = index % len(self._world().balls)
        self._refresh()

    def _shown(self) -> range:
        count = len(self._world().balls)
        return range(count) if count <= _MOST_SHOWN else range(self.selected, self.selected + 1)

    # In the view.

    def marks(self) -> list[Mark]:
        world = self._world()
        chosen = world.balls[self.selected]
        marks: list[Mark] = [Hoop((chosen.x, chosen.y), chosen.radius, theme.WHITE, UNIT)]
        for index in self._shown():
            start, tip = self.arrows.ends(world.balls[index])
            marks.append(Arrow(start, tip, theme.ball_colour(index), self.arrows.handle(tip)))
        return marks

    def grips(self) -> Iterator[Grip]:
        world, shown = self._world(), self._shown()
        for index, ball in enumerate(world.balls):
            select, centre = partial(self.select, index), (ball.x, ball.y)
            yield Grip(centre, centre, ball.radius, select, self._move)
            if index in shown:
                tip = self.arrows.ends(ball)[1]
                yield Grip(self.arrows.handle(tip), tip, 0.0, select, self._aim)

    def nudge(self, steps: Point) -> None:
        ball, grid = self._world().balls[self.selected], self.limits.grid
        self._move((ball.x + steps[0] * grid, ball.y + steps[1] * grid))

    def _move(self, place: Point) -> None:
        self._try(lambda world: balls.moved(world, self.selected, place, self.limits))

    def _aim(self, tip: Point) -> None:
        velocity = self.arrows.velocity(self._world().balls[self.selected], tip)
        self._try(lambda world: balls.with_velocity(world, self.selected, velocity, self.limits))

    def _try(self, change: Callable[[World], World]) -> None:
        def edit() -> None:
            if (world := change(self._world())) != self._world():
                self._edit(world)

        try_edit(self._session, edit)

    def pair_note(self, time_scale: float | None = None) -> str:
        """Whether the selected ball and its partner are bound. Empty if nothing attracts."""
        world, say = self._world(), self._session.say
        if not self._attracts:
            return ""
        pair = self.selected, orbits.partner(world, self.selected)
        names = {"one": min(pair) + 1, "other": max(pair) + 1}
        if (orbit := orbits.orbit_of(world, *pair)) is None:
            return say("editor.unbound", **names)
        period = format_number(orbit.period, 3)
        if orbit.collides:
            return say("editor.colliding", period=period, **names)
        if time_scale is None:
            return say("editor.bound", period=period, **names)
        seconds = format_number(orbit.period / time_scale, 2)
        return say("editor.bound_on_screen", period=period, seconds=seconds, **names)

    @property
    def _attracts(self) -> bool:
        world = self._world()
        return bool(world.mutual_gravity) and len(world.balls) > 1

    # Beside the view.

    def field(self, index: int, name: str) -> Field:
        def change(value: float) -> None:
            if name == "radius":
                self._edit(balls.resized(self._world(), index, value, self.limits))
            else:
                self._edit(balls.with_ball(self._world(), index, **{name: value}))

        key, limits = f"{_SYMBOLS[name]}{index + 1}", self.limits
        value = getattr(self._world().balls[index], name)
        low, high = limits.ranges[name]
        step, span = limits.step(name), limits.spans[name]
        caption = self._session.say(f"quantity_of_ball.{name}")
        return Field(key, caption, value, low, high, change, theme.ball_colour(index), step, span)

    def panel(self, box: Box) -> list[Widget]:
        """Three rows: which ball, and then its numbers with the Orbit and Centre buttons."""
        chooser, *rows = box.rows(3)
        *upper, orbit = rows[0].grid(4)
        *lower, centre = rows[1].grid(4)
        cells = zip(upper + lower, ("mass", "x", "vx", "radius", "y", "vy"), strict=True)
        return [
            *self._chooser(chooser),
            *(field_button(self._session, cell, self.field(self.selected, n)) for cell, n in cells),
            *self._motion_buttons(orbit, centre),
        ]

    def _chooser(self, box: Box) -> list[Widget]:
        say, count = self._session.say, len(self._world().balls)
        *cells, add, remove = box.grid(_MOST_SHOWN + 2)
        widgets: list[Widget] = []
        if count > _MOST_SHOWN:
            earlier, middle, later = box.left(box.w - 2 * add.w)[0].grid(3)
            cells = [middle]
            for cell, icon, step in (earlier, "back", -1), (later, "next", 1):
                press, name = partial(self.select, self.selected + step), say(f"editor.ball_{icon}")
                widgets.append(Button(cell, f"ball-{icon}", "", press, icon, name=name))
        for cell, index in zip(cells, self._shown(), strict=False):
            is_next = index == (self.selected + 1) % count
            button = Button(
                cell,
                f"ball-{index + 1}",
                on_press=partial(self.select, index),
                selected=index == self.selected,
                accent=theme.ball_colour(index),
                shortcuts=(Action.SWITCH_BALL,) if is_next else (),
                name=say("editor.ball", number=index + 1),
            )
            widgets += [button, BallBadge(cell, index)]
        can_add, can_remove = count < self.limits.most_balls, count > self.limits.least_balls
        return [
            *widgets,
            Button(add, "add-ball", "", self._add, "plus", enabled=can_add, name=say("editor.add")),
            Button(
                remove,
                "remove-ball",
                on_press=lambda: self._try(partial(balls.without_ball, index=self.selected)),
                icon="trash",
                enabled=can_remove,
                name=say("editor.remove"),
            ),
        ]

    def _add(self) -> None:
        self._try(partial(balls.with_new_ball, limits=self.limits))
        self.select(-1)

    def _motion_buttons(self, orbit: Box, centre: Box) -> list[Widget]:
        world, say, index, limits = self._world(), self._session.say, self.selected, self.limits
        stop = Button(
            centre,
            "stop-centre",
            say("editor.stop_centre"),
            lambda: self._try(partial(orbits.with_centre_stopped, limits=limits)),
            caption=say("editor.centre"),
            selected=orbits.centre_is_still(world),
            name=say("editor.stop_centre_in_full"),
        )
        if not self._attracts:
            return [stop]
        other = orbits.partner(world, index)
        circle = partial(orbits.in_circular_orbit, index=index, other=other, limits=limits)
        text = say("editor.round", number=other + 1)
        caption = say("editor.orbit")
        return [Button(orbit, "orbit", text, lambda: self._try(circle), caption=caption), stop]
