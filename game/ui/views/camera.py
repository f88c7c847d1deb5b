"""From the world, where y points up, to a box on the page, where it points down."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.physics.world import Point, State, World


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def span(self) -> tuple[float, float]:
        return self.left, self.right

    @classmethod
    def about_origin(cls, width: float, height: float) -> "Bounds":
        return cls(-width / 2, -height / 2, width / 2, height / 2)


def bounds_around(world: World, states: Iterable[State], points: Iterable[Point] = ()) -> Bounds:
    """Bounds, with a margin, that hold the balls in each of `states`, and `points` too."""
    discs = [(x, y, 0.0) for x, y in points] + [
        (x, y, ball.radius)
        for state in states
        for ball, (x, y, _, _) in zip(world.balls, state, strict=True)
    ]
    left, right = min(x - r for x, _, r in discs), max(x + r for x, _, r in discs)
    bottom, top = min(y - r for _, y, r in discs), max(y + r for _, y, r in discs)
    # The last term keeps the bounds open when a ball is too small for its coordinates' precision.
    margin = 0.07 * max(right - left, top - bottom) + 1e-9 * max(
        map(abs, (left, right, bottom, top))
    )
    return Bounds(left - margin, bottom - margin, right + margin, top + margin)


class Camera(NamedTuple):
    scale: float
    origin_x: float
    origin_y: float

    @classmethod
    @lru_cache(maxsize=4)
    def showing(cls, bounds: Bounds, x: float, y: float, w: float, h: float) -> "Camera":
        scale = min(w / (bounds.right - bounds.left), h / (bounds.top - bounds.bottom))
        middle_x, middle_y = (bounds.left + bounds.right) / 2, (bounds.bottom + bounds.top) / 2
        return cls(scale, x + w / 2 - middle_x * scale, y + h / 2 + middle_y * scale)

    def place(self, x: float, y: float) -> Point:
        scale, origin_x, origin_y = self
        return origin_x + x * scale, origin_y - y * scale

    def world_at(self, x: float, y: float) -> Point:
        return (x - self.origin_x) / self.scale, (self.origin_y - y) / self.scale
