"""A small sketch of a world's start."""

from dataclasses import dataclass
from math import hypot

import pygame

from game.physics import World
from game.ui.graphics import sprites, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.shapes import stamp, stroke
from game.ui.toolkit.widgets import Look, Widget
from game.ui.views.camera import Camera, bounds_around
from game.ui.views.marks import Arrow


@dataclass
class Thumbnail(Widget):
    world: World

    def draw(self, pen: Pen, look: Look) -> None:
        world = self.world
        room_for_arrows = theme.LINE / 3 if any(ball.vy for ball in world.balls) else 0
        rect = pen.rect(self.box.inset(0, room_for_arrows))
        # A drop's floor is too far below to show at this size.
        walls = () if world.uniform_gravity or world.box else world.walls
        corners = [point for wall in walls for point in (wall.start, wall.end)]
        camera = Camera.showing(bounds_around(world, [world.start], corners), *rect)
        for wall in walls:
            start, end = (pygame.Vector2(camera.place(*point)) for point in (wall.start, wall.end))
            if len(walls) < 3:
                half = (end - start).normalize() * rect.h * 0.4
                start, end = start - half, start + half
            stroke(pen.surface, theme.MUTED, [(start.x, start.y), (end.x, end.y)], pen.scale)
        for index, ball in enumerate(world.balls):
            radius = max(pen.pixels(3), round(ball.radius * camera.scale))
            stamp(pen.surface, sprites.ball(index, radius), *camera.place(ball.x, ball.y))
            if speed := hypot(ball.vx, ball.vy):
                tail, tip = (
                    (ball.x + ball.vx / speed * reach, ball.y + ball.vy / speed * reach)
                    for reach in (
                        ball.radius,
                        ball.radius + pen.pixels(theme.LINE / 2) / camera.scale,
                    )
                )
                Arrow(tail, tip, theme.ball_colour(index)).draw(pen, camera)
