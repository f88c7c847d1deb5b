"""Vectors, where the engine's plane lies in an experiment's space, and from where that is seen."""

from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, sin

from game.physics import World
from game.physics.angles import direction
from game.physics.world import Motion, Point, State

Vector = tuple[float, ...]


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


def to_polar(x: float, y: float) -> tuple[float, float | None]:
    """A vector's size, and its angle in degrees anticlockwise from +x. A zero has no angle."""
    return hypot(x, y), degrees(atan2(y + 0.0, x)) if x or y else None


def from_polar(size: float, angle: float) -> Point:
    x, y = direction(angle)
    return size * x + 0.0, size * y + 0.0


@dataclass(frozen=True)
class Viewpoint:
    """From where a run is watched: the room or the centre of mass, and in 3-D from which side.

    It turns the engine's states into those of the picture's plane. z points up in 3-D.
    """

    world: World
    space: Space
    from_centre: bool = False
    yaw: float = -0.5
    pitch: float = 0.4

    @property
    def is_3d(self) -> bool:
        return len(self.space.axes) == 3

    def flatten(self, vector: Vector) -> Point:
        """An orthographic projection, so that lengths and arrows keep their proportions."""
        if not self.is_3d:
            return vector[0], vector[1]
        x, y, z = vector
        away = x * sin(self.yaw) + y * cos(self.yaw)
        return x * cos(self.yaw) - y * sin(self.yaw), z * cos(self.pitch) + away * sin(self.pitch)

    def depth(self, place: Vector) -> float:
        x, y, z = place
        return (x * sin(self.yaw) + y * cos(self.yaw)) * cos(self.pitch) - z * sin(self.pitch)

    def centre(self, vectors: list[Vector]) -> Vector:
        """The mean of the balls' places or velocities, by mass."""
        masses = tuple(ball.mass for ball in self.world.balls)
        return tuple(dot(masses, axis) / sum(masses) for axis in zip(*vectors, strict=True))

    def places(self, t: float, state: State) -> list[Vector]:
        return self._relative([self.space.place(t, ball) for ball in state])

    def state(self, t: float, state: State) -> State:
        if not (self.is_3d or self.from_centre):
            return state
        velocities = self._relative([self.space.velocity(ball) for ball in state])
        pairs = zip(self.places(t, state), velocities, strict=True)
        return tuple((*self.flatten(place), *self.flatten(v)) for place, v in pairs)

    def origin(self, t: float, state: State) -> Vector:
        """Where the room's origin is seen."""
        zero = (0.0,) * len(self.space.axes)
        if not self.from_centre:
            return zero
        return plus(zero, self.centre([self.space.place(t, ball) for ball in state]), -1)

    def _relative(self, vectors: list[Vector]) -> list[Vector]:
        if not self.from_centre:
            return vectors
        centre = self.centre(vectors)
        return [plus(vector, centre, -1) for vector in vectors]
