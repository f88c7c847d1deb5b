"""Finds keys that clear a layout without a hit.

Every 0.2 s each surviving ship tries every key. Of those that land in the same cell of a grid,
only the one with the cheapest past goes on. A style is a way of pricing that past.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.analysis import fleet
from game.analysis.proofs import HOLD_TICKS, ROUTE_CLEARANCE
from game.analysis.track import Counts, Flags, Floats, Track
from game.physics.world import Point
from game.play.clearance import CLEAR, NEAR
from game.play.ship import Steer

CELL = 16.0
BEAM = 120
"""How many of the cheapest cells go on."""
MARGIN = 2.0
"""Kept beyond the proof's clearance, as the search cuts the corner of a bounce within a tick."""
COMFORT = 50.0
"""A calm route would rather move than let a ball come closer than this."""


class Moves(NamedTuple):
    """What each ship met while it held a key. The last axis is the ship."""

    gaps: Floats
    near_misses: Counts
    key_changed: Flags
    stride: Floats


Style = Callable[[Moves], Floats]


def calm(moves: Moves) -> Floats:
    """Keep well away, with few key changes and little travel."""
    crowding = np.maximum(0, COMFORT - moves.gaps)
    cost: Floats = (crowding * crowding).sum(axis=(0, 1)) + 800 * moves.key_changed
    return cost + 100 * moves.stride


def daring(moves: Moves) -> Floats:
    """Collect as many near misses as possible."""
    return moves.key_changed - 100.0 * moves.near_misses


def find_route(track: Track, start: Point, style: Style = calm) -> tuple[Steer, ...] | None:
    """A route as long as `track`, or None if the search finds none."""
    ships = np.array([complex(*start)])
    costs, held = np.zeros(1), np.zeros(1, dtype=np.int64)
    passing = np.zeros((2, 1), dtype=np.bool_)
    history = []
    for tick in range(0, len(track.positions) - 1, HOLD_TICKS):
        parents, keys = np.divmod(np.arange(len(ships) * len(fleet.KEYS)), len(fleet.KEYS))
        strides = fleet.STRIDES[keys]
        paths = fleet.hold(ships[parents], strides, HOLD_TICKS)
        gaps = fleet.clearances(paths, track.positions[tick : tick + HOLD_TICKS + 1])
        near_misses, passing = _passes(gaps, passing[:, parents])
        moves = Moves(gaps, near_misses, keys != held[parents], np.abs(strides))
        # Whole costs, so that a last bit which differs between processors cannot break a tie.
        costs = costs[parents] + np.rint(style(moves))

        alive = np.flatnonzero(gaps.min(axis=(0, 1)) >= ROUTE_CLEARANCE + MARGIN)
        if not len(alive):
            return None
        alive = alive[np.argsort(costs[alive], kind="stable")]
        _, firsts = np.unique(np.round(paths[-1, alive] / CELL), return_index=True)
        kept = alive[np.sort(firsts)[:BEAM]]
        ships, costs, held, passing = paths[-1, kept], costs[kept], keys[kept], passing[:, kept]
        history.append((parents[kept], held))

    route: list[Steer] = []
    survivor = 0
    for parents, keys in reversed(history):
        route += [fleet.KEYS[keys[survivor]]] * HOLD_TICKS
        survivor = parents[survivor]
    return tuple(reversed(route))


def _passes(gaps: Floats, passing: Flags) -> tuple[Counts, Flags]:
    """The passes that each ship completes, and by ball those that are still under way."""
    completed = np.zeros(gaps.shape[-1], dtype=np.int64)
    for near, away in zip(gaps <= NEAR, gaps > CLEAR, strict=True):
        completed += (passing & away).sum(axis=0)
        passing = (passing | near) & ~away
    return completed, passing
