"""Round numbers for a plot's axes."""

from math import ceil, floor, log10
from typing import NamedTuple

from game.formats.numbers import format_number


class Axis(NamedTuple):
    low: float
    high: float
    step: float
    powers_of_ten: bool = False
    """Whether it measures logarithms."""

    def ticks(self) -> list[float]:
        first, last = ceil(self.low / self.step - 1e-9), floor(self.high / self.step + 1e-9)
        return [index * self.step for index in range(first, last + 1)]

    def labels(self) -> list[str]:
        """With as many digits as it takes to tell the ticks apart."""
        if self.powers_of_ten:
            return [format_number(10**tick, 1) for tick in self.ticks()]
        digits = 2 + floor(log10(max(abs(self.low), abs(self.high), self.step) / self.step))
        return [format_number(tick, digits) for tick in self.ticks()]


def round_step(span: float, most_steps: int) -> float:
    """The least of 1, 2, 5, 10, 20… that covers `span` in `most_steps`."""
    power = 10.0 ** floor(log10(span / most_steps))
    return next(f * power for f in (1, 2, 5, 10) if f * power * most_steps >= span * (1 - 1e-9))


def exact_axis(low: float, high: float, most_steps: int) -> Axis:
    return Axis(low, high, round_step(high - low, most_steps))


def axis_around(values: tuple[float, float], most_steps: int, least_step: float = 0.0) -> Axis:
    """From tick to tick. A constant, give or take rounding, gets an axis that shows it as one."""
    low, high = values
    size = max(abs(low), abs(high))
    if high - low <= 1e-6 * size or size < 1e-100:
        low, high = (low - size / 2, high + size / 2) if size >= 1e-100 else (-1, 1)
    step = max(least_step, round_step(high - low, most_steps))
    return Axis(floor(low / step + 1e-6) * step, ceil(high / step - 1e-6) * step, step)
