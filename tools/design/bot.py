"""A fallible player, as a yardstick for difficulty. Tune the levels, and leave it alone.

Three times a second it plans a rough way to the live star, round what it expects in the next 1.8 s.
Ten times a second it presses the key that best follows that plan and looks safe for half a second.
It takes more risk the longer a star has waited, and holds Focus when no key looks safe.
"""

import numpy as np

from game.play import ship
from game.play.rules import Goal
from game.play.ship import ticks_in
from game.play.stars import LIFE_TICKS
from game.solver.ephemeris import (
    BULLET_TOUCH,
    Counts,
    Ephemeris,
    Floats,
    Points,
    SinglePoints,
    confine,
)
from game.solver.ships import KEYS, STRIDES, Singles, squared_distances
from tools.design.sight import Sight
from tools.design.trials import DECISION_TICKS, Choice, Fleet, Trials, fly

QUICK, SLOW = 350, 500
"""The delays, in milliseconds, at which it is reported."""
GREED = {Goal.STARS: 0.016, Goal.SURVIVE: 0.008}
"""The danger that it accepts to reach a fresh star one tick sooner."""
ALARM = 0.15
"""The danger, on its chosen course, at which it slows the game."""
FOCUS_TICKS = 24
"""It holds Focus for this long after an alarm."""

_AHEAD = np.array([3, 6, 10, 14, 19, 24, 30])
"""The ticks from now at which it pictures itself and what may hit it."""
_WARINESS = 40 + 1.2 * _AHEAD
"""The gap that it wants to a ball then: wider, the less sure the guess."""
_BULLET_WARINESS = 22 + 0.3 * _AHEAD
_URGENCY = 6 / (_AHEAD + 6)
_EDGE_DISLIKE = 0.03

_MOVES = np.array([*range(len(KEYS)), *range(1, 9)])
"""The key of each move: any key held, and then each direction held briefly."""
_TRAVEL = STRIDES[_MOVES, None] * np.array([_AHEAD] * len(KEYS) + [np.minimum(_AHEAD, 9)] * 8)

_REPLAN_TICKS = 3 * DECISION_TICKS
_CELL, _STEP_TICKS = 12.0, 4
"""In a plan the ship takes a step to any cell that touches its own, or waits."""
_STEPS = _STEP_TICKS * np.arange(28)
_LINES = _CELL * np.arange(-17, 18)
_CELLS = (_LINES[:, None] + 1j * _LINES).astype(np.complex64)
_BLUR = np.exp(-0.5 * ((_LINES[:, None] - _LINES) / 11) ** 2).astype(np.float32)
_BLUR[_BLUR < 0.01] = 0  # products of tiny numbers are very slow
_BLUR[:, [0, -1]] = 0  # the outermost cells gather all that is beyond them
_DREAD = 40.0
"""The ticks of detour that it would fly to avoid one step on top of a bullet."""
_TRUST_IN_PLAN = 0.6
"""The rest of its trust is in the straight line to the star."""
_RIM = np.append(np.exp(2j * np.pi * np.arange(8) / 8), 0)
"""In a plan a ball is this ring of bullets."""


def play(table: Ephemeris, runs: int, seed: int = 0, delay: int = QUICK) -> Trials:
    return fly(table, _Bot(table, runs, seed, delay).choose, runs)


