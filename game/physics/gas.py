"""The solver for many balls in free flight: a collision costs the same however many there are."""

from copy import copy
from heapq import heappop, heappush
from math import inf
from typing import Any

from game.physics.collapse import Burst, collapse
from game.physics.contacts import Contact, PairContact, WallContact
from game.physics.event_calendar import CROSSING, WALL, EventCalendar
from game.physics.forces import Forces
from game.physics.journal import Journal, JournalEvent, Launch, motion_at
from game.physics.measures import energy_lost
from game.physics.resting import lies_on
from game.physics.work import Account, Work
from game.physics.world import Changes, State, World

FEWEST = 10
"""With fewer balls, it is as quick to scan every contact."""

RENEWAL = 300
"""After this much work for each ball, the calendar starts afresh. That drops its stale entries,
fits the cells to where the balls now are, and sets its clock back to 0, where floats are finest."""

_COST_OF_IMPULSE = 4.0
_COST_OF_ENTRY = 0.5


def suits(world: World) -> bool:
    return len(world.balls) >= FEWEST and not (world.mutual_gravity or world.stick)


class Gas:
    """Takes the calendar's entries an instant at a time, and moves only the balls that collide.

    An instant is the soonest hit, and all contacts within their slack by then are due in it. They
    are taken in the same order as by `LegSolver`, which takes over if a ball lies on a wall.
    """

    def __init__(self, world: World, t: float, state: State) -> None:
        self.t, self.hands_over = t, False
        self._world, self._forces = world, Forces(world)
        walls = world.all_walls
        self._walls = [[WallContact(world, i, wall) for wall in walls] for i in range(len(state))]
        self._due: list[tuple[int, int, int, Launch, Launch | None]] = []
        self._burst = Burst()
        self._paused: Work[tuple[Changes, Changes]] | None = None
        self._is_elastic = world.is_elastic
        self._renew(t, state)

    def _renew(self, t: float, state: State) -> None:
        self._epoch, self._now, self._instant = t, 0.0, inf
        self._calendar = EventCalendar(self._world, state, self._walls)
        self._journal = Journal(self._calendar.launches, self._world.uniform_gravity)
        self._unforecast = list(range(len(state)))
        self._until_renewal = float(RENEWAL * len(state))

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts a paused collapse afresh, which gives the same result."""
        mutable = "_calendar", "_due", "_burst", "_unforecast"
        journal = Journal(self._calendar.launches, self._world.uniform_gravity)
        own = {name: copy(vars(self)[name]) for name in mutable}
        return vars(self) | own | {"_journal": journal, "_paused": None}

    def state(self) -> State:
        at_instant = self.t == self._epoch + self._now
        return self._state_at(self._now if at_instant else self.t - self._epoch)

    def _state_at(self, clock: float) -> State:
        gravity = self._world.uniform_gravity
        return tuple([motion_at(launch, clock, gravity) for launch in self._calendar.launches])

    def run(self, until: float, account: Account) -> bool:
        """Go on to `until`, or for as long as the budget lasts. Says whether it got there."""
        while account.budget > 0.0 and not self.hands_over:
            calendar, instant = self._calendar, self._instant
            soonest = calendar.entries[0][0] if calendar.entries else inf
            if self._unforecast:
                ball = self._unforecast.pop()
                cost = calendar.forecast(ball, self._now, calendar.cells.around(ball))
            elif soonest <= instant and self._epoch + soonest <= until:
                cost = self._admit()
            elif self._epoch + instant > until:
                self.t = until
                return True
            elif self._due:
                cost = self._take_first_due(account)
            else:
                cost = self._end_instant()
            account.budget -= cost
            self._until_renewal -= cost
        self.t = max(self.t, self._epoch + self._now)
        return False

    def _admit(self) -> float:
        """Take the calendar's first entry."""
        calendar = self._calendar
        _, hit, kind, ball, other, launch, other_launch = heappop(calendar.entries)
        launches = calendar.launches
        if launches[ball] is not launch or (other_launch and launches[other] is not other_launch):
            return _COST_OF_ENTRY
        if kind == CROSSING:
            return calendar.forecast(ball, hit, calendar.cells.cross(ball, other))
        heappush(self._due, (kind, ball, other, launch, other_launch))
        if hit < self._instant:
            self._instant = hit
        return _COST_OF_ENTRY

    def _end_instant(self) -> float:
        self._instant = inf
        self._burst.clear()
        if self._until_renewal > 0.0:
            return 0.0
        self._renew(self._epoch + self._now, self._state_at(self._now))
        return len(self._walls)

    def _take_first_due(self, account: Account) -> float:
        calendar, launches = self._calendar, self._calendar.launches
        self._now = now = self._instant
        kind, ball, other, launch, other_launch = due = heappop(self._due)
        if launches[ball] is not launch or (other_launch and launches[other] is not other_launch):
            return _COST_OF_ENTRY
        before = {ball: calendar.motion(ball, now)}
        contact: Contact
        if kind == WALL:
            contact = self._walls[ball][other]
            if lies_on(self._world, contact, before):
                self.hands_over = True
                return 0.0
        else:
            contact = PairContact(self._world, ball, other)
            before[other] = calendar.motion(other, now)
        if not contact.approaching(before):
            return _COST_OF_ENTRY
        if contact.restitution == 1.0:
            return self._apply(contact, before, contact.bounce(before), account)
        if not self._burst.has_collapsed(due[:3]):
            self._burst.strike(due[:3], contact.restitution)
            return self._apply(contact, before, contact.bounce(before), account)

        self._paused = self._paused or self._collapse(contact)
        try:
            account.budget -= next(self._paused)
        except StopIteration as done:
            self._paused = None
            self._burst.clear()
            before, after = done.value
            return self._apply(contact, before, after, account)
        heappush(self._due, due)
        return 0.0

    def _collapse(self, struck: Contact) -> Work[tuple[Changes, Changes]]:
        """The motions of the cluster about `struck`, before and after it collapses."""
        joined = self._calendar.touching_cluster(struck, self._now)
        before = {i: self._calendar.motion(i, self._now) for c in joined for i in c.balls}
        return before, (yield from collapse(self._forces, before, joined))

    def _apply(self, contact: Contact, before: Changes, after: Changes, account: Account) -> float:
        calendar, launches, now = self._calendar, self._calendar.launches, self._now
        if len(self._journal.entries) >= len(launches):
            self._journal = Journal(launches, self._world.uniform_gravity)
        event = JournalEvent(self._epoch + now, contact, before, after, self._journal, now)
        account.events.append(event)
        if not self._is_elastic:
            account.energy_lost += energy_lost(self._world, before, after)
        for ball, motion in after.items():
            launches[ball] = launch = (now, *motion, launches[ball][5])
            self._journal.entries.append((ball, launch))
        cost = _COST_OF_IMPULSE
        for ball in after:
            cost += calendar.forecast(ball, now, calendar.cells.around(ball))
        return cost
