"""A world in motion, as it is seen."""

from collections.abc import Sequence
from math import hypot

import pygame

from game.physics import Event, World
from game.physics.world import Point, State
from game.play.dodge import Waypoint
from game.ui.graphics import sprites, theme
from game.ui.graphics.appearance import Appearance
from game.ui.graphics.detail import Detail
from game.ui.graphics.pen import Pen
from game.ui.graphics.shapes import stamp
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views import trails
from game.ui.views.backdrop import backdrop
from game.ui.views.camera import Bounds, Camera
from game.ui.views.effects import Burst, Effects
from game.ui.views.marks import Mark
from game.ui.views.trails import Trails, thinned

ARENA = Bounds.about_origin(404, 404)
"""The box, and room to draw its walls."""

_SMALLEST_BALL, _LARGEST_GLOW = 2.5, 60
"""In points."""


class WorldView:
    def __init__(
        self, world: World, appearance: Appearance, bounds: Bounds = ARENA, ring: bool = False
    ) -> None:
        self.world, self.appearance, self.bounds, self._ring = world, appearance, bounds, ring
        self.walls = world.all_walls
        self.effects = Effects()
        self.marks: Sequence[Mark] = ()
        self.time_scale = 1.0
        self._frame = 0
        self._size = 0.0
        """The shorter side of the last picture, in points."""
        self.jump(0.0, world.start)

    def jump(self, t: float, state: State) -> None:
        """Show `state`, with no trail leading to it."""
        self.t, self._trails = t, Trails(t, state)
        self.touch()

    def touch(self) -> None:
        """Have the picture drawn again."""
        self._frame += 1

    def follow(self, path: Sequence[Waypoint], events: Sequence[Event]) -> None:
        """Take in the balls' latest stretch of path, and show its end."""
        points = thinned(path, events, trails.STEPS_TO_A_POINT)
        self._trails.extend(points, self.time_scale, trails.segments_for(self._size))
        self.t = path[-1][0]
        if self.appearance.governor.detail is Detail.BARE:
            return
        for event in events[-2:]:
            colour = theme.WHITE if event.balls[1:] else theme.ball_colour(event.balls[0])
            reach = event.contact.radius * (1 + len(event.balls) * 0.7)
            self.effects.add(Burst(event.point, colour, reach, 0.4))

    def animate(self, dt: float) -> None:
        self.effects.update(dt)
        self.touch()

    def camera(self, box: Box) -> Camera:
        """For points rather than pixels, to find what a pointer is on."""
        return Camera.showing(self.bounds, *box)

    def picture(self, box: Box) -> Picture:
        return Picture(box, self, self._frame)

    def paint(self, pen: Pen, box: Box) -> None:
        rect, surface, detail = pen.rect(box), pen.surface, self.appearance.governor.detail
        self._size = min(box.w, box.h)
        first = self.world.balls[0]
        inside = (0.0, 0.0) if self.world.box and not self.world.walls else (first.x, first.y)
        surface.blit(
            backdrop(rect.size, pen.scale, self.bounds, self.walls, inside, self._ring), rect
        )
        camera = self.effects.shaken(Camera.showing(self.bounds, *rect), pen)
        positions = self._trails.positions(self.t)
        heads = [
            (camera.place(*place), max(_SMALLEST_BALL * pen.scale, ball.radius * camera.scale))
            for place, ball in zip(positions, self.world.balls, strict=True)
        ]
        if detail and len(heads) <= len(theme.BALLS):
            length = trails.SECONDS * self.time_scale * detail / Detail.FULL
            span = self.t - length, self.t
            self._trails.draw(surface, camera, heads, span, detail is Detail.FULL)
            self._halos(surface, heads, positions, pen.scale)
        for mark in self.marks:
            if mark.under_balls:
                mark.draw(pen, camera)
        self.effects.draw_under_balls(pen, camera)
        for index, (centre, radius) in enumerate(heads):
            stamp(surface, sprites.ball(index % len(theme.BALLS), radius), *centre)
        for mark in self.marks:
            if not mark.under_balls:
                mark.draw(pen, camera)
        self.effects.draw_over_balls(pen, camera, rect)

    def _halos(
        self,
        surface: pygame.Surface,
        heads: list[tuple[Point, float]],
        positions: list[Point],
        scale: float,
    ) -> None:
        for index, ((x, y), radius) in enumerate(heads):
            if radius <= _LARGEST_GLOW * scale:
                lean_x, lean_y = self._lean(index, positions)
                halo = sprites.glow(theme.ball_colour(index), round(radius))
                stamp(surface, halo, x + lean_x * radius, y - lean_y * radius)

    def _lean(self, index: int, positions: list[Point]) -> Point:
        """Toward the other ball, by up to 0.7 radii as its pull grows."""
        if len(positions) != 2 or not self.world.mutual_gravity:
            return 0.0, 0.0
        (x, y), (other_x, other_y) = positions[index], positions[1 - index]
        distance = hypot(other_x - x, other_y - y) or 1.0
        pull = self.world.mutual_gravity * self.world.balls[1 - index].mass / distance**2
        lean = 0.7 * pull / (pull + 4000) / distance
        return (other_x - x) * lean, (other_y - y) * lean
