"""A path is a chain of legs, each smooth, with events at the joints."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple, Protocol

from game.physics.contacts import Contact
from game.physics.world import Point, State


class Leg(Protocol):
    end: float
    """The time at which the leg ends. Infinite if nothing will ever happen."""
    reached: Contact | None
    """The contact that ends it, if one does."""

    def final(self) -> State: ...

    def at(self, t: float) -> State:
        """The state at a time within the leg."""

    def knots(self, after: float, before: float) -> Iterable[tuple[float, State]]:
        """Time and state at the end of each of the leg's steps, between two times."""


class Event(NamedTuple):
    """One impulse, between two balls or a ball and a wall."""

    t: float
    contact: Contact
    before: State
    after: State

    @property
    def balls(self) -> tuple[int, ...]:
        """One index for a wall, two for a pair."""
        return self.contact.balls

    @property
    def point(self) -> Point:
        return self.contact.point(self.before)

    def kick(self, ball: int) -> float:
        """The size of the change in that ball's velocity."""
        dvx = self.after[ball][2] - self.before[ball][2]
        dvy = self.after[ball][3] - self.before[ball][3]
        return sqrt(dvx * dvx + dvy * dvy)
