"""A click for each collision, at its own sample, so that a rattle is heard at its true rate."""

import numpy as np
from numpy.typing import NDArray

from game.analysis.trajectory import Array
from game.export.footage import Footage

SAMPLE_RATE = 48_000

_CLICK_SAMPLES = SAMPLE_RATE // 20
_QUIETEST = 0.15
_CROWD_SECONDS = 0.05
"""Clicks within this time of each other share the loudness of one."""


def _click(*partials: tuple[float, float]) -> Array:
    """Each partial is a frequency, and the seconds in which it fades by a factor e."""
    t = np.arange(_CLICK_SAMPLES) / SAMPLE_RATE
    waves = [np.sin(2 * np.pi * hertz * t) * np.exp(-t / fade) for hertz, fade in partials]
    click: Array = np.mean(waves, axis=0)
    return click


_CLICKS = {1: _click((310, 0.009), (740, 0.005)), 2: _click((1250, 0.007), (2900, 0.003))}
"""By the number of balls: a wall knocks, and a pair clacks."""


class Soundtrack:
    def __init__(self, footage: Footage) -> None:
        impacts, seconds = footage.impacts, footage.impacts.seconds
        self._starts = np.round(seconds * SAMPLE_RATE).astype(int)
        self._balls = impacts.balls
        hardness = np.sqrt(impacts.kick / (impacts.kick.max(initial=0) or 1))
        earlier, later = (seconds.searchsorted(seconds + s * _CROWD_SECONDS) for s in (-1, 1))
        self._loudness = np.maximum(hardness, _QUIETEST) / np.sqrt(later - earlier)

    def samples(self, start: int, count: int) -> NDArray[np.float32]:
        earliest = start - _CLICK_SAMPLES + 1
        heard = slice(*self._starts.searchsorted([earliest, start + count]))
        sound = np.zeros(count)
        for balls, click in _CLICKS.items():
            if (chosen := self._balls[heard] == balls).any():
                places, loudness = self._starts[heard][chosen], self._loudness[heard][chosen]
                pulses = np.bincount(places - earliest, loudness, start + count - earliest)
                sound += np.convolve(pulses, click, "valid")
        return (0.8 * np.tanh(1.5 * sound)).astype(np.float32)
