"""The fast path: two attracting balls in a box, for as long as nothing is about to touch.

Their centre of mass moves in a straight line, so RK4 need only advance their separation.
"""

from bisect import bisect_right
from math import inf, sqrt

from game.physics.contacts import Contact
from game.physics.world import State, World

STEP = 0.005
"""An RK4 step lasts STEP · r / sqrt(v² + G·(m1 + m2) / r), at separation r and relative speed v."""

STEPS_IN_LEG = 32

Node = tuple[float, float, float, float, float]
"""Time, then the position and velocity of ball 1 as seen from ball 2."""


def suits(world: World) -> bool:
    return len(world.balls) == 2 and not world.walls and not world.uniform_gravity


def _rk4(mu: float, t: float, x: float, y: float, u: float, v: float, h: float) -> Node:
    """One classical RK4 step of r'' = −mu·r/|r|³, with the velocity stages substituted in."""
    half = h / 2
    square = x * x + y * y
    pull = mu / (square * sqrt(square))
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

    sixth = h / 6
    sum_x, sum_y = ax1 + middle_x, ay1 + middle_y
    return (
        t + h,
        x + h * (u - sixth * sum_x),
        y + h * (v - sixth * sum_y),
        u - sixth * (sum_x + middle_x + pull * x4),
        v - sixth * (sum_y + middle_y + pull * y4),
    )


class Orbit:
    """A leg of up to STEPS_IN_LEG steps. It has none if the very first could make contact."""

    reached: Contact | None = None

    def __init__(self, t: float, state: State, world: World) -> None:
        first, second = world.balls
        total = first.mass + second.mass
        self._mu = world.mutual_gravity * total
        self._share1, self._share2 = share1, share2 = first.mass / total, second.mass / total
        (x1, y1, u1, v1), (x2, y2, u2, v2) = state
        self._start, self._state = t, state
        self._centre = (
            share1 * x1 + share2 * x2,
            share1 * y1 + share2 * y2,
            share1 * u1 + share2 * u2,
            share1 * v1 + share2 * v2,
        )
        self._nodes = self._clear_steps(world, (0.0, x1 - x2, y1 - y2, u1 - u2, v1 - v2))
        self.end = t + self._nodes[-1][0]
        self.steps = len(self._nodes) - 1

    def _clear_steps(self, world: World, node: Node) -> list[Node]:
        mu, share1, share2 = self._mu, self._share1, self._share2
        centre_x, centre_y, centre_u, centre_v = self._centre
        radius1, radius2 = world.balls[0].radius, world.balls[1].radius
        width, height = world.box or (inf, inf)
        room_x1, room_y1 = width / 2 - radius1, height / 2 - radius1
        room_x2, room_y2 = width / 2 - radius2, height / 2 - radius2
        reach = radius1 + radius2

        nodes = [node]
        t, x, y, u, v = node
        r = sqrt(x * x + y * y)
        for _ in range(STEPS_IN_LEG):
            h = STEP * r / sqrt(u * u + v * v + mu / r)
            t, x, y, u, v = node = _rk4(mu, t, x, y, u, v, h)
            r = sqrt(x * x + y * y)
            # A gap that grazes zero within a step reopens by at most STEP²·r/2 before its end.
            margin = STEP * STEP * r
            cx, cy = centre_x + centre_u * t, centre_y + centre_v * t
            if (
                r - margin < reach
                or abs(cx + share2 * x) + margin > room_x1
                or abs(cy + share2 * y) + margin > room_y1
                or abs(cx - share1 * x) + margin > room_x2
                or abs(cy - share1 * y) + margin > room_y2
            ):
                break
            nodes.append(node)
        return nodes

    def _placed(self, node: Node) -> State:
        t, x, y, u, v = node
        cx, cy, cu, cv = self._centre
        cx, cy = cx + cu * t, cy + cv * t
        share1, share2 = self._share1, self._share2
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
        return self._placed(_rk4(self._mu, *node, elapsed - node[0]))

    def knots(self, after: float, before: float) -> list[tuple[float, State]]:
        return [
            (t, self._placed(node))
            for node in self._nodes[1:]
            if after < (t := self._start + node[0]) < before
        ]
