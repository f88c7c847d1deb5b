"""Balls and contacts in exact numbers, under the game's own collision laws."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.exact.surds import ONE, ZERO, Exact, Roots, sign, sign_with_root
from game.physics.laws import Law, colliding_masses, reflect

Line = tuple[Sequence[Exact], Sequence[Exact]]


class Body(NamedTuple):
    x: Exact
    y: Exact
    vx: Exact
    vy: Exact
    mass: Exact
    radius: Exact

    def after(self, dt: Exact, gravity: Exact) -> "Body":
        fall = gravity * dt
        x, y = self.x + self.vx * dt, self.y + (self.vy - fall / 2) * dt
        return self._replace(x=x, y=y, vy=self.vy - fall)

    def moving(self, velocity: Sequence[Exact]) -> "Body":
        return self._replace(vx=velocity[0], vy=velocity[1])


class Wait(NamedTuple):
    """The time base − √square. Each root makes all later sums slower, so only the root of the
    wait that comes first is ever taken."""

    base: Exact
    square: Exact = ZERO

    def compare(self, other: "Wait") -> int:
        """The sign of self − other, which is (d + √other.square) − √self.square."""
        d = self.base - other.base
        side = sign_with_root(d, ONE, other.square)
        if side < 0 or not self.square:
            return side
        return sign_with_root(d * d + other.square - self.square, 2 * d, other.square)


class WallContact:
    def __init__(
        self, index: int, ball: Body, line: Line, roots: Roots, restitution: Exact
    ) -> None:
        (x1, y1), (x2, y2) = line
        nx, ny = y1 - y2, x2 - x1
        scale = sign((ball.x - x1) * nx + (ball.y - y1) * ny) / roots.sqrt(nx * nx + ny * ny)
        self.balls: tuple[int, ...] = (index,)
        self.restitution = restitution
        self._nx, self._ny = nx * scale, ny * scale
        self._offset = x1 * self._nx + y1 * self._ny + ball.radius

    def wait(self, bodies: list[Body]) -> Wait | None:
        """How long until the contact is made, if it ever is."""
        ball = bodies[self.balls[0]]
        rate = ball.vx * self._nx + ball.vy * self._ny
        if sign(rate) >= 0:
            return None
        gap = ball.x * self._nx + ball.y * self._ny - self._offset
        return Wait(-gap / rate if sign(gap) > 0 else ZERO)

    def bounce(self, bodies: list[Body]) -> None:
        ball = bodies[self.balls[0]]
        velocity = reflect(ball.vx, ball.vy, self._nx, self._ny, self.restitution)
        bodies[self.balls[0]] = ball.moving(velocity)

    def gap_and_normal(self, bodies: list[Body], roots: Roots) -> tuple[Exact, Sequence[Exact]]:
        ball = bodies[self.balls[0]]
        return ball.x * self._nx + ball.y * self._ny - self._offset, (self._nx, self._ny)


class PairContact:
    def __init__(self, i: int, j: int, law: Law, restitution: Exact) -> None:
        self.balls: tuple[int, ...] = (i, j)
        self._law, self.restitution = law, restitution

    def wait(self, bodies: list[Body]) -> Wait | None:
        p, q = (bodies[index] for index in self.balls)
        x, y, vx, vy = p.x - q.x, p.y - q.y, p.vx - q.vx, p.vy - q.vy
        dot, reach = x * vx + y * vy, p.radius + q.radius
        if sign(dot) >= 0:
            return None
        if sign(x * x + y * y - reach * reach) <= 0:
            return Wait(ZERO)
        # The earlier root of |d + v·t| = reach.
        cross, speed_squared = x * vy - y * vx, vx * vx + vy * vy
        discriminant = speed_squared * reach * reach - cross * cross
        if sign(discriminant) <= 0:
            return None
        inverse = ONE / speed_squared
        return Wait(-dot * inverse, discriminant * inverse * inverse)

    def bounce(self, bodies: list[Body]) -> None:
        i, j = self.balls
        p, q = bodies[i], bodies[j]
        d = p.x - q.x, p.y - q.y
        v1, v2 = self._law(
            *colliding_masses(p.mass, q.mass), (p.vx, p.vy), (q.vx, q.vy), d, self.restitution
        )
        bodies[i], bodies[j] = p.moving(v1), q.moving(v2)

    def gap_and_normal(self, bodies: list[Body], roots: Roots) -> tuple[Exact, Sequence[Exact]]:
        p, q = (bodies[index] for index in self.balls)
        x, y = p.x - q.x, p.y - q.y
        distance = roots.sqrt(x * x + y * y)
        return distance - p.radius - q.radius, (x / distance, y / distance)


Contact = WallContact | PairContact


def box_lines(width: Exact, height: Exact) -> list[Line]:
    x, y = width / 2, height / 2
    return [([-x, -y], [-x, y]), ([x, -y], [x, y]), ([-x, -y], [x, -y]), ([-x, y], [x, y])]


def contacts_in_order(
    bodies: list[Body],
    lines: list[Line],
    law: Law,
    roots: Roots,
    restitution: Exact = ONE,
    wall_restitution: Exact = ONE,
) -> Iterator[Contact]:
    """As in the engine: each ball's walls, and then the pairs."""
    for index, body in enumerate(bodies):
        for line in lines:
            yield WallContact(index, body, line, roots, wall_restitution)
    for i, j in combinations(range(len(bodies)), 2):
        yield PairContact(i, j, law, restitution)


def next_contact(
    contacts: list[Contact], bodies: list[Body], time_left: Exact
) -> tuple[Wait, Contact | None]:
    """The first of the soonest contacts and the wait for it, or else the time that is left."""
    soonest, first = Wait(time_left), None
    for contact in contacts:
        if wait := contact.wait(bodies):
            order = wait.compare(soonest)
            if order < 0 or (order == 0 and first is None):
                soonest, first = wait, contact
    return soonest, first
