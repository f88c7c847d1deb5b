"""What stands in front of a sky's nebula: far stars, and one landmark.

All of it is dark or hair thin, so that text stays readable and nothing looks like a ball.
"""

from cmath import phase, rect
from collections.abc import Iterable
from math import pi, sqrt, tau
from random import Random
from typing import NamedTuple

from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen

_SQUARE_POINTS_TO_A_STAR = 2200
_MOST_STARS = 500
_ARC_STEPS = 48

# Places are complex numbers, which turn by multiplying. A landmark's `x` and `y` are shares of the
# page's width and height, and its `radius` a share of their geometric mean.


def draw_stars(pen: Pen, rng: Random, w: float, h: float) -> None:
    for _ in range(min(_MOST_STARS, int(w * h / _SQUARE_POINTS_TO_A_STAR))):
        x, y, brightness = rng.random() * w, rng.random() * h, rng.random() ** 3
        side = 0.8 + 0.8 * brightness
        if brightness > 0.75:
            pen.glow([(x + side / 2, y + side / 2)], 6, theme.ACCENT, 0.5)
        pen.fill((x, y, side, side), theme.WHITE, 0.16 + 0.42 * brightness)


class Planet(NamedTuple):
    """Its night side, with dawn along the edge that faces the middle of the page.

    `x` and `y` place the nearest point of that edge, which is then in view on any shape of page.
    """

    x: float
    y: float
    radius: float
    ringed: bool = False

    def draw(self, pen: Pen, rng: Random, w: float, h: float) -> None:
        edge, radius = complex(self.x * w, self.y * h), self.radius * sqrt(w * h)
        dawn = phase(complex(w / 2, h / 2) - edge)
        centre = edge - rect(radius, dawn)
        self._draw_rings(pen, centre, radius, pi)
        for step in range(1, 13):
            pen.circle(_point(centre), radius + 0.28 * step**2, theme.GRID, alpha=0.03)
        pen.circle(_point(centre), radius, theme.NIGHT)
        for step in range(1, 21):
            crescent = _crescent(centre, radius, dawn, 0.4 * radius * (step / 20) ** 2.5)
            pen.polygon(crescent, theme.GRID, 0.024)
        for side in -1, 1:
            turns = [
                dawn + side * pi / 2 * (1 - step / _ARC_STEPS) for step in range(_ARC_STEPS + 1)
            ]
            pen.ribbon(_points(centre + rect(radius, turn) for turn in turns), theme.ACCENT, 2, 0.7)
        self._draw_rings(pen, centre, radius, 0)

    def _draw_rings(self, pen: Pen, centre: complex, radius: float, start: float) -> None:
        """The half that begins at the angle `start`."""
        if not self.ringed:
            return
        circle = [rect(radius, start + pi * step / _ARC_STEPS) for step in range(_ARC_STEPS + 1)]
        for index in (0, 1, 2, 3, 5, 6, 7, 8, 9, 12, 13):
            tilt = rect(1.35 + 0.05 * index, -0.35)
            ring = [centre + complex(p.real, 0.24 * p.imag) * tilt for p in circle]
            pen.line(_points(ring), theme.GRID, 1.2, 0.25 + 0.1 * (index % 3))


class Galaxy(NamedTuple):
    x: float
    y: float
    radius: float

    def draw(self, pen: Pen, rng: Random, w: float, h: float) -> None:
        centre, radius = complex(self.x * w, self.y * h), self.radius * sqrt(w * h)
        places = []
        for index in range(900):
            out = rng.random() ** 1.4
            flat = rect(radius * out, pi * index + 1.25 * tau * sqrt(out) + rng.gauss(0, 0.22))
            places.append(centre + complex(flat.real, 0.5 * flat.imag) * rect(1, -0.5))
        pen.glow(_points(places[:70]), 0.18 * radius, theme.GRID, 0.2)
        with pen.faded(0.7):
            pen.dots(_points(places), 0.75, theme.ACCENT)


class Meteors(NamedTuple):
    """A shower that spreads from one point."""

    x: float
    y: float

    def draw(self, pen: Pen, rng: Random, w: float, h: float) -> None:
        radiant = complex(self.x * w, self.y * h)
        for _ in range(26):
            head = complex(rng.random() * w, rng.random() * h)
            tail = head + (radiant - head) * rng.uniform(0.08, 0.25)
            pen.ribbon(_points([tail, head]), theme.ACCENT, 1.6, rng.uniform(0.12, 0.4))


class Tunnel(NamedTuple):
    """Hexagons that twist away without end."""

    def draw(self, pen: Pen, rng: Random, w: float, h: float) -> None:
        centre, radius, turn = complex(w / 2, h / 2), 0.62 * min(w, h), 0.0
        while radius < w + h:
            corners = [centre + rect(radius, turn + tau * corner / 6) for corner in range(8)]
            pen.line(_points(corners), theme.GRID, 1.2, 0.5)
            radius, turn = radius * 1.11, turn + 0.07


class Corona(NamedTuple):
    """Rays and rings from behind the arena, as round an eclipse."""

    rays: int

    def draw(self, pen: Pen, rng: Random, w: float, h: float) -> None:
        centre, near, far = complex(w / 2, h / 2), 0.5 * min(w, h), w + h
        for index in range(self.rays):
            turn, half = tau * (index + 0.5) / self.rays, 0.2 * tau / self.rays
            wedge = centre, centre + rect(far, turn - half), centre + rect(far, turn + half)
            pen.polygon(_points(wedge), theme.GRID, 0.09)
        for _ in range(4 * self.rays):
            ray = rect(1, tau * rng.random())
            ends = centre + ray * near * rng.uniform(1.5, 3), centre + ray * near
            pen.ribbon(_points(ends), theme.ACCENT, 1.6, rng.uniform(0.1, 0.35))
        for step in range(6):
            pen.circle(_point(centre), near * 1.45 * 1.04 ** (step * step), theme.GRID, 1.2, 0.4)


Landmark = Planet | Galaxy | Meteors | Tunnel | Corona


def _crescent(centre: complex, radius: float, facing: float, width: float) -> list[Point]:
    edge = [rect(radius, pi * (step / _ARC_STEPS - 0.5)) for step in range(_ARC_STEPS + 1)]
    inner = [complex(p.real * (1 - width / radius), p.imag) for p in reversed(edge)]
    return _points(centre + p * rect(1, facing) for p in edge + inner)


def _point(place: complex) -> Point:
    return place.real, place.imag


def _points(places: Iterable[complex]) -> list[Point]:
    return [*map(_point, places)]
