"""Sound effects, and the music beneath them. Without an audio device, every call does nothing."""

from array import array
from collections.abc import Sequence
from math import inf

import pygame

from game.resources import ASSETS
from game.ui.audio.mixer import SIDES, open_mixer, samples_of
from game.ui.audio.music import Music, MusicPlayer
from game.ui.audio.rattle import Rattle
from game.ui.audio.tunes import TUNES

BANKS = ("bounce", "star", "chain", "graze")
BANK_KEYS = 13
"""A bank's file holds its sound on this many white keys, one after another, up from C."""
FOREGROUND = frozenset(
    {"hit", "clear", "level", "victory", "over", "boss", "phase", "boss-defeated"}
)
"""The music ducks under these."""
OF_THE_SKY = frozenset({"bounce", "clash", "sparks", "volley", "solid", "graze", "near", "thread"})
"""These slow with the game: at half speed they are an octave lower, and still in key."""
RESTS = {"slow": 0.3, "resume": 0.3, "spent": 0.6}
"""The seconds for which these stay silent after sounding, however fast Focus is tapped."""
EFFECTS_GAIN = 0.6
"""Leaves room for the music, so that the two together do not clip."""
_LOUDNESS_CURVE = 1.5
"""A power of the setting is nearer to how loudness is heard."""


class Speaker:
    def __init__(self, player: MusicPlayer) -> None:
        self.music = Music(player)
        self.clock = 0.0
        """Real seconds."""
        self._volume = 0.0
        self._last_played: dict[str, float] = {}
        self._halved: dict[pygame.mixer.Sound, pygame.mixer.Sound] = {}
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
        if not self._volume or self.clock - self._last_played.get(name, -inf) < RESTS.get(name, 0):
            return
        self._last_played[name] = self.clock
        if name in FOREGROUND:
            self.music.make_room(self._sounds[name].get_length() / 2)
        self._play(self._at_speed(name, self._sounds[name]), loudness, pan)

    def play_note(self, bank: str, degree: int, loudness: float = 1.0, pan: float = 0.0) -> None:
        """Play that step of the music's scale, from 0, the tonic, to 5, its octave."""
        if self._volume:
            key = TUNES[self.music.tune or "title"].key(degree)
            self._play(self._at_speed(bank, self._banks[bank][key]), loudness, pan)

    def rattles(self, times: Sequence[float]) -> bool:
        """Say whether collisions at these real times are a rattle, and if so sound them."""
        return self._rattle is not None and self._rattle.take(times)

    def update(self, dt: float) -> None:
        self.clock += dt
        self.music.update(dt)
        if self._rattle:
            self._rattle.update(dt, self._volume)

    def _at_speed(self, name: str, sound: pygame.mixer.Sound) -> pygame.mixer.Sound:
        if not (self.music.slowed and name in OF_THE_SKY):
            return sound
        if sound not in self._halved:
            self._halved[sound] = _at_half_speed(sound)
        return self._halved[sound]

    def _play(self, sound: pygame.mixer.Sound, loudness: float, pan: float) -> None:
        if channel := sound.play():
            level = self._volume * loudness
            channel.set_volume(level * min(1, 1 - 0.7 * pan), level * min(1, 1 + 0.7 * pan))


def _split(bank: pygame.mixer.Sound) -> list[pygame.mixer.Sound]:
    samples = samples_of(bank)
    length = SIDES * (len(samples) // SIDES // BANK_KEYS)
    notes = (samples[key * length : (key + 1) * length] for key in range(BANK_KEYS))
    return [pygame.mixer.Sound(buffer=note.tobytes()) for note in notes]


def _at_half_speed(sound: pygame.mixer.Sound) -> pygame.mixer.Sound:
    pairs = array("i", sound.get_raw())  # each holds a left and a right sample
    twice = pairs * 2
    twice[0::2] = twice[1::2] = pairs
    return pygame.mixer.Sound(buffer=twice.tobytes())
