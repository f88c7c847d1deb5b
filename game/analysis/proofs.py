"""What every campaign layout must satisfy: it can be won, but not by standing still; it starts
fairly; and it shows off the gravity."""

from itertools import groupby, pairwise

import numpy as np

from game.analysis import fleet
from game.analysis.track import LIVES, STAGE_TICKS, TOUCH, Counts, Points, Track
from game.play import arena, ship
from game.play.dodge import Dodge
from game.play.modes import campaign
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, Steer

HOLD_TICKS = TICKS_PER_SECOND // 5
ROUTE_CLEARANCE = 6.0
FAIR_START_TICKS = round(arena.FAIR_START_SECONDS * TICKS_PER_SECOND)
LEAST_COLLISIONS = 2
LEAST_BENT_FLIGHTS = 8
VISIBLE_BEND = arena.BALL_RADIUS

_LINES = np.arange(-ship.RING, ship.RING + 1, 10)
_SQUARE = (_LINES[:, None] + 1j * _LINES).ravel()
GRID: Points = _SQUARE[(_SQUARE * _SQUARE.conj()).real <= ship.RING * ship.RING]
"""Every point of the 10-unit grid in the ring, or on it."""

_ROUNDING = 1e-9


def route_faults(scene: Scene) -> list[str]:
    """Why the scene's route does not prove that it can be won. Empty if it does."""
    route = scene.route
    # The end of the stage is not a key change, so the last hold may be short.
    holds = [len(list(run)) for _, run in groupby(route)][:-1]
    demands = {
        "the route is not as long as the stage": len(route) == STAGE_TICKS,
        "the route is not made of key presses": set(route) <= set(fleet.KEYS),
        "the route changes keys too quickly": all(hold >= HOLD_TICKS for hold in holds),
        "the route comes too close to a ball": least_clearance(scene, route) >= ROUTE_CLEARANCE,
    }
    return [fault for fault, met in demands.items() if not met]


def least_clearance(scene: Scene, inputs: tuple[Steer, ...]) -> float:
    """The narrowest gap to a ball at any moment, when `inputs` go through the real rules."""
    dodge = Dodge(scene, campaign.RULES)
    least = np.inf
    for steer in inputs:
        dodge.tick(steer)
        least = min(least, *dodge.clearances)
    return least


def starts_fairly(scene: Scene) -> bool:
    return least_clearance(scene, (Steer(),) * FAIR_START_TICKS) > 0


def parked_hits(track: Track, spots: Points = GRID) -> Counts:
    """How many hits a ship parked on each spot is sure to take.

    Only touches at the end of a tick are counted. The rules see those and more, and more touches
    never make fewer hits: each hit then comes no later, so its grace ends no later.
    """
    touching = [np.abs(ball[1:, None] - spots) < TOUCH - _ROUNDING for ball in track.positions.T]
    return fleet.count_hits(np.any(touching, axis=0))


def hiding_spots(track: Track) -> Points:
    """The grid points where a parked ship is not proven to lose."""
    return GRID[parked_hits(track) < LIVES]


def bends(track: Track) -> list[float]:
    """For each flight of a ball between contacts, how far it strays from a straight line."""
    strays = []
    for ball, path in enumerate(track.positions.T):
        contacts = [tick for tick, balls in track.contacts if ball in balls]
        for first, after in pairwise([0, *contacts, len(path)]):
            flight = path[first:after] - path[first]
            if len(flight) > 2 and (chord := flight[-1]):
                strays.append(float(np.abs((flight * chord.conj()).imag).max() / abs(chord)))
    return strays


def bent_flights(track: Track) -> int:
    return sum(bend >= VISIBLE_BEND for bend in bends(track))


def shows_off(track: Track) -> bool:
    return len(track.collisions) >= LEAST_COLLISIONS and bent_flights(track) >= LEAST_BENT_FLIGHTS
