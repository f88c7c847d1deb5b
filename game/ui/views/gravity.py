"""How mass and its pull look: wells in the grid, haloes, and tethers between the balls."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt

from game.physics import World
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Bend, Pen

_HEAVY = 1.8
"""A ball looks heavy from this many times the lightest one's mass."""
_HALF_PULL = 0.4
"""The distance at which the strongest tether is half lit, as a share of the view's size."""
_FAINTEST_TETHER = 0.1
_SHADES = 100


class Gravity:
    """Lengths are points, and `size` is the view's shorter side."""

    def __init__(self, world: World) -> None:
        masses = [ball.mass for ball in world.balls]
        least, most = min(masses), max(masses)
        self.attracts = bool(world.mutual_gravity)
        self.heavy = [mass >= _HEAVY * least and _HEAVY * mass > most for mass in masses]
        total = sum(masses)
        shares = [mass / total for mass in masses] if self.attracts else []
        pairs = [(a, b, sqrt(p * q)) for (a, p), (b, q) in combinations(enumerate(shares), 2)]
        strongest = max((pull for _, _, pull in pairs), default=0) or 1
        self._pairs = [(a, b, pull / strongest) for a, b, pull in pairs]
        self._wells = [(0.06 + 0.17 * sqrt(share), 0.4 + 0.55 * sqrt(share)) for share in shares]
        self._colours = [*map(theme.ball_colour, range(len(masses)))]

    def wells(self, places: Sequence[Point], size: float) -> list[Bend]:
        return [
            (x, y, size * reach, depth)
            for (x, y), (reach, depth) in zip(places, self._wells, strict=False)
        ]

    def draw_haloes(self, pen: Pen, places: Sequence[Point], radii: Sequence[float]) -> None:
        for index, colour in enumerate(self._colours):
            reach, alpha = (4.4, 1.0) if self.heavy[index] else (3.6, 0.85)
            pen.glow((places[index],), reach * radii[index], colour, alpha)

    def draw_tethers(
        self, pen: Pen, places: Sequence[Point], radii: Sequence[float], size: float
    ) -> None:
        """Each is two wisps, in the balls' colours, that meet halfway along a thread of light."""
        half_lit = (_HALF_PULL * size) ** 2
        for a, b, weight in self._pairs:
            (xa, ya), (xb, yb) = ends = places[a], places[b]
            dx, dy = xb - xa, yb - ya
            pull = weight / (weight + (dx * dx + dy * dy) / half_lit + 1e-9)
            if pull < _FAINTEST_TETHER:
                continue
            width, alpha = 0.3 + 0.9 * pull, 0.4 * pull
            from_a, from_b = (xa + 0.7 * dx, ya + 0.7 * dy), (xb - 0.7 * dx, yb - 0.7 * dy)
            pen.ribbon((from_a, ends[0]), self._colours[a], radii[a] * width, alpha)
            pen.ribbon((from_b, ends[1]), self._colours[b], radii[b] * width, alpha)
            pen.line(ends, pen.mix(theme.RAISED, theme.WHITE, int(0.9 * _SHADES * pull) / _SHADES))
