"""A small sketch of a world's start."""

from dataclasses import dataclass
from math import hypot

from game.physics import World
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.toolkit.widgets import Look, Widget
from game.ui.views.camera import Camera, bounds_around
from game.ui.views.marks import Arrow


@dataclass
class Thumbnail(Widget):
    world: World

    def draw(self, pen: Pen, look: Look) -> None:
        world = self.world
        room_for_arrows = theme.LINE / 3 if any(ball.vy for ball in world.balls) else 0
        box = self.box.inset(0, room_for_arrows)
        # A drop's floor is too far below to show at this size.
        walls = () if world.uniform_gravity or world.box else world.walls
        corners = [point for wall in walls for point in (wall.start, wall.end)]
        camera = Camera.showing(bounds_around(world, [world.start], corners), *box)
        for wall in walls:
            (x0, y0), (x1, y1) = line = camera.place(*wall.start), camera.place(*wall.end)
            if len(walls) < 3:
                reach = 0.4 * box.h / hypot(x1 - x0, y1 - y0)
                dx, dy = (x1 - x0) * reach, (y1 - y0) * reach
                line = (x0 - dx, y0 - dy), (x0 + dx, y0 + dy)
            pen.line(line, theme.MUTED)
        for index, ball in enumerate(world.balls):
            pen.balls(index, [camera.place(ball.x, ball.y)], max(3, ball.radius * camera.scale))
            if speed := hypot(ball.vx, ball.vy):
                tail, tip = (
                    (ball.x + ball.vx / speed * reach, ball.y + ball.vy / speed * reach)
                    for reach in (ball.radius, ball.radius + theme.LINE / 2 / camera.scale)
                )
                Arrow(tail, tip, theme.ball_colour(index)).draw(pen, camera)
