"""Finds keys that win a level, or clear a stage, without a hit.

Every 0.2 s each surviving ship tries every key. Of those that land in the same cell of a grid with
the same star live, only the one with the cheapest past goes on, and only a beam of those.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.play import ship
from game.play.challenge import Replay
from game.play.clearance import NEAR
from game.play.playback import verify
from game.play.rules import Goal
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver import ships
from game.solver.ephemeris import BULLET_TOUCH, SPARK, Counts, Ephemeris, Flags, Floats, Points
from game.solver.proofs import HOLD_TICKS, ROUTE_CLEARANCE, route_faults
from game.solver.ships import KEYS, STRIDES, StarQueues

Route = tuple[Steer, ...]


class Style(NamedTuple):
    """How the search prices a route."""

    star: float
    """The reward for a star, of which a 400th is charged for each unit from the live one."""
    comfort: float
    """In every tick, the square of how much nearer than this a ball or bullet is."""
    key_change: float
    graze: float = 0
    half_strides: bool = True
    """Whether it may use Focus as it is with an empty meter."""


CALM = Style(star=0, comfort=40, key_change=3000)
"""Ignores stars that are only for score, and so makes the shortest text."""
KEEN = Style(star=20_000, comfort=25, key_change=900)
"""As a good player would fly."""
FAST = Style(star=20_000, comfort=0, key_change=1)
DARING = FAST._replace(graze=2000)
"""A graze scores a tenth of a star."""

_SEARCHES = ((150, 14.0), (1200, 9.0))
"""The beam and the cell's side, tried in turn."""
_CURVE_MARGIN = 0.25
_MOST_MEASUREMENTS = 3e9
"""Between a ship and a bullet, in one search. A long and crowded level gets a narrower beam."""


def find_route(
    table: Ephemeris, style: Style = KEEN, clearance: float = ROUTE_CLEARANCE, thorough: bool = True
) -> Route | None:
    """A route that the real rules accept, or None. None is no proof that there is none.

    It keeps `clearance` from every hazard. Without `thorough`, only a narrow search is made.
    """
    widest = int(_MOST_MEASUREMENTS / len(KEYS) / max(1, table.bullets.places.size))
    for beam, cell in _SEARCHES if thorough else _SEARCHES[:1]:
        route = _search(table, style, clearance, min(beam, widest), cell)
        if route and not route_faults(table.challenge, route, clearance):
            return route
    return None


def solve(
    table: Ephemeris, on_progress: Callable[[float], None] = lambda share: None
) -> Route | None:
    """The roomiest route that can be found that makes par, or else the roomiest of all."""
    attempts, roomiest = [(KEEN, ROUTE_CLEARANCE), (FAST, 2.0), (FAST, 0.0)], None
    if table.layout.par_score is not None:
        attempts[1:] = (DARING, 2.0), (DARING, 0.0)
    for done, (style, clearance) in enumerate(attempts):
        on_progress(done / len(attempts))
        route = find_route(table, style, clearance)
        if route and makes_par(table, route):
            return route
        roomiest = roomiest or route
    return roomiest


def makes_par(table: Ephemeris, route: Route) -> bool:
    """Whether it is as quick, or scores as much, as the layout asks, if that asks anything."""
    layout = table.layout
    if layout.par_score is not None:
        return verify(Replay(table.challenge, route)).score >= layout.par_score
    return layout.par is None or len(route) <= layout.par * TICKS_PER_SECOND


def _search(table: Ephemeris, style: Style, clearance: float, beam: int, cell: float) -> Route:
    rules, star_places = table.challenge.rules, table.star_places(table.positions)
    star_count, margins = star_places.shape[1], _margins(table)
    places, queues = np.array([table.start]), StarQueues.fresh(1)
    costs, held = np.zeros(1), np.zeros(1, dtype=np.int64)
    grazed = np.full((table.bullets.width if style.graze else 0, 1), SPARK, np.int32)
    history: list[tuple[Counts, Counts]] = []
    choices = sum(style.half_strides or not key.focus for key in KEYS)  # those come last
    for first in range(0, table.ticks, HOLD_TICKS):
        last = min(first + HOLD_TICKS, table.ticks)
        parents, keys = np.divmod(np.arange(len(places) * choices), choices)
        paths = ships.hold(places[parents], STRIDES[keys], last - first, rules.in_ring)
        gaps = (ships.ball_gaps(table, first, paths) - margins[first:last, :, None]).min(axis=1)
        bullet_gaps, near = _bullet_gaps(table, first, paths, bool(style.graze))
        gaps = np.minimum(gaps, bullet_gaps)
        safe = np.logical_and.accumulate(gaps > clearance)
        crowding = (np.maximum(0, style.comfort - gaps) ** 2).sum(axis=0)
        # Whole costs, so that a last bit which differs between processors cannot break a tie.
        costs = costs[parents] + np.rint(crowding + style.key_change * (keys != held[parents]))
        numbers = table.bullets.numbers[first, : len(grazed), None]
        if style.graze:
            near &= (numbers != SPARK) & (grazed != numbers)[:, parents]
            costs -= style.graze * near.sum(axis=0)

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
        grazed = np.where(near[:, kept], numbers, grazed[:, parents[kept]])
        history.append((parents[kept], held))
    return () if rules.goal is Goal.STARS else _trace_back(history, 0)[: table.ticks]


def _bullet_gaps(
    table: Ephemeris, first: int, paths: Points, with_grazes: bool
) -> tuple[Floats, Flags]:
    """A lower bound on the gap to any bullet by tick and ship, and by column which ships graze.

    Only the ends of ticks are measured. Between two ends that are a step apart, the square of the
    distance dips by at most the square of half of that step.
    """
    bullets, shape = table.bullets, (len(paths) - 1, paths.shape[1])
    squares = np.full(shape, np.inf)
    near = np.zeros((bullets.width * with_grazes, shape[1]), dtype=np.bool_)
    for step, row in enumerate(range(first, first + shape[0]) if bullets.width else ()):
        ends = bullets.places[row] + bullets.strides[row]
        reachable = np.maximum(np.abs(ends.real), np.abs(ends.imag)) < ship.SIDE / 2 + 2 * NEAR
        # One that is solid in the next tick starts it from the end of this one.
        columns = np.flatnonzero(reachable & (bullets.hollow_for[row] <= 1))
        if len(columns):
            measured = ships.squared_distances(ends[columns], paths[step + 1])
            longest = ship.STRIDE + np.abs(bullets.strides[row, columns]).max()
            squares[step] = measured.min(axis=0) - (longest / 2) ** 2
            if with_grazes:
                near[columns] |= measured < (BULLET_TOUCH + NEAR) ** 2
    return np.sqrt(np.maximum(0, squares)) - BULLET_TOUCH, near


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
