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


class Passage(NamedTuple):
    """What a playhead has gone through."""

    path: list[tuple[float, State]]
    """Times and states, ending where the playhead is."""
    events: list[Event]


class Moment(NamedTuple):
    """Several impulses can share one time, so a moment counts them too."""

    t: float
    impulses: int


class Playhead:
    """Nothing past `seen` may be shown, so that students can guess it first."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.world = timeline, timeline.world
        self.now = timeline.samples[0]
        self.seen = Moment(0.0, 0)
        self.at_collision = False
        """Whether it was stepped to a single collision."""

    @property
    def t(self) -> float:
        return self.now.t

    def has_seen(self, t: float) -> bool:
        """Whether all that happens until `t` has been shown."""
        if t == self.seen.t:
            return t == 0 or self.seen.impulses >= self.timeline.impulses_until(t)
        return t < self.seen.t

    @property
    def at_end(self) -> bool:
        return self.timeline.finished and self.t >= self.timeline.end

    @property
    def has_seen_all(self) -> bool:
        return self.timeline.finished and self.has_seen(self.timeline.end)

    def has_reached(self, t: float) -> bool:
        return self.t >= t or self.at_end

    def advance(self, until: float) -> Passage:
        """Go on towards `until`, with at most one slice of work on the timeline."""
        if self.timeline.end < until:
            self.timeline.extend(until)
        events = self.move_to(until)
        return Passage([(self.t, self.now.state)], events)

    def move_to(self, t: float) -> list[Event]:
        """As near to `t` as has been worked out. Returns the collisions that were passed."""
        timeline, passed = self.timeline, self.now.impulses
        t = max(0.0, min(t, timeline.end))
        if t:
            state, count = timeline.state_at(t), timeline.impulses_until(t)
            self._show(Sample(t, state, count, timeline.twin_at(t)), at_collision=False)
        else:
            self._show(timeline.samples[0], at_collision=False)
        return timeline.events[passed : self.now.impulses]

    def next_collision(self) -> list[Event]:
        """Move just past the next collision, if it has been worked out, and return its impulses."""
        timeline = self.timeline
        count = timeline.collisions_in(self.now.impulses)
        if count == len(timeline.collisions):
            return []
        flurry = timeline.flurry(timeline.collisions[count])
        if timeline.rows[-1].t <= timeline.events[flurry.stop - 1].t and not timeline.finished:
            return []  # more impulses may yet belong to it
        self._show_after(flurry)
        return timeline.events[flurry.start : flurry.stop]

    def previous_collision(self) -> None:
        """Move to just past the last collision before this moment, or else to the start."""
        timeline, impulses = self.timeline, self.now.impulses
        if impulses and timeline.events[timeline.flurry(impulses - 1).stop - 1].t >= self.t:
            impulses = timeline.flurry(impulses - 1).start
        if impulses:
            self._show_after(timeline.flurry(impulses - 1))
        else:
            self.move_to(0)

    def _show_after(self, flurry: range) -> None:
        last = self.timeline.events[flurry.stop - 1]
        twin = self.timeline.twin_at(last.t)
        self._show(Sample(last.t, last.after, flurry.stop, twin), at_collision=True)

    def _show(self, sample: Sample, at_collision: bool) -> None:
        self.now, self.at_collision = sample, at_collision
        self.seen = max(self.seen, Moment(sample.t, sample.impulses))

    @property
    def collisions(self) -> int:
        """How many there have been."""
        return self.timeline.collisions_in(self.now.impulses)

    def latest_collision(self) -> list[Event]:
        """The impulses of the collision that was stepped to, or else of the latest instant."""
        timeline, count = self.timeline, self.now.impulses
        if not count:
            return []
        if self.at_collision:
            return timeline.events[timeline.flurry(count - 1).start : count]
        return [hit for hit in timeline.instant(count - 1) if hit.t <= self.t]


class LivePlayhead:
    """The newest moment of a timeline with no end, which forgets its past.

    `samples` cover `span`, which is `window` long. When that is full, its older half is dropped.
    The path is the one that a level with these balls would have.
    """

    def __init__(self, world: World, window: float) -> None:
        self.world, self.span = world, (0.0, window)
        self._window = window
        self._sampler = Sampler(world, window / _SAMPLES_IN_A_WINDOW, with_twin=True, frozen=True)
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

    def advance(self, until: float) -> Passage:
        """Go on towards `until`, with one slice of work. The path has the engine's own steps."""
        since, simulation, twin = self.now.t, self.simulation, self._sampler.twin
        try:
            progress = self._sampler.advance(until, _LIVE_SLICE)
        except WorldError as error:
            self.error = error
            return Passage([(since, self.now.state)], [])
        t, state, count = simulation.t, simulation.state, self.now.impulses + len(progress.events)
        self.now = Sample(t, state, count, twin.state if twin else None)
        if progress.finished:
            self._reached = t
        if t > self.span[1]:
            half = self._window / 2
            start = (t // half - 1) * half
            self.span = start, start + self._window
            self._sampler.forget_before(start)
        return Passage([*progress.waypoints(since, t), (t, state)], progress.events)


def samples_until(samples: list[Sample], t: float, impulses: int) -> int:
    """How many of `samples` lie at or before that moment."""
    return bisect_right(samples, (t, impulses), key=lambda sample: (sample.t, sample.impulses))
