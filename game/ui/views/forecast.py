"""The path that the balls are about to take, read from their track a little at a time."""

from itertools import islice

from game.play.ship import ticks_in
from game.play.track import Cursor
from game.ui.toolkit import pacing
from game.ui.views.marks import Paths

_MOST_POINTS = 700


class Forecast:
    """That many real seconds ahead of `cursor`. It is the track itself, and so no guess."""

    def __init__(self, cursor: Cursor, seconds: float) -> None:
        self.cursor, self._ticks = cursor, ticks_in(seconds)
        self._from, self._read = cursor.stretch, 0
        self._ticks_read, self._points = 0, [(self._from.t, self._from.state)]

    def update(self) -> bool:
        """Look further ahead, and say whether there is more to show."""
        if self.cursor.stretch is not self._from:
            self._from, self._read = self.cursor.stretch, 0
            self._ticks_read, self._points = 0, [(self._from.t, self._from.state)]
        before = self._read
        pacing.work(self._read_more)
        return self._read > before

    def _read_more(self) -> bool:
        """Says whether that was all."""
        wanted, before = self._ticks - self._ticks_read, self._read
        if len(self._points) < _MOST_POINTS:
            for stretch in islice(self.cursor.coming(skip=before), min(wanted, 4)):
                self._points += stretch.outline
                self._read += 1
                self._ticks_read += stretch.ends_tick
        return self._read == before

    def mark(self) -> Paths:
        return Paths(self._points)
