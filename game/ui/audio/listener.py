"""Turns the events of one world into sound."""

from collections.abc import Sequence
from math import hypot

from game.physics import Event
from game.physics.world import State
from game.play.events import GameEvent, Hit, NearMiss
from game.ui.audio.speaker import Speaker


class Listener:
    def __init__(self, speaker: Speaker, start: State) -> None:
        self._speaker, self._usual_speed = speaker, _top_speed(start)

    def hear(self, events: Sequence[GameEvent], state: State, span: tuple[float, float]) -> None:
        """`span` is the x of the view's left and right edges, for panning."""
        self._usual_speed += (_top_speed(state) - self._usual_speed) * 0.02
        collisions = [event for event in events if isinstance(event, Event)]
        self._speaker.collisions(collisions, self._usual_speed, span)
        for event in events:
            if isinstance(event, Hit):
                self._speaker.play("hit")
            elif isinstance(event, NearMiss):
                self._speaker.play("near", pan=event.place[0] / span[1])


def _top_speed(state: State) -> float:
    return max(hypot(vx, vy) for _, _, vx, vy in state) or 1.0
