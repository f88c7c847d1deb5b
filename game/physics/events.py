"""What the engine reports of a collision."""

from math import sqrt

from game.physics.contacts import Contact
from game.physics.world import Motions, Point, State


class Event:
    """One impulse, between two balls or a ball and a wall."""

    __slots__ = ("_after", "_before", "contact", "t")

    def __init__(self, t: float, contact: Contact, before: Motions, after: Motions) -> None:
        self.t, self.contact = t, contact
        self._before, self._after = before, after

    def __repr__(self) -> str:
        return f"Event(t={self.t!r}, balls={self.balls})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Event):
            return NotImplemented
        same_contact = (self.t, self.balls) == (other.t, other.balls)
        return same_contact and (self.before, self.after) == (other.before, other.after)

    def __hash__(self) -> int:
        return hash((self.t, self.balls))

    @property
    def balls(self) -> tuple[int, ...]:
        """One index for a wall, two for a pair."""
        return self.contact.balls

    @property
    def before(self) -> State:
        return self._whole(self._before)

    @property
    def after(self) -> State:
        return self._whole(self._after)

    @property
    def point(self) -> Point:
        return self.contact.point(self._before)

    def kick(self, ball: int) -> float:
        """The size of the change in the velocity of one of `balls`."""
        dvx = self._after[ball][2] - self._before[ball][2]
        dvy = self._after[ball][3] - self._before[ball][3]
        return sqrt(dvx * dvx + dvy * dvy)

    def _whole(self, motions: Motions) -> State:
        """A subclass may keep only the motions that changed, and find the others when asked."""
        assert isinstance(motions, tuple)
        return motions
