"""A fallible player, as a yardstick for difficulty. Tune the levels, and leave it alone.

It sees the balls and their guide lines late. Past the end of a line it guesses: it misjudges the
ball's speed, heading and bend, expects bounces off walls, and foresees no collision. It goes for
the live star, and takes more risk the longer that star has waited.
"""

import numpy as np

from game.play import arena, guide, ship
from game.play.rules import Goal
from game.play.ship import TICKS_PER_SECOND
from game.play.stars import LIFE_TICKS, RidingStar
from game.solver.ephemeris import SPARK_TOUCH, Counts, Ephemeris, Floats, Points, confine
from game.solver.ships import KEYS, STRIDES, StarQueues, Trials, fly

DELAY_TICKS = 21
POSITION_NOISE = 6.0
"""The standard deviation on each axis, in units."""
VELOCITY_NOISE = 0.15
"""The standard deviation along and across the motion, as a share of the speed."""
BEND_FOLLOWED, BEND_NOISE = 0.7, 0.35
"""The mean and standard deviation of the share of a path's bend that it carries on."""
PERSISTENCE = 0.8
"""How much of an error is left at the next decision: a mistake lasts about half a second."""
GREED = {Goal.STARS: 0.016, Goal.SURVIVE: 0.008}
"""The danger that it accepts to reach a fresh star one tick sooner."""

_AHEAD = np.array([3, 6, 10, 14, 19, 24, 30])
"""The ticks from now at which it pictures itself and the balls."""
_WARINESS = 40 + 1.2 * _AHEAD
"""The gap that it wants to a ball then: wider, the less sure the guess."""
_SPARK_WARINESS = 24.0
_URGENCY = 6 / (_AHEAD + 6)
_EDGE_DISLIKE = 0.03
_SHARPEST_BEND = 0.08
"""Radians a tick."""

_PLANS = np.array([*range(len(KEYS)), *range(1, 9)])
"""The key of each plan: any key held, and then each direction held briefly."""
_TRAVEL = STRIDES[_PLANS, None] * np.array([_AHEAD] * len(KEYS) + [np.minimum(_AHEAD, 9)] * 8)


def play(table: Ephemeris, runs: int, seed: int = 0) -> Trials:
    return fly(table, _Bot(table, runs, np.random.default_rng(seed)).choose_keys, runs)


class _Bot:
    def __init__(self, table: Ephemeris, runs: int, rng: np.random.Generator) -> None:
        self._table, self._rng, self._touch = table, rng, table.touch
        self._in_ring = table.challenge.rules.in_ring
        self._greed = GREED[table.challenge.rules.goal]
        self._errors = rng.standard_normal((runs, len(self._touch), 6))
        steps = np.abs(np.diff(table.positions, axis=0, prepend=table.positions[:1]))
        self._travelled = np.cumsum(steps, axis=0)
        stars = table.layout.stars
        self._riding = np.array([isinstance(star, RidingStar) for star in stars])
        self._pairs = np.array([s.balls if isinstance(s, RidingStar) else (0, 0) for s in stars])
        self._offsets = np.array(
            [
                complex(s.along, s.across) if isinstance(s, RidingStar) else complex(s.x, s.y)
                for s in stars
            ]
        )

    def choose_keys(self, tick: int, ships: Points, queues: StarQueues) -> Counts:
        fresh = self._rng.standard_normal(self._errors.shape)
        self._errors = PERSISTENCE * self._errors + np.sqrt(1 - PERSISTENCE**2) * fresh
        seen = max(0, tick - DELAY_TICKS)
        balls = np.array([self._expect(ball, seen, tick) for ball in range(len(self._touch))])
        futures = confine(ships[:, None] + _TRAVEL[:, None], self._in_ring)  # plan, run, moment

        danger = self._spark_danger(seen, tick, futures)
        for places, touch in zip(balls, self._touch, strict=True):
            danger += np.maximum(0, 1 - (np.abs(futures - places) - touch) / _WARINESS) ** 2
        # At the edge, half of the ways out are closed.
        cost = danger @ _URGENCY + _EDGE_DISLIKE * np.abs(futures[..., 3] / ship.RING) ** 2
        if len(self._offsets):
            distances = np.abs(futures - self._expect_star(balls, queues.turn))
            arrival = (distances / ship.STRIDE + _AHEAD / 2).min(axis=2)
            cost += self._greed * (1 + queues.age / LIFE_TICKS) * arrival
        keys: Counts = _PLANS[cost.argmin(axis=0)]
        return keys

    def _expect(self, ball: int, seen: int, tick: int) -> Points:
        """Where it thinks a ball will be, by run and moment ahead."""
        path, velocities = self._table.positions[:, ball], self._table.velocities[:, ball]
        radius, travelled = self._touch[ball] - ship.RADIUS, self._travelled[:, ball]
        line_end = np.searchsorted(travelled, travelled[seen] + radius + guide.LENGTH, "right") - 1
        known = min(int(line_end), seen + guide.MAX_TICKS)
        misplaced, misjudged, misbent = (
            self._errors[:, ball].copy().view(np.complex128).T[..., None]
        )

        velocity = velocities[known] / TICKS_PER_SECOND
        bend = float(np.angle(velocities[known] * velocities[max(0, known - 1)].conjugate()))
        if abs(bend) > 4 * _SHARPEST_BEND:  # a bounce, and no curve
            bend = 0.0
        bend = max(-_SHARPEST_BEND, min(_SHARPEST_BEND, bend))
        guessed = np.maximum(0, tick + _AHEAD - known)
        turn = bend * (BEND_FOLLOWED + BEND_NOISE * misbent.real) * guessed
        chord = guessed * np.sinc(turn / (2 * np.pi)) * np.exp(0.5j * turn)
        place = path[np.minimum(known, tick + _AHEAD)] + POSITION_NOISE * misplaced
        place = place + velocity * (1 + VELOCITY_NOISE * misjudged) * chord
        room = arena.SIDE / 2 - radius
        return _reflect(place.real, room) + 1j * _reflect(place.imag, room)

    def _expect_star(self, balls: Points, turn: Counts) -> Points:
        """Where it thinks the live star will be, by run and moment ahead."""
        live, runs = turn % len(self._offsets), np.arange(len(turn))
        first, second = (balls[ball, runs] for ball in self._pairs[live].T)
        offset = self._offsets[live, None]
        places = np.where(self._riding[live, None], first + offset * (second - first), offset)
        return confine(places, self._in_ring)

    def _spark_danger(self, seen: int, tick: int, futures: Points) -> Floats:
        """Sparks fly straight, so it follows those that it has seen, misplaced as ball 1 is."""
        nearest = np.full(futures.shape, np.inf)
        misplaced = POSITION_NOISE * (self._errors[:, 0, 0] + 1j * self._errors[:, 0, 1])
        futures = futures - misplaced[:, None]
        for x, y, dx, dy, _ in self._table.sparks[seen]:
            places = complex(x, y) + complex(dx, dy) * (tick - seen + _AHEAD)
            np.minimum(nearest, np.abs(futures - places), out=nearest)
        danger: Floats = np.maximum(0, 1 - (nearest - SPARK_TOUCH) / _SPARK_WARINESS) ** 2
        return danger


def _reflect(coordinate: Floats, room: float) -> Floats:
    """Fold free motion back into the box, as bounces off the walls would."""
    return np.abs((coordinate - room) % (4 * room) - 2 * room) - room
