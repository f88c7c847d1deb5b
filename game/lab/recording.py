"""A whole run, worked out in slices and kept, so that any moment of it can be shown."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from game.lab.trace import Trace
from game.physics import Event, Simulation, World
from game.physics.world import State

INTERVALS = 1200
MAX_BALL_STATES = 100_000
"""Collisions times balls. A recording ends early past this, or past MAX_SLICES."""
MAX_SLICES = 8000

_SLICE = 200
_TIME = attrgetter("t")


class Recording:
    def __init__(self, world: World, duration: float, with_ghost: bool = False) -> None:
        self.world, self.duration = world, duration
        self.trace = Trace(world, duration / INTERVALS, with_ghost)
        self.events: list[Event] = []
        self.rows: list[tuple[float, State]] = [(0.0, world.start)]
        """The state at even intervals."""
        self._checkpoints: list[Simulation] = []
        self._ghost_checkpoints: list[Simulation] = []
        self._keep_checkpoints()

    @property
    def end(self) -> float:
        """How far the recording has got."""
        return self.trace.simulation.t

    @property
    def cut_short(self) -> bool:
        too_many = len(self.events) * len(self.world.balls) > MAX_BALL_STATES
        return too_many or len(self._checkpoints) > MAX_SLICES

    @property
    def finished(self) -> bool:
        return len(self.rows) > INTERVALS or self.cut_short

    def extend(self) -> bool:
        """Record a little more, and say whether that was all."""
        if not self.finished:
            progress = self.trace.advance(self.duration * (len(self.rows) / INTERVALS), _SLICE)
            self.events += progress.events
            if progress.finished:
                self.rows.append((self.end, self.trace.simulation.state))
            self._keep_checkpoints()
        return self.finished

    def _keep_checkpoints(self) -> None:
        self._checkpoints.append(self.trace.simulation.copy())
        if self.trace.ghost:
            self._ghost_checkpoints.append(self.trace.ghost.copy())

    def state_at(self, t: float) -> State:
        """The state after any collisions at `t`, which is at most `end`."""
        return _resume(self._checkpoints, t)

    def ghost_at(self, t: float) -> State | None:
        return _resume(self._ghost_checkpoints, t) if self._ghost_checkpoints else None

    def count_until(self, t: float) -> int:
        return bisect_right(self.events, t, key=_TIME)

    def instant(self, index: int) -> list[Event]:
        """The impulses that happen at the same time as the one at `index`."""
        t = self.events[index].t
        return self.events[bisect_left(self.events, t, key=_TIME) : self.count_until(t)]


def _resume(checkpoints: list[Simulation], t: float) -> State:
    simulation = checkpoints[bisect_right(checkpoints, t, key=_TIME) - 1].copy()
    simulation.advance(t, 4 * _SLICE)
    return simulation.state
