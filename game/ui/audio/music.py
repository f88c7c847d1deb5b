"""Which tune plays, and how loud each of its layers is."""

from collections.abc import Sequence
from typing import Protocol

from game.ui.audio.tunes import TUNES, Levels, Loop

DUCKED = 0.3
FADE_SECONDS = 0.6
_RISE_SECONDS, _FALL_SECONDS = 0.12, 0.9
"""A close pass is over in a moment, so the layers rise at once and fall slowly."""
SLOWED = Levels(bed=0.25, pulse=0.0, drone=1.0)
"""While the game is slowed, the beat falls away and the drone is left hanging."""
_SLOWING_SECONDS = 0.2
_LARGEST_SLOWING_STEP = 0.1
"""SDL changes a volume at once, so a whole change after a long frame would click."""
_SLOWED_LAPSE = 0.25
"""Longer than a slowed tick of a slow replay."""
_SILENT = Levels(0, 0, 0)


class MusicPlayer(Protocol):
    """The host's part: it loops a tune's layers in step, without holding up a frame."""

    def start(self, tune: str, loops: Sequence[Loop]) -> bool:
        """Begin at zero gain if the tune has loaded, and say so. Called until it has."""

    def set_levels(self, levels: Levels) -> None: ...

    def stop(self) -> None: ...


class Music:
    """Fades from one tune to the next. A tune that is still wanted plays on, through a retry."""

    def __init__(self, player: MusicPlayer) -> None:
        self._player = player
        self.volume = 0.0
        self.tune: str | None = None
        """What is wanted, whether or not it can be heard."""
        self.ducked = False
        self._playing: str | None = None
        self._fade = self._closeness = self._tension = 0.0
        self._since_felt = self._room_left = 0.0
        self._slowed_left = self._slowness = 0.0
        self._levels = _SILENT

    def feel(self, closeness: float) -> None:
        """How close the balls are, from 0 to 1. It lapses if they stop moving."""
        self._closeness, self._since_felt = closeness, 0.0

    @property
    def slowed(self) -> bool:
        """Whether Focus is slowing the game. Set at each tick, it lapses if the ticks stop."""
        return self._slowed_left > 0

    @slowed.setter
    def slowed(self, slowed: bool) -> None:
        self._slowed_left = _SLOWED_LAPSE if slowed else 0.0

    def make_room(self, seconds: float) -> None:
        """Duck at once, for an effect that should stand alone."""
        self._fade, self._room_left = min(self._fade, DUCKED), seconds

    def update(self, dt: float) -> None:
        wanted = self.tune if self.volume else None
        if self._playing not in (None, wanted) and not (self._fade and self.volume):
            self._player.stop()
            self._playing, self._fade, self._levels = None, 0.0, _SILENT
        if wanted and not self._playing and self._player.start(wanted, TUNES[wanted].loops):
            self._playing = wanted
        self._follow_closeness(dt)
        step = min(dt / _SLOWING_SECONDS, _LARGEST_SLOWING_STEP)
        self._slowness = _toward(self._slowness, self.slowed, step)
        self._slowed_left -= dt
        self._room_left -= dt
        if self._playing:
            full = DUCKED if self.ducked or self._room_left > 0 else 1.0
            target = full if self._playing == wanted else 0.0
            self._fade = _toward(self._fade, target, dt / FADE_SECONDS)
            self._send_levels()

    def _follow_closeness(self, dt: float) -> None:
        if self._since_felt > _RISE_SECONDS:
            self._closeness = 0.0
        self._since_felt += dt
        seconds = _RISE_SECONDS if self._closeness > self._tension else _FALL_SECONDS
        self._tension += (self._closeness - self._tension) * min(1.0, dt / seconds)

    def _send_levels(self) -> None:
        """The pulse comes in first, and the drone only when the balls are really close."""
        gain, tension = self.volume * self._fade, self._tension
        mixes = zip((1, tension, tension * tension), SLOWED, strict=True)
        shares = (usual + (slowed - usual) * self._slowness for usual, slowed in mixes)
        levels = Levels(*(round(gain * share, 3) for share in shares))
        if levels != self._levels:
            self._levels = levels
            self._player.set_levels(levels)


def _toward(value: float, target: float, step: float) -> float:
    return max(value - step, min(value + step, target))
