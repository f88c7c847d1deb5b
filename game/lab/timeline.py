"""A whole run, worked out in slices and kept, so that any moment of it can be shown."""

from bisect import bisect_left, bisect_right
from math import inf
from operator import attrgetter

from game.lab.sampling import Sample, Sampler
from game.physics import Event, Simulation, World, WorldError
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
_TIME = attrgetter("t")


class Timeline:
    """The collisions and samples of a run so far, and keyframes to go on from at any moment."""

    def __init__(self, world: World, duration: float, with_twin: bool = False) -> None:
        self.world, self.duration = world, duration
        self._intervals = min(INTERVALS, _MOST_BALLS_IN_ROWS // len(world.balls))
        self._slice = _SLICE + len(world.balls) // 2
        self._sampler = sampler = Sampler(world, duration / self._intervals, with_twin)
        self.events: list[Event] = []
        self._events_at_keyframe = 0
        self.samples = sampler.samples
        self.rows: list[Sample] = [self.samples[0]]
        """The samples at even intervals."""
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
        self.events += progress.events
        if progress.finished and next_row <= limit:
            if self.samples[-1].t < next_row:
                self._sampler.sample_now()
            self.rows.append(self.samples[-1])
        # A slow replay takes many tiny steps, which do not each deserve a keyframe.
        is_tiny = progress.finished and limit < next_row
        is_tiny &= len(self.events) < self._events_at_keyframe + _FEW_COLLISIONS
        if not is_tiny:
            self._events_at_keyframe = len(self.events)
        self._keyframes.keep(until_next=is_tiny)
        if self._twin_keyframes:
            self._twin_keyframes.keep()
        if self.cut_short:
            self._sampler.sample_now()
        return self.finished

    def state_at(self, t: float) -> State:
        """The state after any collisions at `t`, which is at most `end`."""
        return self._keyframes.state_at(t)

    def twin_at(self, t: float) -> State | None:
        return self._twin_keyframes.state_at(t) if self._twin_keyframes else None

    def count_until(self, t: float) -> int:
        return bisect_right(self.events, t, key=_TIME)

    def instant(self, index: int) -> list[Event]:
        """The impulses that happen at the same time as the one at `index`."""
        t = self.events[index].t
        return self.events[bisect_left(self.events, t, key=_TIME) : self.count_until(t)]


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
