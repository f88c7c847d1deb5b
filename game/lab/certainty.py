"""How many digits of a run are known: those that rounding and the step's length do not move."""

from bisect import bisect_left
from collections.abc import Sequence
from math import floor, log10

from game.lab.sampling import Sample
from game.physics import World, WorldError
from game.physics.twin import AGREEMENT, NO_AGREEMENT, Extent, twin_of

ALL_DIGITS = 6
"""The most that the Lab shows."""
_SPARE_SLICES = 50
_SLICES_TO_ONE = 4
"""The second run may take this many slices for each of the first's. It has twice the steps."""


class Certainty:
    """Follows a run's rows with a second run, for as long as any digit of the two agrees."""

    def __init__(self, world: World, rows: Sequence[Sample]) -> None:
        """`rows` grows as the run is worked out."""
        self._rows, self._extent, self._second = rows, Extent(world), twin_of(world)
        self._digits = [ALL_DIGITS]
        """At each row so far. It never rises."""
        self._slices_left = _SPARE_SLICES
        self.trusted_until: float | None = None
        """The last row at which the two agreed fully. None as long as they have not parted."""

    @property
    def is_abreast(self) -> bool:
        return len(self._digits) == len(self._rows) or not self._digits[-1]

    def allow_more(self) -> None:
        """The run itself has had another slice of work."""
        self._slices_left += _SLICES_TO_ONE

    def work(self, budget: float) -> None:
        if self.is_abreast:
            return
        row, self._slices_left = self._rows[len(self._digits)], self._slices_left - 1
        try:
            finished = self._second.advance(row.t, budget).finished
        except WorldError:  # a limit that the run has not met ends the trust, and not the run
            finished, self._slices_left = False, 0
        if finished:
            self._extent.include(row.state)
            self._note(self._extent.apart(row.state, self._second.state))
        elif self._slices_left <= 0:
            self._note(1.0)

    def _note(self, apart: float) -> None:
        digits = ALL_DIGITS
        if apart > AGREEMENT:
            digits = 0 if apart > NO_AGREEMENT else floor(-log10(10 * apart))
            if self.trusted_until is None:
                self.trusted_until = self._rows[len(self._digits) - 1].t
        self._digits.append(min(digits, self._digits[-1]))

    def digits_at(self, t: float) -> int:
        """By the row after, in which an error in a velocity has had time to show."""
        index = bisect_left(self._rows, t, key=lambda row: row.t)
        return self._digits[min(index, len(self._digits) - 1)]

    def doubted_by(self, t: float) -> float | None:
        """`trusted_until`, if that lies before `t`."""
        return self.trusted_until if self.digits_at(t) < ALL_DIGITS else None
