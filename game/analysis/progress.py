"""Progress of a long command, on stderr."""

import sys
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Self

OnProgress = Callable[[float, str], None]
"""Told a share, and what has been done to it, such as "filmed"."""

_UNITS = ("days", 86_400), ("hours", 3600), ("minutes", 60), ("s", 1)


class ProgressMeter:
    """Silent for a short run. Then one line redrawn on a terminal, or now and then one in a log."""

    QUIET_SECONDS = 2.0

    def __init__(self) -> None:
        self._due = monotonic() + self.QUIET_SECONDS
        self._width = 0
        self._forecast = Forecast()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)

    def show(self, share: float, done: str) -> None:
        now = monotonic()
        self._forecast.note(now, share)
        if now < self._due:
            return
        line = f"{share:4.0%} {done}"
        if left := self._forecast.seconds_left(now, share):
            line += f"; at this pace, about {_duration(left)} more"
        if sys.stderr.isatty():
            self._due, self._width = now + 0.2, max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
        else:
            self._due = now + 10
            print(line, file=sys.stderr, flush=True)


class Forecast:
    """The time that is left, from the latest third of the work: a pile slows as it settles."""

    def __init__(self) -> None:
        self._marks: deque[tuple[float, float]] = deque()
        """Times, each with the share that was done by then."""
        self._start = 0.0

    def note(self, now: float, share: float) -> None:
        marks = self._marks
        if not marks or share < marks[-1][1] / 2:  # another task has begun
            self._start, self._marks = now, deque([(now, share)])
        elif now > marks[-1][0] + 0.1:
            marks.append((now, share))
            while marks[1][0] < now - (now - self._start) / 3:
                marks.popleft()

    def seconds_left(self, now: float, share: float) -> float | None:
        then, share_then = self._marks[0]
        return (1 - share) * (now - then) / (share - share_then) if share > share_then else None


def _duration(seconds: float) -> str:
    name, length = next((unit for unit in _UNITS if seconds >= 2 * unit[1]), _UNITS[-1])
    return f"{max(1, float(f'{seconds / length:.2g}')):,.0f} {name}"
