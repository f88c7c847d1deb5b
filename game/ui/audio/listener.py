"""Turns the events of one world into sound, and steers the music by its state."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot, inf

from game.physics import Event
from game.physics.world import Point, State
from game.play.events import (
    ChainChanged,
    GameEvent,
    Grazed,
    Hit,
    NearMiss,
    SparksThrown,
    StarExpired,
    StarTaken,
    Threaded,
    WaveBegan,
)
from game.ui.audio.speaker import Speaker

Span = tuple[float, float]
"""The x of the view's left and right edges."""

BALL_DEGREES = (3, 0, 2, 4, 1)
"""Each ball's step of the scale. Red has the tonic, and blue its fifth."""
CLOSE, FAR = 0.15, 0.7
"""The distances, as shares of the view's width, between which the music rises."""
GRAZE_DEGREES = (0, 2, 1, 3, 2, 4, 3, 5, 4, 2, 3, 1, 2)
"""A string of grazes plays this figure, one step of the scale for each."""
GRAZE_REST, GRAZE_PAUSE = 0.08, 0.6
"""Real seconds: a graze sooner than the first is silent, and the second ends a string."""
_BALLS_WATCHED = 8
"""Enough for speed and closeness, so that a gas costs no more than a level."""


class Listener:
    def __init__(self, speaker: Speaker, start: State, stage_word: str = "wave") -> None:
        self._speaker, self._usual_speed = speaker, _top_speed(start)
        self._wave_sound = "phase" if stage_word == "phase" else "wave"
        self._chain = 1
        self._last_graze, self._grazes_in_string = -inf, 0

    def hear(
        self, events: Sequence[GameEvent], state: State, span: Span, time_scale: float = 1.0
    ) -> None:
        """Take all that has happened since the last call.

        `time_scale` is simulated seconds to a real one, which gives a rattle its true rate.
        """
        self._usual_speed += (_top_speed(state) - self._usual_speed) * 0.02
        self._speaker.music.feel(closeness(state, span))
        collisions = [event for event in events if isinstance(event, Event)]
        times = sorted({event.t / time_scale for event in collisions})
        if times and not self._speaker.rattles(times):
            self._sound_collisions(collisions, span)
        self._follow_chain(events)
        for event in events:
            self._sound(event, span)

    def _sound_collisions(self, collisions: list[Event], span: Span) -> None:
        """A ball sounds once, however many impulses it takes at an instant."""
        notes = {ball % len(BALL_DEGREES): event for event in collisions for ball in event.balls}
        for note, event in notes.items():
            loudness = self._loudness(event) / len(notes) ** 0.5
            self._speaker.play_note(
                "bounce", BALL_DEGREES[note], loudness, pan_of(event.point, span)
            )
        if clash := next((event for event in collisions if len(event.balls) == 2), None):
            self._speaker.play("clash", self._loudness(clash), pan_of(clash.point, span))

    def _loudness(self, event: Event) -> float:
        kick = max(event.kick(ball) for ball in event.balls)
        return min(1.0, 0.2 + kick / (3 * self._usual_speed))

    def _follow_chain(self, events: Sequence[GameEvent]) -> None:
        before = self._chain
        for event in events:
            if isinstance(event, ChainChanged):
                self._chain = event.multiplier
        if self._chain > before:
            self._speaker.play_note("chain", self._chain - 1)
        elif self._chain < before and not any(isinstance(event, Hit) for event in events):
            self._speaker.play("chain-lost")

    def _sound(self, event: GameEvent, span: Span) -> None:
        speaker = self._speaker
        match event:
            case Hit():
                speaker.play("hit")
            case NearMiss():
                speaker.play("near", pan=pan_of(event.place, span))
            case Grazed():
                self._sound_graze(pan_of(event.place, span))
            case StarTaken():
                speaker.play_note("star", self._chain - 1, pan=pan_of(event.place, span))
            case StarExpired():
                speaker.play("star-gone", pan=pan_of(event.place, span))
            case Threaded():
                speaker.play("thread", pan=pan_of(event.place, span))
            case SparksThrown():
                speaker.play("sparks", pan=pan_of(event.place, span))
            case WaveBegan():
                speaker.play(self._wave_sound)

    def _sound_graze(self, pan: float) -> None:
        """A long string sinks to half its loudness."""
        since = self._speaker.clock - self._last_graze
        if since < GRAZE_REST:
            return
        count = self._grazes_in_string if since < GRAZE_PAUSE else 0
        self._last_graze, self._grazes_in_string = self._speaker.clock, count + 1
        degree = GRAZE_DEGREES[count % len(GRAZE_DEGREES)]
        self._speaker.play_note("graze", degree, 0.5 + 0.5 * 0.85**count, pan)


def closeness(state: State, span: Span) -> float:
    """1 when the nearest two balls are `CLOSE`, falling to 0 when they are `FAR`."""
    pairs = combinations(state[:_BALLS_WATCHED], 2)
    shares = (hypot(a[0] - b[0], a[1] - b[1]) / (span[1] - span[0]) for a, b in pairs)
    return max(0.0, min(1.0, (FAR - min(shares, default=FAR)) / (FAR - CLOSE)))


def pan_of(place: Point, span: Span) -> float:
    across = (place[0] - span[0]) / (span[1] - span[0])
    return max(-1.0, min(1.0, 2 * across - 1))


def _top_speed(state: State) -> float:
    return max(hypot(vx, vy) for _, _, vx, vy in state[:_BALLS_WATCHED]) or 1.0
