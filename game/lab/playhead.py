"""The moment of a run that is shown: of a whole timeline, or of one that has no end."""

from bisect import bisect_right
from typing import NamedTuple

from game.lab.sampling import Sample, Sampler
from game.lab.timeline import Timeline
from game.physics import Event, Simulation, World, WorldError
from game.physics.world import State

_LIVE_SLICE = 48
"""In the engine's units of work: a few milliseconds at worst."""
_SAMPLES_IN_A_WINDOW = 800


class Stretch(NamedTuple):
    """What a playhead has gone through."""

    path: list[tuple[float, State]]
    """Times and states, ending where the playhead is."""
    events: list[Event]


class Moment(NamedTuple):
    """Several impulses can share one time, so a moment counts them too."""

    t: float
    collisions: int


class Playhead:
    """Nothing past `seen` may be shown: the class has yet to guess it."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.world = timeline, timeline.world
        self.now = timeline.samples[0]
        self.seen = Moment(0.0, 0)
        self.at_impulse = False
        """Whether it was stepped to a single impulse."""

    @property
    def t(self) -> float:
        return self.now.t

    def has_seen(self, t: float) -> bool:
        """Whether all that happens until `t` has been shown."""
        if t == self.seen.t:
            return t == 0 or self.seen.collisions >= self.timeline.count_until(t)
        return t < self.seen.t

    @property
    def at_end(self) -> bool:
        return self.timeline.finished and self.t >= self.timeline.end

    @property
    def has_seen_all(self) -> bool:
        return self.timeline.finished and self.has_seen(self.timeline.end)

    def has_reached(self, t: float) -> bool:
        return self.t >= t or self.at_end

    def advance(self, until: float) -> Stretch:
        """Go on towards `until`, with at most one slice of work on the timeline."""
        if self.timeline.end < until:
            self.timeline.extend(until)
        events = self.move_to(until)
        return Stretch([(self.t, self.now.state)], events)

    def move_to(self, t: float) -> list[Event]:
        """As near to `t` as has been worked out. Returns the collisions that were passed."""
        timeline, passed = self.timeline, self.now.collisions
        t = max(0.0, min(t, timeline.end))
        if t:
            state, count = timeline.state_at(t), timeline.count_until(t)
            self._show(Sample(t, state, count, timeline.twin_at(t)), one_impulse=False)
        else:
            self._show(timeline.samples[0], one_impulse=False)
        return timeline.events[passed : self.now.collisions]

    def next_impulse(self) -> list[Event]:
        """Move just past the next impulse, if one has been worked out, and return it."""
        count = self.now.collisions
        impulses = self.timeline.events[count : count + 1]
        for event in impulses:
            twin = self.timeline.twin_at(event.t)
            self._show(Sample(event.t, event.after, count + 1, twin), one_impulse=True)
        return impulses

    def _show(self, sample: Sample, one_impulse: bool) -> None:
        self.now, self.at_impulse = sample, one_impulse
        self.seen = max(self.seen, Moment(sample.t, sample.collisions))

    def latest_collision(self) -> list[Event]:
        """The impulse that was stepped to, or else all those of the latest instant."""
        count = self.now.collisions
        if not count:
            return []
        if self.at_impulse:
            return [self.timeline.events[count - 1]]
        return self.timeline.instant(count - 1)


class LivePlayhead:
    """The newest moment of a timeline with no end, which forgets its past.

    `samples` cover `span`, which is `window` long. When that is full, its older half is dropped.
    """

    def __init__(self, world: World, window: float) -> None:
        self.world, self.span = world, (0.0, window)
        self._window = window
        self._sampler = Sampler(world, window / _SAMPLES_IN_A_WINDOW, with_twin=True)
        self.now = self.samples[0]
        self.error: WorldError | None = None
        """Why the engine could not go on, if it could not."""
        self._reached = 0.0

    @property
    def samples(self) -> list[Sample]:
        return self._sampler.samples

    @property
    def simulation(self) -> Simulation:
        """The running one. Copy it to look ahead."""
        return self._sampler.simulation

    @property
    def at_end(self) -> bool:
        return self.error is not None

    def has_reached(self, t: float) -> bool:
        return self._reached >= t or self.at_end

    def advance(self, until: float) -> Stretch:
        """Go on towards `until`, with one slice of work. The path has the engine's own steps."""
        since, simulation, twin = self.now.t, self.simulation, self._sampler.twin
        try:
            progress = self._sampler.advance(until, _LIVE_SLICE)
        except WorldError as error:
            self.error = error
            return Stretch([(since, self.now.state)], [])
        t, state, count = simulation.t, simulation.state, self.now.collisions + len(progress.events)
        self.now = Sample(t, state, count, twin.state if twin else None)
        if progress.finished:
            self._reached = t
        if t > self.span[1]:
            half = self._window / 2
            start = (t // half - 1) * half
            self.span = start, start + self._window
            self._sampler.forget_before(start)
        return Stretch([*progress.waypoints(since, t), (t, state)], progress.events)


def samples_until(samples: list[Sample], t: float, collisions: int) -> int:
    """How many of `samples` lie at or before that moment."""
    return bisect_right(samples, (t, collisions), key=lambda sample: (sample.t, sample.collisions))
