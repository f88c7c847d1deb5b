"""Gives a moving picture all the device's pixels for as long as its frames come on time."""

from collections import Counter

LATE = 1 / 45
"""A frame that follows the last by more than this has missed a refresh at 60 Hz."""
_COST_OF_A_LATE_FRAME, _MOST_DEBT = 5, 100
"""Each frame on time pays back 1, so up to one frame in six may be late."""
_TRIES = 2


class ResolutionGovernor:
    """It watches the time between frames, since a browser paints after the game's own work."""

    def __init__(self) -> None:
        self.is_full = True
        self._kind, self._debt = "", 0
        self._failures: Counter[str] = Counter()

    def follow(self, kind: str) -> None:
        """A new screen tries the full resolution, unless its kind has failed at it too often."""
        self._kind, self._debt = kind, 0
        self.is_full = self._failures[kind] < _TRIES

    def note(self, seconds: float) -> None:
        """Count a moving frame that came this long after the last."""
        if not self.is_full:
            return
        self._debt = (
            self._debt + _COST_OF_A_LATE_FRAME if seconds > LATE else max(0, self._debt - 1)
        )
        if self._debt >= _MOST_DEBT:
            self.is_full = False
            self._failures[self._kind] += 1
