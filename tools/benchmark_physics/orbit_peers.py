"""Two attracting balls in a box, by other methods."""

from collections.abc import Sequence
from functools import partial
from math import dist, inf, sqrt
from typing import Any

import pymunk
from scipy.integrate import solve_ivp

from game.physics import World
from game.physics.laws import componentwise
from game.physics.world import Point


class TwoBodies:
    """Two balls in a box for the peers, as x1, y1, x2, y2 and then the velocities."""

    def __init__(self, world: World) -> None:
        first, second = world.balls
        assert world.box and world.box[0] == world.box[1] and first.radius == second.radius
        self.start = [
            first.x,
            first.y,
            second.x,
            second.y,
            first.vx,
            first.vy,
            second.vx,
            second.vy,
        ]
        self.m1, self.m2, self.g = first.mass, second.mass, world.mutual_gravity
        self.radius, self.room = first.radius, world.box[0] / 2 - first.radius

    def slope(self, _t: float, s: Sequence[float]) -> list[float]:
        x, y = s[2] - s[0], s[3] - s[1]
        square = x * x + y * y
        pull = self.g / (square * sqrt(square))
        x, y = pull * x, pull * y
        return [s[4], s[5], s[6], s[7], self.m2 * x, self.m2 * y, -self.m1 * x, -self.m1 * y]

    def gap(self, contact: int, _t: float, s: Sequence[float]) -> float:
        """Contacts 0 to 3 are the walls that bound those coordinates; 4 is the pair."""
        if contact < 4:
            return self.room - abs(s[contact])
        return dist(s[:2], s[2:4]) - 2 * self.radius

    def bounce(self, contact: int, s: list[float]) -> None:
        """Only if the contact is still closing."""
        if contact < 4:
            if s[contact] * s[contact + 4] > 0:
                s[contact + 4] *= -1
        elif (s[0] - s[2]) * (s[4] - s[6]) + (s[1] - s[3]) * (s[5] - s[7]) < 0:
            s[4:6], s[6:8] = componentwise(self.m1, self.m2, s[4:6], s[6:8], (0.0, 0.0))


def dop853(bodies: TwoBodies, until: float, tolerance: float) -> list[Point]:
    gaps: list[Any] = [partial(bodies.gap, contact) for contact in range(5)]
    for gap in gaps:
        gap.terminal, gap.direction = True, -1
    t, s = 0.0, list(bodies.start)
    while t < until:
        solution = solve_ivp(
            lambda t, s: bodies.slope(t, s.tolist()),  # plain floats are the quicker for eight
            (t, until),
            s,
            method="DOP853",
            events=gaps,
            rtol=tolerance,
            atol=tolerance,
        )
        t, s = solution.t[-1], solution.y[:, -1].tolist()
        for contact, times in enumerate(solution.t_events):
            if len(times):
                bodies.bounce(contact, s)
    return [(s[0], s[1]), (s[2], s[3])]


def fixed_rk4(bodies: TwoBodies, until: float, h: float) -> list[Point]:
    """The usual game loop: step, and then bounce whatever overlaps."""
    s = list(bodies.start)
    for _ in range(round(until / h)):
        slopes = [bodies.slope(0, s)]
        for dt in h / 2, h / 2, h:
            slopes.append(bodies.slope(0, [v + dt * k for v, k in zip(s, slopes[-1], strict=True)]))
        s = [v + h / 6 * (a + 2 * (b + c) + d) for v, a, b, c, d in zip(s, *slopes, strict=True)]
        for contact in range(5):
            if bodies.gap(contact, 0, s) < 0:
                bodies.bounce(contact, s)
    return [(s[0], s[1]), (s[2], s[3])]


def chipmunk(bodies: TwoBodies, until: float, h: float) -> list[Point]:
    """pymunk moves the balls and finds contacts; gravity and the game's law are handed to it."""
    space, side = pymunk.Space(), bodies.room + bodies.radius
    corners = [(-side, -side), (side, -side), (side, side), (-side, side)]
    for index in range(4):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corners[index], 0)
        wall.elasticity = 1
        space.add(wall)
    first, second = pymunk.Body(bodies.m1, inf), pymunk.Body(bodies.m2, inf)
    for body, (x, y, _, _, vx, vy) in (first, bodies.start[:6]), (second, bodies.start[2:]):
        body.position, body.velocity = (x, y), (vx, vy)
        circle = pymunk.Circle(body, bodies.radius)
        circle.elasticity, circle.collision_type = 1, 1
        space.add(body, circle)

    def collide(arbiter: pymunk.Arbiter, *_: object) -> None:
        s = [*first.position, *second.position, *first.velocity, *second.velocity]
        bodies.bounce(4, s)
        first.velocity, second.velocity = (s[4], s[5]), (s[6], s[7])
        arbiter.process_collision = False

    space.on_collision(1, 1, pre_solve=collide)
    for _ in range(round(until / h)):
        # pymunk moves bodies before it applies forces, so take the force where they will be.
        apart = second.position - first.position + (second.velocity - first.velocity) * h
        force = apart * (bodies.g * bodies.m1 * bodies.m2 / apart.length**3)
        first.force, second.force = force, -force
        space.step(h)
    return [(body.position.x, body.position.y) for body in (first, second)]
