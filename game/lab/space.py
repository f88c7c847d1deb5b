"""Where the engine's plane lies in the space that an experiment is about."""

from dataclasses import dataclass

Vector = tuple[float, ...]
Motion = tuple[float, float, float, float]
"""One ball's (x, y, vx, vy) in the engine."""


class Space:
    """Two dimensions: the engine's plane itself."""

    axes = "xy"

    def place(self, t: float, ball: Motion) -> Vector:
        return ball[:2]

    def velocity(self, ball: Motion) -> Vector:
        return ball[2:]


PLANE = Space()


@dataclass(frozen=True)
class MovingPlane(Space):
    """Three dimensions: the plane is spanned by `u` and `v`, and its origin drifts."""

    origin: Vector
    drift: Vector
    u: Vector
    v: Vector
    axes = "xyz"

    def place(self, t: float, ball: Motion) -> Vector:
        x, y, _, _ = ball
        parts = zip(self.origin, self.drift, self.u, self.v, strict=True)
        return tuple(origin + drift * t + u * x + v * y for origin, drift, u, v in parts)

    def velocity(self, ball: Motion) -> Vector:
        _, _, vx, vy = ball
        parts = zip(self.drift, self.u, self.v, strict=True)
        return tuple(drift + u * vx + v * vy for drift, u, v in parts)


def dot(a: Vector, b: Vector) -> float:
    return sum(p * q for p, q in zip(a, b, strict=True))


def plus(a: Vector, b: Vector, times: float = 1.0) -> Vector:
    """a + times·b"""
    return tuple(p + times * q for p, q in zip(a, b, strict=True))
