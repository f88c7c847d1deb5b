"""Edits a two-ball set-up: by fields, by arrows, and by dragging balls and their velocities."""

from collections.abc import Callable
from functools import partial
from math import dist, hypot, sqrt

from game.physics import Ball
from game.physics.world import Point
from game.play import arena
from game.play.scene import Scene
from game.play.ship import FULL
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.keypad import Field, field_button
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, DragArea, Widget
from game.ui.views.camera import Camera
from game.ui.views.marks import Arrow, Circle, Mark

GLIDE_DELAY = 0.2
GLIDE_SPEED = 130
"""An arrow moves a ball by one unit and then, if held, at this many a second."""

_SYMBOLS = {"mass": "m", "vx": "vx", "vy": "vy"}
_STUB = arena.BALL_RADIUS + 12
_LENGTH_PER_ROOT_SPEED = 1.8
_SPEED_GRID = 10
_HANDLE_REACH = arena.SIDE / 2 - 10


def velocity_arrow(x: float, y: float, vx: float, vy: float) -> tuple[Point, Point]:
    """Its start and tip. Length grows as the root of speed, so that any speed fits the box."""
    speed = hypot(vx, vy)
    dx, dy = (vx / speed, vy / speed) if speed else (0.0, 1.0)
    start = arena.BALL_RADIUS if speed else _STUB
    length = _STUB + _LENGTH_PER_ROOT_SPEED * sqrt(speed)
    return (x + dx * start, y + dy * start), (x + dx * length, y + dy * length)


def _handle(ball: Ball) -> Point:
    """The arrow's tip, kept inside the box, where it can be taken hold of."""
    x, y = velocity_arrow(ball.x, ball.y, ball.vx, ball.vy)[1]
    return _clamp(x, _HANDLE_REACH), _clamp(y, _HANDLE_REACH)


def _clamp(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


class Editor:
    def __init__(
        self, session: Session, scene: Callable[[], Scene], edit: Callable[[Scene], None]
    ) -> None:
        self._session, self._scene, self._edit = session, scene, edit
        self.selected = 0
        self._held_for = 0.0
        self._grip: tuple[bool, Point] | None = None
        """Whether the pointer has the velocity rather than the ball, and its offset from that."""

    @property
    def gliding(self) -> bool:
        return self._held_for > GLIDE_DELAY

    def follow_arrows(self, dt: float) -> bool:
        """Move the chosen ball as the arrows say, and say whether any is held."""
        steer = self._session.steering.take_arrows()
        if not (steer.x or steer.y):
            self._held_for = 0.0
            return False
        speed = GLIDE_SPEED / 4 if steer.focus else GLIDE_SPEED
        units = max(1, round(speed * dt)) if self.gliding else int(self._held_for == 0)
        self._held_for += dt or 1e-9
        ball = self._scene().world.balls[self.selected]
        if units:
            x, y = ball.x + units * steer.x / FULL, ball.y + units * steer.y / FULL
            self._edit(arena.place_ball(self._scene(), self.selected, x, y))
        return True

    def marks(self) -> list[Mark]:
        balls = self._scene().world.balls
        chosen = balls[self.selected]
        marks: list[Mark] = [Circle((chosen.x, chosen.y), chosen.radius, theme.WHITE, UNIT)]
        for index, ball in enumerate(balls):
            start, tip = velocity_arrow(ball.x, ball.y, ball.vx, ball.vy)
            marks.append(Arrow(start, tip, theme.ball_colour(index), _handle(ball)))
        return marks

    def widgets(
        self, box: Box, view: Box, camera: Camera, refresh: Callable[[], None]
    ) -> list[Widget]:
        side = max(3 * ROW, min(box.h, box.w * 0.46))
        pad, fields = box.right(side)
        pad = pad.centred(side, side)
        cells = iter(fields.centred(fields.w, side).grid(2, 3))

        def switch_ball() -> None:
            self.selected = 1 - self.selected
            refresh()

        def on_pointer(phase: str, x: float, y: float) -> None:
            if phase == "down":
                self._take_hold(camera.world_at(x, y), ROW / 2 / camera.scale)
                refresh()
            elif phase == "move":
                self._drag_to(camera.world_at(x, y))

        return [
            DragArea(view, "arena", on_pointer),
            *(
                field_button(self._session, next(cells), self._field(index, name))
                for name in _SYMBOLS
                for index in range(2)
            ),
            *parts.arrows(pad),
            Button(
                pad.grid(3, 3)[4],
                "ball",
                self._session.say(("workshop.blue", "workshop.red")[self.selected]),
                switch_ball,
                selected=True,
                accent=theme.ball_colour(self.selected),
                shortcuts=(Action.SWITCH_BALL,),
            ),
        ]

    def _field(self, index: int, name: str) -> Field:
        key, value = f"{_SYMBOLS[name]}{index + 1}", getattr(self._scene().world.balls[index], name)
        change = partial(self._set, index, name)
        return Field(key, key, value, *arena.RANGES[name], change, theme.ball_colour(index))

    def _set(self, index: int, name: str, value: float) -> None:
        self._edit(arena.with_ball(self._scene(), index, **{name: value}))

    def _take_hold(self, point: Point, reach: float) -> None:
        grips = [
            (dist(point, place), index, is_velocity, place)
            for index, ball in enumerate(self._scene().world.balls)
            for is_velocity, place in ((False, (ball.x, ball.y)), (True, _handle(ball)))
        ]
        distance, index, is_velocity, (x, y) = min(grips)
        self._grip = None
        if distance <= max(reach, arena.BALL_RADIUS + UNIT):
            self.selected, self._grip = index, (is_velocity, (x - point[0], y - point[1]))

    def _drag_to(self, point: Point) -> None:
        if self._grip is None:
            return
        is_velocity, (offset_x, offset_y) = self._grip
        scene, x, y = self._scene(), point[0] + offset_x, point[1] + offset_y
        if not is_velocity:
            self._edit(arena.place_ball(scene, self.selected, x, y))
            return
        ball = scene.world.balls[self.selected]
        length = hypot(x - ball.x, y - ball.y)
        per_unit = (max(0.0, length - _STUB) / _LENGTH_PER_ROOT_SPEED) ** 2 / (length or 1)
        vx, vy = (
            _clamp(float(round(part * per_unit / _SPEED_GRID) * _SPEED_GRID), arena.RANGES["vx"][1])
            for part in (x - ball.x, y - ball.y)
        )
        self._edit(arena.with_ball(scene, self.selected, vx=vx, vy=vy))
