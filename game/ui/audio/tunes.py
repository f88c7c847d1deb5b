"""The key and metre of each tune, and where its layers lie in its file.

Every tune is in a mode of the white keys, so any effect agrees with any tune, and any two tunes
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
class Tune:
    scale: str
    """Five notes, rising from the tonic, that suit every chord of the tune."""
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


TUNES = {
    "title": Tune("CDEGA", 0.68, 4, 16),
    "waltz": Tune("CDEGA", 0.40, 3, 32),
    "comet": Tune("DFGAC", 0.54, 4, 16),
    "storm": Tune("EGABD", 0.42, 4, 24),
    "world-1": Tune("GACDE", 0.60, 4, 16),
    "world-2": Tune("FGACE", 0.36, 6, 16),
    "world-3": Tune("ACDEG", 0.66, 4, 16),
    "world-4": Tune("DEGAC", 0.44, 5, 16),
    "world-5": Tune("CDEGA", 0.56, 4, 16),
    "endless": Tune("ACDEG", 0.48, 4, 24),
    "boss-1": Tune("GACDE", 0.42, 4, 24),
    "boss-2": Tune("FGACE", 0.18, 6, 32),
    "boss-3": Tune("ACDEG", 0.44, 4, 24),
    "boss-4": Tune("DEGAC", 0.34, 5, 24),
    "boss-5": Tune("CDEGA", 0.40, 4, 32),
}
