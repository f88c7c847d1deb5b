"""Sound effects, and the music beneath them. Without an audio device, every call does nothing."""

from collections.abc import Sequence

import pygame

from game.resources import ASSETS
from game.ui.audio.mixer import SIDES, open_mixer, samples_of
from game.ui.audio.music import Music, MusicPlayer
from game.ui.audio.rattle import Rattle
from game.ui.audio.tracks import TRACKS

BANKS = ("bounce", "star", "chain")
BANK_KEYS = 13
"""A bank's file holds its sound on this many white keys, one after another, up from C."""
FOREGROUND = frozenset({"hit", "clear", "level", "victory", "over"})
"""The music ducks under these."""
EFFECTS_GAIN = 0.6
"""Leaves room for the music, so that the two together do not clip."""
_LOUDNESS_CURVE = 1.5
"""A power of the setting is nearer to how loudness is heard."""


class Speaker:
    def __init__(self, player: MusicPlayer) -> None:
        self.music = Music(player)
        self._volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._banks: dict[str, list[pygame.mixer.Sound]] = {}
        self._rattle: Rattle | None = None
        if open_mixer():
            paths = (ASSETS / "sounds").glob("*.ogg")
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in paths}
            self._banks = {name: _split(self._sounds.pop(name)) for name in BANKS}
            self._rattle = Rattle()

    def set_volume(self, volume: float, music_share: float) -> None:
        """Both run from 0 to 1. `volume` is that of everything, the music included."""
        if not self._sounds:
            return
        gain = volume**_LOUDNESS_CURVE
        self._volume = EFFECTS_GAIN * gain
        self.music.volume = gain * music_share**_LOUDNESS_CURVE
        if not volume:
            self.music.update(0)  # or it would not know that the mixer had been stopped
            pygame.mixer.stop()

    def play(self, name: str, loudness: float = 1.0, pan: float = 0.0) -> None:
        """`pan` runs from −1, left, to 1."""
        if not self._volume:
            return
        if name in FOREGROUND:
            self.music.make_room(self._sounds[name].get_length() / 2)
        self._play(self._sounds[name], loudness, pan)

    def play_note(self, bank: str, degree: int, loudness: float = 1.0, pan: float = 0.0) -> None:
        """Play that step of the music's scale, from 0, the tonic, to 5, its octave."""
        if self._volume:
            key = TRACKS[self.music.track or "title"].key(degree)
            self._play(self._banks[bank][key], loudness, pan)

    def rattles(self, times: Sequence[float]) -> bool:
        """Say whether collisions at these real times are a rattle, and if so sound them."""
        return self._rattle is not None and self._rattle.take(times)

    def update(self, dt: float) -> None:
        self.music.update(dt)
        if self._rattle:
            self._rattle.update(dt, self._volume)

    def _play(self, sound: pygame.mixer.Sound, loudness: float, pan: float) -> None:
        if channel := sound.play():
            level = self._volume * loudness
            channel.set_volume(level * min(1, 1 - 0.7 * pan), level * min(1, 1 + 0.7 * pan))


def _split(bank: pygame.mixer.Sound) -> list[pygame.mixer.Sound]:
    samples = samples_of(bank)
    length = SIDES * (len(samples) // SIDES // BANK_KEYS)
    notes = (samples[key * length : (key + 1) * length] for key in range(BANK_KEYS))
    return [pygame.mixer.Sound(buffer=note.tobytes()) for note in notes]
