"""Synthesises assets/sounds: `python -m tools.make_sounds [SOUND ...]`.

Every pitched sound but the hit is on the white keys, as the music is, so they agree when they meet.
"""

import argparse
from collections.abc import Callable, Iterable, Sequence

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.resources import ASSETS
from game.ui.audio.speaker import BANK_KEYS
from game.ui.audio.tunes import WHITE_KEYS

Samples = NDArray[np.float64]
Timbre = Sequence[tuple[float, float, float]]
"""For each partial: its multiple of the pitch, its strength, and how much faster it dies away."""

RATE = 44_100
PEAK = 0.8
"""Leaves room for the overshoot that lossy coding adds."""
COMPRESSION = 0.55

WOOD: Timbre = ((1, 1, 1), (2, 0.25, 1.8), (4, 0.16, 4))
GLASS: Timbre = ((1, 1, 1), (2, 0.3, 1.5), (3, 0.14, 2.2), (5, 0.04, 4))
HOLLOW: Timbre = ((1, 1, 1), (3, 0.22, 1.4), (5, 0.07, 2), (7, 0.02, 3))
RASP: Timbre = tuple((n, 1 / n, 1 + n / 12) for n in range(1, 15))


def pitch(note: str) -> float:
    """The frequency of a note such as "A4", in hertz."""
    semitones = "C D EF G A B".index(note[0]) - 9 + 12 * (int(note[1]) - 4)
    return 440 * 2 ** (semitones / 12)


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rounded(samples: Samples, attack: float = 0.003) -> Samples:
    """Start and end at silence, along curves with no corner that would click."""
    t = times(len(samples) / RATE)
    rise = np.minimum(1, t / attack)
    fall = np.minimum(1, t[::-1] / (0.3 * t[-1]))
    return np.asarray(samples * (np.sin(np.pi / 2 * rise) * np.sin(np.pi / 2 * fall)) ** 2)


def tone(hertz: float, seconds: float, timbre: Timbre, bend: float = 0.0) -> Samples:
    """A struck note. It starts `bend` of its pitch sharp, and settles as it fades."""
    t = times(seconds)
    decay = seconds / 4.5
    cycles = hertz * (t + bend * decay * (1 - np.exp(-t / decay)))
    partials = [
        strength * np.sin(2 * np.pi * multiple * cycles) * np.exp(-haste * t / decay)
        for multiple, strength, haste in timbre
    ]
    return rounded(np.sum(partials, axis=0))


def burst(hertz: float, seconds: float) -> Samples:
    """Fading noise, within about an octave of `hertz`."""
    t = times(seconds)
    white = np.random.default_rng(0).standard_normal(len(t))
    octaves = np.log2(np.fft.rfftfreq(len(t), 1 / RATE).clip(1) / hertz)
    noise = np.fft.irfft(np.fft.rfft(white) * np.exp(-(octaves**2)), len(t))
    return rounded(noise / noise.std() * np.exp(-5 * t / seconds), attack=0.002)


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part starts at its own time, in seconds."""
    delayed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    total = np.zeros(max(map(len, delayed)))
    for samples in delayed:
        total[: len(samples)] += samples
    return total


def arpeggio(notes: str, gap: float, ring: float, timbre: Timbre = GLASS) -> Samples:
    return mix((n * gap, tone(pitch(note), ring, timbre)) for n, note in enumerate(notes.split()))


def echoed(samples: Samples, delay: float = 0.11) -> Samples:
    return mix((n * delay, samples * 0.25**n) for n in range(3))


def sweep(start: float, end: float, seconds: float) -> Samples:
    """A rush of air whose pitch moves from `start` to `end` hertz."""
    t = times(seconds)
    air = np.interp(t, t[::40], np.random.default_rng(0).standard_normal(len(t[::40])))
    cycles = np.cumsum(start * (end / start) ** (t / seconds)) / RATE
    return rounded(air * np.sin(2 * np.pi * cycles) * np.sin(np.pi * t / seconds) ** 2)


def bank(note: Callable[[float], Samples], octave: int) -> Samples:
    """That note on each white key in turn, up from C of the octave."""
    keys = [f"{WHITE_KEYS[key % 7]}{octave + key // 7}" for key in range(BANK_KEYS)]
    return np.concatenate([np.pad(note(pitch(key)), RATE // 500) for key in keys])


def bounce(hertz: float) -> Samples:
    return mix([(0, tone(hertz, 0.18, WOOD, bend=0.02)), (0, 0.06 * burst(1800, 0.02))])


def chime(hertz: float) -> Samples:
    return mix([(0, tone(hertz, 0.42, GLASS)), (0.06, 0.3 * tone(2 * hertz, 0.3, WOOD))])


def chain_step(hertz: float) -> Samples:
    """It slides up into its note, an octave under the star's."""
    return mix([(0, 0.6 * tone(hertz, 0.06, HOLLOW, -0.3)), (0.05, tone(hertz, 0.2, HOLLOW))])


