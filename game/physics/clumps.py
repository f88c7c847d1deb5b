"""Balls that have stuck together. Each clump moves and turns as one rigid body.

Balls do not spin, so a clump's moment of inertia is that of masses at the balls' centres.
"""

from collections.abc import Mapping, Sequence

from game.physics.contacts import NOISE, Contact
from game.physics.world import Motions, Point, State

Clump = tuple[int, ...]
"""Its balls, the heaviest first."""


class Clumps:
    """Which balls are stuck to which. It never changes: `joined` makes another."""

    def __init__(
        self, inertias: Sequence[float], each: Sequence[Clump] = (), bonds: Sequence[Contact] = ()
    ) -> None:
        self._inertias, self._all = inertias, each
        self._by_ball = {ball: clump for clump in each for ball in clump}
        self.bonds = bonds
        """The contacts that have stuck."""

    def of(self, ball: int) -> Clump:
        return self._by_ball.get(ball, (ball,))

    def together(self, balls: Sequence[int]) -> bool:
        """Whether these are two balls of one clump."""
        return len(balls) == 2 and self.of(balls[0])[0] == self.of(balls[1])[0]

    def joined(self, contact: Contact) -> "Clumps":
        first, second = map(self.of, contact.balls)
        clump = tuple(sorted(first + second, key=lambda ball: -self._inertias[ball]))
        others = [other for other in self._all if other is not first and other is not second]
        return Clumps(self._inertias, [*others, clump], [*self.bonds, contact])

    def are_turning(self, state: State) -> bool:
        return any(state[i][2:] != state[clump[0]][2:] for clump in self._all for i in clump)

    def made_rigid(self, state: State) -> State:
        """The state in which each clump is rigid, with the momentum and angular momentum that its
        balls have in `state`."""
        after = [*state]
        for clump in self._all:
            velocities = {ball: state[ball][2:] for ball in clump}
            (vx, vy), spin, arms = self._fit(clump, state, velocities)
            # Rounding must not set a straight row turning, which would cost RK4 steps.
            fastest = max([abs(u) + abs(v) for u, v in velocities.values()])
            if abs(spin) * max([abs(x) + abs(y) for x, y in arms]) <= NOISE * fastest:
                spin = 0.0
            for ball, (x, y) in zip(clump, arms, strict=True):
                after[ball] = state[ball][0], state[ball][1], vx - spin * y, vy + spin * x
        return tuple(after)

    def accelerations(self, state: State, if_loose: list[Point]) -> list[Point]:
        """From those that the balls would have if none were stuck."""
        result = [*if_loose]
        for clump in self._all:
            _, spin, _ = self._fit(clump, state, {ball: state[ball][2:] for ball in clump})
            (ax, ay), twist, arms = self._fit(clump, state, {i: if_loose[i] for i in clump})
            inward = spin * spin
            for ball, (x, y) in zip(clump, arms, strict=True):
                result[ball] = ax - twist * y - inward * x, ay + twist * x - inward * y
        return result

    def kicks(self, state: Motions, ball: int, impulse: Point) -> dict[int, Point]:
        """What an impulse on `ball` adds to the velocity of each ball of its clump."""
        inertia = self._inertias[ball]
        if_loose = {ball: (impulse[0] / inertia, impulse[1] / inertia)}
        if not (clump := self._by_ball.get(ball)):
            return if_loose
        (vx, vy), spin, arms = self._fit(clump, state, dict.fromkeys(clump, (0.0, 0.0)) | if_loose)
        return {i: (vx - spin * y, vy + spin * x) for i, (x, y) in zip(clump, arms, strict=True)}

    def _fit(
        self, clump: Clump, state: Motions, vectors: Mapping[int, Point]
    ) -> tuple[Point, float, list[Point]]:
        """The rigid motion nearest to a velocity or acceleration for each ball: that of the centre
        of mass, the rate of turning, and each ball's place as seen from that centre.

        All is measured from the heaviest ball, whose rounding would otherwise swamp a light one.
        """
        (x0, y0, _, _), (u0, v0) = state[clump[0]], vectors[clump[0]]
        terms = [
            (self._inertias[i], state[i][0] - x0, state[i][1] - y0, u - u0, v - v0)
            for i, (u, v) in vectors.items()
        ]
        total = cx = cy = mean_u = mean_v = 0.0
        for mass, x, y, u, v in terms:
            total += mass
            cx, cy = cx + mass * x, cy + mass * y
            mean_u, mean_v = mean_u + mass * u, mean_v + mass * v
        cx, cy, mean_u, mean_v = cx / total, cy / total, mean_u / total, mean_v / total
        moment = turning = 0.0
        arms = []
        for mass, x, y, u, v in terms:
            x, y = x - cx, y - cy
            moment += mass * (x * x + y * y)
            turning += mass * (x * (v - mean_v) - y * (u - mean_u))
            arms.append((x, y))
        return (u0 + mean_u, v0 + mean_v), turning / moment, arms
