"""The general case: one RK4 step of any number of balls, cut short at the first contact."""

from collections.abc import Sequence

from game.physics.contacts import Contact
from game.physics.rk4 import Rk4Path
from game.physics.world import State

PRECISION = 1e-3
"""A contact is located to this share of its slack."""

MAX_ITERATIONS = 80


class Step:
    """A leg of one step along `path`, which ends early if one of the `free` contacts closes.
    The `resting` ones start out touching, with no speed along their normal."""

    ends_clear = False

    def __init__(
        self, t: float, path: Rk4Path, free: Sequence[Contact], resting: Sequence[Contact]
    ) -> None:
        self._start, self._path = t, path
        self._state, self._length, self._final = path.start, path.length, path.final
        self.reached: Contact | None = None
        at_rest = set(resting)
        for contact in free:
            self._stop_at(contact, contact in at_rest)
        self.end = t + self._length

    def _stop_at(self, contact: Contact, resting: bool) -> None:
        """End the step where `contact` closes, if it does."""
        gap, rate = contact.gap(self._final), contact.rate(self._final)
        if gap >= 0 and gap >= rate * self._length:
            return
        tolerance = PRECISION * contact.slack
        # A gap that starts at zero must not count as closing at once, or time would stand still.
        floor = min(0.0, contact.gap(self._state) - (10 * tolerance if resting else 0.0))
        if gap < floor:
            closed = self._length, self._final
        elif not resting and contact.rate(self._state) < 0 < rate:
            closed = self._narrowest(contact)
            if contact.gap(closed[1]) >= floor:
                return
        else:
            return
        self._length, self._final = self._closing(contact, floor, tolerance, *closed)
        self.reached = contact

    def _narrowest(self, contact: Contact) -> tuple[float, State]:
        """Where a gap that narrows and then widens is least: a graze, if it is below zero."""
        early, late = 0.0, self._length
        early_rate, late_rate = contact.rate(self._state), contact.rate(self._final)
        for _ in range(3):  # the rate is nearly linear, so false position converges at once
            h = early + (late - early) * early_rate / (early_rate - late_rate)
            state = self._path.after(h)
            if (rate := contact.rate(state)) < 0:
                early, early_rate = h, rate
            else:
                late, late_rate = h, rate
        return h, state

    def _closing(
        self, contact: Contact, floor: float, tolerance: float, late: float, closed: State
    ) -> tuple[float, State]:
        """When the gap falls to `floor`, given that it is below at `late`: bracketed Newton."""
        early = 0.0
        h, state = (early, self._state) if contact.approaching(self._state) else (late, closed)
        for _ in range(MAX_ITERATIONS):
            # Aim just above the floor, so that many bounces cannot ratchet a ball into a wall.
            miss, rate = contact.gap(state) - floor - tolerance / 2, contact.rate(state)
            if h > 0 and rate < 0 and abs(miss) <= tolerance / 2:
                return h, state
            if miss < -tolerance / 2:
                late, closed = h, state
            else:
                early = h
            h = h - miss / rate if rate < 0 else late
            if not early < h < late:
                h = (early + late) / 2
            state = self._path.after(h)
        return late, closed

    def final(self) -> State:
        return self._final

    def at(self, t: float) -> State:
        return self._path.after(t - self._start)

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        return [(self.end, self._final)] if after < self.end < before else []
