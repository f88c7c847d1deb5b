"""The moment of a timeline that is shown, and how much of the run has been seen."""

from bisect import bisect_right
from typing import NamedTuple

from game.lab.sampling import Sample
from game.lab.timeline import Timeline
from game.physics import Event


class Moment(NamedTuple):
    """Several impulses can share one time, so a moment counts them too."""

    t: float
    collisions: int


class Playhead:
    """Nothing past `seen` may be shown: the class has yet to guess it."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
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


def samples_until(samples: list[Sample], t: float, collisions: int) -> int:
    """How many of `samples` lie at or before that moment."""
    return bisect_right(samples, (t, collisions), key=lambda sample: (sample.t, sample.collisions))
