"""The event calendar: what would happen to each ball next, if nothing disturbed it first."""

from copy import copy
from heapq import heappush
from math import inf, sqrt
from typing import Any

from game.physics.cells import Cells
from game.physics.contacts import SLACK, Contact, PairContact, WallContact
from game.physics.journal import Launch, motion_at
from game.physics.neighbours import cluster
from game.physics.resting import lies_on
from game.physics.world import Motion, State, World

WALL, PAIR, CROSSING = range(3)

Entry = tuple[float, float, int, int, int, Launch, Launch | None]
"""When the gap is within its slack, and when it is zero; the kind; a ball; the wall, the other ball
or the move between cells; and the balls' launches, since an entry lapses when they change."""


class EventCalendar:
    """A heap of entries, on a clock that starts at 0 with `state`."""

    def __init__(self, world: World, state: State, walls: list[list[WallContact]]) -> None:
        self._world, self._gravity, self._walls = world, world.uniform_gravity, walls
        self.launches: list[Launch] = [
            (0.0, *motion, float(ball.radius))
            for ball, motion in zip(world.balls, state, strict=True)
        ]
        self.cells = Cells(world, state)
        self.entries: list[Entry] = []

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {
            name: copy(vars(self)[name]) for name in ("launches", "cells", "entries")
        }

    def motion(self, ball: int, t: float) -> Motion:
        return motion_at(self.launches[ball], t, self._gravity)

    def touching_cluster(self, struck: Contact, now: float) -> list[Contact]:
        """`struck`, and all the contacts that touch and are joined to it."""
        pairs = {struck.balls: struck}

        def touching(i: int) -> list[Contact]:
            motions = {j: self.motion(j, now) for j in self.cells.around(i)}
            near: list[Contact] = [*self._walls[i]]
            for j in sorted(motions.keys() - {i}):
                balls = min(i, j), max(i, j)
                near.append(pairs.setdefault(balls, PairContact(self._world, *balls)))
            return [c for c in near if c is struck or c.gap(motions) <= c.slack]

        return cluster(struck.balls[0], touching)

    def forecast(self, ball: int, now: float, others: tuple[int, ...]) -> float:
        """Enter the ball's exit from its cell, its walls till then, and its meetings with `others`.
        Returns the cost."""
        launch = self.launches[ball]
        motion = motion_at(launch, now, self._gravity)
        stay, move = self.cells.next_exit(ball, motion)
        if stay < inf:
            heappush(self.entries, (now + stay, now + stay, CROSSING, ball, move, launch, None))
        walls, own = self._walls[ball], {ball: motion}
        near = self.cells.walls_near(ball, walls)
        for index in near:
            wall = walls[index]
            if wall.fall and wall.gap(own) <= wall.slack and lies_on(self._world, wall, own):
                touch = hit = 0.0
            else:
                touch, hit = wall.times_of_touch_and_impact(own)
            if touch <= stay and hit < inf:
                heappush(self.entries, (now + touch, now + hit, WALL, ball, index, launch, None))
        self._forecast_pairs(ball, now, motion, others)
        return 2 + (len(near) + len(others)) / 4

    def _forecast_pairs(self, i: int, now: float, motion: Motion, others: tuple[int, ...]) -> None:
        """`PairContact.time_of_impact`, written out because a gas spends most of its time here."""
        launches, gravity = self.launches, self._gravity
        x1, y1, u1, v1 = motion
        radius1 = launches[i][5]
        for j in others:
            since, x2, y2, u2, v2, radius2 = launches[j]
            dt = now - since
            fall = gravity * dt
            x, y = x1 - (x2 + u2 * dt), y1 - (y2 + (v2 - fall * 0.5) * dt)
            u, v = u1 - u2, v1 - (v2 - fall)
            dot = x * u + y * v
            if dot >= 0.0:  # which it is for the ball itself
                continue
            reach, cross, speed_squared = radius1 + radius2, x * v - y * u, u * u + v * v
            discriminant = speed_squared * reach * reach - cross * cross
            if discriminant <= 0.0:
                continue
            distance = sqrt(x * x + y * y)
            near = reach + SLACK * (radius1 if radius1 < radius2 else radius2)
            touch = hit = now
            if distance > near:
                hit += (distance - reach) * (distance + reach) / (sqrt(discriminant) - dot)
                wider = speed_squared * near * near - cross * cross
                touch += (distance - near) * (distance + near) / (sqrt(wider) - dot)
            first, second = (i, j) if i < j else (j, i)
            entry = touch, hit, PAIR, first, second, launches[first], launches[second]
            heappush(self.entries, entry)
