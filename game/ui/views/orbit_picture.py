"""A level or set-up in small: its balls' paths, and its stars."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.physics import Simulation, World, WorldError
from game.physics.world import Point
from game.play.scene import Scene
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Pen
from game.ui.toolkit import pacing
from game.ui.toolkit.widgets import Look, Widget
from game.ui.views import backdrop
from game.ui.views.camera import Camera
from game.ui.views.world_view import ARENA

_SECONDS = 6
"""Real time."""
_POINTS = 150
_MOST_SLICES = 4 * _POINTS
"""A path that needs more work than this, such as a long rattle, ends early."""
_SMALLEST_WALLED = 5 * theme.ROW
_SMALLEST_BALL, _SMALLEST_STAR = 2.0, 2.5


class _Orbit:
    """The balls' paths from the start, worked out a little at a time."""

    def __init__(self, world: World, time_scale: float) -> None:
        self._simulation = Simulation(world)
        self._step = _SECONDS * time_scale / _POINTS
        self._slices_left = _MOST_SLICES
        self.states = [world.start]

    @property
    def finished(self) -> bool:
        return not self._slices_left or self._simulation.t >= self._step * _POINTS

    def extend(self) -> bool:
        """Do one slice of work, and say whether that was the last."""
        simulation = self._simulation
        self._slices_left -= 1
        try:
            progress = simulation.advance(simulation.t + self._step, pacing.SLICE)
        except WorldError:
            self._slices_left = 0
        else:
            self.states += *(event.before for event in progress.events[:2]), simulation.state
        return self.finished


_orbit = lru_cache(maxsize=64)(_Orbit)


def trace_orbits(scenes: Iterable[Scene], whole: bool = False) -> bool:
    """Work out more of the scenes' pictures, and say whether there is more to show.

    Call it in each frame, or once with `whole` for a file.
    """
    orbits = [_orbit(scene.world, scene.time_scale) for scene in scenes]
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
        self._traced = _orbit(self.scene.world, self.scene.time_scale).finished

    def draw(self, pen: Pen, look: Look) -> None:
        with pen.faded(self.opacity):
            if (side := min(self.box.w, self.box.h)) >= _SMALLEST_WALLED:
                backdrop.draw_field(pen, self.box.centred(side, side).inset(2))
            self._draw_opaque(pen, Camera.showing(ARENA, *self.box))

    def _draw_opaque(self, pen: Pen, camera: Camera) -> None:
        world, width = self.scene.world, max(1.1, 1.6 * camera.scale)
        states = _orbit(world, self.scene.time_scale).states if self._traced else []
        for index in range(len(world.balls)):
            path = [camera.place(state[index][0], state[index][1]) for state in states]
            pen.ribbon(path[::-1], theme.ball_colour(index), 2 * width, 0.8)
        pen.line([camera.place(x, y) for x, y in self.flight], theme.YELLOW, width, 0.85)
        for star in self.scene.stars if self.scene.is_level else ():
            centre = camera.place(*star.place(world.start))
            pen.outline(icons.STAR, centre, max(_SMALLEST_STAR, 9 * camera.scale), theme.GOLD, 0.6)
        for index, ball in enumerate(world.balls):
            centre = camera.place(ball.x, ball.y)
            radius = max(_SMALLEST_BALL, ball.radius * camera.scale)
            pen.glow([centre], 3 * radius, theme.ball_colour(index), 0.8)
            pen.balls(index, [centre], radius)
