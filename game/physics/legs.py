"""A path is a series of legs, each smooth, with events at the joints."""

from collections.abc import Iterable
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
