"""All that happens on a layout whatever the player does: the balls, sparks and bullets.

Nothing that the player does moves any of it. So it is worked out once, a little ahead of need, and
the rules, the guide lines, ghosts, replays, previews and the solver only read it.
"""

from array import array
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from game.physics import Event, Simulation, World, WorldError
from game.physics.problem import Problem
from game.physics.world import State
from game.play.bullets import Ballistics, Swarm, Volley
from game.play.events import SparksThrown
from game.play.limits import UnplayableError, check_layout
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.play.sparks import Spark, Sparks

Waypoint = tuple[float, State]

_STEPS_TO_A_POINT = 48
_MOST_CORNERS = 8
_MOST_NUMBERS = 3_000_000
"""A track that holds more than this, some 24 MB, forgets its oldest stretches."""
_NUMBERS_IN_A_COLLISION = 160

_LEGS_IN_SLICE = 40
"""Ordinary play fits a tick into one slice of work many times over."""
_MOST_SLICES_OWED = 60.0
_SLICES_REPAID_A_TICK = 0.25
_SLICE_WITH_NO_END = 48
"""In the engine's units. Nothing limits the work of such a track, so its slices are short."""


class Dynamics(NamedTuple):
    """The part of a layout that decides its track."""

    world: World
    time_scale: float
    volleys: tuple[Volley, ...] = ()
    has_sparks: bool = False

    @classmethod
    def of(cls, layout: Scene, has_sparks: bool = False) -> "Dynamics":
        return cls(layout.world, layout.time_scale, layout.bullets, has_sparks)


class Trace(NamedTuple):
    """One ball's place at each waypoint of a stretch, and a box round them all."""

    xs: Sequence[float]
    ys: Sequence[float]
    left: float
    right: float
    bottom: float
    top: float


class Stretch(NamedTuple):
    """One tick of a track. A tick that takes much work comes as several stretches."""

    span: tuple[float, float]
    """The simulated times at which its tick starts and ends."""
    ends_tick: bool
    t: float
    state: State
    """The balls at `t`, its end."""
    times: Sequence[float]
    """Of its waypoints: the engine's own steps and contacts, on which hits are judged."""
    traces: list[Trace]
    outline: list[Waypoint]
    """Few enough of the waypoints to draw, with the corners and the end."""
    collisions: list[Event]
    sparks: tuple[Spark, ...]
    throws: list[SparksThrown]
    bullets: Swarm
    """As they were when the last whole tick ended."""
    simulation: Simulation | None
    """Where to go on from at another speed. Only a track with no end keeps it."""


class Track:
    """A layout's stretches, by number. Stretch 0 is the start.

    A tick that needs more than a slice of work borrows slices, and only so many can be owed. So a
    stranger's level fails within a fraction of a second of the trouble, and one that passes costs a
    bounded time a tick. A track with no end, as Custom's is, has no such limit.
    """

    def __init__(
        self,
        dynamics: Dynamics,
        has_end: bool = True,
        start: Simulation | None = None,
        bullets: Swarm | None = None,
    ) -> None:
        self.dynamics, self.has_end = dynamics, has_end
        self._simulation = start.copy() if start else Simulation(dynamics.world, frozen=True)
        self._sparks = Sparks()
        self._ballistics = Ballistics(dynamics.volleys, dynamics.world, dynamics.time_scale)
        self._bullets = bullets or self._ballistics.first()
        balls = len(dynamics.world.balls)
        self._budget = _LEGS_IN_SLICE * balls * balls if has_end else _SLICE_WITH_NO_END
        self._owed = 0.0
        self._waypoint = now = self._simulation.t, self._simulation.state
        self._span: tuple[float, float] | None = None
        """That of the tick under way."""
        self.first = self.last = self._numbers = 0
        self._stretches = {0: self._stretch((now[0], now[0]), True, [now], [], [])}
        self.failure: Problem | None = None
        """Why it cannot go on, once it cannot."""

    def __getitem__(self, number: int) -> Stretch:
        return self._stretches[number]

    def extend(self) -> bool:
        """Do one slice of work, and say whether that added a stretch."""
        if self.failure:
            return False
        try:
            stretch = self._work_out()
        except (UnplayableError, WorldError) as failure:
            self.failure = failure
            return False
        self.last += 1
        self._stretches[self.last] = stretch
        self._numbers += _size(stretch)
        while self._numbers > _MOST_NUMBERS:
            self.forget_before(self.first + 1)
        return True

    def forget_before(self, number: int) -> None:
        while self.first < number:
            self._numbers -= _size(self._stretches.pop(self.first))
            self.first += 1

    def _work_out(self) -> Stretch:
        simulation, has_sparks = self._simulation, self.dynamics.has_sparks
        if self._span is None:
            self._span = simulation.t, simulation.t + self.dynamics.time_scale / TICKS_PER_SECOND
            self._owed = max(0.0, self._owed - _SLICES_REPAID_A_TICK)
            if has_sparks:
                self._sparks.move()
        elif self.has_end:
            self._owed += 1
            if self._owed > _MOST_SLICES_OWED:
                raise UnplayableError("work")
        start, end = span = self._span
        progress = simulation.advance(end, self._budget)
        path = [self._waypoint, *progress.waypoints(start, end)]
        if progress.finished:
            path.append((end, simulation.state))
            self._span = None
            if self.dynamics.volleys:
                self._bullets = self._ballistics.after(self._bullets, simulation.state)
        self._waypoint = path[-1]
        throws = self._sparks.throw(progress.events) if has_sparks else []
        return self._stretch(span, progress.finished, path, progress.events, throws)

    def _stretch(
        self,
        span: tuple[float, float],
        ends_tick: bool,
        path: list[Waypoint],
        collisions: list[Event],
        throws: list[SparksThrown],
    ) -> Stretch:
        times, states = zip(*path, strict=True)
        traces = []
        for motions in zip(*states, strict=True):
            xs, ys, _, _ = zip(*motions, strict=True)
            traces.append(Trace(array("d", xs), array("d", ys), min(xs), max(xs), min(ys), max(ys)))
        simulation = self._simulation
        return Stretch(
            span,
            ends_tick,
            simulation.t,
            simulation.state,
            array("d", times),
            traces,
            outline(path, collisions),
            collisions,
            self._sparks.flying,
            throws,
            self._bullets,
            None if self.has_end else simulation.copy(),
        )


