"""The speeds in a gas, counted, and as Maxwell's distribution in two dimensions has them."""

from math import exp, hypot, sqrt

from game.physics.world import State

BINS = 15
WIDTH = 0.2
"""Of a bin, in root-mean-square speeds."""


def speeds(state: State) -> list[float]:
    return [hypot(vx, vy) for _, _, vx, vy in state]


def rms(values: list[float]) -> float:
    return sqrt(sum([value * value for value in values]) / len(values))


def histogram(values: list[float], rms_speed: float) -> list[int]:
    """Bins are centred on multiples of WIDTH, so that equal speeds share one despite rounding."""
    counts, per_bin = [0] * (BINS + 1), 1 / (WIDTH * rms_speed)
    for value in values:
        counts[min(BINS, int(value * per_bin + 0.5))] += 1
    return counts[:BINS]


def density(u: float) -> float:
    """The share of the balls per unit of u, their speed over the root-mean-square speed."""
    return 2 * u * exp(-u * u)
