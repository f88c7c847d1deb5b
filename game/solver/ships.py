"""The rules for many ships at once. They are for searching: only `Run` can prove a route."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.play import ship, stars
from game.play.rules import Goal
from game.play.ship import FULL, Steer
from game.solver.ephemeris import Counts, Ephemeris, Floats, Points, SinglePoints, confine

KEYS = (
    Steer(),
    *(
        Steer(x, y, focus)
        for focus in (False, True)
        for x in (-FULL, 0, FULL)
        for y in (-FULL, 0, FULL)
        if x or y
    ),
)
"""All that a keyboard can do: nothing, or one of 8 directions with or without focus."""

STRIDES: Points = np.array([complex(*ship.move((0, 0), key, in_ring=True)) for key in KEYS])

Singles = NDArray[np.float32]


def hold(places: Points, strides: Points, ticks: int, in_ring: bool) -> Points:
    """Where the ships are, by tick from 0, while each holds its key."""
    path = [places]
    for _ in range(ticks):
        path.append(confine(path[-1] + strides, in_ring))
    return np.array(path)


def ball_gaps(table: Ephemeris, tick: int, paths: Points) -> Floats:
    """The least gap by tick, ball and ship, taking a ball's motion within a tick as straight.

    `paths` begin at row `tick` of the table.
    """
    offsets = table.positions[tick : tick + len(paths), :, None] - paths[:, None, :]
    return closest(offsets[:-1], offsets[1:]) - table.touch[:, None]


def squared_distances(some: Points | SinglePoints, others: Points | SinglePoints) -> Singles:
    """From each of `some` to each of `others`, along their last axes.

    It is one product of matrices, which is many times faster than subtracting every pair.
    """
    left = np.ones((*some.shape, 4), np.float32)
    left[..., 0], left[..., 1] = some.real, some.imag
    left[..., 2] = some.real**2 + some.imag**2
    right = np.ones((*others.shape[:-1], 4, others.shape[-1]), np.float32)
    right[..., 0, :], right[..., 1, :] = -2 * others.real, -2 * others.imag
    right[..., 3, :] = others.real**2 + others.imag**2
    return left @ right


def closest(start: Points, end: Points) -> Floats:
    """How near the origin each straight line from `start` to `end` comes."""
    x, y, dx, dy = start.real, start.imag, end.real - start.real, end.imag - start.imag
    share = np.clip(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-30), 0, 1)
    x, y = x + share * dx, y + share * dy
    distances: Floats = np.sqrt(x * x + y * y)
    return distances


class StarQueues(NamedTuple):
    """As `StarQueue`, by ship."""

    turn: Counts
    age: Counts
    taken: Counts

    @classmethod
    def fresh(cls, ships: int) -> "StarQueues":
        return cls(*np.zeros((3, ships), dtype=np.int64))

    def tick(self, star_places: Points, ships: Points, goal: Goal) -> "StarQueues":
        """After a tick that ended with the stars at `star_places`."""
        if not (count := len(star_places)):
            return self
        took = np.abs(star_places[self.turn % count] - ships) <= stars.REACH
        if goal is Goal.STARS:
            moves_on = took = took & (self.turn < count)
        else:
            moves_on = took | (self.age + 1 >= stars.LIFE_TICKS)
        return StarQueues(self.turn + moves_on, (self.age + 1) * ~moves_on, self.taken + took)
