"""What a run puts among the balls: stars, gates, guide lines and so on."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, dist, hypot, sin, tau

from game.physics.world import Point
from game.play import stars
from game.play.arena import SIDE
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Pen
from game.ui.views.camera import Camera
from game.ui.views.marks import Mark, arrowhead
from game.ui.views.ships import draw_dial

_STAR_RADIUS = 0.68 * stars.REACH
_DEEP, _FROST = (8, 34, 78), (170, 220, 255)
_CHEVRONS = [
    (across, along + shift)
    for shift in (-6, 2)
    for across, along in ((-6, 0), (0, 5), (0, 5), (6, 0))
]
"""The ends of their strokes, pointing along y."""


@dataclass
class StarMark(Mark):
    """A see-through outline, so that it is not taken for anything that can hit."""

    under_balls = True
    place: Point
    live: bool = True
    """The star that comes next is only faint."""
    life_left: float | None = None
    """The share of its time that is left, if it expires."""
    arrival: float = 1.0
    """From 0 to 1 while a ring closes on a star that has just become live."""
    carriers: Sequence[Point] = ()
    """The two balls that it rides."""

    def draw(self, pen: Pen, camera: Camera) -> None:
        centre, radius = camera.place(*self.place), _STAR_RADIUS * camera.scale
        if not self.live:
            pen.outline(icons.STAR, centre, 0.75 * radius, theme.REWARD, 0, 0.42)
            return
        if self.carriers:
            first, second = (camera.place(*ball) for ball in self.carriers)
            pen.line([first, centre, second], theme.REWARD, 1 / pen.scale, 0.22 * pen.scale**0.7)
        pen.glow([centre], 3 * radius, theme.REWARD, 0.6)
        pen.outline(icons.STAR, centre, radius, theme.REWARD, 0.4)
        reach = stars.REACH * camera.scale
        if self.life_left is not None:
            draw_dial(pen, centre, reach, self.life_left, theme.REWARD, 1)
        if self.arrival < 1:
            closing = reach * (1 + 2.5 * (1 - self.arrival) ** 2)
            pen.circle(centre, closing, theme.REWARD, 1.5, 0.8 * (1 - self.arrival))


@dataclass
class GuideLines(Mark):
    """Each ball's coming path, which ends in a small arrowhead."""

    under_balls = True
    lines: Sequence[Sequence[Point]]

    def draw(self, pen: Pen, camera: Camera) -> None:
        for ball, line in enumerate(self.lines):
            if len(line) > 1:
                colour = pen.mix(theme.ball_colour(ball), theme.WHITE, 0.5)
                left, tip, right = arrowhead(line[-2], line[-1], 4.5)
                pen.line([*line, left, tip, right], colour, 1.3, 0.9, camera)


@dataclass
class Gates(Mark):
    """A band between each pair of balls that can be threaded, and the way through the nearest."""

    under_balls = True
    spans: Sequence[tuple[Point, Point]]
    """From the surface of one ball to that of the other."""
    ship: Point

    def draw(self, pen: Pen, camera: Camera) -> None:
        ends = [end for span in self.spans for end in span]
        pen.dashes(ends, theme.REWARD, 9 * camera.scale, 0.26, camera)
        (x0, y0), (x1, y1) = min(self.spans, key=lambda span: dist(_middle(*span), self.ship))
        (x, y), length = _middle((x0, y0), (x1, y1)), hypot(x1 - x0, y1 - y0)
        u, v = (x1 - x0) / length, (y1 - y0) / length
        if (self.ship[1] - y) * u > (self.ship[0] - x) * v:  # they point away from the ship
            u, v = -u, -v
        strokes = [(x + a * u - b * v, y + a * v + b * u) for a, b in _CHEVRONS]
        for post_x, post_y in (x0, y0), (x1, y1):
            strokes += (post_x - 7 * v, post_y + 7 * u), (post_x + 7 * v, post_y - 7 * u)
        pen.dashes(strokes, theme.REWARD, 2, 0.95, camera)


def _middle(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


@dataclass
class SlowedSky(Mark):
    """While Focus slows the game, all but the hazards sinks into a cold light round the ship."""

    under_balls = True
    ship: Point
    depth: float
    """From 0 to 1 as it sets in."""

    def draw(self, pen: Pen, camera: Camera) -> None:
        side, depth = SIDE * camera.scale, self.depth
        field = *camera.place(-SIDE / 2, SIDE / 2), side, side
        pen.fill(field, _DEEP, 0.5 * depth)
        for width in 3, 8, 16:
            pen.rectangle(field, _FROST, width * depth, 0.5 / width**0.7)
        with pen.clipped(field):
            centre, radius = camera.place(*self.ship), 58 * camera.scale * (2 - depth)
            pen.circle(centre, radius, _FROST, alpha=0.07 * depth)
            pen.circle(centre, radius, _FROST, 1, 0.35 * depth)


@dataclass
class Reticle(Mark):
    """Four arcs that close on a place: the ship before the start, or the hit that ended a run."""

    place: Point
    colour: theme.Colour
    arrival: float = 1.0

    def draw(self, pen: Pen, camera: Camera) -> None:
        x, y = camera.place(*self.place)
        radius = hypot(theme.LINE, 12 * camera.scale) * (1 + 2 * (1 - self.arrival) ** 3)
        for quarter in range(4):
            angles = [tau * (quarter / 4 + 0.05 + 0.025 * step) for step in range(7)]
            arc = [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
            pen.line(arc, self.colour, 2, self.arrival)
