"""Many balls, each known by its last collision, and events that can find the whole state later."""

from collections.abc import Iterable

from game.physics.contacts import Contact
from game.physics.events import Event
from game.physics.world import Motion, Motions, State

Launch = tuple[float, float, float, float, float, float]
"""When a ball's parabola began, its x, y, vx and vy then, and its radius."""


def motion_at(launch: Launch, t: float, gravity: float) -> Motion:
    since, x, y, vx, vy, _ = launch
    dt = t - since
    fall = gravity * dt
    return x + vx * dt, y + (vy - fall * 0.5) * dt, vx, vy - fall


class Journal:
    """Every ball's launch at one moment, and the launches since. A journal is closed when it has as
    many of those as there are balls, so a collision's share of its memory is constant."""

    def __init__(self, launches: Iterable[Launch], gravity: float) -> None:
        self._start, self._gravity = tuple(launches), gravity
        self.entries: list[tuple[int, Launch]] = []

    def motions(self, entries: int, t: float) -> list[Motion]:
        launches = [*self._start]
        for ball, launch in self.entries[:entries]:
            launches[ball] = launch
        return [motion_at(launch, t, self._gravity) for launch in launches]


class JournalEvent(Event):
    """Holds only the motions that changed. `clock` is its time on the launches' own clock."""

    __slots__ = ("_clock", "_entries", "_journal")

    def __init__(
        self,
        t: float,
        contact: Contact,
        before: Motions,
        after: Motions,
        journal: Journal,
        clock: float,
    ) -> None:
        Event.__init__(self, t, contact, before, after)
        self._journal, self._entries, self._clock = journal, len(journal.entries), clock

    def _whole(self, motions: Motions) -> State:
        assert isinstance(motions, dict)
        others = self._journal.motions(self._entries, self._clock)
        return tuple([motions.get(ball, motion) for ball, motion in enumerate(others)])