def graze(hertz: float) -> Samples:
    """Nearly a pure tone, with a soft start: the sound that is heard most must tire least."""
    return rounded(tone(hertz, 0.11, ((1, 1, 1), (2, 0.08, 3))), attack=0.006)


def volley() -> Samples:
    """A breath that swells, since nothing can hit yet."""
    hum = rounded(arpeggio("D4 A4", gap=0, ring=0.5, timbre=HOLLOW), attack=0.2)
    return mix([(0, hum), (0, 0.2 * sweep(700, 1300, 0.35))])


def glide(start: str, end: str, seconds: float) -> Samples:
    """A soft fifth that slides from one note to another, as a tape does when its speed changes."""
    t = times(seconds)
    hertz = pitch(end) * (pitch(start) / pitch(end)) ** np.exp(-7 * t / seconds)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = np.sin(phase) + 0.5 * np.sin(1.5 * phase) + 0.2 * np.sin(2 * phase)
    return rounded(wave * np.exp(-2.5 * t / seconds), attack=0.02)


def spent() -> Samples:
    """Three dry knocks that run down."""
    return arpeggio("A5 E5 A4", gap=0.055, ring=0.07, timbre=HOLLOW)


def boom(seconds: float) -> Samples:
    return mix([(0, tone(pitch("A1"), seconds, WOOD, 0.8)), (0, 0.2 * burst(500, seconds))])


def brass(notes: str, seconds: float) -> Samples:
    return rounded(arpeggio(notes, gap=0.006, ring=seconds, timbre=RASP), attack=0.03)


def boss() -> Samples:
    """Two drumbeats, and the music's motif, low and heavy."""
    drums = [(start, 1.2 * boom(0.6)) for start in (0, 0.3, 1.2)]
    motif = [(0.6, brass("A2 A3", 0.5)), (0.9, brass("E3 E4", 0.5)), (1.2, brass("D3 A3 D4", 1.4))]
    return echoed(mix(drums + motif), delay=0.15)


def phase() -> Samples:
    call = [(0.35, boom(0.5)), (0.35, brass("A2 E3 A3", 0.35)), (0.53, brass("E3 A3 E4", 0.9))]
    return echoed(mix([(0, 1.5 * sweep(300, 2400, 0.45)), *call]))


def boss_defeated() -> Samples:
    """Blasts that come ever faster, a shower of sparks, and the motif in triumph."""
    blasts = [(start, boom(0.45)) for start in (0, 0.26, 0.46, 0.6, 0.7)]
    shower = arpeggio("E7 C7 A6 G6 E6 D6 C6 A5 G5", gap=0.045, ring=0.3)
    motif = [(1.15, brass("C4 C5", 0.3)), (1.33, brass("G4 G5", 0.3)), (1.51, brass("F4 F5", 0.3))]
    chord = mix([(0, brass("C3 G3 E4 E5", 1.8)), (0, arpeggio("C5 G5 C6 E6", 0.05, 1.8))])
    rest = [(0.7, 0.4 * shower), *((start, 0.6 * call) for start, call in motif)]
    return echoed(mix([*blasts, *rest, (1.7, 0.45 * chord)]))


def clash() -> Samples:
    """The knock alone. The two balls' own notes are played with it."""
    return mix([(0, tone(pitch("C3"), 0.16, WOOD, 0.6)), (0, 0.45 * burst(2500, 0.06))])


def sparks() -> Samples:
    return mix((0.035 * n, 0.75**n * burst(5200 - 500 * n, 0.03)) for n in range(6))


def wave() -> Samples:
    call = arpeggio("A3 E4 A4 E5", gap=0.03, ring=0.6, timbre=HOLLOW)
    return echoed(mix([(0, 0.8 * sweep(500, 2600, 0.4)), (0.3, call)]))


def medal() -> Samples:
    return echoed(mix([(0, arpeggio("G5 D6", 0.07, 0.25)), (0.14, arpeggio("G5 G6", 0.005, 0.8))]))


