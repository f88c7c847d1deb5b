"""Every place where a ball can touch something: its gap, how fast that changes, and the bounce."""

from collections.abc import Iterable
from itertools import combinations
from math import inf, sqrt

from game.physics.laws import LAWS, colliding_masses, reflect
from game.physics.world import Changes, Motions, Point, Wall, World

SLACK = 1e-10
"""A gap of less than this many radii is a touch."""

NOISE = 1e-13
"""An approach slower than this share of the balls' speeds is rounding error."""
_NOISE_SQUARED = NOISE * NOISE

Normals = tuple[tuple[int, float, float], ...]
"""(ball, nx, ny) for each ball that a contact pushes on."""


def time_to_close(gap: float, rate: float, fall: float) -> float:
    """When gap + rate·t − fall·t²/2 reaches 0, by the form of the root that does not cancel."""
    if not fall:
        return -gap / rate if rate < 0.0 else inf
    discriminant = rate * rate + 2 * fall * max(gap, 0.0)
    if rate < 0.0:
        return 2 * gap / (sqrt(discriminant) - rate) if discriminant > 0 else inf
    return (rate + sqrt(discriminant)) / fall if fall > 0 and discriminant > 0 else inf


class WallContact:
    """One ball and one wall. The normal points from the wall to the ball."""

    __slots__ = (
        "_index",
        "_nx",
        "_ny",
        "_offset",
        "balls",
        "fall",
        "radius",
        "restitution",
        "slack",
    )

    def __init__(self, world: World, index: int, wall: Wall) -> None:
        ball = world.balls[index]
        (x1, y1), (x2, y2) = wall.start, wall.end
        length = sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1))
        nx, ny = (y1 - y2) / length, (x2 - x1) / length
        if (ball.x - x1) * nx + (ball.y - y1) * ny < 0:
            nx, ny = -nx, -ny
        self.balls: tuple[int, ...] = (index,)
        self.radius = ball.radius
        self.slack = SLACK * ball.radius
        self.restitution = float(world.wall_restitution)
        self._index, self._nx, self._ny = index, nx, ny
        self._offset = x1 * nx + y1 * ny + ball.radius
        self.fall = world.uniform_gravity * ny
        """The part of uniform gravity that closes the gap."""

    @property
    def side(self) -> tuple[int, float, float]:
        """The ball and the normal, which tell this contact from the others of its world."""
        return self._index, self._nx, self._ny

    def gap(self, state: Motions) -> float:
        x, y, _, _ = state[self._index]
        return x * self._nx + y * self._ny - self._offset

    def rate(self, state: Motions) -> float:
        """How fast the gap opens."""
        _, _, vx, vy = state[self._index]
        return vx * self._nx + vy * self._ny

    def approaching(self, state: Motions) -> bool:
        _, _, vx, vy = state[self._index]
        rate = vx * self._nx + vy * self._ny
        return rate < 0.0 and rate < -NOISE * (abs(vx) + abs(vy))

    def time_of_impact(self, state: Motions) -> float:
        """When the gap closes on a parabola, given that it is not closing at a touch right now."""
        x, y, vx, vy = state[self._index]
        rate, fall = vx * self._nx + vy * self._ny, self.fall
        if rate >= 0.0 and not fall:
            return inf
        gap = x * self._nx + y * self._ny - self._offset
        if rate < 0.0 and gap <= self.slack:
            rate = 0.0
        return time_to_close(gap, rate, fall)

    def times_of_touch_and_impact(self, state: Motions) -> tuple[float, float]:
        """When the gap is down to its slack, and when to zero. Both are 0 if it is due now."""
        x, y, vx, vy = state[self._index]
        rate = vx * self._nx + vy * self._ny
        if rate >= 0.0 and not self.fall:
            return inf, inf
        gap = x * self._nx + y * self._ny - self._offset
        if gap > self.slack and not self.fall:
            return (self.slack - gap) / rate, -gap / rate
        if gap <= self.slack and rate < 0.0:
            if self.approaching(state):
                return 0.0, 0.0
            rate = 0.0
        impact = time_to_close(gap, rate, self.fall)
        return min(impact, time_to_close(gap - self.slack, rate, self.fall)), impact

    def bounce(self, state: Motions) -> Changes:
        """The new motion of each ball that the impulse acts on."""
        x, y, vx, vy = state[self._index]
        vx, vy = reflect(vx, vy, self._nx, self._ny, self.restitution)
        return {self._index: (x, y, vx, vy)}

    def normals(self, state: Motions) -> Normals:
        return (self.side,)

    def curvature(self, state: Motions) -> float:
        """The gap's acceleration if no force acted."""
        return 0.0

    def point(self, state: Motions) -> Point:
        x, y, _, _ = state[self._index]
        return x - self.radius * self._nx, y - self.radius * self._ny


