"""A level or set-up in small: its balls' paths, its stars, and its bullets at a telling moment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.physics.problem import Problem
from game.physics.world import Point
from game.play.arena import SIDE
from game.play.scene import Scene
from game.play.ship import ticks_in
from game.play.track import Cursor, Dynamics, Stretch
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Pen
from game.ui.toolkit import pacing
from game.ui.toolkit.widgets import Look, Widget
from game.ui.views import backdrop
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.camera import Camera
from game.ui.views.world_view import ARENA

_TICKS = ticks_in(6)
_TICKS_TO_A_POINT = 2
_TICKS_TO_A_MOMENT = 30
_WORTH_WAITING_FOR = 1.15
"""A later moment is shown only if it has this many times the bullets: patterns blur with time."""
_SMALLEST_WALLED = 5 * theme.ROW
_SMALLEST_BALL, _SMALLEST_STAR = 2.0, 2.5


class _Orbit:
    """The balls' paths from the start, read from their track a little at a time."""

    def __init__(self, dynamics: Dynamics) -> None:
        self._cursor: Cursor | None = Cursor.on(dynamics)
        self._steps = 0
        self.states = [dynamics.world.start]
        self.moment: Stretch | None = None
        """The one that shows its bullets best, if it has any."""
        self._most_bullets = 0

    @property
    def finished(self) -> bool:
        return self._cursor is None

    def extend(self) -> bool:
        """Do one slice of work, and say whether that was the last. A long rattle ends it early."""
        if cursor := self._cursor:
            self._steps += 1
            try:
                cursor.step()
            except Problem:
                self._steps = _TICKS
            self.states += [event.before for event in cursor.stretch.collisions[:2]]
            if self._steps % _TICKS_TO_A_POINT == 0:
                self.states.append(cursor.stretch.state)
            if self._steps % _TICKS_TO_A_MOMENT == 0:
                self._consider(cursor.stretch)
            if self._steps == _TICKS:
                self._cursor = None
        return self.finished

    def _consider(self, moment: Stretch) -> None:
        solid = moment.bullets.places[: moment.bullets.solid]
        in_view = sum(max(abs(x), abs(y)) < SIDE / 2 for x, y in solid)
        if in_view > _WORTH_WAITING_FOR * self._most_bullets:
            self.moment, self._most_bullets = moment, in_view


_orbit = lru_cache(maxsize=128)(_Orbit)


def trace_orbits(scenes: Iterable[Scene], whole: bool = False) -> bool:
    """Work out more of the scenes' pictures, and say whether there is more to show.

    Call it in each frame, or once with `whole` for a file.
    """
    orbits = [_orbit(Dynamics.of(scene)) for scene in scenes]
    unfinished = [orbit for orbit in orbits if not orbit.finished]
    if whole:
        for orbit in unfinished:
            while not orbit.finished:
                orbit.extend()
    elif unfinished:
        pacing.work(unfinished[0].extend)
    return bool(unfinished)


@dataclass
class OrbitPicture(Widget):
    """The paths appear once `trace_orbits` has worked them out."""

    scene: Scene
    flight: Sequence[Point] = ()
    """The ship's path."""
    opacity: float = 1.0
    _traced: bool = field(init=False)

    def __post_init__(self) -> None:
        self._traced = _orbit(Dynamics.of(self.scene)).finished

    def draw(self, pen: Pen, look: Look) -> None:
        with pen.faded(self.opacity):
            if (side := min(self.box.w, self.box.h)) >= _SMALLEST_WALLED:
                backdrop.draw_field(pen, self.box.centred(side, side).inset(2))
            self._draw_opaque(pen, Camera.showing(ARENA, *self.box))

    def _draw_opaque(self, pen: Pen, camera: Camera) -> None:
        world, width = self.scene.world, max(1.1, 1.6 * camera.scale)
        orbit = _orbit(Dynamics.of(self.scene))
        states, moment = (orbit.states, orbit.moment) if self._traced else ([], None)
        state = moment.state if moment else world.start
        for index in range(len(world.balls)):
            path = [camera.place(each[index][0], each[index][1]) for each in states]
            pen.ribbon(path[::-1], theme.ball_colour(index), 2 * width, 0.4 if moment else 0.8)
        pen.line([camera.place(x, y) for x, y in self.flight], theme.SHIP, width, 0.85)
        for star in self.scene.stars if self.scene.is_level else ():
            centre = camera.place(*star.place(state))
            pen.outline(
                icons.STAR, centre, max(_SMALLEST_STAR, 9 * camera.scale), theme.REWARD, 0.6
            )
        for index, ball in enumerate(world.balls):
            centre = camera.place(*state[index][:2])
            radius = max(_SMALLEST_BALL, ball.radius * camera.scale)
            pen.glow([centre], 3 * radius, theme.ball_colour(index), 0.8)
            pen.balls(index, [centre], radius)
        if moment:
            BulletMarks.of(moment.bullets).draw(pen, camera)
