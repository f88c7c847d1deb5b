"""Ways to play without reading the orbit. A good layout rewards none of them."""

from collections.abc import Callable
from functools import partial
from math import cos, hypot, sin, tau

import numpy as np

from game.physics.world import Point
from game.play import ship
from game.play.challenge import Challenge
from game.play.dodge import Dodge
from game.play.results import Result
from game.play.rules import Goal
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver.ephemeris import Ephemeris
from game.solver.ships import KEYS, STRIDES, StarQueues
from tools.design import standing
from tools.design.trials import DECISION_TICKS, Choice, Fleet, Trials, fly, score_of

LATE_STARTS = 40
"""The star chaser sets off at each tenth of a second, this many times."""

Policy = Callable[[Dodge], Steer]


def chase_stars(table: Ephemeris, runs: int = LATE_STARTS) -> Trials:
    """Head straight for the live star, ignoring all else. Run n sets off n × 0.1 s late."""
    star_places = table.star_places(table.positions)

    def pilot(tick: int, fleet: Fleet) -> Choice:
        soon = star_places[min(table.ticks, tick + DECISION_TICKS)]
        arrivals = fleet.places + STRIDES[:, None] * DECISION_TICKS
        keys = np.abs(arrivals - soon[fleet.queues.turn % len(soon)]).argmin(axis=0)
        has_set_off = np.arange(runs) * DECISION_TICKS <= tick
        return Choice(keys * has_set_off, np.zeros(runs, dtype=np.bool_))

    return fly(table, pilot, runs)


def best_idle_score(table: Ephemeris) -> tuple[int, str]:
    """The most that parking or plain circling scores in a win with no hit, and how. 0 if none wins.

    Ships park on a 20-unit grid and on each star's first place. They circle the centre at 7 radii
    and 8 speeds, from 6 angles. Hits while they get into place are forgiven.
    """
    spots = [*standing.grid(20), *set(table.star_places(table.positions[0]))]
    ways = [(spot, 0.0, f"parks at {spot.real:.0f}, {spot.imag:.0f}") for spot in spots]
    ways += [
        (radius * np.exp(1j * sixth * tau / 6), speed / radius, f"circles at {radius}, {speed}/s")
        for radius in range(40, 161, 20)
        for speed in (-240, -180, -120, -60, 60, 120, 180, 240)
        for sixth in range(6)
    ]
    targets, rates, names = map(np.array, zip(*ways, strict=True))
    paths = np.full((table.ticks + 1, len(ways)), table.start)
    unhit, turns = np.arange(len(ways)), np.exp(1j * rates / TICKS_PER_SECOND)
    queues, star_places = StarQueues.fresh(len(ways)), table.star_places(table.positions)
    goal, wins = table.challenge.rules.goal, []
    for row in range(table.ticks):
        targets *= turns
        way = targets - paths[row]
        paths[row + 1] = paths[row] + way * (ship.STRIDE / np.maximum(ship.STRIDE, np.abs(way)))
        if row >= standing.FAIR_START_TICKS:
            unhit = unhit[~standing.touches(table, row, paths[None, row + 1, unhit])[0]]
        if goal is Goal.STARS:
            queues = queues.tick(star_places[row + 1], paths[row + 1], goal)
            has_won = queues.taken[unhit] == star_places.shape[1]
            wins += [(number, row + 1) for number in unhit[has_won]]
            unhit = unhit[~has_won]
        if not len(unhit):
            break
    if goal is Goal.SURVIVE:
        wins = [(number, table.ticks) for number in unhit]
    scores = [(score_of(table, paths[: end + 1, n], (), True), str(names[n])) for n, end in wins]
    return max(scores, default=(0, "none wins unhit"))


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
