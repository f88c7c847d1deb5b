"""Turns frames of any length into ticks, and slows time when the physics cannot keep up."""

from collections.abc import Callable
from time import perf_counter

from game.play.ship import TICKS_PER_SECOND

SLICE = 48
"""A physics budget that any ordinary tick fits in, and that takes a few milliseconds at worst."""
PHYSICS_SECONDS = 0.008
"""How long a frame may go on with work that did not fit in one slice."""
NOTICE_SECONDS = 0.6


def work(do_slice: Callable[[], bool], seconds: float = PHYSICS_SECONDS) -> bool:
    """Call `do_slice` until it says it is done or the frame's time is up, and say which."""
    deadline = perf_counter() + seconds
    while not do_slice():
        if perf_counter() > deadline:
            return False
    return True


class Pacer:
    """Keeps the ticks in step with real time, and knows when they have fallen behind."""

    def __init__(self) -> None:
        self.owed = 0.0
        """The fraction of a tick that has passed since the last one."""
        self.rate = 1.0
        """How fast the last tick passes: at a half, it lasts twice as long."""
        self._notice = 0.0

    @property
    def slowed(self) -> bool:
        return self._notice > 0

    def note(self, dt: float, kept_up: bool) -> None:
        self._notice = self._notice - dt if kept_up else NOTICE_SECONDS

    def set_rate(self, rate: float) -> None:
        """For the tick that is being worked on, and so for what is left of this frame."""
        if rate != self.rate:
            self.owed, self.rate = 1 + (self.owed - 1) * rate / self.rate, rate

    def run_ticks(self, dt: float, do_slice: Callable[[], bool], going: Callable[[], bool]) -> None:
        """Run the ticks that are due. `do_slice` works on one and says whether it finished it."""
        self.owed += dt * TICKS_PER_SECOND * self.rate
        kept_up = True
        while self.owed >= 1 and kept_up and going():
            kept_up = work(do_slice)
            self.owed = self.owed - 1 if kept_up else 1.0
        self.note(dt, kept_up)
