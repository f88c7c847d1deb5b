"""What is simulated: balls, walls, gravity and a collision law, as immutable values."""

from dataclasses import dataclass, replace
from typing import Self

from game.physics.angles import direction
from game.physics.problem import Problem

Point = tuple[float, float]

Motion = tuple[float, float, float, float]
"""One ball's x, y, vx and vy."""

State = tuple[Motion, ...]
"""Every ball's motion. Plain tuples, since one is made at every step."""

Changes = dict[int, Motion]
"""The motions of the balls that an impulse acts on, by index."""

Motions = State | Changes
"""The motions of at least the balls in question, by index."""


class WorldError(Problem):
    """A world that cannot be simulated. The message names the ball or wall at fault."""


@dataclass(frozen=True, kw_only=True)
class Ball:
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    mass: float
    """0 makes a probe, which is pulled and pushed but moves no ball that has a mass."""
    radius: float
    name: str = ""

    def aimed(self, speed: float, angle: float) -> Self:
        """The same ball with another velocity. The angle is in degrees, anticlockwise from +x."""
        x, y = direction(angle)
        return replace(self, vx=speed * x + 0.0, vy=speed * y + 0.0)


@dataclass(frozen=True)
class Wall:
    """The endless line through two points. Each ball stays on the side where it starts."""

    start: Point
    end: Point


@dataclass(frozen=True, kw_only=True)
class World:
    balls: tuple[Ball, ...]
    walls: tuple[Wall, ...] = ()
    box: Point | None = None
    """Width and height of four more walls about the origin."""
    mutual_gravity: float = 0.0
    uniform_gravity: float = 0.0
    collisions: str = "normal"
    restitution: float = 1.0
    """Between balls: 1 is elastic, and 0 leaves no speed along the normal."""
    wall_restitution: float = 1.0
    stick: bool = False
    """Whether balls that meet become one rigid body, whatever `restitution` is."""

    @property
    def is_elastic(self) -> bool:
        return self.restitution == self.wall_restitution == 1 and not self.stick

    @property
    def start(self) -> State:
        return tuple((float(b.x), float(b.y), float(b.vx), float(b.vy)) for b in self.balls)

    @property
    def all_walls(self) -> tuple[Wall, ...]:
        """The box (left, right, bottom, top) and then the other walls: the order of contacts."""
        if self.box is None:
            return self.walls
        x, y = self.box[0] / 2, self.box[1] / 2
        return (
            Wall((-x, -y), (-x, y)),
            Wall((x, -y), (x, y)),
            Wall((-x, -y), (x, -y)),
            Wall((-x, y), (x, y)),
            *self.walls,
        )
