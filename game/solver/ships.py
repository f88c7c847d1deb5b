"""The rules for many ships at once. They are for searching: `Run` has the last word on a route."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.play import ship, stars
from game.play.dodge import GRACE_TICKS
from game.play.rules import Goal
from game.play.ship import FULL, TICKS_PER_SECOND, Steer
from game.solver.ephemeris import SPARK_TOUCH, Counts, Ephemeris, Flags, Floats, Points, confine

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

DECISION_TICKS = TICKS_PER_SECOND // 10
"""How often a pilot may change keys."""


def hold(places: Points, strides: Points, ticks: int, in_ring: bool) -> Points:
    """Where the ships are, by tick from 0, while each holds its key."""
    path = [places]
    for _ in range(ticks):
        path.append(confine(path[-1] + strides, in_ring))
    return np.array(path)


def ball_gaps(table: Ephemeris, tick: int, paths: Points) -> Floats:
    """The least gap by tick, ball and ship, taking a ball's motion within a tick as straight.

    `paths` begin at row `tick` of the table.
    """
    offsets = table.positions[tick : tick + len(paths), :, None] - paths[:, None, :]
    return _closest(offsets[:-1], offsets[1:]) - table.touch[:, None]


def spark_gaps(table: Ephemeris, tick: int, paths: Points) -> Floats:
    """The least gap to any solid spark, by tick and ship."""
    gaps = np.full((len(paths) - 1, paths.shape[1]), np.inf)
    for step, flying in enumerate(table.sparks[tick + 1 : tick + len(paths)]):
        if solid := [spark[:4] for spark in flying if not spark.hollow]:
            place, stride = np.array(solid).view(np.complex128).T[:, :, None]
            nearest = _closest(place - stride - paths[step], place - paths[step + 1])
            gaps[step] = nearest.min(axis=0) - SPARK_TOUCH
    return gaps


def _closest(start: Points, end: Points) -> Floats:
    """How near the origin each straight line from `start` to `end` comes."""
    x, y, dx, dy = start.real, start.imag, end.real - start.real, end.imag - start.imag
    share = np.clip(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-300), 0, 1)
    x, y = x + share * dx, y + share * dy
    distances: Floats = np.sqrt(x * x + y * y)
    return distances


class StarQueues(NamedTuple):
    """As `StarQueue`, by ship."""

    turn: Counts
    age: Counts
    taken: Counts

    @classmethod
    def fresh(cls, ships: int) -> "StarQueues":
        return cls(*np.zeros((3, ships), dtype=np.int64))

    def tick(self, star_places: Points, ships: Points, goal: Goal) -> "StarQueues":
        """After a tick that ended with the stars at `star_places`."""
        if not (count := len(star_places)):
            return self
        took = np.abs(star_places[self.turn % count] - ships) <= stars.REACH
        if goal is Goal.STARS:
            moves_on = took = took & (self.turn < count)
        else:
            moves_on = took | (self.age + 1 >= stars.LIFE_TICKS)
        return StarQueues(self.turn + moves_on, (self.age + 1) * ~moves_on, self.taken + took)


Pilot = Callable[[int, Points, StarQueues], Counts]
"""Given the tick, the ships and their stars, the index in KEYS that each ship presses."""


@dataclass
class Trials:
    """How each of many runs on one layout came out."""

    won: Flags
    hits: Counts
    ticks: Counts
    stars: Counts
    hit_ticks: list[list[int]]
    pressed: list[Counts] = field(default_factory=list)
    """The keys, by decision and run."""

    def inputs(self, run: int) -> tuple[Steer, ...]:
        held = [KEYS[keys[run]] for keys in self.pressed for _ in range(DECISION_TICKS)]
        return tuple(held[: self.ticks[run]])


def fly(table: Ephemeris, pilot: Pilot, runs: int) -> Trials:
    """Let `pilot` steer that many ships until each has won or lost."""
    rules, star_places = table.challenge.rules, table.star_places(table.positions)
    ships, queues = np.full(runs, table.start), StarQueues.fresh(runs)
    hits, ticks, taken, safe_until = np.zeros((4, runs), dtype=np.int64)
    trials = Trials(np.zeros(runs, dtype=np.bool_), hits, ticks, taken, [[] for _ in range(runs)])
    playing = np.ones(runs, dtype=np.bool_)
    for first in range(0, table.ticks, DECISION_TICKS):
        trials.pressed.append(keys := pilot(first, ships, queues))
        paths = hold(ships, STRIDES[keys], min(DECISION_TICKS, table.ticks - first), rules.in_ring)
        gaps = np.minimum(ball_gaps(table, first, paths).min(1), spark_gaps(table, first, paths))
        for tick, (ships, gap) in enumerate(zip(paths[1:], gaps, strict=True), first + 1):
            queues = queues.tick(star_places[tick], ships, rules.goal)
            ticks += playing
            taken[playing] = queues.taken[playing]
            for run in np.flatnonzero(playing & (gap <= 0) & (tick > safe_until)):
                trials.hit_ticks[run].append(tick)
                hits[run], safe_until[run] = hits[run] + 1, tick + GRACE_TICKS
                playing[run] = hits[run] != rules.lives
            if rules.goal is Goal.STARS:
                trials.won |= playing & (taken == star_places.shape[1])
                playing &= ~trials.won
        if not playing.any():
            break
    if rules.goal is Goal.SURVIVE:
        trials.won = playing
    return trials
