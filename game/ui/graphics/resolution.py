"""Gives a moving picture all the device's pixels for as long as its frames come on time."""

from collections import Counter, deque

USUAL_PERIOD, LONGEST_PERIOD = 1 / 60, 1 / 23
"""Of a display's refresh. Phones that save power have 1/30, and some televisions 1/24."""
_LATE = 4 / 3
"""A frame that follows the last by this many periods has missed a refresh."""
_COST_OF_A_LATE_FRAME, _MOST_DEBT = 5, 100
"""Each frame on time takes 1 off, so up to one frame in six may be late."""
_FRAMES_TO_JUDGE = 9
_NO_FASTER = 0.9
_TRIES = 2


class ResolutionGovernor:
    """It watches the time between frames, since a browser paints after the game's own work.

    A slow display looks like an overloaded device, until fewer pixels turn out not to help.
    """

    def __init__(self) -> None:
        self.is_full = True
        self._kind, self._debt = "", 0
        self._failures: Counter[str] = Counter()
        self._period = USUAL_PERIOD
        self._intervals: deque[float] = deque(maxlen=_FRAMES_TO_JUDGE)
        self._suspected_period: float | None = None
        """The pace at full resolution, while a lower one is on trial."""

    def follow(self, kind: str) -> None:
        """A new screen tries the full resolution, unless its kind has failed at it too often."""
        self._kind, self._debt, self._suspected_period = kind, 0, None
        self.is_full = self._failures[kind] < _TRIES

    def note(self, seconds: float) -> None:
        """Count a moving frame that came this long after the last."""
        self._intervals.append(seconds)
        if self.is_full:
            self._watch(seconds)
        elif self._suspected_period and len(self._intervals) == _FRAMES_TO_JUDGE:
            if self._pace >= _NO_FASTER * self._suspected_period:
                self.is_full, self._debt, self._period = True, 0, self._suspected_period
                self._failures[self._kind] -= 1
            self._suspected_period = None

    @property
    def _pace(self) -> float:
        """The median of the last few intervals."""
        return sorted(self._intervals)[len(self._intervals) // 2]

    def _watch(self, seconds: float) -> None:
        if self._period > USUAL_PERIOD and max(self._intervals) < _LATE * USUAL_PERIOD:
            self._period = USUAL_PERIOD
        is_late = seconds > _LATE * self._period
        self._debt = self._debt + _COST_OF_A_LATE_FRAME if is_late else max(0, self._debt - 1)
        if self._debt >= _MOST_DEBT:
            self.is_full = False
            self._failures[self._kind] += 1
            if _LATE * self._period < self._pace <= LONGEST_PERIOD:
                self._suspected_period = self._pace
            self._intervals.clear()
