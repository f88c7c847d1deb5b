"""The fast path: two attracting balls in a box, for as long as nothing is about to touch.

Their centre of mass moves in a straight line, so RK4 need only advance their separation.
"""

from bisect import bisect_right
from math import inf, sqrt

from game.physics.contacts import Contact
from game.physics.world import Motion, State, World

STEP = 0.005
"""An RK4 step lasts STEP · r / sqrt(v² + G·(m1 + m2) / r), at separation r and relative speed v."""

STEPS_IN_LEG = 32

Node = tuple[float, float, float, float, float]
"""Time, then the position and velocity of ball 1 as seen from ball 2."""


def suits(world: World) -> bool:
    attracting = len(world.balls) == 2 and world.mutual_gravity > 0
    return attracting and not world.walls and not world.uniform_gravity


def _rk4(mu: float, node: Node, count: int, step: float, length: float = 0.0) -> list[Node]:
    """`count` classical RK4 steps of r'' = −mu·r/|r|³, with the velocity stages substituted in.

    Each lasts as long as `step` says in the place of STEP. With `step` at 0, it lasts `length`.
    """
    t, x, y, u, v = node
    h, nodes = length, []
    for _ in range(count):
        square = x * x + y * y
        r = sqrt(square)
        if step:
            h = step * r / sqrt(u * u + v * v + mu / r)
        half = h * 0.5
        pull = mu / (square * r)
        ax1, ay1 = pull * x, pull * y

        x2, y2 = x + half * u, y + half * v
        square = x2 * x2 + y2 * y2
        pull = mu / (square * sqrt(square))
        ax2, ay2 = pull * x2, pull * y2

        quarter = half * half
        x3, y3 = x2 - quarter * ax1, y2 - quarter * ay1
        square = x3 * x3 + y3 * y3
        pull = mu / (square * sqrt(square))
        middle_x, middle_y = ax2 + pull * x3, ay2 + pull * y3

        x4, y4 = x + h * (u - half * ax2), y + h * (v - half * ay2)
        square = x4 * x4 + y4 * y4
        pull = mu / (square * sqrt(square))

        sixth = h / 6.0
        sum_x, sum_y = ax1 + middle_x, ay1 + middle_y
        t += h
        x += h * (u - sixth * sum_x)
        y += h * (v - sixth * sum_y)
        u -= sixth * (sum_x + middle_x + pull * x4)
        v -= sixth * (sum_y + middle_y + pull * y4)
        nodes.append((t, x, y, u, v))
    return nodes


class TwoBodies:
    """What stays the same along a world's path: the pull, and the room that each ball has."""

    def __init__(self, world: World, step_scale: float) -> None:
        first, second = world.balls
        total = first.mass + second.mass
        self.mu = world.mutual_gravity * total
        self.shares = first.mass / total, second.mass / total
        self._step, self._reach = STEP * step_scale, float(first.radius + second.radius)
        width, height = world.box or (inf, inf)
        self._rooms = [side / 2 - ball.radius for ball in world.balls for side in (width, height)]

    def leg(self, t: float, state: State) -> "Orbit | None":
        """Up to STEPS_IN_LEG steps, or None if the very first could make contact."""
        share1, share2 = self.shares
        (x1, y1, u1, v1), (x2, y2, u2, v2) = state
        centre = (
            share1 * x1 + share2 * x2,
            share1 * y1 + share2 * y2,
            share1 * u1 + share2 * u2,
            share1 * v1 + share2 * v2,
        )
        nodes = self._clear_steps(centre, (0.0, x1 - x2, y1 - y2, u1 - u2, v1 - v2))
        return Orbit(self, t, state, centre, nodes) if len(nodes) > 1 else None

    def _clear_steps(self, centre: Motion, start: Node) -> list[Node]:
        mu, (share1, share2), step = self.mu, self.shares, self._step
        centre_x, centre_y, centre_u, centre_v = centre
        drift, larger_share = abs(centre_u) + abs(centre_v), share1 if share1 > share2 else share2
        room_x1, room_y1, room_x2, room_y2 = self._rooms

        nodes, left = [start], STEPS_IN_LEG
        while True:
            t, x, y, u, v = node = nodes[-1]
            r = sqrt(x * x + y * y)
            # A gap that grazes zero within a step reopens by at most step²·r/2 before its end.
            margin = step * step * r
            cx, cy = centre_x + centre_u * t, centre_y + centre_v * t
            between = r - margin - self._reach
            to_wall = min(
                room_x1 - (abs(cx + share2 * x) + margin),
                room_y1 - (abs(cy + share2 * y) + margin),
                room_x2 - (abs(cx - share1 * x) + margin),
                room_y2 - (abs(cy - share1 * y) + margin),
            )
            if (between < 0.0 or to_wall < 0.0) and node is not start:
                return nodes[:-1]
            if not left:
                return nodes
            # Steps that cannot reach a contact need no check. A step moves the separation by about
            # step·r at most. Within a leg, that grows by under 25% and its duration by under 60%.
            stride = 1.25 * step * r
            wall_stride = stride * (larger_share + 1.3 * drift / sqrt(u * u + v * v + mu / r))
            safe = min(between / stride, to_wall / wall_stride)
            if safe >= left:
                return nodes + _rk4(mu, node, left, step)
            count = int(safe) + 1 if safe > 0.0 else 1  # the last of them is checked
            nodes += _rk4(mu, node, count, step)
            left -= count


class Orbit:
    """A leg of two balls: their centre of mass at its start, and their separation at each step."""

    reached: Contact | None = None
    ends_clear = True

    def __init__(
        self, bodies: TwoBodies, t: float, state: State, centre: Motion, nodes: list[Node]
    ) -> None:
        self._bodies, self._start, self._state = bodies, t, state
        self._centre, self._nodes = centre, nodes
        self.end = t + nodes[-1][0]

    def _placed(self, node: Node) -> State:
        t, x, y, u, v = node
        cx, cy, cu, cv = self._centre
        cx, cy = cx + cu * t, cy + cv * t
        share1, share2 = self._bodies.shares
        return (
            (cx + share2 * x, cy + share2 * y, cu + share2 * u, cv + share2 * v),
            (cx - share1 * x, cy - share1 * y, cu - share1 * u, cv - share1 * v),
        )

    def final(self) -> State:
        return self._placed(self._nodes[-1])

    def at(self, t: float) -> State:
        elapsed = t - self._start
        if elapsed <= 0:
            return self._state
        node = self._nodes[bisect_right(self._nodes, (elapsed, inf)) - 1]
        return self._placed(_rk4(self._bodies.mu, node, 1, 0.0, elapsed - node[0])[0])

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        return [
            (t, self._placed(node))
            for node in self._nodes[1:]
            if after < (t := self._start + node[0]) < before
        ]
