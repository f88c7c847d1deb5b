"""A path is a series of legs, each smooth, with events at the joints."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Protocol

from game.physics.contacts import Contact
from game.physics.world import State


class Leg(Protocol):
    end: float
    """The time at which the leg ends. Infinite if nothing will ever happen."""
    reached: Contact | None
    """The contact that ends it, if one does."""
    ends_clear: bool
    """Whether it is known to end with nothing touching."""

    def final(self) -> State: ...

    def at(self, t: float) -> State:
        """The state at a time within the leg."""

    def waypoints(self, after: float, before: float) -> Iterable[tuple[float, State]]:
        """Time and state at the end of each of the leg's steps, between two times."""


class Flight:
    """The leg from `state` to the next contact, for balls that fly on parabolas: those with no
    mutual gravity and no resting contact."""

    __slots__ = ("_duration", "_g", "_start", "_state", "end", "reached")
    ends_clear = False

    def __init__(self, t: float, state: State, g: float, contacts: Sequence[Contact]) -> None:
        duration, reached = inf, None
        for contact in contacts:
            time = contact.time_of_impact(state)
            if time < duration:
                duration, reached = time, contact
        self._start, self._duration = t, duration
        self._state, self._g = state, g
        self.end: float = t + duration
        self.reached: Contact | None = reached

    def _after(self, dt: float) -> State:
        fall = self._g * dt
        half, moved = fall * 0.5, []
        for x, y, vx, vy in self._state:
            moved.append((x + vx * dt, y + (vy - half) * dt, vx, vy - fall))
        return tuple(moved)

    def final(self) -> State:
        # Not `at(end)`: late in a run, the clock is too coarse to hold a short leg's length.
        return self._after(self._duration)

    def at(self, t: float) -> State:
        return self._after(t - self._start)

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        return [(self.end, self.final())] if after < self.end < before else []
