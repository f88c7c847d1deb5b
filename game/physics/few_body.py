"""The fast path for three to five attracting balls, while nothing is about to touch."""

from bisect import bisect_left, bisect_right
from itertools import combinations
from math import inf, sqrt

from game.physics import orbit
from game.physics.close_pass import has_room
from game.physics.contacts import Contact
from game.physics.unrolled import rk4_for
from game.physics.world import State, World

STEP_IN_BOX = 0.0075
"""In place of `orbit.STEP` in play, which needs the speed, and for any balls that are too wide for
their box to make close passes."""

STEPS_IN_LEG = 16


def suits(world: World) -> bool:
    if world.walls or world.uniform_gravity or not world.mutual_gravity:
        return False
    return 3 <= len(world.balls) <= 5


class FewBodies:
    """What stays the same along a world's path: the pulls, and how near counts as touching."""

    def __init__(self, world: World, step_scale: float, frozen: bool) -> None:
        balls = world.balls
        is_crowded = world.box and (frozen or not has_room(world))
        self._step = step = step_scale * (STEP_IN_BOX if is_crowded else orbit.STEP)
        pulls = [world.mutual_gravity * ball.mass for ball in balls]
        pairs = list(combinations(range(len(balls)), 2))
        self._pulls = pulls
        # If a gap grazes zero within a step, each ball reopens it by less than step² of a distance.
        margin = len(balls) * step * step
        self._pairs = [
            (i, j, pulls[i] + pulls[j], (balls[i].radius + balls[j].radius) * (1 + margin))
            for i, j in pairs
        ]
        width, height = world.box or (inf, inf)
        edge = margin * (width + height) / 2 if world.box else 0.0
        self._rooms = [(width / 2 - b.radius - edge, height / 2 - b.radius - edge) for b in balls]

    def leg(self, t: float, state: State) -> "FewBodyOrbit | None":
        """Up to STEPS_IN_LEG steps, or None if the very first could make contact."""
        times, states, elapsed = [t], [state], 0.0
        h, _ = self._survey(state)
        for _ in range(STEPS_IN_LEG):
            state = self.rk4(state, h)
            elapsed += h
            h, clear = self._survey(state)
            if not clear:
                break
            times.append(t + elapsed)
            states.append(state)
        return FewBodyOrbit(self, times, states) if len(times) > 1 else None

    def _survey(self, state: State) -> tuple[float, bool]:
        """The length of a step from `state`, and whether every ball is clear of all contact."""
        clear, fastest = True, 0.0
        for i, j, mu, reach in self._pairs:
            (x1, y1, u1, v1), (x2, y2, u2, v2) = state[i], state[j]
            x, y = x1 - x2, y1 - y2
            u, v = u1 - u2, v1 - v2
            square = x * x + y * y
            r = sqrt(square)
            if r < reach:
                clear = False
            rate_squared = (u * u + v * v + mu / r) / square
            if rate_squared > fastest:
                fastest = rate_squared
        for (x, y, _, _), (room_x, room_y) in zip(state, self._rooms, strict=True):
            if abs(x) > room_x or abs(y) > room_y:
                clear = False
        return self._step / sqrt(fastest), clear

    def rk4(self, state: State, h: float) -> State:
        """One classical RK4 step."""
        return rk4_for(len(state))(state, h, self._pulls)


class FewBodyOrbit:
    """A leg of three to five balls: the time and state at its start and after each step."""

    reached: Contact | None = None
    ends_clear = True

    def __init__(self, bodies: FewBodies, times: list[float], states: list[State]) -> None:
        self._bodies, self._times, self._states = bodies, times, states
        self.end = times[-1]

    def final(self) -> State:
        return self._states[-1]

    def at(self, t: float) -> State:
        index = bisect_right(self._times, t) - 1
        return self._bodies.rk4(self._states[index], t - self._times[index])

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        first, last = bisect_right(self._times, after, 1), bisect_left(self._times, before)
        return list(zip(self._times[first:last], self._states[first:last], strict=True))
