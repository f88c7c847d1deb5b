"""From where a run is watched: the room or the centre of mass, and in 3-D from which side."""

from dataclasses import dataclass
from math import cos, sin

from game.lab.space import Space, Vector, dot, plus
from game.physics import World
from game.physics.world import Point, State


@dataclass(frozen=True)
class Viewpoint:
    """Turns the engine's states into those of the picture's plane. z points up in 3-D."""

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
