"""What the engine reports of a collision."""

from collections.abc import Hashable
from math import sqrt

from game.physics.contacts import Contact, WallContact
from game.physics.world import Motions, Point, State, World

VISIBLE = 1e-3
"""A gap that stays under this many radii is not seen to open."""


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


class Tally:
    """Tells which impulses are collisions that a person would see. Show it every event in order.

    Inelastic balls that touch pass a blow back and forth many times within what looks like one
    moment. Those impulses belong to the collision that set them off.
    """

    def __init__(self, world: World) -> None:
        self.count = 0
        """The visible collisions so far."""
        self._all_visible = world.is_elastic
        self._last_of_ball: dict[int, tuple[float, int]] = {}
        """When each ball was last struck, and in which flurry of impulses."""
        self._last_of_contact: dict[Hashable, tuple[int, bool]] = {}
        """In which flurry each contact was last struck, and whether that was visible."""

    def add(self, event: Event) -> bool:
        """Whether `event` is a new collision, rather than part of an earlier one."""
        visible = self._all_visible or self._is_visible(event)
        self.count += visible
        return visible

    def _is_visible(self, event: Event) -> bool:
        balls, contact = event.balls, event.contact
        key = contact.side if isinstance(contact, WallContact) else balls
        earlier = [self._last_of_ball[ball] for ball in balls if ball in self._last_of_ball]
        since, flurry = max(earlier, default=(0.0, -1))
        closed = max(map(event.kick, balls)) * (event.t - since)
        if earlier and closed < VISIBLE * contact.radius:
            last_flurry, was_visible = self._last_of_contact.get(key, (-1, True))
            visible = bool(contact.restitution) and was_visible and last_flurry != flurry
        else:
            visible, flurry = True, self.count
        self._last_of_contact[key] = flurry, visible
        for ball in balls:
            self._last_of_ball[ball] = event.t, flurry
        return visible
