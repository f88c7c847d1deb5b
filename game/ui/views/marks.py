"""Things drawn among the balls: paths, arrows, outlines."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, hypot
from typing import ClassVar

from game.physics.world import Point, State, World
from game.play.track import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import Colour
from game.ui.views.camera import Camera

_SHADES = 6


class Mark:
    under_balls: ClassVar[bool] = False

    def draw(self, pen: Pen, camera: Camera) -> None:
        raise NotImplementedError


@dataclass
class Paths(Mark):
    """Each ball's way through `points`, fading toward the end."""

    under_balls = True
    points: Sequence[Waypoint]

    def draw(self, pen: Pen, camera: Camera) -> None:
        if not self.points:
            return
        length = ceil(len(self.points) / _SHADES)
        for part in reversed(range(_SHADES)):
            points = self.points[part * length : (part + 1) * length + 1]
            strength = 0.85 - 0.125 * part
            for ball in range(len(self.points[0][1])):
                line = [camera.place(state[ball][0], state[ball][1]) for _, state in points]
                pen.line(line, theme.ball_colour(ball), 1.3, strength)


@dataclass
class Arrow(Mark):
    start: Point
    tip: Point
    colour: Colour
    handle: Point | None = None
    """Where it can be taken hold of, if it can."""

    def draw(self, pen: Pen, camera: Camera) -> None:
        start, tip = camera.place(*self.start), camera.place(*self.tip)
        if self.handle:
            pen.circle(camera.place(*self.handle), 11, self.colour, 1, 0.7)
        if (length := hypot(tip[0] - start[0], tip[1] - start[1])) < 2:
            return
        colour = pen.mix(self.colour, theme.WHITE, 0.55)
        pen.line([start, tip], colour, 2)
        pen.line(arrowhead(start, tip, min(length / 2, 9)), colour, 2)


def arrowhead(start: Point, tip: Point, size: float) -> list[Point]:
    """Two barbs at 30° to the shaft."""
    (x, y), dx, dy = tip, start[0] - tip[0], start[1] - tip[1]
    scale = size / (hypot(dx, dy) or 1)
    along, across = 0.866 * scale, 0.5 * scale
    x, y = x + along * dx, y + along * dy
    return [(x - across * dy, y + across * dx), tip, (x + across * dy, y - across * dx)]


@dataclass
class Hoop(Mark):
    """An outline: a twin, or the ball that the arrows will move. `extra` widens it, in points."""

    place: Point
    radius: float
    colour: Colour
    extra: float = 0.0

    def draw(self, pen: Pen, camera: Camera) -> None:
        radius = max(3, self.radius * camera.scale + self.extra)
        pen.circle(camera.place(*self.place), radius, self.colour, 1.2)


def twins(world: World, state: State) -> list[Hoop]:
    return [
        Hoop((x, y), world.balls[index].radius, theme.ball_colour(index))
        for index, (x, y, _, _) in enumerate(state)
    ]


@dataclass
class Cross(Mark):
    place: Point

    def draw(self, pen: Pen, camera: Camera) -> None:
        (x, y), arm = camera.place(*self.place), theme.UNIT
        for line in [(x - arm, y), (x + arm, y)], [(x, y - arm), (x, y + arm)]:
            pen.line(line, theme.WHITE, 1.5)
