"""What the bot expects of the balls, the bullets and the live star. It is often wrong.

It sees them late, and misplaces them. It knows a ball's path to the end of the guide line, and a
bullet's not at all. Past that it guesses: it misjudges speed, heading and bend, and expects bounces
off walls. It foresees no collision, no birth, and no end to a bullet's life except in a ball.
"""

import numpy as np

from game.play import bullets, guide, ship
from game.play.ship import TICKS_PER_SECOND
from game.play.stars import RidingStar
from game.solver.ephemeris import (
    NOWHERE,
    Counts,
    Ephemeris,
    Flags,
    Floats,
    Points,
    SinglePoints,
    confine,
)

POSITION_NOISE, BULLET_POSITION_NOISE = 6.0, 3.0
"""The standard deviation on each axis, in units."""
VELOCITY_NOISE, BULLET_VELOCITY_NOISE = 0.15, 0.12
"""The standard deviation along and across the motion, as a share of the speed."""
BEND_FOLLOWED, BEND_NOISE = 0.7, 0.35
"""The mean and standard deviation of the share of a ball's bend that it carries on."""
BULLET_BEND_FOLLOWED, BULLET_BEND_NOISE = 0.85, 0.25
"""A row of bullets draws its own path, and so is easier to follow."""
PERSISTENCE = 0.8
"""How much of an error is left at the next decision: a mistake lasts about half a second."""

_SHARPEST_BEND = 0.08
"""Radians a tick."""
_HOLLOW_DOUBT = 12
"""For this many ticks before a bullet turns solid, it is not trusted to be harmless."""
_FALL = np.arange(0, 150, 5)
"""The ticks at which it asks whether a bullet has fallen into a ball."""


