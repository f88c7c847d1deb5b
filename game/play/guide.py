"""The guide line: a short piece of each ball's true coming path."""

from bisect import bisect_left
from collections import deque
from math import sqrt

from game.physics.world import Point
from game.play.ship import TICKS_PER_SECOND
from game.play.track import Cursor, Stretch

LENGTH = 40.0
"""How far along its path the line goes beyond a ball's edge. Difficulty is measured with it."""
MAX_TICKS = TICKS_PER_SECOND // 2
"""A slow ball's line ends this far in the future, and so is shorter."""


class _Path:
    """One ball's coming points, and how far along its path each one lies."""

    def __init__(self, start: Point, length: float) -> None:
        self.points, self.distances, self._length = [start], [0.0], length

    @property
    def is_short(self) -> bool:
        return self.distances[-1] < self.distances[0] + self._length

    def add(self, point: Point) -> None:
        dx, dy = point[0] - self.points[-1][0], point[1] - self.points[-1][1]
        self.distances.append(self.distances[-1] + sqrt(dx * dx + dy * dy))
        self.points.append(point)

    def line(self) -> list[Point]:
        distances, end = self.distances, self.distances[0] + self._length
        beyond = bisect_left(distances, end)
        line = self.points[:beyond]
        if beyond < len(distances):
            (x0, y0), (x1, y1), before = line[-1], self.points[beyond], distances[beyond - 1]
            share = (end - before) / (distances[beyond] - before)
            line.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        return line


class Guide:
    """Follows a cursor. Each point is measured once, as it comes into reach."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._dynamics, now = self._cursor.dynamics, self._cursor.stretch
        self._stretches: deque[Stretch] = deque([now])
        """That of the paths' first points, and those after it."""
        self._paths = [
            _Path((x, y), ball.radius + LENGTH)
            for ball, (x, y, _, _) in zip(self._dynamics.world.balls, now.state, strict=True)
        ]

    def lines(self) -> list[list[Point]]:
        """For each ball, the points of its line, from its centre at the cursor."""
        self._drop_the_past()
        self._look_further()
        return [path.line() for path in self._paths]

    def _drop_the_past(self) -> None:
        stretches, cursor = self._stretches, self._cursor
        while len(stretches) > 1 and stretches[0] is not cursor.stretch:
            stretches.popleft()
            passed = len(stretches[0].outline)
            for path in self._paths:
                del path.points[:passed], path.distances[:passed]
        if stretches[0] is not cursor.stretch or self._dynamics is not cursor.dynamics:
            self._start_afresh()

    def _look_further(self) -> None:
        coming = self._cursor.coming(skip=len(self._stretches) - 1)
        while len(self._stretches) <= MAX_TICKS and any(path.is_short for path in self._paths):
            if (stretch := next(coming, None)) is None:
                return
            self._stretches.append(stretch)
            for _, state in stretch.outline:
                for path, motion in zip(self._paths, state, strict=True):
                    path.add(motion[:2])
