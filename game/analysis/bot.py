"""A fallible player, as a yardstick for difficulty.

It sees the balls late, misjudges where they are and how they move, and expects them to fly
straight and bounce off walls. What gravity and collisions do takes it by surprise.
"""

import numpy as np

from game.analysis import fleet
from game.analysis.track import LIVES, TOUCH, Counts, Floats, Points, Track
from game.physics.world import Point
from game.play import arena, ship
from game.play.ship import TICKS_PER_SECOND

DELAY_TICKS = TICKS_PER_SECOND // 4
DECISION_TICKS = TICKS_PER_SECOND // 10
POSITION_NOISE = 6.0
"""The standard deviation on each axis, in units."""
VELOCITY_NOISE = 0.2
"""The standard deviation along and across the motion, as a share of the speed."""

_AHEAD = np.arange(4, 33, 4)
"""The ticks from now at which it pictures itself and the balls."""
_WARINESS = TOUCH + 40 + 1.5 * _AHEAD
"""How far from a ball's centre it wants to be then: farther, the less sure the guess."""
_URGENCY = 1 / _AHEAD
_RIM_DISLIKE = 0.004


def play(track: Track, start: Point, runs: int, rng: np.random.Generator) -> tuple[Counts, Counts]:
    """The keys pressed, by tick and run as indices of `fleet.KEYS`, and the hits in each run."""
    ships = np.full(runs, complex(*start))
    pressed, touching = [], []
    for tick in range(0, len(track.positions) - 1, DECISION_TICKS):
        keys = _choose_keys(ships, _expected_balls(track, tick, runs, rng))
        paths = fleet.hold(ships, fleet.STRIDES[keys], DECISION_TICKS)
        gaps = fleet.clearances(paths, track.positions[tick : tick + DECISION_TICKS + 1])
        pressed += [keys] * DECISION_TICKS
        touching.append(gaps.min(axis=1) <= 0)
        ships = paths[-1]
    return np.array(pressed), fleet.count_hits(np.concatenate(touching))


def clear_rate(track: Track, start: Point, runs: int, rng: np.random.Generator) -> float:
    _, hits = play(track, start, runs, rng)
    return float(np.mean(hits < LIVES))


def _expected_balls(track: Track, tick: int, runs: int, rng: np.random.Generator) -> Points:
    """Where it thinks the balls will be, by ball, run and moment ahead."""
    seen = max(0, tick - DELAY_TICKS)
    misplaced, misjudged = rng.standard_normal((2, 2, runs, 2)).view(np.complex128)
    position = track.positions[seen, :, None, None] + POSITION_NOISE * misplaced
    velocity = track.velocities[seen, :, None, None] * (1 + VELOCITY_NOISE * misjudged)
    unbounded = position + velocity * ((tick - seen + _AHEAD) / TICKS_PER_SECOND)
    return _reflect(unbounded.real) + 1j * _reflect(unbounded.imag)


def _reflect(coordinate: Floats) -> Floats:
    """Fold straight motion back into the box, as bounces off the walls would."""
    return np.abs((coordinate - arena.REACH) % (4 * arena.REACH) - 2 * arena.REACH) - arena.REACH


def _choose_keys(ships: Points, balls: Points) -> Counts:
    """For each ship, the key that looks safest if it were held."""
    futures = fleet.confine(ships[:, None] + fleet.STRIDES[:, None, None] * _AHEAD)
    intrusion = np.maximum(0, 1 - np.abs(balls[:, None] - futures) / _WARINESS)
    danger = (intrusion * intrusion).sum(axis=0) @ _URGENCY
    # At the rim, half of the ways out are closed.
    exposure = np.abs(futures[..., 2]) / ship.RING
    keys: Counts = np.argmin(danger + _RIM_DISLIKE * exposure * exposure, axis=0)
    return keys