class Sight:
    """Guesses are by run and moment. A moment is a number of ticks after `now`."""

    def __init__(self, table: Ephemeris, runs: int, rng: np.random.Generator) -> None:
        self._table, self._rng, self._touch = table, rng, table.touch
        self._errors = self._draw((runs, len(self._touch) + 1, 3))
        """Of place, velocity and bend. Each ball has its own, and the bullets share the last."""
        self._line_ends = _line_ends(table)
        velocities = table.velocities
        bends = np.angle(velocities * np.vstack([velocities[:1], velocities[:-1]]).conj())
        bends[np.abs(bends) > 4 * _SHARPEST_BEND] = 0  # a bounce, and no curve
        self._bends = np.clip(bends, -_SHARPEST_BEND, _SHARPEST_BEND)
        stars = table.layout.stars
        self._riding = np.array([isinstance(star, RidingStar) for star in stars])
        self._pairs = np.array([s.balls if isinstance(s, RidingStar) else (0, 0) for s in stars])
        self._offsets = np.array(
            [
                complex(s.along, s.across) if isinstance(s, RidingStar) else complex(s.x, s.y)
                for s in stars
            ]
        )

    def _draw(self, shape: tuple[int, ...]) -> Points:
        return self._rng.standard_normal((*shape, 2)).view(np.complex128)[..., 0]

    def look_again(self) -> None:
        fresh = self._draw(self._errors.shape)
        self._errors = PERSISTENCE * self._errors + np.sqrt(1 - PERSISTENCE**2) * fresh

    def balls(self, runs: Counts, seen: int, now: int, ahead: Counts) -> tuple[Points, Floats]:
        """Their places by ball, run and moment, and how far out it expects to be."""
        table, balls = self._table, np.arange(len(self._touch))[:, None, None]
        known = self._line_ends[seen][balls]
        misplaced, misjudged, misbent = self._errors[runs, :-1].T[..., None]
        velocity = table.velocities[known, balls] / TICKS_PER_SECOND
        guessed = np.maximum(0, now + ahead - known)
        turn = self._bends[known, balls] * (BEND_FOLLOWED + BEND_NOISE * misbent.real) * guessed
        chord = guessed * np.sinc(turn / (2 * np.pi)) * np.exp(0.5j * turn)
        place = table.positions[np.minimum(known, now + ahead), balls] + POSITION_NOISE * misplaced
        place = place + velocity * (1 + VELOCITY_NOISE * misjudged) * chord
        room = ship.SIDE / 2 - (self._touch[balls] - ship.RADIUS)
        doubt = 2 * VELOCITY_NOISE * np.abs(velocity) * guessed
        return _reflect(place.real, room) + 1j * _reflect(place.imag, room), doubt

    def star(self, balls: Points, turn: Counts) -> Points:
        live, runs = turn % len(self._offsets), np.arange(len(turn))
        first, second = (balls[ball, runs] for ball in self._pairs[live].T)
        offset = self._offsets[live, None]
        places = np.where(self._riding[live, None], first + offset * (second - first), offset)
        return confine(places, self._table.challenge.rules.in_ring)

    def bullets(self, runs: Counts, seen: int, now: int, ahead: Counts) -> SinglePoints:
        """By run, moment and bullet, of those in the box or marked on its wall. Sparks too."""
        table = self._table.bullets
        places, strides = table.places[seen], table.strides[seen]
        shown = np.flatnonzero(_in_box(places) | _in_box(places + bullets.HOLLOW_TICKS * strides))
        if not len(shown):
            return np.zeros((len(runs), len(ahead), 0), np.complex64)
        places, strides, numbers = places[shown], strides[shown], table.numbers[seen, shown]
        before = max(0, seen - 1)
        was_there = (table.numbers[before, shown] == numbers) & (numbers >= 0)
        pulls = (strides - table.strides[before, shown]) * was_there

        falling = places + strides * _FALL[:, None] + _swerve(strides, pulls, _FALL[:, None])
        gaps = np.abs(falling[..., None] - self._table.positions[seen]) - self._touch
        ends = np.where((gaps < 0).any(axis=2), _FALL[:, None], np.inf).min(axis=0)
        times = (now - seen + ahead)[:, None]
        harmless = (times > ends) | (times < table.hollow_for[seen, shown] - _HOLLOW_DOUBT)

        misplaced, misjudged, misbent = self._errors[runs, -1].T
        # Each guess is a sum of four terms, with weights that only depend on the run.
        terms = np.array(
            [
                np.where(harmless, NOWHERE, places),
                np.ones(harmless.shape),
                strides * times,
                _swerve(strides, pulls, times),
            ],
            np.complex64,
        )
        weights = np.array(
            [
                np.ones(len(runs)),
                BULLET_POSITION_NOISE * misplaced,
                1 + BULLET_VELOCITY_NOISE * misjudged,
                BULLET_BEND_FOLLOWED + BULLET_BEND_NOISE * misbent.real,
            ],
            np.complex64,
        )
        return (weights.T @ terms.reshape(4, -1)).reshape(len(runs), *harmless.shape)


def _swerve(strides: SinglePoints, pulls: SinglePoints, times: Counts) -> SinglePoints:
    """How far from a straight line a pull takes a bullet, if the pull turns as its path does."""
    bends = (pulls * strides.conj()).imag / (np.abs(strides) ** 2 + 1e-6)
    bends = np.copysign(np.clip(np.abs(bends), 1e-3, _SHARPEST_BEND), bends)
    turns = bends * times.astype(np.float32)
    swerves: SinglePoints = pulls / bends**2 * (1 - np.cos(turns) + 1j * (turns - np.sin(turns)))
    return swerves


def _in_box(places: SinglePoints) -> Flags:
    return np.maximum(np.abs(places.real), np.abs(places.imag)) < ship.SIDE / 2 + bullets.RADIUS


def _line_ends(table: Ephemeris) -> Counts:
    """By tick and ball, the tick at which its guide line ends."""
    steps = np.abs(np.diff(table.positions, axis=0, prepend=table.positions[:1]))
    lengths = table.touch - ship.RADIUS + guide.LENGTH
    ends = [
        np.searchsorted(travelled, travelled + length, "right") - 1
        for travelled, length in zip(np.cumsum(steps, axis=0).T, lengths, strict=True)
    ]
    return np.minimum(ends, np.arange(table.ticks + 1) + guide.MAX_TICKS).T


def _reflect(coordinate: Floats, room: Floats) -> Floats:
    """Fold free motion back into the box, as bounces off the walls would."""
    return np.abs((coordinate - room) % (4 * room) - 2 * room) - room
