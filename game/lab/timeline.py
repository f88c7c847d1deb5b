"""A whole run, worked out in slices and kept, so that any moment of it can be shown."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import ceil, inf
from operator import attrgetter

from game.lab.certainty import Certainty
from game.lab.sampling import Sample, Sampler
from game.physics import Event, Simulation, World, WorldError
from game.physics.events import Tally
from game.physics.world import State

INTERVALS = 1200
MAX_COLLISIONS = 50_000
"""A timeline ends early past this, or past MAX_SLICES."""
MAX_SLICES = 12_000

_MOST_BALLS_IN_ROWS = 40_000
"""Rows times balls, which bounds the memory of a run of many balls."""
_SLICE = 300
"""In the engine's units of work, plus some for each ball, which a keyframe has to copy."""
_FEW_COLLISIONS = 12
_HALVINGS = 40
_TIME = attrgetter("t")


class Timeline:
    """The collisions and samples of a run so far, and keyframes to go on from at any moment."""

    def __init__(self, world: World, duration: float, with_twin: bool = False) -> None:
        self.world, self.duration = world, duration
        self._intervals = min(INTERVALS, _MOST_BALLS_IN_ROWS // len(world.balls))
        self._slice = _SLICE + len(world.balls) // 2
        self._sampler = sampler = Sampler(world, duration / self._intervals, with_twin)
        self.events: list[Event] = []
        """Every impulse. One collision, as a person would see it, may be a flurry of them."""
        self.collisions: list[int] = []
        """Where in `events` each collision begins."""
        self._tally = Tally(world)
        self._events_at_keyframe = 0
        self.samples = sampler.samples
        self.rows: list[Sample] = [self.samples[0]]
        """The samples at even intervals."""
        self.certainty = Certainty(world, self.rows)
        self.error: WorldError | None = None
        """Why the engine could not go on, if that is what cut the run short."""
        self._keyframes = _Keyframes(sampler.simulation, 2 * self._slice)
        self._twin_keyframes = _Keyframes(sampler.twin, 4 * self._slice) if sampler.twin else None

    @property
    def end(self) -> float:
        """How far the run has been worked out."""
        return self._keyframes.end

    @property
    def cut_short(self) -> bool:
        if len(self.rows) > self._intervals:
            return False
        too_many = len(self.events) > MAX_COLLISIONS
        return too_many or self.error is not None or len(self._keyframes) > MAX_SLICES

    @property
    def finished(self) -> bool:
        return len(self.rows) > self._intervals or self.cut_short

    def extend(self, limit: float = inf) -> bool:
        """Work out a little more, not past the time `limit`, and say whether that was all."""
        if self.finished:
            return True
        next_row = self.duration * (len(self.rows) / self._intervals)
        try:
            progress = self._sampler.advance(min(limit, next_row), self._slice)
        except WorldError as error:
            self.error = error
            return True
        for index, event in enumerate(progress.events, len(self.events)):
            if self._tally.add(event):
                self.collisions.append(index)
        self.events += progress.events
        if progress.finished and next_row <= limit:
            if self.samples[-1].t < next_row:
                self._sampler.sample_now()
            self.rows.append(self.samples[-1])
        self.certainty.allow_more()
        self.check()
        # A slow replay takes many tiny steps, which do not each deserve a keyframe.
        is_tiny = progress.finished and limit < next_row
        is_tiny &= len(self.events) < self._events_at_keyframe + _FEW_COLLISIONS
        if not is_tiny:
            self._events_at_keyframe = len(self.events)
        self._keyframes.keep(until_next=is_tiny)
        if self._twin_keyframes and self._sampler.twin:
            self._twin_keyframes.keep()
        if self.cut_short:
            self._sampler.sample_now()
        return self.finished

    def check(self) -> bool:
        """Check a little more of the run, and say whether all that there is has been checked."""
        self.certainty.work(2 * self._slice)
        return self.certainty.is_abreast

    def state_at(self, t: float) -> State:
        """The state after any collisions at `t`, which is at most `end`."""
        return self._keyframes.state_at(t)

    def twin_at(self, t: float) -> State | None:
        twin = self._twin_keyframes
        return twin.state_at(t) if twin and (self._sampler.twin or t <= twin.end) else None

    def impulses_until(self, t: float) -> int:
        return bisect_right(self.events, t, key=_TIME)

    def collisions_in(self, impulses: int) -> int:
        """How many collisions have begun within that many impulses."""
        return bisect_left(self.collisions, impulses)

    def flurry(self, index: int) -> range:
        """Where in `events` the collision lies that the impulse at `index` belongs to."""
        count = self.collisions_in(index + 1)
        following = self.collisions[count : count + 1] or [len(self.events)]
        return range(self.collisions[count - 1], following[0])

    def instant(self, index: int) -> list[Event]:
        """The impulses of all the collisions that begin when the one at `index` does."""
        t = self.events[self.flurry(index).start].t
        first, last = bisect_left(self.events, t, key=_TIME), self.impulses_until(t) - 1
        return self.events[first : self.flurry(last).stop]

    def index_of(self, event: Event) -> int:
        first = bisect_left(self.events, event.t, key=_TIME)
        return next(n for n in range(first, len(self.events)) if self.events[n] is event)

    def visible(self, hits: Sequence[Event]) -> list[Event]:
        """Those of some consecutive impulses that begin a collision."""
        first = self.index_of(hits[0])
        starts = self.collisions[self.collisions_in(first) : self.collisions_in(first + len(hits))]
        return [self.events[index] for index in starts]

    def crossings(self, read: Callable[[State], float], step: float) -> Iterator[float]:
        """The times at which `read` passes zero, found by bisection. They must be over a `step`
        from the start and from each other."""
        times = (min(self.end, n * step) for n in range(1, ceil(self.end / step) + 1))
        signs = ((t, read(self.state_at(t)) > 0) for t in times)
        for (early, positive), (late, then_positive) in pairwise(signs):
            if positive != then_positive:
                for _ in range(_HALVINGS):
                    middle = (early + late) / 2
                    if (read(self.state_at(middle)) > 0) == positive:
                        early = middle
                    else:
                        late = middle
                yield late


class _Keyframes:
    """Copies of a running simulation, at most one slice of work apart."""

    def __init__(self, running: Simulation, budget: float) -> None:
        self._budget, self._last_is_temporary = budget, False
        self._running, self._copies = running, [running.copy()]
        self._cursor, self._cursor_from = running.copy(), 0

    def __len__(self) -> int:
        return len(self._copies)

    @property
    def end(self) -> float:
        return self._copies[-1].t

    def keep(self, until_next: bool = False) -> None:
        if self._last_is_temporary:
            self._copies.pop()
        self._copies.append(self._running.copy())
        self._last_is_temporary = until_next

    def state_at(self, t: float) -> State:
        index = bisect_right(self._copies, t, key=_TIME) - 1
        if self._copies[index].t == t:
            return self._copies[index].state
        # Playing asks for one moment after another, so the last answer is the best place to start.
        if index != self._cursor_from or t < self._cursor.t:
            self._cursor, self._cursor_from = self._copies[index].copy(), index
        self._cursor.advance(t, self._budget)
        return self._cursor.state
