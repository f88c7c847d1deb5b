"""The Python side of assets/web/scripts/music.js."""

import base64
import json
from collections.abc import Sequence
from pathlib import Path

import js
import pygame

from game.ui.audio.mixer import sample_rate, samples_of
from game.ui.audio.tunes import SPLICE, Levels, Loop

_UNDECODED = Path("undecoded.ogg")
"""In the runtime's memory. Its mixer reads only named files."""
_AUDIBLE_SHARE = 0.08
"""Of the loudest layer's level."""


class PageMusic:
    def __init__(self) -> None:
        self._set_levels = js.gameMusic.setLevels  # looked up once, as it is called often
        self._sent = Levels(0, 0, 0)

    def start(self, tune: str, loops: Sequence[Loop]) -> bool:
        if undecoded := js.gameMusic.takeUndecoded():
            _UNDECODED.write_bytes(base64.b64decode(undecoded))
            sound = pygame.mixer.Sound(_UNDECODED)
            js.gameMusic.giveSamples(base64.b64encode(samples_of(sound)).decode(), sample_rate())
        return bool(js.gameMusic.start(tune, json.dumps(loops), SPLICE))

    def set_levels(self, levels: Levels) -> None:
        """A change too small to hear is not sent, as each costs the page three new glides."""
        least = _AUDIBLE_SHARE * max(levels)
        if any(abs(new - old) > least for new, old in zip(levels, self._sent, strict=True)):
            self._sent = levels
            self._set_levels(*levels)

    def stop(self) -> None:
        self._sent = Levels(0, 0, 0)
        js.gameMusic.stop()
