"""The player's ship, and the ghost of someone's earlier run."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, cos, sin, tau

from game.physics.world import Point
from game.play import ship
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.views.camera import Camera
from game.ui.views.marks import Mark

UP = 0.25
_WINGS = [(2.6, 0.0), (-1.7, 1.8), (-0.9, 0.0), (-1.7, -1.8)]
"""In ship radii, nose along x."""
_DIAL_RADII = 3.2
_TURN_PER_TICK = 0.35


@dataclass
class Ship(Mark):
    """Only the solid core can be hit. The see-through wings show which way it flies."""

    place: Point
    heading: float = UP
    """In turns from the x axis."""
    grace: float = 0.0
    """The share of the grace time that is left."""
    focusing: bool = False
    wake: Sequence[Point] = ()
    """Where it has just been, oldest first."""
    charge: float = 0.0
    """From 0 to 1 as the chain grows, which widens the wake and brightens the ship."""

    def draw(self, pen: Pen, camera: Camera) -> None:
        centre, radius = camera.place(*self.place), ship.RADIUS * camera.scale
        colour = theme.MUTED if self.grace else theme.YELLOW
        pen.glow([centre], 4.5 * radius, colour, 0.5 + 0.5 * self.charge)
        if self.wake and self.wake[0] != self.place:
            wake = [*(camera.place(x, y) for x, y in self.wake), centre]
            pen.ribbon(wake, colour, radius * (1 + self.charge), 0.3 + 0.2 * self.charge)
        wings = _wings(centre, radius, self.heading)
        pen.polygon(wings, colour, 0.28)
        pen.line([*wings, wings[0]], colour, 1.2, 0.9)
        pen.dots([centre], radius, colour)
        pen.dots([centre], 0.5 * radius, theme.WHITE)
        if self.grace:
            pen.line(dial(centre, _DIAL_RADII * radius, self.grace), theme.WHITE, 2)
        elif self.focusing:
            pen.circle(centre, _DIAL_RADII * radius, theme.YELLOW, 1, 0.6)


@dataclass
class GhostShip(Mark):
    """Wings alone, with no core and no colour."""

    under_balls = True
    place: Point
    heading: float = UP

    def draw(self, pen: Pen, camera: Camera) -> None:
        wings = _wings(camera.place(*self.place), ship.RADIUS * camera.scale, self.heading)
        pen.line([*wings, wings[0]], theme.WHITE, 1.2, 0.55)


def turned_toward(heading: float, wanted: float) -> float:
    """Part of the way there, the short way round. Both are in turns."""
    return heading + ((wanted - heading + 0.5) % 1 - 0.5) * _TURN_PER_TICK


def dial(centre: Point, radius: float, share: float) -> list[Point]:
    """An arc that runs clockwise from the top for `share` of a turn."""
    steps = max(1, ceil(24 * share))
    angles = [tau * share * step / steps for step in range(steps + 1)]
    return [(centre[0] + radius * sin(a), centre[1] - radius * cos(a)) for a in angles]


def _wings(centre: Point, radius: float, heading: float) -> list[Point]:
    dx, dy = radius * cos(heading * tau), -radius * sin(heading * tau)
    return [(centre[0] + x * dx - y * dy, centre[1] + x * dy + y * dx) for x, y in _WINGS]
