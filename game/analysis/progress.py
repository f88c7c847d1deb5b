"""Progress of a long command, on stderr."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import Self

OnProgress = Callable[[float, str], None]
"""Told a share, and what has been done to it, such as "filmed"."""


class ProgressMeter:
    """Silent for a short run. Then one line redrawn on a terminal, or now and then one in a log."""

    QUIET_SECONDS = 2.0

    def __init__(self) -> None:
        self._due = monotonic() + self.QUIET_SECONDS
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)

    def show(self, share: float, done: str) -> None:
        if monotonic() < self._due:
            return
        line = f"{share:4.0%} {done}"
        if sys.stderr.isatty():
            self._due, self._width = monotonic() + 0.2, max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
        else:
            self._due = monotonic() + 10
            print(line, file=sys.stderr, flush=True)
