"""Plays a tune into its three layers, as stereo arrays of shape (2, samples).

Each layer is a circle: a note, echo or reverberation that passes its end goes on at its start.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from game.ui.audio.tunes import SHORT_LAYER_BARS, Tune
from tools.make_sounds import RATE, Samples, pitch, times
from tools.music.instruments import DRUMS
from tools.music.notation import Arrangement, Part, notes

BED_LUFS, PULSE_LUFS, DRONE_LUFS = -21.0, -26.0, -28.0
_REVERB_SECONDS = 2.4
_ECHO_BEATS = 0.75
_STROKES = {"x": 1.0, "o": 0.5}
_DRUM_PANS = {"hat": 0.3, "shaker": -0.4, "rim": 0.2, "tom": -0.15}


def lufs(stereo: Samples) -> float:
    """Loudness, with a smooth curve for K-weighting, leaving out the silences."""
    hertz = np.fft.rfftfreq(stereo.shape[1], 1 / RATE)
    shelf = np.sqrt((1 + 2.5 * (hertz / 1680) ** 4) / (1 + (hertz / 1680) ** 4))
    weighted = np.fft.irfft(np.fft.rfft(stereo) * shelf * hertz**2 / (hertz**2 + 38**2))
    power, block = (weighted**2).sum(axis=0), round(0.4 * RATE)
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def _at_loudness(stereo: Samples, level: float) -> Samples:
    return np.asarray(stereo * 10 ** ((level - lufs(stereo)) / 20))


def _brightened(stereo: Samples) -> Samples:
    """Lift the treble by up to 6 dB, since every instrument here is a mellow one."""
    hertz = np.fft.rfftfreq(stereo.shape[1], 1 / RATE)
    return np.fft.irfft(np.fft.rfft(stereo) * (1 + hertz**2 / (hertz**2 + 2200**2)))


class _Layer:
    """A loop that parts are added to, with the room that they share."""

    def __init__(self, tune: Tune, bars: int, swing: float) -> None:
        self._tune, self._bars, self._swing = tune, bars, swing
        self._length = round(bars * tune.beats_to_a_bar * tune.beat * RATE)
        self._dry, self._sent = np.zeros((2, 2, self._length))
        self._random = np.random.default_rng(2)

    def add_part(self, part: Part, chords: list[str]) -> None:
        sound, stereo = cache(part.instrument), np.zeros_like(self._dry)
        for start, beats, name in notes(part, chords, self._tune.beats_to_a_bar):
            samples = sound(pitch(name) * 2**part.octave, beats * self._tune.beat)
            accent = 1.0 if start % 1 == 0 else 0.8
            # Notes are spread left and right, which widens a chord.
            self._strike(stereo, start, accent * samples, part.pan + self._random.normal(0, 0.15))
        if part.echo:
            stereo += part.echo * self._echoes(stereo.mean(axis=0))
        self._add(_at_loudness(stereo, part.loudness), part.reverb)

    def add_drums(self, patterns: Mapping[str, str], loudness: float) -> None:
        stereo = np.zeros_like(self._dry)
        for drum, pattern in patterns.items():
            bars = pattern.split("|")
            for bar in range(self._bars):
                steps = bars[bar % len(bars)]
                for place, step in enumerate(steps):
                    if step in _STROKES:
                        start = (bar + place / len(steps)) * self._tune.beats_to_a_bar
                        samples = _STROKES[step] * DRUMS[drum]
                        self._strike(stereo, start, samples, _DRUM_PANS.get(drum, 0))
        self._add(_at_loudness(stereo, loudness), reverb=0.15)

    def mixed(self, loudness: float) -> Samples:
        room = np.fft.rfft(_room(), self._length)
        wet = np.fft.irfft(np.fft.rfft(self._sent.mean(axis=0)) * room, self._length)
        return _at_loudness(_brightened(self._dry + wet), loudness)

    def _add(self, stereo: Samples, reverb: float) -> None:
        self._dry += stereo
        self._sent += reverb * stereo

    def _strike(self, stereo: Samples, beat: float, samples: Samples, pan: float) -> None:
        if round(beat % 1, 6) == 0.5:
            beat += self._swing
        start = round(beat * self._tune.beat * RATE)
        angle = (1 + pan) * np.pi / 4
        touch = self._random.uniform(0.85, 1)
        panned = touch * np.outer([np.cos(angle), np.sin(angle)], samples)
        fits = min(len(samples), self._length - start)
        stereo[:, start : start + fits] += panned[:, :fits]
        stereo[:, : len(samples) - fits] += panned[:, fits:]

    def _echoes(self, mono: Samples) -> Samples:
        """Left, right, left, right. Under swing they fall on the beat, to keep out of its way."""
        beats = 1 if self._swing else _ECHO_BEATS
        delay, echoes = round(beats * self._tune.beat * RATE), np.zeros_like(self._dry)
        for repeat in range(4):
            echoes[repeat % 2] += 0.55**repeat * np.roll(mono, (repeat + 1) * delay)
        return echoes


@cache
def _room() -> Samples:
    """An impulse response: noise whose treble dies first, and with no bass to muddy the mix."""
    t = times(_REVERB_SECONDS)
    hertz = np.fft.rfftfreq(len(t), 1 / RATE).clip(1)
    noise = np.fft.rfft(np.random.default_rng(1).standard_normal((2, len(t))))
    response = np.zeros((2, len(t)))
    for centre, haste in ((400, 1.0), (1200, 1.3), (3600, 2.4)):
        band = np.fft.irfft(noise * np.exp(-(np.log2(hertz / centre) ** 2)), len(t))
        response += band * np.exp(-6.9 * haste * t / _REVERB_SECONDS)
    response *= np.clip((t - 0.02) / 0.03, 0, 1)
    gain = abs(np.fft.rfft(response))[:, (hertz > 300) & (hertz < 1500)]
    return np.asarray(response / np.sqrt((gain**2).mean()))


def _drone(tune: Tune) -> Samples:
    """The tonic and its fifth, throbbing on the beat. Each partial fits the loop a whole time."""
    seconds = tune.loops[2].seconds
    t, random = times(seconds), np.random.default_rng(3)
    tonic = pitch(f"{tune.scale[0]}3")
    stereo = np.zeros((2, len(t)))
    for multiple, strength in ((1, 0.8), (1.5, 0.6), (2, 0.8), (3, 0.5), (4, 0.3), (6, 0.14)):
        cycles = round(tonic * multiple * seconds)
        for side in stereo:
            for beating, share in ((0, 1.0), (-1, 0.25), (2, 0.2)):
                turns = (cycles + beating) * t / seconds + random.random()
                side += strength * share * np.sin(2 * np.pi * turns)
    return _at_loudness(stereo * (1 - 0.25 * np.cos(2 * np.pi * t / tune.beat)), DRONE_LUFS)


def layers(tune: Tune, arrangement: Arrangement) -> tuple[Samples, Samples, Samples]:
    chords = arrangement.chords.split()
    bed = _Layer(tune, tune.bars, arrangement.swing)
    for part in arrangement.parts:
        bed.add_part(part, chords)
    bed.add_drums(arrangement.drums, arrangement.drums_loudness)
    pulse = _Layer(tune, SHORT_LAYER_BARS, arrangement.swing)
    pulse.add_part(arrangement.pulse, chords[:SHORT_LAYER_BARS])
    pulse.add_drums(arrangement.pulse_drums, -2)
    return bed.mixed(BED_LUFS), pulse.mixed(PULSE_LUFS), _drone(tune)
