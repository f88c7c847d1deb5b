"""Things drawn among the balls: paths, arrows, the ship and so on."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, tau
from typing import ClassVar

import pygame

from game.physics.world import Point, State, World
from game.play import ship
from game.play.dodge import Waypoint
from game.ui.graphics import sprites, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.shapes import stamp, stroke
from game.ui.graphics.theme import Colour, mix
from game.ui.views.camera import Camera


class Mark:
    under_balls: ClassVar[bool] = False

    def draw(self, pen: Pen, camera: Camera) -> None:
        raise NotImplementedError


@dataclass
class Paths(Mark):
    """Each ball's way through `points`, fading toward the end if `fading`."""

    under_balls = True
    points: Sequence[Waypoint]
    fading: bool = True

    def draw(self, pen: Pen, camera: Camera) -> None:
        if not self.points:
            return
        parts = 6 if self.fading else 1
        length = ceil(len(self.points) / parts)
        for part in reversed(range(parts)):
            points = self.points[part * length : (part + 1) * length + 1]
            strength = 0.85 - 0.125 * part if self.fading else 0.5
            for ball in range(len(self.points[0][1])):
                line = [camera.place(state[ball][0], state[ball][1]) for _, state in points]
                colour = mix(theme.FIELD, theme.ball_colour(ball), strength)
                stroke(pen.surface, colour, line, 1.3 * pen.scale)


@dataclass
class Arrow(Mark):
    start: Point
    tip: Point
    colour: Colour
    handle: Point | None = None
    """Where it can be taken hold of, if it can."""

    def draw(self, pen: Pen, camera: Camera) -> None:
        start, tip = (
            pygame.Vector2(camera.place(*self.start)),
            pygame.Vector2(camera.place(*self.tip)),
        )
        colour = mix(self.colour, theme.WHITE, 0.55)
        if self.handle:
            ring = mix(theme.FIELD, self.colour, 0.7)
            pygame.draw.aacircle(
                pen.surface, ring, camera.place(*self.handle), pen.pixels(11), pen.pixels(1)
            )
        if (length := start.distance_to(tip)) < 2:
            return
        back = (start - tip) * min(0.5, pen.pixels(9) / length)
        for line in (start, tip), (tip + back.rotate(30), tip, tip + back.rotate(-30)):
            stroke(pen.surface, colour, [(p.x, p.y) for p in line], 2 * pen.scale)


@dataclass
class Circle(Mark):
    """An outline: a ghost, or the ball that the arrows will move. `extra` widens it, in points."""

    place: Point
    radius: float
    colour: Colour
    extra: float = 0.0

    def draw(self, pen: Pen, camera: Camera) -> None:
        radius = max(3, self.radius * camera.scale + self.extra * pen.scale)
        centre = camera.place(*self.place)
        pygame.draw.aacircle(pen.surface, self.colour, centre, radius, pen.pixels(1.2))


def ghosts(world: World, state: State) -> list[Circle]:
    return [
        Circle((x, y), world.balls[index].radius, mix(theme.ball_colour(index), theme.WHITE, 0.5))
        for index, (x, y, _, _) in enumerate(state)
    ]


@dataclass
class Cross(Mark):
    place: Point

    def draw(self, pen: Pen, camera: Camera) -> None:
        (x, y), arm = camera.place(*self.place), pen.pixels(theme.UNIT)
        for line in [(x - arm, y), (x + arm, y)], [(x, y - arm), (x, y + arm)]:
            stroke(pen.surface, theme.WHITE, line, 1.5 * pen.scale)


@dataclass
class Ship(Mark):
    place: Point
    heading: float = 0.25
    """In turns from the x axis."""
    grace: float = 0.0
    """The share of the grace time that is left."""
    focusing: bool = False

    def draw(self, pen: Pen, camera: Camera) -> None:
        x, y = camera.place(*self.place)
        radius = ship.RADIUS * camera.scale
        colour = theme.MUTED if self.grace else theme.YELLOW
        heading = round(self.heading * sprites.HEADINGS) % sprites.HEADINGS
        stamp(pen.surface, sprites.glow(colour, round(radius * 1.3)), x, y)
        stamp(pen.surface, sprites.ship(radius, heading, colour), x, y)
        if self.grace:
            hand = pygame.Vector2(0, -3.2 * radius)
            arc = [hand.rotate_rad(tau * self.grace * step / 24) for step in range(25)]
            stroke(pen.surface, theme.WHITE, [(x + p.x, y + p.y) for p in arc], 2 * pen.scale)
        elif self.focusing:
            ring = mix(theme.FIELD, theme.YELLOW, 0.6)
            pygame.draw.aacircle(pen.surface, ring, (x, y), 3.2 * radius, pen.pixels(1))
