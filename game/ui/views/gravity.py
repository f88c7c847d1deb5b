"""How mass and its pull look: wells in the grid, haloes, and tethers between the balls."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot, sqrt

from game.physics import World
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Bend, Pen

_HEAVY = 1.8
"""A ball looks heavy from this many times the lightest one's mass."""
_HALF_PULL = 0.4
"""The distance at which the strongest tether is half lit, as a share of the view's size."""
_FAINTEST_TETHER = 0.1


class Gravity:
    """Lengths are points, and `size` is the view's shorter side."""

    def __init__(self, world: World) -> None:
        masses = [ball.mass for ball in world.balls]
        least, most = min(masses), max(masses)
        self.attracts = bool(world.mutual_gravity)
        self.heavy = [mass >= _HEAVY * least and _HEAVY * mass > most for mass in masses]
        total = sum(masses)
        self._shares = [mass / total for mass in masses] if self.attracts else []
        pairs = [(a, b, sqrt(p * q)) for (a, p), (b, q) in combinations(enumerate(self._shares), 2)]
        strongest = max((pull for _, _, pull in pairs), default=0) or 1
        self._pairs = [(a, b, pull / strongest) for a, b, pull in pairs]

    def wells(self, places: Sequence[Point], size: float) -> list[Bend]:
        return [
            (x, y, size * (0.06 + 0.17 * sqrt(share)), 0.4 + 0.55 * sqrt(share))
            for (x, y), share in zip(places, self._shares, strict=False)
        ]

    def draw_haloes(self, pen: Pen, places: Sequence[Point], radii: Sequence[float]) -> None:
        for index, (place, radius) in enumerate(zip(places, radii, strict=True)):
            reach, alpha = (4.4, 1.0) if self.heavy[index] else (3.6, 0.85)
            pen.glow([place], reach * radius, theme.ball_colour(index), alpha)

    def draw_tethers(
        self, pen: Pen, places: Sequence[Point], radii: Sequence[float], size: float
    ) -> None:
        """Each is two wisps, in the balls' colours, that meet halfway along a thread of light."""
        for a, b, weight in self._pairs:
            (xa, ya), (xb, yb) = places[a], places[b]
            pull = weight / (weight + (hypot(xb - xa, yb - ya) / (_HALF_PULL * size)) ** 2 + 1e-9)
            if pull < _FAINTEST_TETHER:
                continue
            for near, far in (a, b), (b, a):
                (x, y), (far_x, far_y) = places[near], places[far]
                tip = x + (far_x - x) * 0.7, y + (far_y - y) * 0.7
                width = radii[near] * (0.3 + 0.9 * pull)
                pen.ribbon([tip, (x, y)], theme.ball_colour(near), width, 0.4 * pull)
            pen.line([places[a], places[b]], pen.mix(theme.RAISED, theme.WHITE, 0.9 * pull))
