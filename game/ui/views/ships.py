"""The player's ship, and the ghost of someone's earlier run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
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
_HEADINGS = 48
_DIAL_RADII, _METER_RADII = 3.2, 4.3
_LOW_METER = 0.25
_DIAL_STEPS = 24
_DIAL = [
    (sin(tau * step / _DIAL_STEPS), cos(tau * step / _DIAL_STEPS)) for step in range(_DIAL_STEPS)
]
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
    """Whether Focus is held, with or without the meter to slow the game."""
    wake: Sequence[Point] = ()
    """Where it has just been, oldest first."""
    charge: float = 0.0
    """From 0 to 1 as the chain grows, which widens the wake and brightens the ship."""
    meter: float | None = None
    """The share of the Focus meter that is left, if it is to be shown."""

    def draw(self, pen: Pen, camera: Camera) -> None:
        centre, radius = camera.place(*self.place), ship.RADIUS * camera.scale
        colour = theme.MUTED if self.grace else theme.SHIP
        pen.glow([centre], 4.5 * radius, colour, 0.5 + 0.5 * self.charge)
        if self.wake and self.wake[0] != self.place:
            width, alpha = radius * (1 + self.charge), 0.3 + 0.2 * self.charge
            pen.ribbon([*self.wake, self.place], colour, width, alpha, camera)
        pen.outline(_wings(self.heading), centre, radius, colour, 0.28)
        pen.dots([centre], radius, colour)
        pen.dots([centre], 0.5 * radius, theme.WHITE)
        if self.grace:
            draw_dial(pen, centre, _DIAL_RADII * radius, self.grace, theme.WHITE, 2)
        elif self.focusing and not self.meter:
            pen.circle(centre, _DIAL_RADII * radius, theme.SHIP, 1, 0.6)
        if self.meter is not None:
            self._draw_meter(pen, centre, _METER_RADII * radius, self.meter)

    def _draw_meter(self, pen: Pen, centre: Point, radius: float, share: float) -> None:
        """It is faint while it only waits to be refilled, so that it hides no bullet."""
        is_low = share < _LOW_METER
        with pen.faded(1 if self.focusing else 0.55):
            pen.circle(centre, radius + 0.5, theme.RED if is_low else theme.WHITE, 1, 0.3)
            if share:
                draw_dial(pen, centre, radius, share, theme.RED if is_low else theme.SHIP, 2.5)


@dataclass
class GhostShip(Mark):
    """Wings alone, with no core and no colour."""

    under_balls = True
    place: Point
    heading: float = UP

    def draw(self, pen: Pen, camera: Camera) -> None:
        centre, radius = camera.place(*self.place), ship.RADIUS * camera.scale
        pen.outline(_wings(self.heading), centre, radius, theme.WHITE, 0, 0.6)


def turned_toward(heading: float, wanted: float) -> float:
    """Part of the way there, the short way round. Both are in turns."""
    return heading + ((wanted - heading + 0.5) % 1 - 0.5) * _TURN_PER_TICK


def draw_dial(
    pen: Pen, centre: Point, radius: float, share: float, colour: theme.Colour, width: float
) -> None:
    """An arc that runs clockwise from the top for `share` of a turn."""
    arc = [*_DIAL[: ceil(share * _DIAL_STEPS)], (sin(tau * share), cos(tau * share))]
    pen.line(arc, colour, width, 0.75, Camera(radius, *centre))


def _wings(heading: float) -> tuple[Point, ...]:
    """Each of a few headings becomes a sprite."""
    return _turned_wings(round(heading * _HEADINGS) % _HEADINGS)


@cache
def _turned_wings(step: int) -> tuple[Point, ...]:
    dx, dy = cos(step * tau / _HEADINGS), -sin(step * tau / _HEADINGS)
    return tuple((x * dx - y * dy, x * dy + y * dx) for x, y in _WINGS)
