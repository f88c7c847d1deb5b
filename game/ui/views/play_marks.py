"""What a run puts among the balls: stars, sparks, guide lines and so on."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, hypot, sin, tau

from game.physics.world import Point
from game.play import sparks, stars
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Pen
from game.ui.views.camera import Camera
from game.ui.views.marks import Mark, arrowhead
from game.ui.views.ships import draw_dial

_STAR_RADIUS = 0.68 * stars.REACH
_GATE_BEADS = 9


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
            pen.outline(icons.STAR, centre, 0.75 * radius, theme.GOLD, 0, 0.42)
            return
        if self.carriers:
            first, second = (camera.place(*ball) for ball in self.carriers)
            pen.line([first, centre, second], theme.GOLD, 1 / pen.scale, 0.22 * pen.scale**0.7)
        pen.glow([centre], 3 * radius, theme.GOLD, 0.6)
        pen.outline(icons.STAR, centre, radius, theme.GOLD, 0.4)
        reach = stars.REACH * camera.scale
        if self.life_left is not None:
            draw_dial(pen, centre, reach, self.life_left, theme.GOLD, 1)
        if self.arrival < 1:
            closing = reach * (1 + 2.5 * (1 - self.arrival) ** 2)
            pen.circle(centre, closing, theme.GOLD, 1.5, 0.8 * (1 - self.arrival))


@dataclass
class SparkMarks(Mark):
    solid: Sequence[Point]
    hollow: Sequence[Point]

    def draw(self, pen: Pen, camera: Camera) -> None:
        radius = sparks.RADIUS * camera.scale
        if self.hollow:
            pen.dots([camera.place(x, y) for x, y in self.hollow], radius, theme.SPARK, hollow=True)
        if self.solid:
            centres = [camera.place(x, y) for x, y in self.solid]
            pen.glow(centres, 3.2 * radius, theme.RED, 0.9)
            pen.dots(centres, radius, theme.SPARK)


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
class Gate(Mark):
    """Gold beads along a tether that would score if the ship flew across it now."""

    under_balls = True
    start: Point
    end: Point

    def draw(self, pen: Pen, camera: Camera) -> None:
        (x0, y0), (x1, y1) = camera.place(*self.start), camera.place(*self.end)
        shares = [bead / (_GATE_BEADS + 1) for bead in range(1, _GATE_BEADS + 1)]
        beads = [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares]
        pen.glow(beads, 5 * camera.scale, theme.YELLOW, 0.9)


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
