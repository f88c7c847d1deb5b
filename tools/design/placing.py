"""Chooses where a layout's ship starts, and where its stars go."""

from itertools import product
from random import Random

import numpy as np

from game.physics.world import Point
from game.play import ship
from game.play.ship import TICKS_PER_SECOND
from game.play.stars import FixedStar, RidingStar, Star
from game.solver.ephemeris import BULLET_TOUCH, Ephemeris, Floats, Points, confine, star_place
from tools.design.measures import mean_speed
from tools.design.standing import grid

_START_RADIUS = 140.0
_LEAST_ROOM, _AMPLE_ROOM = 20.0, 45.0

_ALONG = (-0.6, -0.4, 0.0, 0.5, 1.0, 1.4)
_ACROSS = (-0.85, -0.6, -0.4, 0.0, 0.4, 0.6, 0.85)
_LEAST_HOP = 105.0
"""The usual distance from one star to the next: each is a reason to move."""
_TRIES = 200


def quiet_start(table: Ephemeris, ticks: int) -> Point | None:
    """The most central grid point with ample room for that many ticks, or else the roomiest."""
    spots = grid(10, _START_RADIUS)
    room = np.minimum(_AMPLE_ROOM, _room(table, spots, ticks))
    best = spots[np.lexsort((spots.real**2 + spots.imag**2, -room))[0]]
    return (float(best.real), float(best.imag)) if room.max() >= _LEAST_ROOM else None


def choose_stars(
    table: Ephemeris, rng: Random, riding: int, fixed: int, opening: tuple[Star, ...] = ()
) -> tuple[Star, ...] | None:
    """Stars that can be caught, to follow `opening`. Each is far from the last, round the list."""
    pairs = [(0, 1)] if table.positions.shape[1] == 2 else [(0, 1), (1, 2), (2, 0)]
    riders: list[Star] = [RidingStar(*choice) for choice in product(pairs, _ALONG, _ACROSS)]
    riders = [star for star in riders if _can_be_caught(table, star)]
    spots: list[Star] = [
        FixedStar(float(spot.real), float(spot.imag)) for spot in grid(20, _START_RADIUS)
    ]
    spots = [star for star in spots if _can_be_caught(table, star)]
    if not riders or not spots:
        return None
    for _ in range(_TRIES):
        pools = [riders] * riding + [spots] * fixed
        rng.shuffle(pools)
        stars = [*opening]
        for pool in pools:
            far = [
                star
                for star in rng.choices(pool, k=8)
                if not stars or _is_far(table, star, stars[-1])
            ]
            if not far:
                break
            stars.append(min(far, key=stars.count))
        if len(stars) == len(opening) + len(pools) and _is_far(table, stars[0], stars[-1]):
            return tuple(stars)
    return None


def lesson_stars(table: Ephemeris) -> tuple[Star, ...]:
    """The first stars that a newcomer meets.

    Two stand a short hop apart where the balls leave room, which starts a chain. Then three ride
    the pair on alternate sides of it, so that the way to each leads across the tether.
    """
    stars: list[Star] = []
    spots, last = grid(10, _START_RADIUS + 10), table.start
    for seconds in 3, 5:
        hop = spots[(np.abs(np.abs(spots - last) - 60) <= 10) & (np.abs(spots - table.start) >= 50)]
        last = hop[_room(table, hop, seconds * TICKS_PER_SECOND).argmax()]
        stars.append(FixedStar(float(last.real), float(last.imag)))
    return (*stars, *(RidingStar((0, 1), 0.5, across) for across in (0.4, -0.4, 0.4)))


def _room(table: Ephemeris, spots: Points, ticks: int) -> Floats:
    """The least gap to a ball or a solid bullet at each spot in the first ticks, in whole units."""
    distances = np.abs(table.positions[: ticks + 1, :, None] - spots).min(axis=0)
    gaps = (distances - table.touch[:, None]).min(axis=0)
    for bullets in table.bullets.solid_places(slice(0, ticks + 1, 3)):
        nearest = np.abs(bullets[:, None] - spots).min(axis=0, initial=np.inf)
        gaps = np.minimum(gaps, nearest - BULLET_TOUCH)
    room: Floats = np.floor(gaps)
    return room


def _places(table: Ephemeris, star: Star) -> Points:
    """Every tenth of a second."""
    return star_place(star, table.positions[:: TICKS_PER_SECOND // 10])


def _can_be_caught(table: Ephemeris, star: Star) -> bool:
    """Mostly in the ring and clear of the balls. Slower than them, or about the ship's pace."""
    places = _places(table, star)
    balls = table.positions[:: TICKS_PER_SECOND // 10]
    is_clear = (np.abs(balls - places[:, None]) - table.touch).min(axis=1) > 10
    speed = np.median(np.abs(np.diff(confine(places, in_ring=True)))) * 10
    return bool(
        np.mean(np.abs(places) <= ship.RING) > 0.7
        and is_clear.mean() > 0.7
        and speed < max(1.15 * ship.STRIDE * TICKS_PER_SECOND, 0.85 * mean_speed(table))
    )


def _is_far(table: Ephemeris, star: Star, other: Star) -> bool:
    return bool(np.median(np.abs(_places(table, star) - _places(table, other))) >= _LEAST_HOP)
