"""The key and metre of each piece of music, and where its layers lie in its file.

Every piece is in a mode of the white keys, so any effect agrees with any piece, and any two pieces
with each other while one fades into the next.
"""

from dataclasses import dataclass
from typing import NamedTuple

WHITE_KEYS = "CDEFGAB"
SHORT_LAYER_BARS = 2
MARGIN = 0.1
"""In the file, each layer runs on for this many seconds before and after its loop."""
SPLICE = 0.02
"""Lossy coding leaves a loop's ends unequal, so its start is faded in from the margin after it."""


class Loop(NamedTuple):
    start: float
    seconds: float


class Levels(NamedTuple):
    """The gain of each layer, in the order of the file."""

    bed: float
    pulse: float
    drone: float


@dataclass(frozen=True)
class Track:
    scale: str
    """Five notes, rising from the tonic, that suit every chord of the piece."""
    beat: float
    """Seconds, in even hundredths: a whole number of samples at any usual rate, so none drifts."""
    beats_to_a_bar: int
    bars: int

    @property
    def loops(self) -> tuple[Loop, Loop, Loop]:
        bar = self.beat * self.beats_to_a_bar
        bed = Loop(MARGIN, self.bars * bar)
        pulse = Loop(bed.start + bed.seconds + 2 * MARGIN, SHORT_LAYER_BARS * bar)
        return bed, pulse, Loop(pulse.start + pulse.seconds + 2 * MARGIN, pulse.seconds)

    def key(self, degree: int) -> int:
        """Counting up the scale from 0, how many white keys that note is above C."""
        tonic = WHITE_KEYS.index(self.scale[0])
        octave, place = divmod(degree, len(self.scale))
        return tonic + (WHITE_KEYS.index(self.scale[place]) - tonic) % 7 + 7 * octave


TRACKS = {
    "title": Track("CDEGA", 0.68, 4, 16),
    "waltz": Track("CDEGA", 0.40, 3, 32),
    "comet": Track("DFGAC", 0.54, 4, 16),
    "storm": Track("EGABD", 0.42, 4, 24),
    "world-1": Track("GACDE", 0.60, 4, 16),
    "world-2": Track("FGACE", 0.36, 6, 16),
    "world-3": Track("ACDEG", 0.66, 4, 16),
    "world-4": Track("DEGAC", 0.44, 5, 16),
    "world-5": Track("CDEGA", 0.56, 4, 16),
    "endless": Track("ACDEG", 0.48, 4, 24),
}