class _Bot:
    def __init__(self, table: Ephemeris, runs: int, seed: int, delay: int) -> None:
        self._sight = Sight(table, runs, np.random.default_rng(seed))
        self._delay, self._touch = ticks_in(delay / 1000), table.touch
        self._in_ring, self._has_stars = table.challenge.rules.in_ring, bool(table.layout.stars)
        self._greed = GREED[table.challenge.rules.goal]
        self._slow = np.zeros(runs, dtype=np.bool_)
        self._alarmed_until = np.zeros(runs, dtype=np.int64)
        cells = _CELLS.astype(np.complex128)
        out_of_bounds = np.abs(confine(cells, self._in_ring) - cells) > _CELL / 2
        self._step_costs = (_STEP_TICKS + _DREAD * out_of_bounds[..., None]).astype(np.float32)
        self._plans = np.zeros((0, 0, 0, 0), np.float32)
        """By step, x, y and plan: the ticks from there to the star, with the dread on the way."""
        self._plan_of, self._planned_turn = np.zeros((2, runs), dtype=np.int64)

    def choose(self, tick: int, fleet: Fleet) -> Choice:
        self._sight.look_again()
        if not tick % _REPLAN_TICKS:
            self._plan(tick, fleet)
        keys, danger = np.zeros(len(fleet.places), dtype=np.int64), np.zeros(len(fleet.places))
        for slow, delay in (False, self._delay), (True, self._delay // 2):
            if len(runs := np.flatnonzero(fleet.playing & (self._slow == slow))):
                keys[runs], danger[runs] = self._steer(runs, max(0, tick - delay), tick, fleet)
        # What it sees in these slowed ticks is fresher at its next decision.
        self._alarmed_until[danger > ALARM] = tick + FOCUS_TICKS
        self._slow = (tick < self._alarmed_until) & (fleet.meters >= DECISION_TICKS)
        return Choice(keys, self._slow)

    def _steer(self, runs: Counts, seen: int, now: int, fleet: Fleet) -> tuple[Counts, Floats]:
        """The best key for each of `runs`, and the danger that it expects with it."""
        futures = confine(fleet.places[runs, None] + _TRAVEL[:, None], self._in_ring)
        balls, _ = self._sight.balls(runs, seen, now, _AHEAD)
        threats = np.zeros(futures.shape)  # by move, run and moment
        for places, touch in zip(balls, self._touch, strict=True):
            threats += np.maximum(0, 1 - (np.abs(futures - places) - touch) / _WARINESS) ** 2
        bullets = self._sight.bullets(runs, seen, now, _AHEAD)
        if bullets.size:
            squares = squared_distances(futures.transpose(1, 2, 0), bullets).min(axis=3)
            gaps = np.sqrt(np.abs(squares)).transpose(2, 0, 1) - BULLET_TOUCH
            threats += np.maximum(0, 1 - gaps / _BULLET_WARINESS) ** 2
        danger = threats @ _URGENCY

        turn, arrival = fleet.queues.turn[runs], self._planned(runs, now, futures)
        if self._has_stars:
            straight = np.abs(futures - self._sight.star(balls, turn)) / ship.STRIDE
            trust = _TRUST_IN_PLAN * (turn == self._planned_turn[runs])[:, None]
            arrival = trust * arrival + (1 - trust) * straight
        greed = self._greed * (1 + self._has_stars * fleet.queues.age[runs] / LIFE_TICKS)
        # At the edge, half of the ways out are closed.
        cost = danger + _EDGE_DISLIKE * np.abs(futures[..., 3] / ship.RING) ** 2
        best = (cost + greed * (arrival + _AHEAD / 2).min(axis=2)).argmin(axis=0)
        return _MOVES[best], danger[best, np.arange(len(runs))]

    def _plan(self, now: int, fleet: Fleet) -> None:
        """Work back from the last step, on a grid, for every run that is still playing."""
        runs, seen = np.flatnonzero(fleet.playing), max(0, now - self._delay)
        self._plan_of[runs], self._planned_turn = np.arange(len(runs)), fleet.queues.turn
        balls, doubt = self._sight.balls(runs, seen, now, _STEPS)
        plans = self._dread(self._sight.bullets(runs, seen, now, _STEPS), balls, doubt)
        if self._has_stars:
            stars = self._sight.star(balls, fleet.queues.turn[runs])
            plans[-1] += np.abs(_CELLS[..., None] - stars[:, -1]) * (_STEP_TICKS / _CELL)
            xs, ys = _cell_of(stars.real), _cell_of(stars.imag)
        for step in reversed(range(len(_STEPS) - 1)):
            onward = _least_nearby(plans[step + 1])
            onward += self._step_costs
            if self._has_stars:
                onward[xs[:, step], ys[:, step], np.arange(len(runs))] = 0
            plans[step] += onward
        self._plans = plans

    def _dread(self, bullets: SinglePoints, balls: Points, doubt: Floats) -> Singles:
        """By step, x, y and run. It minds a ball less, the less sure it is of its place."""
        touch = self._touch[:, None, None]
        rims = balls[..., None] + (touch[..., None] - BULLET_TOUCH) * _RIM
        weights = np.broadcast_to(1 / (1 + (doubt / touch)[..., None] ** 2), rims.shape)
        _, runs, steps = balls.shape
        side = len(_LINES)
        corners = (np.arange(steps) * side * side * runs + np.arange(runs)[:, None])[..., None]
        counts = np.zeros(steps * side * side * runs, np.float32)
        for places, weight in (bullets, 1.0), (rims, weights):
            cells = corners + (_cell_of(places.real) * side + _cell_of(places.imag)) * runs
            amounts = np.broadcast_to(weight, cells.shape).astype(np.float32)
            np.add.at(counts, cells.ravel(), amounts.ravel())
        across = _BLUR @ counts.reshape(steps, side, side * runs)
        dread: Singles = (_DREAD * _BLUR) @ across.reshape(steps, side, side, runs)
        return dread

    def _planned(self, runs: Counts, now: int, futures: Points) -> Floats:
        """What the plan makes of each place at its moment, blended from the four cells round it."""
        steps = np.rint((now % _REPLAN_TICKS + _AHEAD) / _STEP_TICKS).astype(np.int64)
        x, y = (futures.real - _LINES[0]) / _CELL, (futures.imag - _LINES[0]) / _CELL
        left, low = x.astype(np.int64), y.astype(np.int64)
        _, side, _, plans = self._plans.shape
        at = ((steps * side + left) * side + low) * plans + self._plan_of[runs, None]
        flat, x, y = self._plans.ravel(), x - left, y - low
        near, far = (flat[i] * (1 - y) + flat[i + plans] * y for i in (at, at + side * plans))
        blended: Floats = near * (1 - x) + far * x
        return blended


def _cell_of(coordinates: Floats | Singles) -> Counts:
    cells = np.clip(coordinates * (1 / _CELL) + len(_LINES) / 2, 0, len(_LINES) - 1)
    return cells.astype(np.int64)


def _least_nearby(costs: Singles) -> Singles:
    """The least of each cell and the eight round it, on the first two axes."""
    rows = costs.copy()
    np.minimum(rows[1:], costs[:-1], out=rows[1:])
    np.minimum(rows[:-1], costs[1:], out=rows[:-1])
    least = rows.copy()
    np.minimum(least[:, 1:], rows[:, :-1], out=least[:, 1:])
    np.minimum(least[:, :-1], rows[:, 1:], out=least[:, :-1])
    return least
