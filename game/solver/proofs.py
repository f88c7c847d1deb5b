"""That a layout can be won, that it starts fairly, and where standing still loses."""

from collections.abc import Sequence
from itertools import groupby
from math import inf, sqrt

import numpy as np

from game.play import arena, ship
from game.play.challenge import Challenge
from game.play.dodge import GRACE_TICKS, Dodge
from game.play.results import Outcome
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver.ephemeris import Ephemeris, Flags, Points
from game.solver.ships import KEYS

HOLD_TICKS = TICKS_PER_SECOND // 5
ROUTE_CLEARANCE = 6.0
FAIR_START_TICKS = ship.ticks_in(arena.FAIR_START_SECONDS)

_ROUNDING = 1e-9


def route_faults(
    challenge: Challenge, route: Sequence[Steer], clearance: float = ROUTE_CLEARANCE
) -> list[str]:
    """Why `route`, played through the real rules, does not prove a win. Empty if it does."""
    run, least = Run(challenge), inf
    for steer in route:
        if run.is_over:
            break
        run.tick(steer)
        least = min(least, run.dodge.clearance)
    # The end of the stage is not a key change, so the last hold may be short.
    holds = [len(list(hold)) for _, hold in groupby(route)][:-1]
    demands = {
        "the route does not win": run.outcome is Outcome.VICTORY,
        "the route goes on after the end": len(run.inputs) == len(route),
        "the route is not made of key presses": set(route) <= set(KEYS),
        "the route changes keys too quickly": all(hold >= HOLD_TICKS for hold in holds),
        "the route comes too close to a ball or a spark": least > clearance,
    }
    return [fault for fault, met in demands.items() if not met]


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


def parking_loses(table: Ephemeris, spots: Points, shrink: float = 0.0) -> Flags:
    """Whether a ship parked within `shrink` of each spot is sure to lose its lives to the balls.

    Only touches at the end of a tick are counted. The rules see those and more, and more touches
    never make fewer hits: each hit then comes no later, so its grace ends no later.
    """
    touching = np.zeros((len(spots), table.ticks), dtype=np.bool_)
    for path, touch in zip(table.positions[1:].T, table.touch, strict=True):
        touching |= np.abs(spots[:, None] - path) < touch - shrink - _ROUNDING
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
