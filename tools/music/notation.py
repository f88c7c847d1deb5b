"""How the tunes are written down. Times are in beats."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tools.music.instruments import Instrument

CHORDS = {
    "C": "C2 G3 C4 E4 G4",
    "Cadd9": "C2 G3 D4 E4 G4",
    "Cmaj7": "C2 G3 B3 E4 G4",
    "C/E": "E2 G3 C4 E4 G4",
    "Dm7": "D2 A3 C4 F4 A4",
    "Dm9": "D2 F3 C4 E4 A4",
    "Dm/E": "E2 A3 D4 F4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "Em7": "E2 G3 B3 D4 G4",
    "F": "F2 A3 C4 F4 A4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "Fadd9": "F2 A3 C4 G4 A4",
    "G": "G2 G3 B3 D4 G4",
    "G6": "G2 G3 B3 E4 G4",
    "Gsus": "G2 G3 C4 D4 G4",
    "G/D": "D2 G3 B3 D4 G4",
    "G/F": "F2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Am7": "A2 G3 C4 E4 A4",
}
"""The bass, then four voices that lie close to those of every other chord."""


class Note(NamedTuple):
    start: float
    beats: float
    name: str


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    score: str
    """Bars between `|`, repeated to fill the loop. See `notes`."""
    loudness: float
    """While it plays, in decibels against the other parts of its layer."""
    pan: float = 0.0
    reverb: float = 0.3
    echo: float = 0.0
    octave: int = 0
    bars: range = range(1000)


@dataclass(frozen=True)
class Arrangement:
    chords: str
    """One to a bar."""
    parts: tuple[Part, ...]
    drums: Mapping[str, str]
    """A few bars between `|`, in even steps: `x` is a stroke, `o` a soft one and `.` a rest."""
    pulse: Part
    pulse_drums: Mapping[str, str]
    drums_loudness: float = -8
    swing: float = 0.0
    """How late the second half of a beat comes, as a share of the beat."""


def notes(part: Part, chords: list[str], beats_to_a_bar: int) -> Iterator[Note]:
    """A bar is divided evenly among its words.

    A word is a note such as `E5`, digits that pick voices of the bar's chord (0 is the bass),
    `-` to hold what sounds, or `.` for a rest.
    """
    bars = part.score.split("|")
    sounding: list[Note] = []
    for bar, chord in enumerate(chords):
        words = bars[bar % len(bars)].split() if bar in part.bars else ["."]
        step = beats_to_a_bar / len(words)
        for place, word in enumerate(words):
            if word == "-":
                sounding = [note._replace(beats=note.beats + step) for note in sounding]
                continue
            yield from sounding
            start = bar * beats_to_a_bar + place * step
            sounding = [Note(start, step, name) for name in _names(word, chord)]
    yield from sounding


def _names(word: str, chord: str) -> list[str]:
    if word == ".":
        return []
    if word.isdigit():
        return [CHORDS[chord].split()[int(voice)] for voice in word]
    return [word]
