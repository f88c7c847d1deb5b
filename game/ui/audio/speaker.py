"""Sound effects. Without an audio device, every call does nothing."""

from array import array
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log2, pi, sin

import pygame

from game.formats.bundled import ASSETS
from game.physics import Event

SAMPLE_RATE = 44_100
BUZZ_WINDOW = 0.12
BUZZ_COLLISIONS = 5
"""This many separate collisions within the window are too rapid to hear apart."""
HIGHEST_BUZZ = 2500
_BUZZ_CHANNEL = 0


class Speaker:
    def __init__(self) -> None:
        self._volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._recent: deque[tuple[float, int]] = deque()
        self._clock = 0.0
        self.buzz_rate = 0.0
        """Collisions a second that are now heard as a buzz, to the nearest semitone; or 0."""
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 2, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_reserved(1)
        self._sounds = {p.stem: pygame.mixer.Sound(p) for p in (ASSETS / "sounds").glob("*.ogg")}

    def set_volume(self, volume: float) -> None:
        self._volume = volume * volume  # nearer to how loudness is heard
        if self._sounds and not volume:
            pygame.mixer.stop()

    def play(self, name: str, loudness: float = 1.0, pan: float = 0.0) -> None:
        """`pan` runs from −1, left, to 1."""
        if self._sounds and self._volume and (channel := self._sounds[name].play()):
            level = self._volume * loudness
            channel.set_volume(level * min(1, 1 - 0.7 * pan), level * min(1, 1 + 0.7 * pan))

    def collisions(self, events: Sequence[Event], speed: float, span: tuple[float, float]) -> None:
        """Sound `events`, given a typical speed and the x of the view's left and right edges."""
        if not events:
            return
        self._recent.append((self._clock, len({event.t for event in events})))
        if self._collisions_in_window() >= BUZZ_COLLISIONS:
            return
        voices = {_voice(event): event for event in events}
        for voice, event in voices.items():
            kick = max(event.kick(ball) for ball in event.balls)
            across = (event.point[0] - span[0]) / (span[1] - span[0])
            self.play(voice, min(1.0, 0.2 + kick / (3 * speed)), max(-1, min(1, 2 * across - 1)))

    def update(self, dt: float) -> None:
        self._clock += dt
        while self._recent and self._recent[0][0] < self._clock - BUZZ_WINDOW:
            self._recent.popleft()
        count, rate = self._collisions_in_window(), 0.0
        if count >= BUZZ_COLLISIONS and self._volume:
            rate = 2 ** (round(12 * log2(min(HIGHEST_BUZZ, count / BUZZ_WINDOW))) / 12)
        if self._sounds and rate != self.buzz_rate:
            channel = pygame.mixer.Channel(_BUZZ_CHANNEL)
            if rate:
                channel.play(_buzz(rate), loops=-1)
                channel.set_volume(self._volume * 0.4)
            else:
                channel.fadeout(40)
        self.buzz_rate = rate

    def _collisions_in_window(self) -> int:
        return sum(count for _, count in self._recent)


def _voice(event: Event) -> str:
    return "clash" if len(event.balls) == 2 else ("blue", "red")[event.balls[0] % 2]


@lru_cache(maxsize=96)
def _buzz(rate: float) -> pygame.mixer.Sound:
    """One damped click, which looped comes `rate` times a second."""
    length = round(SAMPLE_RATE / rate)
    ring = min(length, 80)
    samples = array("h")
    for index in range(length):
        level = int(20_000 * sin(2 * pi * index / ring) * exp(-2 * index / ring))
        samples.extend((level, level))
    return pygame.mixer.Sound(buffer=samples.tobytes() * (1 + 2048 // length))
