"""The guide line: a short piece of each ball's true coming path."""

from collections.abc import Iterator
from itertools import islice, tee
from math import sqrt

from game.physics.world import Point, State
from game.play.ship import TICKS_PER_SECOND
from game.play.track import Cursor

LENGTH = 40.0
"""How far along its path the line goes beyond a ball's edge. Difficulty is measured with it."""
MAX_TICKS = TICKS_PER_SECOND // 2
"""A slow ball's line ends this far in the future, and so is shorter."""


def lines(cursor: Cursor) -> list[list[Point]]:
    """For each ball, the points of its line, from its centre at the cursor."""
    balls, now = cursor.dynamics.world.balls, cursor.stretch.state
    coming = (
        state for stretch in islice(cursor.coming(), MAX_TICKS) for _, state in stretch.outline
    )
    return [
        _line(index, now, states, balls[index].radius + LENGTH)
        for index, states in enumerate(tee(coming, len(balls)))
    ]


def _line(ball: int, now: State, coming: Iterator[State], left: float) -> list[Point]:
    x, y, _, _ = now[ball]
    points = [(x, y)]
    for state in coming:
        next_x, next_y, _, _ = state[ball]
        dx, dy = next_x - x, next_y - y
        step = sqrt(dx * dx + dy * dy)
        if step >= left:
            return [*points, (x + dx * left / step, y + dy * left / step)]
        x, y, left = next_x, next_y, left - step
        points.append((x, y))
    return points
