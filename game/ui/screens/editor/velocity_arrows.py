"""How long a velocity's arrow is, and what velocity a dragged arrow means."""

from dataclasses import dataclass
from math import hypot, sqrt

from game.physics import Ball
from game.physics.world import Point


class Arrows:
    """An arrow runs from the ball's edge. That of a ball at rest is only a handle, above it."""

    def gap(self, radius: float) -> float:
        """From the ball's edge to the tip for no speed."""
        raise NotImplementedError

    def length(self, speed: float) -> float:
        raise NotImplementedError

    def speed(self, length: float) -> float:
        raise NotImplementedError

    def handle(self, tip: Point) -> Point:
        """Where an arrow with this tip can be taken hold of."""
        return tip

    def ends(self, ball: Ball) -> tuple[Point, Point]:
        speed = hypot(ball.vx, ball.vy)
        dx, dy = (ball.vx / speed, ball.vy / speed) if speed else (0.0, 1.0)
        end = ball.radius + self.gap(ball.radius) + self.length(speed)
        start = ball.radius if speed else end
        return (ball.x + dx * start, ball.y + dy * start), (ball.x + dx * end, ball.y + dy * end)

    def velocity(self, ball: Ball, tip: Point) -> Point:
        dx, dy = tip[0] - ball.x, tip[1] - ball.y
        length = hypot(dx, dy) - ball.radius - self.gap(ball.radius)
        if length <= 0:
            return 0.0, 0.0
        scale = self.speed(length) / hypot(dx, dy)
        return dx * scale, dy * scale


@dataclass(frozen=True)
class ArenaArrows(Arrows):
    """Length grows as the root of the speed on screen, so that any speed fits the box."""

    time_scale: float

    _PER_ROOT_SPEED = 3.0
    _HANDLE_REACH = 190.0

    def gap(self, radius: float) -> float:
        # A finger must be able to tell a small ball from its handle.
        return max(12.0, 26.0 - radius)

    def length(self, speed: float) -> float:
        return self._PER_ROOT_SPEED * sqrt(speed * self.time_scale)

    def speed(self, length: float) -> float:
        return (length / self._PER_ROOT_SPEED) ** 2 / self.time_scale

    def handle(self, tip: Point) -> Point:
        x, y = (max(-self._HANDLE_REACH, min(self._HANDLE_REACH, part)) for part in tip)
        return x, y


@dataclass(frozen=True)
class LinearArrows(Arrows):
    seconds: float
    """An arrow is as long as the way that its ball goes in this time."""
    least_gap: float = 0.0
    """Keeps the handle of a ball that is only a speck clear of it."""

    def gap(self, radius: float) -> float:
        return max(0.6 * radius, self.least_gap)

    def length(self, speed: float) -> float:
        return speed * self.seconds

    def speed(self, length: float) -> float:
        return length / self.seconds
