"""A grid of cells, so wide that a ball can touch only those in its own cell and the next ones."""

from math import inf, sqrt
from typing import Any

from game.physics.contacts import WallContact, time_to_close
from game.physics.world import Motion, State, World

BALLS_IN_CELL = 2.0
"""With more, a ball has more neighbours to check. With fewer, it changes cell more often."""

_OVERLAP = 0.002
"""A ball goes this share of a cell past a border before it moves over, so that rounding cannot
send it to and fro."""
_FEWEST_BANDS = 4


class _Bands:
    """The columns or the rows, counted from 1. The outer two have no outer border."""

    def __init__(self, low: float, high: float, least_width: float) -> None:
        count = int((high - low) / least_width)
        self.count = count if count >= _FEWEST_BANDS else 1
        self._low, self.width = low, max(least_width, (high - low) / self.count)
        borders = [low + self.width * band for band in range(1, self.count)]
        self.lows = [-inf, -inf, *(border - _OVERLAP * self.width for border in borders)]
        self.highs = [inf, *(border + _OVERLAP * self.width for border in borders), inf]

    def at(self, place: float) -> int:
        return 1 + int(max(0.0, min(self.count - 1, (place - self._low) / self.width)))

    def middle(self, band: int) -> float | None:
        return self._low + self.width * (band - 0.5) if 1 < band < self.count else None


class Cells:
    """Which cell each ball is in. An empty ring of cells surrounds those in use."""

    def __init__(self, world: World, state: State) -> None:
        xs, ys = sorted(x for x, _, _, _ in state), sorted(y for _, y, _, _ in state)
        strays = len(state) // 50  # a few far balls must not crowd the rest into one cell
        left, right, bottom, top = xs[strays], xs[-1 - strays], ys[strays], ys[-1 - strays]
        self._radius = max(ball.radius for ball in world.balls)
        share = BALLS_IN_CELL / len(state)
        size = max(
            2 * self._radius * (1 + 5 * _OVERLAP),
            sqrt((right - left) * (top - bottom) * share),
            max(right - left, top - bottom) * share,
        )
        self._columns, self._rows = _Bands(left, right, size), _Bands(bottom, top, size)
        self._stride = stride = self._columns.count + 2
        self._is_one_cell = self._columns.count == self._rows.count == 1
        self._gravity = world.uniform_gravity
        self._cell_of = [self._rows.at(y) * stride + self._columns.at(x) for x, y, _, _ in state]
        self._members: list[tuple[int, ...]] = [()] * (stride * (self._rows.count + 2))
        for ball, cell in enumerate(self._cell_of):
            self._members[cell] += (ball,)
        self._walls_near: dict[int, list[int]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_cell_of": [*self._cell_of], "_members": [*self._members]}

    def around(self, ball: int) -> tuple[int, ...]:
        """The balls in the nine cells about `ball`, which is one of them."""
        members, cell = self._members, self._cell_of[ball]
        if self._is_one_cell:
            return members[cell]
        found: tuple[int, ...] = ()
        for middle in cell - self._stride, cell, cell + self._stride:
            found += members[middle - 1] + members[middle] + members[middle + 1]
        return found

    def next_exit(self, ball: int, motion: Motion) -> tuple[float, int]:
        """How long until `ball` leaves its cell, and the change that makes to the cell's number."""
        if self._is_one_cell:
            return inf, 0
        x, y, vx, vy = motion
        row, column = divmod(self._cell_of[ball], self._stride)
        wait, move = inf, 0
        if vx > 0.0:
            wait, move = (self._columns.highs[column] - x) / vx, 1
        elif vx < 0.0:
            wait, move = (self._columns.lows[column] - x) / vx, -1
        if row > 1:
            down = time_to_close(y - self._rows.lows[row], vy, self._gravity)
            if down < wait:
                wait, move = down, -self._stride
        if row < self._rows.count:
            up = time_to_close(self._rows.highs[row] - y, -vy, -self._gravity)
            if up < wait:
                wait, move = up, self._stride
        return wait if wait > 0.0 else 0.0, move

    def cross(self, ball: int, move: int) -> tuple[int, ...]:
        """Move `ball` to the next cell, and return its new neighbours."""
        members, old = self._members, self._cell_of[ball]
        place = members[old].index(ball)
        members[old] = members[old][:place] + members[old][place + 1 :]
        members[old + move] += (ball,)
        self._cell_of[ball] = old + move
        ahead, aside = old + 2 * move, self._stride if abs(move) == 1 else 1
        return members[ahead - aside] + members[ahead] + members[ahead + aside]

    def walls_near(self, ball: int, walls: list[WallContact]) -> list[int]:
        """Which of the `walls` of `ball` can be touched from its cell."""
        cell = self._cell_of[ball]
        if cell not in self._walls_near:
            row, column = divmod(cell, self._stride)
            x, y = self._columns.middle(column), self._rows.middle(row)
            near = list(range(len(walls)))
            if x is not None and y is not None:
                reach = self._radius + max(self._columns.width, self._rows.width)
                middle = {ball: (x, y, 0.0, 0.0)}
                near = [k for k in near if abs(walls[k].gap(middle) + walls[k].radius) < reach]
            self._walls_near[cell] = near
        return self._walls_near[cell]
