"""A number that can be edited, and how its steps and its slider move it."""

from collections.abc import Callable
from math import ceil, copysign, floor, log, log10, sqrt
from typing import NamedTuple

from game.editing.limits import clamped, power_of_ten_below, significant, snapped
from game.ui.graphics.theme import Colour
from game.ui.toolkit import parts

_WIDE_RATIO = 50
"""A positive span whose ends differ by more than this factor slides by factors."""
_WIDE_REACH = 1000
"""A signed span that reaches past this slides finely near zero."""


class Field(NamedTuple):
    key: str
    caption: str
    value: float
    low: float
    high: float
    set: Callable[[float], object]
    """Raises Problem if the value does not fit with the others."""
    accent: Colour | None = None
    step: float | None = None
    """Of + and −. By default a positive quantity goes by factors: 1, 2, 5, 10…"""
    span: tuple[float, float] | None = None
    """What the slider covers, if not all from `low` to `high`."""
    is_whole: bool = False

    def stepped(self, value: float, direction: int) -> float:
        """The next round value above or below `value`."""
        if self.step is None and self._span[0] > 0:
            value = value or self._span[0]
            power = floor(log10(value))
            choices = [float(f"{f}e{power + shift}") for shift in (-1, 0, 1) for f in (1, 2, 5)]
            result = parts.neighbour(choices, value, direction)
        else:
            step = self.step or (100 if self.high > _WIDE_REACH else 0.5)
            count = round(value / step, 9)
            result = snapped((floor(count) + 1 if direction > 0 else ceil(count) - 1) * step, step)
        return float(clamped(result, (self.low, self.high)))

    def share_of(self, value: float) -> float:
        """Where the slider stands for `value`."""
        low, high = self._span
        value = clamped(value, (low, high))
        if self._slides_by_factors:
            return log(value / low) / log(high / low)
        if self._slides_by_squares:
            return (1 + copysign(sqrt(abs(value) / high), value)) / 2
        return (value - low) / (high - low)

    def value_at(self, share: float) -> float:
        """A round value, for the slider at `share`."""
        low, high = self._span
        if self._slides_by_factors:
            value = significant(low * (high / low) ** share, 2)
        elif self._slides_by_squares:
            signed = 2 * share - 1
            value = snapped(significant(high * signed * abs(signed), 2), self._grain / 10)
        else:
            value = snapped(low + (high - low) * share, self._grain)
        return float(clamped(value, (self.low, self.high)))

    @property
    def _span(self) -> tuple[float, float]:
        low, high = self.span or (self.low, self.high)
        return max(low, self.low), min(high, self.high)

    @property
    def _grain(self) -> float:
        low, high = self._span
        return 1 if self.is_whole else power_of_ten_below((high - low) / 50)

    @property
    def _slides_by_factors(self) -> bool:
        low, high = self._span
        return low > 0 and high > _WIDE_RATIO * low

    @property
    def _slides_by_squares(self) -> bool:
        low, high = self._span
        return low == -high and high > _WIDE_REACH
