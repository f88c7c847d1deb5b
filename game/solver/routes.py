"""Finds keys that win a level, or clear a stage, without a hit.

Every 0.2 s each surviving ship tries every key. Of those that land in the same cell of a grid with
the same star live, only the one with the cheapest past goes on, and only a beam of those.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.play.rules import Goal
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver import ships
from game.solver.ephemeris import Counts, Ephemeris, Floats, Points
from game.solver.proofs import HOLD_TICKS, ROUTE_CLEARANCE, route_faults
from game.solver.ships import KEYS, STRIDES, StarQueues

Route = tuple[Steer, ...]


class Style(NamedTuple):
    """How the search prices a route."""

    star: float
    """The reward for a star, of which a 400th is charged for each unit from the live one."""
    comfort: float
    """In every tick, the square of how much nearer than this a ball is."""
    key_change: float


CALM = Style(star=0, comfort=40, key_change=3000)
"""Ignores stars that are only for score, and so makes the shortest text."""
KEEN = Style(star=20_000, comfort=25, key_change=900)
"""As a good player would fly."""
FAST = Style(star=20_000, comfort=0, key_change=1)

_SEARCHES = ((150, 14.0), (1200, 9.0))
"""The beam and the cell's side, tried in turn."""
_CURVE_MARGIN = 0.25


def find_route(
    table: Ephemeris, style: Style = KEEN, clearance: float = ROUTE_CLEARANCE, thorough: bool = True
) -> Route | None:
    """A route that the real rules accept, or None. None is no proof that there is none.

    It keeps `clearance` from every hazard. Without `thorough`, only a narrow search is made.
    """
    for beam, cell in _SEARCHES if thorough else _SEARCHES[:1]:
        route = _search(table, style, clearance, beam, cell)
        if route and not route_faults(table.challenge, route, clearance):
            return route
    return None


def solve(
    table: Ephemeris, on_progress: Callable[[float], None] = lambda share: None
) -> Route | None:
    """The roomiest route that can be found, under par if one of them is."""
    par, slower = table.layout.par, None
    attempts = (KEEN, ROUTE_CLEARANCE), (FAST, 2.0), (FAST, 0.0)
    for done, (style, clearance) in enumerate(attempts):
        on_progress(done / len(attempts))
        route = find_route(table, style, clearance)
        if route and (par is None or len(route) <= par * TICKS_PER_SECOND):
            return route
        slower = slower or route
    return slower


def _search(table: Ephemeris, style: Style, clearance: float, beam: int, cell: float) -> Route:
    rules, star_places = table.challenge.rules, table.star_places(table.positions)
    star_count, margins = star_places.shape[1], _margins(table)
    places, queues = np.array([table.start]), StarQueues.fresh(1)
    costs, held = np.zeros(1), np.zeros(1, dtype=np.int64)
    history: list[tuple[Counts, Counts]] = []
    for first in range(0, table.ticks, HOLD_TICKS):
        last = min(first + HOLD_TICKS, table.ticks)
        parents, keys = np.divmod(np.arange(len(places) * len(KEYS)), len(KEYS))
        paths = ships.hold(places[parents], STRIDES[keys], last - first, rules.in_ring)
        gaps = (ships.ball_gaps(table, first, paths) - margins[first:last, :, None]).min(axis=1)
        gaps = np.minimum(gaps, ships.spark_gaps(table, first, paths))
        safe = np.logical_and.accumulate(gaps > clearance)
        crowding = (np.maximum(0, style.comfort - gaps) ** 2).sum(axis=0)
        # Whole costs, so that a last bit which differs between processors cannot break a tie.
        costs = costs[parents] + np.rint(crowding + style.key_change * (keys != held[parents]))

        queues = StarQueues(*(column[parents] for column in queues))
        for step in range(last - first):
            queues = queues.tick(star_places[first + step + 1], paths[step + 1], rules.goal)
            won = np.flatnonzero(safe[step] & (queues.taken == star_count))
            if rules.goal is Goal.STARS and len(won):
                route = _trace_back([*history, (parents, keys)], won[costs[won].argmin()])
                return route[: first + step + 1]

        outlook = costs - style.star * _progress(star_places[last], paths[-1], queues)
        alive = np.flatnonzero(safe[-1])
        if not len(alive):
            return ()
        alive = alive[np.argsort(outlook[alive], kind="stable")]
        cells = np.round(paths[-1, alive] / cell) + 1000 * queues.turn[alive] * bool(style.star)
        kept = alive[np.sort(np.unique(cells, return_index=True)[1])[:beam]]
        places, costs, held = paths[-1, kept], costs[kept], keys[kept]
        queues = StarQueues(*(column[kept] for column in queues))
        history.append((parents[kept], held))
    return () if rules.goal is Goal.STARS else _trace_back(history, 0)[: table.ticks]


def _margins(table: Ephemeris) -> Floats:
    """By tick and ball, how far its true path may be from the straight line that is measured."""
    margins = np.full((table.ticks, table.positions.shape[1]), _CURVE_MARGIN)
    for tick, balls in table.contacts:
        for ball in balls:
            speed = np.abs(table.velocities[tick - 1 : tick + 1, ball]).max()
            margins[tick - 1, ball] = _CURVE_MARGIN + speed / TICKS_PER_SECOND / 2
    return margins


def _progress(star_places: Points, places: Points, queues: StarQueues) -> Floats:
    """The stars taken, less a share of one for the way to the next."""
    if not len(star_places):
        return np.zeros(len(places))
    distances = np.abs(star_places[queues.turn % len(star_places)] - places)
    return queues.taken - np.rint(distances) / 400


def _trace_back(history: list[tuple[Counts, Counts]], survivor: int) -> Route:
    route: list[Steer] = []
    for parents, keys in reversed(history):
        route += [KEYS[keys[survivor]]] * HOLD_TICKS
        survivor = parents[survivor]
    return tuple(reversed(route))
