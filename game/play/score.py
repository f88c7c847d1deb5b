"""What a campaign run is worth."""

from game.play.ship import TICKS_PER_SECOND

STAKE = 1500
"""Given at the start and for each stage cleared. It covers three hits, so no score is negative."""
HIT = 500
NEAR_MISS = 100
PER_SECOND = 10

RANKS = (("S", 12_000), ("A", 9_000), ("B", 6_500), ("C", 3_800), ("D", 0))
"""A victory is at least C. With no hit it is B, then A at 21 near misses and S at 51."""


def score(stages_cleared: int, ticks: int, near_misses: int, hits: int) -> int:
    survival = PER_SECOND * ticks // TICKS_PER_SECOND
    return STAKE * (1 + stages_cleared) + survival + NEAR_MISS * near_misses - HIT * hits


def rank(points: int) -> str:
    return next(letter for letter, least in RANKS if points >= least)
