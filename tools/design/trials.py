"""Many runs of one layout at once, steered by a pilot, and what each of them scores."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.play.clearance import NEAR, Pass, follow_passes
from game.play.dodge import GRACE_TICKS
from game.play.events import GameEvent, Grazed, Hit, NearMiss, StageCleared, StarTaken
from game.play.focus import Meter
from game.play.rules import Goal
from game.play.score import ChainScore
from game.play.ship import TICKS_PER_SECOND, Steer
from game.play.stars import StarQueue
from game.play.threads import Threads
from game.solver.ephemeris import BULLET_TOUCH, SPARK, Counts, Ephemeris, Flags, Floats, Points
from game.solver.ships import KEYS, STRIDES, StarQueues, ball_gaps, closest, hold

DECISION_TICKS = TICKS_PER_SECOND // 10
"""How often a pilot may change keys."""

_FULL_METER = Meter().ticks
_GRAZE_REFILL, _STAR_REFILL = (
    Meter(0).after(Steer(), [event]).ticks for event in (Grazed((0, 0)), StarTaken((0, 0)))
)
_WATCHED = BULLET_TOUCH + NEAR + 20
"""A bullet that starts a tick farther from a ship than this is not measured."""


class Fleet(NamedTuple):
    """What a pilot knows of its ships, by run."""

    places: Points
    queues: StarQueues
    meters: Counts
    """Slowed ticks left. Only stars and grazes refill them, so the real meter has no fewer."""
    playing: Flags


class Choice(NamedTuple):
    """By run, what a pilot does until its next decision."""

    keys: Counts
    """Indices in KEYS."""
    slow: Flags


Pilot = Callable[[int, Fleet], Choice]
"""It is told the tick."""


@dataclass
class Trials:
    """How each of many runs on one layout came out."""

    table: Ephemeris
    won: Flags
    hits: Counts
    ticks: Counts
    stars: Counts
    hit_ticks: list[list[int]]
    paths: Points
    """By tick and run."""
    choices: list[Choice] = field(default_factory=list)

    @property
    def clean(self) -> Flags:
        """Won with no hit."""
        clean: Flags = self.won & (self.hits == 0)
        return clean

    def inputs(self, run: int) -> tuple[Steer, ...]:
        chosen = [KEYS[keys[run]]._replace(slow=bool(slow[run])) for keys, slow in self.choices]
        return tuple(steer for steer in chosen for _ in range(DECISION_TICKS))[: self.ticks[run]]

    def score(self, run: int) -> int:
        path = self.paths[: self.ticks[run] + 1, run]
        return score_of(self.table, path, self.hit_ticks[run], bool(self.won[run]))


def fly(table: Ephemeris, pilot: Pilot, runs: int) -> Trials:
    """Let `pilot` steer that many ships until each has won or lost."""
    rules, star_places = table.challenge.rules, table.star_places(table.positions)
    queues, meters = StarQueues.fresh(runs), np.full(runs, _FULL_METER)
    hits, ticks, taken, safe_until = np.zeros((4, runs), dtype=np.int64)
    won, playing = np.zeros(runs, dtype=np.bool_), np.ones(runs, dtype=np.bool_)
    paths = np.full((table.ticks + 1, runs), table.start)
    trials = Trials(table, won, hits, ticks, taken, [[] for _ in range(runs)], paths)
    grazed: set[tuple[int, int]] = set()
    for first in range(0, table.ticks, DECISION_TICKS):
        last = min(first + DECISION_TICKS, table.ticks)
        choice = pilot(first, Fleet(paths[first], queues, meters, playing))
        trials.choices.append(choice)
        leg = hold(paths[first], STRIDES[choice.keys], last - first, rules.in_ring)
        paths[first : last + 1] = leg
        gaps, passes = ball_gaps(table, first, leg).min(axis=1), bullet_passes(table, first, leg)
        np.minimum.at(gaps, (passes.steps, passes.ships), passes.gaps)
        refills = -_STAR_REFILL * queues.taken
        for tick, gap in enumerate(gaps, first + 1):
            queues = queues.tick(star_places[tick], paths[tick], rules.goal)
            ticks += playing
            taken[playing] = queues.taken[playing]
            for run in np.flatnonzero(playing & (gap <= 0) & (tick > safe_until)):
                trials.hit_ticks[run].append(tick)
                hits[run], safe_until[run] = hits[run] + 1, tick + GRACE_TICKS
                playing[run] = hits[run] != rules.lives
            if rules.goal is Goal.STARS:
                won |= playing & (taken == star_places.shape[1])
                playing &= ~won
        if not playing.any():
            break
        counts = (passes.numbers != SPARK) & (first >= safe_until[passes.ships])
        near = zip(passes.ships[counts].tolist(), passes.numbers[counts].tolist(), strict=True)
        for graze in set(near) - grazed:
            grazed.add(graze)
            refills[graze[0]] += _GRAZE_REFILL
        refills += _STAR_REFILL * queues.taken
        meters = np.minimum(_FULL_METER, meters + refills) - DECISION_TICKS * choice.slow
    if rules.goal is Goal.SURVIVE:
        won |= playing
    return trials


class Passes(NamedTuple):
    """Each time that a solid bullet or spark comes within NEAR of a ship, in the order of ticks."""

    steps: Counts
    ships: Counts
    numbers: Counts
    gaps: Floats


def bullet_passes(table: Ephemeris, row: int, paths: Points) -> Passes:
    """`paths` are by tick and ship, and begin at that row of the table."""
    bullets, rows = table.bullets, slice(row, row + len(paths) - 1)
    offsets = bullets.solid_places(rows)[:, :, None] - paths[:-1, None].astype(np.complex64)
    steps, columns, ships = np.nonzero(np.abs(offsets) < _WATCHED)
    start = offsets[steps, columns, ships].astype(np.complex128)
    end = start + bullets.strides[row + steps, columns] - np.diff(paths, axis=0)[steps, ships]
    gaps = closest(start, end) - BULLET_TOUCH
    numbers, near = bullets.numbers[row + steps, columns].astype(np.int64), gaps <= NEAR
    return Passes(steps[near], ships[near], numbers[near], gaps[near])


def score_of(table: Ephemeris, path: Points, hit_ticks: Sequence[int], won: bool) -> int:
    """The points of one flight, by the game's own judges, from gaps that are measured in bulk."""
    hurt = {tick for hit in hit_ticks for tick in range(hit, hit + GRACE_TICKS + 1)}
    passes, first_grazes = bullet_passes(table, 0, path[:, None]), dict[int, int]()
    for step, number in zip(passes.steps.tolist(), passes.numbers.tolist(), strict=True):
        if number != SPARK and step + 1 not in hurt:
            first_grazes.setdefault(number, step + 1)
    grazes: defaultdict[int, list[GameEvent]] = defaultdict(list)
    for tick in first_grazes.values():
        grazes[tick].append(Grazed((0, 0)))

    balls = len(table.touch)
    score, threads, ball_passes = ChainScore(), Threads(balls), (Pass.NONE,) * balls
    stars = StarQueue(table.layout.stars, table.challenge.rules)
    places = [(place.real, place.imag) for place in path.tolist()]
    states = np.stack([table.positions, table.velocities], axis=-1).view(np.float64)
    gaps = ball_gaps(table, 0, path[:, None])[..., 0].tolist()
    for tick, (state, gap) in enumerate(zip(states[1:].tolist(), gaps, strict=False), 1):
        place = places[tick]
        events: list[GameEvent] = [Hit(place, None)] if tick in hit_ticks else grazes[tick]
        ball_passes, missed = follow_passes(ball_passes, gap, tick in hurt)
        events += [NearMiss(place, ball) for ball in missed]
        events += threads.tick(places[tick - 1], place, state, tick in hurt)
        for event in stars.tick(place, state):
            events.append(event)
            threads.ready |= isinstance(event, StarTaken)
        score.count(events)
    score.count([StageCleared(1)] if won else [])
    return score.points
