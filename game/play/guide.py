"""The guide line: a short stretch of each ball's true coming path."""

from collections import deque
from math import sqrt

from game.physics.world import Point
from game.play.dodge import Dodge, Waypoint
from game.play.ship import TICKS_PER_SECOND

LENGTH = 40.0
"""How far along its path the line goes beyond a ball's edge. Difficulty is measured with it."""
MAX_TICKS = TICKS_PER_SECOND // 2
"""A slow ball's line ends this far in the future, and so is shorter."""

_LEGS_AT_ONCE = 40


class Guide:
    """Follows one `Dodge` with a simulation of its own, kept just far enough ahead."""

    def __init__(self, dodge: Dodge) -> None:
        self._dodge = dodge
        self._ahead = dodge.simulation.copy()
        self._coming: deque[Waypoint] = deque()

    def lines(self) -> list[list[Point]]:
        """For each ball, the points of its line, from its centre at the end of the last tick."""
        now = self._dodge.simulation
        while self._coming and self._coming[0][0] <= now.t:
            self._coming.popleft()
        if not self._coming:
            self._ahead = now.copy()
        return [self._line(index, ball.radius) for index, ball in enumerate(now.world.balls)]

    def _line(self, ball: int, radius: float) -> list[Point]:
        x, y, _, _ = self._dodge.simulation.state[ball]
        points, left = [(x, y)], radius + LENGTH
        while len(points) <= len(self._coming) or self._look_further():
            next_x, next_y, _, _ = self._coming[len(points) - 1][1][ball]
            dx, dy = next_x - x, next_y - y
            step = sqrt(dx * dx + dy * dy)
            if step >= left:
                return [*points, (x + dx * left / step, y + dy * left / step)]
            x, y, left = next_x, next_y, left - step
            points.append((x, y))
        return points

    def _look_further(self) -> bool:
        """Add a tick and the contacts in it, unless enough is known or it takes too much work."""
        ahead, tick = self._ahead, self._dodge.time_scale / TICKS_PER_SECOND
        horizon = self._dodge.simulation.t + (MAX_TICKS - 0.5) * tick
        if ahead.t > horizon or len(self._coming) > 2 * MAX_TICKS:
            return False
        balls = len(ahead.state)
        progress = ahead.advance(ahead.t + tick, _LEGS_AT_ONCE * balls * balls)
        self._coming += [(event.t, event.before) for event in progress.events]
        self._coming.append((ahead.t, ahead.state))
        return progress.finished
