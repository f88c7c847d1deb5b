"""How close things come to the ship, and the near misses that it earns by that."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from math import inf, sqrt

from game.physics.world import Point, World
from game.play import bullets, ship, sparks
from game.play.track import Stretch

NEAR = 14.0
"""A pass begins when the ship comes this close to a ball's surface…"""
CLEAR = 30.0
"""…and ends only this far away, so that trembling beside a ball is still one pass."""

_WATCHED = 30.0
"""A spark farther than this from the ship, on either axis, is not worth measuring."""


class Pass(Enum):
    """How the ship's pass by one ball is going."""

    NONE = auto()
    CLEAN = auto()
    SPOILT = auto()


def follow_passes(
    passes: Sequence[Pass], clearances: Sequence[float], hurt: bool
) -> tuple[tuple[Pass, ...], list[int]]:
    """The passes after a tick, and the balls whose pass ended clean in it: the near misses.

    `hurt` says that the ship was hit in the tick, or was still safe from a hit before it.
    """
    after, missed = [], []
    for ball, (current, clearance) in enumerate(zip(passes, clearances, strict=True)):
        if clearance <= NEAR and current is Pass.NONE:
            current = Pass.CLEAN
        if hurt and current is Pass.CLEAN:
            current = Pass.SPOILT
        if clearance > CLEAR:
            if current is Pass.CLEAN:
                missed.append(ball)
            current = Pass.NONE
        after.append(current)
    return tuple(after), missed


def ball_clearances(world: World, stretch: Stretch, before: Point, after: Point) -> list[float]:
    """The least gap to each ball, in a tick that takes the ship from `before` to `after`.

    It is infinite for a ball that stays well beyond CLEAR, which spares measuring its waypoints.
    """
    (x0, y0), (x1, y1), (start, end) = before, after, stretch.span
    vx, vy = (x1 - x0) / (end - start), (y1 - y0) / (end - start)
    room = CLEAR + 1 + ship.RADIUS + abs(x1 - x0) + abs(y1 - y0)
    clearances = []
    for ball, (xs, ys, left, right, bottom, top) in zip(world.balls, stretch.traces, strict=True):
        reach = ball.radius + room
        if left - reach < x0 < right + reach and bottom - reach < y0 < top + reach:
            seen_from_ship = [
                (x - x0 - vx * (t - start), y - y0 - vy * (t - start))
                for t, x, y in zip(stretch.times, xs, ys, strict=True)
            ]
            clearances.append(closest_approach(seen_from_ship) - ball.radius - ship.RADIUS)
        else:
            clearances.append(inf)
    return clearances


def spark_clearance(flying: Sequence[sparks.Spark], before: Point, after: Point) -> float:
    """Likewise, the least gap to a solid spark nearby."""
    least = inf
    for spark in flying:
        x, y = spark.x - after[0], spark.y - after[1]
        if abs(x) < _WATCHED and abs(y) < _WATCHED and not spark.hollow:
            earlier = spark.x - spark.dx - before[0], spark.y - spark.dy - before[1]
            least = min(least, closest_approach([earlier, (x, y)]))
    return least - sparks.RADIUS - ship.RADIUS


def bullet_clearances(
    swarm: bullets.Swarm, before: Point, after: Point
) -> list[tuple[float, int, Point]]:
    """Each solid bullet that comes within NEAR in the next tick: its gap, number and end place."""
    if not (solid := swarm.solid):
        return []
    (x0, y0), (x1, y1), motions = before, after, swarm.motions
    touch, steps = bullets.RADIUS + ship.RADIUS, motions[2::4]
    reach = NEAR + touch + abs(x1 - x0) + max(max(steps), -min(steps))
    left, right = x0 - reach, x0 + reach
    near = []
    for index in [i for i, x in enumerate(motions[: 4 * solid : 4]) if left < x < right]:
        x, y, dx, dy = motions[4 * index : 4 * index + 4]
        if abs(y - y0) < NEAR + touch + abs(y1 - y0) + abs(dy):
            gap = closest_approach([(x - x0, y - y0), (x + dx - x1, y + dy - y1)]) - touch
            if gap <= NEAR:
                near.append((gap, swarm.tags[index].number, (x + dx, y + dy)))
    return near


def closest_approach(points: list[Point]) -> float:
    """The least distance from the origin to the line through `points`."""
    least = min([x * x + y * y for x, y in points])
    for (x1, y1), (x2, y2) in pairwise(points):
        dx, dy = x2 - x1, y2 - y1
        if x1 * dx + y1 * dy < 0 < x2 * dx + y2 * dy:
            cross = x1 * dy - y1 * dx
            least = min(least, cross * cross / (dx * dx + dy * dy))
    return sqrt(least)