class PairContact:
    """Two balls, with the methods of `WallContact`. The normal points to the first ball."""

    __slots__ = (
        "_first_share",
        "_i",
        "_j",
        "_law",
        "_m1",
        "_m2",
        "_reach",
        "balls",
        "radius",
        "restitution",
        "slack",
    )

    def __init__(self, world: World, i: int, j: int) -> None:
        first, second = world.balls[i], world.balls[j]
        self.balls: tuple[int, ...] = (i, j)
        self.radius = first.radius if first.radius < second.radius else second.radius
        self._reach = first.radius + second.radius
        self.slack = SLACK * self.radius
        self.restitution = 0.0 if world.stick else float(world.restitution)
        self._i, self._j = i, j
        self._m1, self._m2 = colliding_masses(first.mass, second.mass)
        self._first_share = first.radius / self._reach
        self._law = LAWS[world.collisions]

    def relative(self, state: Motions) -> tuple[float, float, float, float]:
        """The position and velocity of the first ball as seen from the second."""
        p, q = state[self._i], state[self._j]
        return p[0] - q[0], p[1] - q[1], p[2] - q[2], p[3] - q[3]

    def gap(self, state: Motions) -> float:
        p, q = state[self._i], state[self._j]
        x, y = p[0] - q[0], p[1] - q[1]
        return sqrt(x * x + y * y) - self._reach

    def rate(self, state: Motions) -> float:
        x, y, vx, vy = self.relative(state)
        return (x * vx + y * vy) / sqrt(x * x + y * y)

    def approaching(self, state: Motions) -> bool:
        (x1, y1, vx1, vy1), (x2, y2, vx2, vy2) = state[self._i], state[self._j]
        dot = (x1 - x2) * (vx1 - vx2) + (y1 - y2) * (vy1 - vy2)
        if dot >= 0.0:
            return False
        return dot < -NOISE * self._reach * (abs(vx1) + abs(vy1) + abs(vx2) + abs(vy2))

    def parting(self, state: Motions) -> bool:
        x, y, vx, vy = self.relative(state)
        (_, _, vx1, vy1), (_, _, vx2, vy2) = state[self._i], state[self._j]
        return x * vx + y * vy > NOISE * self._reach * (abs(vx1) + abs(vy1) + abs(vx2) + abs(vy2))

    def time_of_impact(self, state: Motions) -> float:
        """Both balls fall alike, so one sees the other move in a straight line."""
        (x1, y1, vx1, vy1), (x2, y2, vx2, vy2) = state[self._i], state[self._j]
        x, y = x1 - x2, y1 - y2
        vx, vy = vx1 - vx2, vy1 - vy2
        dot = x * vx + y * vy
        if dot >= 0.0:
            return inf
        distance, reach = sqrt(x * x + y * y), self._reach
        # |d + v·t| = reach. With the cross product, the discriminant stays accurate from afar.
        cross = x * vy - y * vx
        discriminant = (vx * vx + vy * vy) * reach * reach - cross * cross
        if discriminant <= 0.0 or distance - reach <= self.slack:
            return inf
        return (distance - reach) * (distance + reach) / (sqrt(discriminant) - dot)

    def bounce(self, state: Motions) -> Changes:
        (x1, y1, vx1, vy1), (x2, y2, vx2, vy2) = state[self._i], state[self._j]
        (ux1, uy1), (ux2, uy2) = self._law(
            self._m1, self._m2, (vx1, vy1), (vx2, vy2), (x1 - x2, y1 - y2), self.restitution
        )
        # A ball that stops dead keeps a rounding error, with which it would hit its neighbours.
        if ux1 * ux1 + uy1 * uy1 < _NOISE_SQUARED * (vx1 * vx1 + vy1 * vy1):
            ux1 = uy1 = 0.0
        if ux2 * ux2 + uy2 * uy2 < _NOISE_SQUARED * (vx2 * vx2 + vy2 * vy2):
            ux2 = uy2 = 0.0
        return {self._i: (x1, y1, ux1, uy1), self._j: (x2, y2, ux2, uy2)}

    def normals(self, state: Motions) -> Normals:
        x, y, _, _ = self.relative(state)
        distance = sqrt(x * x + y * y)
        nx, ny = x / distance, y / distance
        return (self._i, nx, ny), (self._j, -nx, -ny)

    def curvature(self, state: Motions) -> float:
        x, y, vx, vy = self.relative(state)
        cross, squared = x * vy - y * vx, x * x + y * y
        return cross * cross / (squared * sqrt(squared))

    def point(self, state: Motions) -> Point:
        x, y, _, _ = self.relative(state)
        first = state[self._i]
        return first[0] - x * self._first_share, first[1] - y * self._first_share


Contact = WallContact | PairContact


def contacts_of(world: World, pairs: Iterable[tuple[int, int]] | None = None) -> list[Contact]:
    """In the order in which contacts of one instant are taken: walls, then `pairs` or all pairs."""
    indices, walls = range(len(world.balls)), world.all_walls
    if pairs is None:
        pairs = combinations(indices, 2)
    at_walls = [WallContact(world, i, wall) for i in indices for wall in walls]
    return [*at_walls, *(PairContact(world, i, j) for i, j in pairs)]
