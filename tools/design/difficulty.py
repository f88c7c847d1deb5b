"""What the bot's trials say of a level, of a boss, and of a way through a chapter.

A level has one `Trials`. A boss has one for each phase, and its run n is run n of each in turn.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

import numpy as np

from game.formats import voyage
from game.play.modes.level import LEVEL
from game.play.ship import TICKS_PER_SECOND
from tools.design.trials import Trials

_LIVES = LEVEL.rules.lives or 0


class Rates(NamedTuple):
    """The share of runs that earn each medal."""

    cleared: float
    no_hit: float
    par: float


def rates(phases: Sequence[Trials]) -> Rates:
    hits = np.sum([trials.hits for trials in phases], axis=0)
    won = np.all([trials.won for trials in phases], axis=0) & (hits < _LIVES)
    clean, first = np.flatnonzero(won & (hits == 0)), phases[0].table.layout
    if first.par_score is not None:
        par = sum(trials.table.layout.par_score or 0 for trials in phases)
        made = sum(sum(trials.score(run) for trials in phases) >= par for run in clean.tolist())
    else:
        made = int(np.sum(phases[0].ticks[clean] <= (first.par or 0) * TICKS_PER_SECOND))
    return Rates(float(won.mean()), len(clean) / len(won), made / len(won))


def seconds_to_clear(phases: Sequence[Trials]) -> float:
    """The mean time in play until the first clear. A lost phase is tried again with every life."""
    ticks, chance_of = 0.0, {_LIVES: 1.0}  # by the lives left
    for trials in phases:
        if not trials.won.any():
            return inf
        hits_of_wins, after = trials.hits[trials.won], dict.fromkeys(range(1, _LIVES + 1), 0.0)
        for lives, chance in chance_of.items():
            lost = chance * float(np.mean(~trials.won | (trials.hits >= lives)))
            ends = zip(trials.hit_ticks, trials.ticks.tolist(), strict=True)
            ticks += chance * np.mean([[*hits[lives - 1 :], end][0] for hits, end in ends])
            ticks += lost * trials.ticks.sum() / trials.won.sum()
            for left in after:
                after[left] += chance * np.sum(hits_of_wins == lives - left) / len(trials.won)
                after[left] += lost * np.mean(hits_of_wins == _LIVES - left)
        chance_of = after
    return float(ticks) / TICKS_PER_SECOND


def easiest_way(seconds: Mapping[voyage.Level, float]) -> float:
    """The least time in which a chapter's last level is opened and cleared, given each level's."""
    *others, last = seconds
    ways = ((*way, last) for size in range(len(seconds)) for way in combinations(others, size))
    return min((sum(map(seconds.__getitem__, way)) for way in ways if _opens(way)), default=inf)


def _opens(way: Sequence[voyage.Level]) -> bool:
    """Whether clearing each in turn opens the next, once their chapter is open."""
    medals = {voyage.levels_of(way[0].chapter)[0].course.name: 0}
    for level in way:
        if not voyage.is_open(level, medals):
            return False
        medals[level.course.name] = 1
    return True
