"""Scenes without gravity in exact arithmetic, through the game's own collision laws."""

import tomllib
from bisect import bisect_right
from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from sympy import S, sqrt

from game.analysis.exact_numbers import Exact, is_unwieldy, read, sign, tidy
from game.analysis.report import Report
from game.analysis.run import Collision, LimitError, OnProgress
from game.physics import World
from game.physics.laws import LAWS, Law, reflect
from game.physics.world import State

MAX_COLLISIONS = 2000


class Body(NamedTuple):
    x: Exact
    y: Exact
    vx: Exact
    vy: Exact
    mass: Exact
    radius: Exact

    def after(self, dt: Exact) -> "Body":
        return self._replace(x=tidy(self.x + self.vx * dt), y=tidy(self.y + self.vy * dt))

    def moving(self, velocity: Sequence[Exact]) -> "Body":
        return self._replace(vx=tidy(velocity[0]), vy=tidy(velocity[1]))


class _WallContact:
    def __init__(self, index: int, ball: Body, start: list[Exact], end: list[Exact]) -> None:
        (x1, y1), (x2, y2) = start, end
        length = sqrt(tidy((x2 - x1) ** 2 + (y2 - y1) ** 2))
        side = sign((ball.x - x1) * (y1 - y2) + (ball.y - y1) * (x2 - x1))
        self.balls: tuple[int, ...] = (index,)
        self._nx, self._ny = tidy(side * (y1 - y2) / length), tidy(side * (x2 - x1) / length)
        self._offset = tidy(x1 * self._nx + y1 * self._ny + ball.radius)

    def wait(self, bodies: list[Body]) -> Exact | None:
        """How long until the contact is made, if it ever is."""
        ball = bodies[self.balls[0]]
        rate = ball.vx * self._nx + ball.vy * self._ny
        if sign(rate) >= 0:
            return None
        gap = ball.x * self._nx + ball.y * self._ny - self._offset
        return -gap / rate if sign(gap) > 0 else S.Zero

    def bounce(self, bodies: list[Body]) -> None:
        ball = bodies[self.balls[0]]
        bodies[self.balls[0]] = ball.moving(reflect(ball.vx, ball.vy, self._nx, self._ny))


class _PairContact:
    def __init__(self, i: int, j: int, law: Law) -> None:
        self.balls: tuple[int, ...] = (i, j)
        self._law = law

    def wait(self, bodies: list[Body]) -> Exact | None:
        p, q = (bodies[index] for index in self.balls)
        x, y, vx, vy = p.x - q.x, p.y - q.y, p.vx - q.vx, p.vy - q.vy
        dot, reach = x * vx + y * vy, p.radius + q.radius
        if sign(dot) >= 0:
            return None
        if sign(x * x + y * y - reach * reach) <= 0:
            return S.Zero
        # The earlier root of |d + v·t| = reach. Head on it needs no square root, which SymPy
        # might not see through.
        cross, speed_squared = x * vy - y * vx, vx * vx + vy * vy
        if not sign(cross) and not (sign(vx) and sign(vy)):
            return (-dot - reach * (sign(vx) * vx + sign(vy) * vy)) / speed_squared
        discriminant = speed_squared * reach * reach - cross * cross
        return (-dot - sqrt(tidy(discriminant))) / speed_squared if sign(discriminant) > 0 else None

    def bounce(self, bodies: list[Body]) -> None:
        i, j = self.balls
        p, q = bodies[i], bodies[j]
        v1, v2 = self._law(p.mass, q.mass, (p.vx, p.vy), (q.vx, q.vy), (p.x - q.x, p.y - q.y))
        bodies[i], bodies[j] = p.moving(v1), q.moving(v2)


_Contact = _WallContact | _PairContact


