"""Progress of a long command, on stderr."""

import sys
from collections import deque
from math import inf
from time import monotonic
from typing import Protocol, Self

_UNITS = ("days", 86_400), ("hours", 3600), ("minutes", 60), ("s", 1)


class OnProgress(Protocol):
    def __call__(self, share: float, done: str, limit_used: float = 0.0, /) -> object:
        """Told a share, what has been done to it, such as "filmed", and the share of any limit
        that the work has used."""


class ProgressMeter:
    """Silent for a short run. Then one line redrawn on a terminal, or now and then one in a log."""

    QUIET_SECONDS = 2.0

    def __init__(self) -> None:
        self._due = monotonic() + self.QUIET_SECONDS
        self._width = 0
        self._to_end, self._to_limit = TimeLeft(), TimeLeft()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)

    def show(self, share: float, done: str, limit_used: float = 0.0) -> None:
        now = monotonic()
        self._to_end.note(now, share)
        self._to_limit.note(now, limit_used)
        if now < self._due:
            return
        line = f"{share:4.0%} {done}"
        left, most = (
            self._to_end.seconds_left(now, share),
            self._to_limit.seconds_left(now, limit_used),
        )
        if most < left:  # as in a burst of collisions, during which the clock stands still
            line += f"; at this pace, at most {_duration(most)} more"
        elif left < inf:
            line += f"; at this pace, about {_duration(left)} more"
        if sys.stderr.isatty():
            self._due, self._width = now + 0.2, max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
        else:
            self._due = now + 10
            print(line, file=sys.stderr, flush=True)


class TimeLeft:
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

    def seconds_left(self, now: float, share: float) -> float:
        then, share_then = self._marks[0]
        return (1 - share) * (now - then) / (share - share_then) if share > share_then else inf


def _duration(seconds: float) -> str:
    name, length = next((unit for unit in _UNITS if seconds >= 2 * unit[1]), _UNITS[-1])
    return f"{max(1, float(f'{seconds / length:.2g}')):,.0f} {name}"