def outline(path: Sequence[Waypoint], collisions: Sequence[Event]) -> list[Waypoint]:
    """Few enough points to draw, keeping the corners and the end."""
    corners = [(event.t, event.before) for event in collisions[-_MOST_CORNERS:]]
    return sorted([*path[::-_STEPS_TO_A_POINT], *corners], key=lambda waypoint: waypoint[0])


def _size(stretch: Stretch) -> int:
    waypoints = len(stretch.times) * (1 + 2 * len(stretch.state))
    return (
        waypoints + len(stretch.bullets.motions) + _NUMBERS_IN_A_COLLISION * len(stretch.collisions)
    )


@lru_cache(maxsize=6)
def track_of(dynamics: Dynamics) -> Track:
    """The one track of a layout that ends, which a retry finds already worked out."""
    return Track(dynamics)


class Cursor:
    """A reader's place on a track."""

    def __init__(self, track: Track) -> None:
        if track.first:
            track = Track(track.dynamics)
        self._track: Track | None = track
        self.dynamics, self._number, self.stretch = track.dynamics, 0, track[0]

    @classmethod
    def on(cls, dynamics: Dynamics, has_end: bool = True) -> "Cursor":
        return cls(track_of(dynamics) if has_end else Track(dynamics, has_end=False))

    @property
    def track(self) -> Track:
        if self._track is None:
            self._track = track_of(self.dynamics)
        if self._track.first > self._number + 1:  # a reader far ahead has made it forget
            self._track = Track(self.dynamics)
        return self._track

    def copy(self) -> "Cursor":
        """It finds its track when next asked, so that a replay's checkpoints hold on to none."""
        duplicate = copy(self)
        duplicate._track = None
        return duplicate

    def step(self) -> bool:
        """Move on a stretch, with one slice of work at most. Raises the track's failure.

        It stays, and says so, if the track has yet to be worked out as far as this.
        """
        track, wanted = self.track, self._number + 1
        if track.last < wanted and not track.extend() and track.failure:
            raise track.failure
        if track.last < wanted:
            return False
        self._number, self.stretch = wanted, track[wanted]
        if not track.has_end:
            track.forget_before(wanted)
        return True

    def ticks(self, count: int) -> Iterator[Stretch]:
        """Move on that many whole ticks, through every stretch. Raises the track's failure."""
        while count:
            if self.step():
                count -= self.stretch.ends_tick
                yield self.stretch

    def coming(self, skip: int = 0) -> Iterator[Stretch]:
        """The stretches ahead, without moving. They stop where more than light work is needed."""
        track, number = self.track, self._number + 1 + skip
        while track.first <= number <= track.last:
            yield track[number]
            number += 1
        while number == track.last + 1 and track.extend():
            yield (stretch := track[number])
            if not stretch.ends_tick:
                return
            number += 1

    def change_speed(self, time_scale: float) -> None:
        """On a track with no end, go on from here at another speed."""
        bullets = self.stretch.bullets.sped_up(time_scale / self.dynamics.time_scale)
        self.dynamics = self.dynamics._replace(time_scale=time_scale)
        self._track = Track(self.dynamics, False, self.stretch.simulation, bullets)
        self.stretch = self._track[0]._replace(ends_tick=self.stretch.ends_tick)
        self._number = 0


def check_playable(scene: Scene) -> None:
    """As `check_layout`, and try the first half second for work. Quick enough for one frame."""
    check_layout(scene)
    for _ in Cursor.on(Dynamics.of(scene)).ticks(TICKS_PER_SECOND // 2):
        pass
