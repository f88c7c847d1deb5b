"""Ways to play without reading the orbit. A good layout rewards none of them."""

from collections.abc import Callable
from functools import partial
from math import cos, hypot, sin

import numpy as np

from game.physics.world import Point
from game.play import ship
from game.play.challenge import Challenge
from game.play.dodge import Dodge
from game.play.results import Result
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver.ephemeris import Counts, Ephemeris, Points
from game.solver.ships import DECISION_TICKS, KEYS, STRIDES, StarQueues, Trials, fly

Policy = Callable[[Dodge], Steer]


def chase_stars(table: Ephemeris, runs: int = 1) -> Trials:
    """Head straight for the live star, ignoring the balls. Run n sets off n × 0.1 s late."""
    star_places = table.star_places(table.positions)

    def pilot(tick: int, ships: Points, queues: StarQueues) -> Counts:
        soon = star_places[min(table.ticks, tick + DECISION_TICKS)]
        arrivals = ships + STRIDES[:, None] * DECISION_TICKS
        keys = np.abs(arrivals - soon[queues.turn % len(soon)]).argmin(axis=0)
        return np.where(np.arange(runs) * DECISION_TICKS <= tick, keys, 0)

    return fly(table, pilot, runs)


def cheap_policies() -> dict[str, Policy]:
    """Parking, holding one key, circling, and trembling on the tether, each in several ways."""
    spots = [(0, 0), *((r * cos(n), r * sin(n)) for r in (55, 110, 160) for n in range(6))]
    return {
        **{f"park at {x:.0f}, {y:.0f}": partial(_head_for, (x, y)) for x, y in spots},
        **{f"hold {key.x}, {key.y}": partial(_hold, key) for key in KEYS if not key.focus},
        **{
            f"circle at {radius}, speed {speed}": partial(_circle, radius, speed)
            for radius in (40, 80, 120, 160)
            for speed in (-240, -120, 120, 240)
        },
        **{f"tremble by {reach}": partial(_tremble, reach) for reach in (4, 12, 24)},
    }


def play(challenge: Challenge, policy: Policy) -> Result:
    """Through the real rules."""
    run = Run(challenge)
    while not run.is_over:
        run.tick(policy(run.dodge))
    return run.result()


def _head_for(target: Point, dodge: Dodge) -> Steer:
    return ship.steer_toward(dodge.ship, target, Steer())


def _hold(key: Steer, dodge: Dodge) -> Steer:
    return key


def _circle(radius: float, speed: float, dodge: Dodge) -> Steer:
    angle = speed * dodge.ticks / TICKS_PER_SECOND / radius
    return _head_for((radius * cos(angle), radius * sin(angle)), dodge)


def _tremble(reach: float, dodge: Dodge) -> Steer:
    """To and fro across the middle of the line between the first two balls, twice a second."""
    (x1, y1, _, _), (x2, y2, _, _) = dodge.state[:2]
    side = 1 if dodge.ticks % 30 < 15 else -1
    across = side * reach / hypot(x2 - x1, y2 - y1)
    middle_x, middle_y = (x1 + x2) / 2, (y1 + y2) / 2
    return _head_for((middle_x - across * (y2 - y1), middle_y + across * (x2 - x1)), dodge)
