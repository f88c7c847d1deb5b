"""What becomes of a ship that stands still: at the start, and parked anywhere in the ring."""

from math import sqrt

import numpy as np

from game.play import arena, ship
from game.play.challenge import Challenge
from game.play.dodge import GRACE_TICKS, Dodge
from game.play.ship import Steer
from game.solver.ephemeris import BULLET_TOUCH, Ephemeris, Flags, Points
from game.solver.ships import squared_distances

FAIR_START_TICKS = ship.ticks_in(arena.FAIR_START_SECONDS)

_ROUNDING = 0.01
"""More than single precision can be out by."""
_TICKS_AT_ONCE = 10


def starts_fairly(challenge: Challenge) -> bool:
    """Whether a ship left at the start is safe for its first moments."""
    dodge = Dodge(challenge.layouts[0], challenge.rules, challenge.first_stage)
    for _ in range(FAIR_START_TICKS):
        dodge.tick(Steer())
    return dodge.hits == 0


def grid(spacing: float, radius: float = ship.RING) -> Points:
    """The points of a square grid that are within `radius` of the origin."""
    lines = spacing * np.arange(-(radius // spacing), radius // spacing + 1)
    square = (lines[:, None] + 1j * lines).ravel()
    points: Points = square[square.real**2 + square.imag**2 <= radius * radius]
    return points


def touches(table: Ephemeris, row: int, ships: Points, shrink: float = 0.0) -> Flags:
    """Whether each ship is sure to be touched at the end of each tick that follows `row`."""
    rows, slack = slice(row, row + len(ships)), shrink + _ROUNDING
    squares = squared_distances(table.positions[1:][rows], ships)
    touched: Flags = np.max(squares < (table.touch[:, None] - slack) ** 2, axis=1)
    if table.bullets.width:
        ends = table.bullets.solid_places(rows) + table.bullets.strides[rows]
        touched |= squared_distances(ends, ships).min(axis=1) < (BULLET_TOUCH - slack) ** 2
    return touched


def parking_loses(table: Ephemeris, spots: Points, shrink: float = 0.0) -> Flags:
    """Whether a ship parked within `shrink` of each spot is sure to lose its lives.

    Only touches at the end of a tick are counted. The rules see those and more, and more touches
    never make fewer hits: each hit then comes no later, so its grace ends no later.
    """
    touching = np.zeros((len(spots), table.ticks), dtype=np.bool_)
    for first in range(0, table.ticks, _TICKS_AT_ONCE):
        ticks = min(_TICKS_AT_ONCE, table.ticks - first)
        parked = np.broadcast_to(spots, (ticks, len(spots)))
        touching[:, first : first + ticks] = touches(table, first, parked, shrink).T
    loses = np.ones(len(spots), dtype=np.bool_)
    for _ in range(table.challenge.rules.lives or 0):
        loses &= touching.any(axis=1)
        touching &= np.arange(table.ticks) > touching.argmax(axis=1)[:, None] + GRACE_TICKS
    return loses


def parking_share(table: Ephemeris) -> float:
    """The share of the ring, by a 10-unit grid, where parking is not proven to lose."""
    return float(np.mean(~parking_loses(table, grid(10))))


def parking_loses_everywhere(table: Ephemeris) -> bool:
    """A proof for every point of the ring, and not just for a grid.

    Each point of a square cell is within half a diagonal of its centre, so a cell is proven by its
    centre with the touching distance cut by that much. One that is not is split into four.
    """
    side = 10.0
    centres = grid(side, ship.RING + side)
    while side > 1:
        half_diagonal = side / sqrt(2)
        centres = centres[np.abs(centres) <= ship.RING + half_diagonal]
        centres = centres[~parking_loses(table, centres, half_diagonal)]
        if not len(centres):
            return True
        side /= 2
        centres = (
            centres[:, None] + side / 2 * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
        ).ravel()
    return False
