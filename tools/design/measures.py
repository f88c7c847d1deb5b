"""Numbers that say what a layout is like to look at."""

from itertools import groupby, pairwise

import numpy as np

from game.play.ship import SIDE, TICKS_PER_SECOND
from game.solver.ephemeris import SPARK, Ephemeris, Flags

CURVE_RADIUS = 300.0

_RATTLE_COLLISIONS = 4
_CORNER = 100.0


def mean_speed(table: Ephemeris) -> float:
    """In units a real second."""
    return float(np.abs(table.velocities).mean())


def bullet_figures(table: Ephemeris) -> tuple[int, int, float]:
    """The most bullets alive, the most in the box, and the top speed there in units a second."""
    bullets = table.bullets
    alive = bullets.numbers != SPARK
    inside = alive & (np.maximum(abs(bullets.places.real), abs(bullets.places.imag)) < SIDE / 2)
    fastest = float(np.abs(bullets.strides[inside]).max(initial=0)) * TICKS_PER_SECOND
    return int(alive.sum(axis=1).max()), int(inside.sum(axis=1).max()), fastest


def curved_share(table: Ephemeris) -> float:
    """The share of ball-ticks on a path that bends with a radius under CURVE_RADIUS.

    The ticks next to a ball's contact are left out.
    """
    steps = np.diff(table.positions, axis=0)
    before, after = steps[:-1], steps[1:]
    # The circle through three points has radius abc / 4A.
    sides = np.abs(before) * np.abs(after) * np.abs(before + after)
    curved = sides < CURVE_RADIUS * 2 * np.abs((before.conj() * after).imag)
    counted = np.ones_like(curved)
    for tick, balls in table.contacts:
        counted[max(0, tick - 2) : tick, balls] = False
    return float(curved[counted].sum() / max(1, counted.sum()))


def most_turns(table: Ephemeris, pair: tuple[int, int] = (0, 1)) -> float:
    """The most turns that two balls make about each other with no contact by either."""
    return max(turns for _, turns in _free_spells(table, pair))


def orbiting_share(table: Ephemeris, least_turns: float = 1.0) -> float:
    """The share of the time that balls 1 and 2 spend in such spells of at least `least_turns`."""
    spells = _free_spells(table, (0, 1))
    return sum(ticks for ticks, turns in spells if turns >= least_turns) / (table.ticks + 1)


def _free_spells(table: Ephemeris, pair: tuple[int, int]) -> list[tuple[int, float]]:
    """The ticks and the turns from each contact to the next."""
    separations = table.positions[:, pair[1]] - table.positions[:, pair[0]]
    turns = (np.unwrap(np.angle(separations)) / (2 * np.pi)).tolist()
    breaks = [tick for tick, balls in table.contacts if set(balls) & set(pair)]
    spells = pairwise([0, *breaks, table.ticks + 1])
    return [
        (end - start, abs(turns[end - 1] - turns[start])) for start, end in spells if end > start
    ]


def rattles(table: Ephemeris) -> bool:
    """Whether four collisions ever fall within a second, which no player can follow."""
    bursts = zip(table.collisions, table.collisions[_RATTLE_COLLISIONS - 1 :], strict=False)
    return any(last - first <= TICKS_PER_SECOND for first, last in bursts)


def longest_in_corner(table: Ephemeris) -> float:
    """The most seconds on end that any ball spends in a corner of the box."""
    paths = table.positions.T
    cornered = np.minimum(np.abs(paths.real), np.abs(paths.imag)) > _CORNER
    return max(map(_longest_spell, cornered)) / TICKS_PER_SECOND


def _longest_spell(flags: Flags) -> int:
    return max((len(list(spell)) for flag, spell in groupby(flags.tolist()) if flag), default=0)
