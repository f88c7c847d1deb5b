"""Plays a timeline in real time, for the Lab and for Observe."""

from typing import Generic, TypeVar

from game.lab.backlog import Backlog
from game.lab.playhead import LivePlayhead, Passage, Playhead
from game.ui.toolkit import pacing

Head = TypeVar("Head", Playhead, LivePlayhead)

_DELAY_WORTH_TELLING = 0.25
"""Seconds for which the playhead must be held up before the screen says so."""
_LONGEST_DELAY_COUNTED = 0.85
"""So that the notice goes soon after the playhead has caught up."""


class TimelinePlayer(Generic[Head]):
    """Moves a playhead on at `time_scale`, or as fast as a frame's share of physics allows.

    `playing` and `time_scale` may be set at any moment.
    """

    def __init__(self, playhead: Head, time_scale: float) -> None:
        self.playhead: Head = playhead
        self.time_scale = time_scale
        self.playing = False
        self.backlog = Backlog(playhead.world)
        self._delay = 0.0

    @property
    def slowed(self) -> bool:
        """Whether the playhead has been held up for long enough to say so."""
        return self._delay > _DELAY_WORTH_TELLING

    def play(self, dt: float) -> Passage:
        """Let `dt` seconds pass, and return what the playhead went through."""
        playhead, passed = self.playhead, Passage([], [])
        if not self.playing:
            self.note_delay(dt, held_up=False)
            return passed
        wanted = playhead.now.t + dt * self.time_scale

        def do_slice() -> bool:
            path, events = playhead.advance(wanted)
            passed.path.extend(path)
            passed.events.extend(events)
            return playhead.has_reached(wanted)

        # A slow device draws fewer frames, and needs more work in each to keep real time.
        kept_up = pacing.work(do_slice, max(pacing.PHYSICS_SECONDS, dt / 2))
        self.playing = not playhead.at_end
        self.backlog.add(passed.events)
        self.note_delay(dt, held_up=not kept_up)
        return passed

    def note_delay(self, dt: float, held_up: bool) -> None:
        if held_up:
            self._delay = min(_LONGEST_DELAY_COUNTED, self._delay + dt)
            return
        self._delay = max(0.0, self._delay - dt) if self.playing else 0.0
        if not self.slowed:
            self.backlog.clear()