def level() -> Samples:
    """The music's motif, brought home."""
    chord = arpeggio("C4 G4 E5 C6", gap=0.02, ring=1.0)
    return echoed(mix([(0, arpeggio("C5 G5 F5 E5 G5", gap=0.09, ring=0.35)), (0.5, 0.6 * chord)]))


def hit() -> Samples:
    """Falling, rough and out of tune, as nothing else is."""
    growl = tone(92, 0.55, RASP, bend=2.2) + tone(130, 0.55, RASP, bend=2.2)
    crash = mix([(0, growl), (0, 1.2 * tone(55, 0.4, WOOD, 1.5)), (0, 0.7 * burst(1100, 0.35))])
    return np.tanh(0.7 * crash)


def near() -> Samples:
    sparkle = arpeggio("G6 C7 E7", gap=0.03, ring=0.16, timbre=WOOD)
    return echoed(mix([(0, sparkle), (0, 0.08 * burst(6000, 0.1))]), delay=0.06)


def victory() -> Samples:
    fanfare = arpeggio("G4 C5 E5 G5 E5 G5 A5", gap=0.11, ring=0.4)
    chord = arpeggio("C3 C4 G4 E5 G5 C6", gap=0.018, ring=1.6)
    return echoed(mix([(0, fanfare), (0.82, 0.5 * chord)]))


def over() -> Samples:
    descent = arpeggio("E5 C5 A4", gap=0.2, ring=0.55, timbre=HOLLOW)
    chord = arpeggio("A2 A3 E4", gap=0.015, ring=1.2, timbre=HOLLOW)
    return echoed(mix([(0, descent), (0.62, 0.65 * chord)]))


def loudness(samples: Samples) -> float:
    """Decibels below full scale over the loudest 100 ms, discounting bass as ears do."""
    window = RATE // 10
    padded = np.pad(samples, window)
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(padded) * hertz / np.hypot(hertz, 200), len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def sounds() -> dict[str, Samples]:
    # The more often a sound is heard, the quieter it is.
    recipes = {
        "bounce": (bank(bounce, 4), -18),
        "clash": (clash(), -23),
        "star": (bank(chime, 5), -15),
        "star-gone": (arpeggio("D5 G4", gap=0.08, ring=0.22, timbre=WOOD), -25),
        "thread": (sweep(900, 4200, 0.22), -20),
        "chain": (bank(chain_step, 4), -20),
        "chain-lost": (tone(pitch("G3"), 0.35, HOLLOW, bend=0.6), -23),
        "sparks": (sparks(), -27),
        "wave": (wave(), -16),
        "medal": (medal(), -16),
        "level": (level(), -14),
        "hit": (hit(), -11),
        "near": (near(), -19),
        "graze": (bank(graze, 6), -28),
        "volley": (volley(), -27),
        "solid": (tone(pitch("D5"), 0.05, WOOD, bend=0.05), -30),
        "slow": (glide("D5", "D4", 0.5), -22),
        "resume": (glide("D4", "D5", 0.22), -26),
        "spent": (spent(), -22),
        "boss": (boss(), -14),
        "phase": (phase(), -15),
        "boss-defeated": (boss_defeated(), -14),
        "count": (tone(pitch("G4"), 0.25, HOLLOW), -17),
        "go": (echoed(arpeggio("C5 G5 C6", gap=0.008, ring=0.5, timbre=HOLLOW)), -15),
        "clear": (echoed(arpeggio("C5 E5 G5 C6 E6", gap=0.085, ring=0.65)), -15),
        "over": (over(), -15),
        "victory": (victory(), -14),
        "click": (tone(pitch("C6"), 0.04, WOOD, bend=0.15), -30),
    }
    return {
        name: samples * min(10 ** ((level - loudness(samples)) / 20), PEAK / abs(samples).max())
        for name, (samples, level) in recipes.items()
    }


def main() -> None:
    made = sounds()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sounds", nargs="*", metavar="SOUND", help=", ".join(made))
    names = parser.parse_args().sounds or list(made)
    if unknown := set(names) - set(made):
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")
    for name in names:
        samples, path = made[name], ASSETS / "sounds" / f"{name}.ogg"
        soundfile.write(path, samples, RATE, subtype="VORBIS", compression_level=COMPRESSION)
        seconds, size = len(samples) / RATE, path.stat().st_size
        print(f"{name:13} {seconds:5.2f} s {loudness(samples):6.1f} dB {size:6} bytes")


if __name__ == "__main__":
    main()