class ExactRun:
    """Stands in for `Run`. `content` is the valid scene file that gave `world`, read again here
    because `world` holds its numbers rounded."""

    def __init__(
        self, world: World, content: bytes, until: str, on_progress: OnProgress | None = None
    ) -> None:
        if world.mutual_gravity or world.uniform_gravity:
            raise ValueError("exact arithmetic is for scenes without gravity, and this one has it")
        self._start, self._contacts = _read_scene(content, LAWS[world.collisions])
        self._until, self._on_progress = read(until), on_progress
        self._t, self._bodies = S.Zero, list(self._start)
        self._events: list[tuple[Exact, tuple[int, ...]]] = []
        self._solved = False
        self.world, self.until = world, float(self._until)
        self.collisions: list[Collision] = []
        self.corners = [(0.0, world.start)]

    def state_at(self, t: float) -> State:
        """The exact path, rounded to floats at the last collision before `t`."""
        self._solve()
        since, state = self.corners[bisect_right(self.corners, t, key=lambda c: c[0]) - 1]
        return tuple((x + vx * (t - since), y + vy * (t - since), vx, vy) for x, y, vx, vy in state)

    def report(self, title: str) -> Report:
        self._solve()
        return Report(
            title=title,
            t=str(self._until),
            balls=[[str(number) for number in body[:4]] for body in self._bodies],
            collisions=[(str(t), balls) for t, balls in self._events],
            start_energy=str(_energy(self._start)),
            end_energy=str(_energy(self._bodies)),
        )

    def _solve(self) -> None:
        while not self._solved:
            wait, contact = self._next_contact()
            self._pass(tidy(wait))
            if contact:
                self._collide(contact)
            self._solved = contact is None

    def _next_contact(self) -> tuple[Exact, _Contact | None]:
        """The soonest contact and the wait for it, or else the time left. Of those at one instant,
        it is the first in the engine's order."""
        soonest, first = self._until - self._t, None
        for contact in self._contacts:
            wait = contact.wait(self._bodies)
            if wait is not None and sign(wait - soonest) < (0 if first else 1):
                soonest, first = wait, contact
        return soonest, first

    def _pass(self, wait: Exact) -> None:
        self._t = tidy(self._t + wait)
        self._check_size([self._t])
        self._bodies = [body.after(wait) for body in self._bodies]
        self._check_size([number for body in self._bodies for number in (body.x, body.y)])

    def _collide(self, contact: _Contact) -> None:
        t = float(self._t)
        if len(self._events) == MAX_COLLISIONS:
            raise LimitError(
                f"the run passes the limit of {MAX_COLLISIONS:,} exact collisions "
                f"at t = {t:.6g}; stop sooner"
            )
        self.corners.append((t, _rounded(self._bodies)))
        contact.bounce(self._bodies)
        self._check_size([number for body in self._bodies for number in (body.vx, body.vy)])
        self.corners.append((t, _rounded(self._bodies)))
        self._events.append((self._t, contact.balls))
        self.collisions.append(Collision(t, contact.balls))
        if self._on_progress and self.until:
            self._on_progress(t / self.until, len(self.collisions))

    def _check_size(self, numbers: list[Exact]) -> None:
        if any(map(is_unwieldy, numbers)):
            raise LimitError(
                f"the exact numbers grow too long at t = {float(self._t):.6g}; "
                "stop sooner, or leave out --exact"
            )


def _read_scene(content: bytes, law: Law) -> tuple[list[Body], list[_Contact]]:
    """The balls, and their contacts in the engine's order."""
    table = tomllib.loads(content.decode("utf-8-sig"), parse_float=Decimal)
    bodies = [Body(*(read(ball.get(key, 0)) for key in Body._fields)) for ball in table["ball"]]
    lines = []
    if "box" in table:
        x, y = (read(side) / 2 for side in table["box"])
        lines = [([-x, -y], [-x, y]), ([x, -y], [x, y]), ([-x, -y], [x, -y]), ([-x, y], [x, y])]
    for wall in table.get("wall", []):
        lines.append((list(map(read, wall["from"])), list(map(read, wall["to"]))))
    walls = [_WallContact(i, body, *line) for i, body in enumerate(bodies) for line in lines]
    pairs = [_PairContact(i, j, law) for i, j in combinations(range(len(bodies)), 2)]
    return bodies, [*walls, *pairs]


def _energy(bodies: list[Body]) -> Exact:
    return tidy(sum(body.mass * (body.vx**2 + body.vy**2) / 2 for body in bodies))


def _rounded(bodies: list[Body]) -> State:
    return tuple((float(b.x), float(b.y), float(b.vx), float(b.vy)) for b in bodies)
