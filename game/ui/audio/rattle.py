"""Collisions too rapid to hear apart, as one click for each at its own instant."""

from array import array
from collections import deque
from collections.abc import Sequence
from math import ceil, inf, pi, sin

import pygame

from game.ui.audio.mixer import RATTLE_CHANNEL, SIDES, index_at, sample_rate

RAPID_COLLISIONS, RAPID_SECONDS = 5, 0.12
"""This many separate collisions within this time are a rattle."""
CHUNK_SECONDS = 0.05
DELAY = 0.12
"""Clicks are written this far ahead, since the channel takes two chunks before they are due."""
_LONGEST_DELAY = 0.4
_SHORTEST_GAP = 1 / 16_000
"""A faster rattle is too high to hear, and leaving out its clicks bounds the work."""
_CLICK_SECONDS, _CLICK_LEVEL, _LOUDEST = 0.0004, 14_000, 32_767
_PHASES = 8
"""Clicks are placed between samples, as rounding to one would add false tones to a fast rattle."""


class Rattle:
    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=RAPID_COLLISIONS)
        self._idle, self._last_click = 0.0, -inf
        self._unplayed = array("h")
        self._origin = 0.0
        """The time, on the collisions' clock, of the first unplayed sample."""
        self._clicks = [_click(phase / _PHASES) for phase in range(_PHASES)]

    def take(self, times: Sequence[float]) -> bool:
        """Sound collisions at these rising times, in real seconds, if they are a rattle."""
        self._idle, rapid = 0.0, False
        for time in times:
            self._recent.append(time)
            if len(self._recent) == RAPID_COLLISIONS and 0 < time - self._recent[0] < RAPID_SECONDS:
                rapid = True
        if rapid:
            self._write(times)
        return rapid

    def _write(self, times: Sequence[float]) -> None:
        if not self._unplayed or not 0 <= times[0] - self._origin < _LONGEST_DELAY:
            self._origin = times[0] - DELAY
        rate = sample_rate()
        for time in times:
            if time - self._origin > _LONGEST_DELAY:
                break
            if abs(time - self._last_click) >= _SHORTEST_GAP:
                self._last_click = time
                sample, phase = divmod(round((time - self._origin) * rate * _PHASES), _PHASES)
                self._add(self._clicks[phase], SIDES * sample)

    def _add(self, click: list[int], start: int) -> None:
        self._extend_to(start + len(click))
        for index, level in enumerate(click, start):
            self._unplayed[index] = max(-_LOUDEST, min(_LOUDEST, self._unplayed[index] + level))

    def _extend_to(self, length: int) -> None:
        missing = max(0, length - len(self._unplayed))
        self._unplayed.frombytes(bytes(missing * self._unplayed.itemsize))

    def update(self, dt: float, volume: float) -> None:
        self._idle += dt
        if self._idle > RAPID_SECONDS:
            self._recent.clear()
        if not self._unplayed:
            return
        channel, length = pygame.mixer.Channel(RATTLE_CHANNEL), index_at(CHUNK_SECONDS)
        while self._unplayed and channel.get_queue() is None:
            self._extend_to(length)
            chunk = pygame.mixer.Sound(buffer=self._unplayed[:length].tobytes())
            chunk.set_volume(volume)
            channel.queue(chunk)
            del self._unplayed[:length]
            self._origin += CHUNK_SECONDS


def _click(lateness: float) -> list[int]:
    """One smooth swing, which begins this share of a sample after the first."""
    length, click = _CLICK_SECONDS * sample_rate(), []
    for index in range(ceil(length) + 1):
        share = max(0.0, min(1.0, (index - lateness) / length))
        click += [round(_CLICK_LEVEL * sin(2 * pi * share) * sin(pi * share))] * SIDES
    return click
