"""The ship's rules for many ships at once. For searching: `Dodge` has the last word on a route."""

import numpy as np

from game.analysis.track import TOUCH, Counts, Flags, Floats, Points
from game.play import ship
from game.play.dodge import GRACE_TICKS
from game.play.ship import FULL, Steer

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


def confine(ships: Points) -> Points:
    return ships * (ship.RING / np.maximum(ship.RING, np.abs(ships)))


def hold(ships: Points, strides: Points, ticks: int) -> Points:
    """Where the ships are, by tick from 0, while each holds its key."""
    path = [ships]
    for _ in range(ticks):
        path.append(confine(path[-1] + strides))
    return np.array(path)


def clearances(paths: Points, balls: Points) -> Floats:
    """The least gap by tick, ball and ship, taking a ball's motion within a tick as straight."""
    offsets = balls[:, :, None] - paths[:, None, :]
    start, step = offsets[:-1], np.diff(offsets, axis=0)
    length_squared = np.maximum((step * step.conj()).real, np.finfo(float).tiny)
    share = np.clip(-(start * step.conj()).real / length_squared, 0, 1)
    gaps: Floats = np.abs(start + share * step) - TOUCH
    return gaps


def count_hits(touching: Flags) -> Counts:
    """Each ship's hits, given by tick and ship whether it touches a ball."""
    hits = np.zeros(touching.shape[1], dtype=np.int64)
    safe_until = np.full_like(hits, -1)
    for tick, touched in enumerate(touching):
        hit = touched & (tick > safe_until)
        hits += hit
        safe_until[hit] = tick + GRACE_TICKS
    return hits
