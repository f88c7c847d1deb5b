"""Each instrument turns a pitch in hertz and a held time in seconds into samples."""

from collections.abc import Callable

import numpy as np

from tools.make_sounds import RATE, Samples, Timbre, burst, mix, rounded, times

Instrument = Callable[[float, float], Samples]

_HIGHEST_PARTIAL = 9000
_TABLE = np.linspace(0, 1, 2049)


def _held(seconds: float, attack: float, release: float) -> tuple[Samples, Samples]:
    """The times of a note with its release, and its envelope."""
    t = times(seconds + release)
    rise, fall = np.minimum(1, t / attack), np.minimum(1, t[::-1] / release)
    return t, (np.sin(np.pi / 2 * rise) * np.sin(np.pi / 2 * fall)) ** 2


def _saw(cycles: Samples, hertz: float, cutoff: float) -> Samples:
    """A sawtooth behind a low-pass filter, summed from its partials so that it cannot alias."""
    n = np.arange(1, int(min(_HIGHEST_PARTIAL, 5 * cutoff) / hertz) + 2)
    strengths = 1 / n / np.sqrt(1 + (n * hertz / cutoff) ** 4)
    wave = strengths @ np.sin(2 * np.pi * np.outer(n, _TABLE))
    return np.asarray(np.interp(cycles % 1, _TABLE, wave))


def _vibrato(hertz: float, t: Samples) -> Samples:
    """The cycles of a note whose vibrato comes in as it is held."""
    depth = 0.004 * np.clip(2 * t - 0.4, 0, 1)
    return np.cumsum(hertz * (1 + depth * np.sin(2 * np.pi * 5 * t))) / RATE


def _struck(timbre: Timbre, decay: float, release: float) -> Instrument:
    def instrument(hertz: float, seconds: float) -> Samples:
        t, envelope = _held(min(seconds, 4 * decay), 0.004, release)
        partials = [
            strength * np.sin(2 * np.pi * multiple * hertz * t) * np.exp(-haste * t / decay)
            for multiple, strength, haste in timbre
            if multiple * hertz < _HIGHEST_PARTIAL
        ]
        return np.asarray(envelope * np.sum(partials, axis=0))

    return instrument


celesta = _struck(((1, 1, 1), (2, 0.3, 1.6), (3, 0.08, 3), (4, 0.14, 5), (7, 0.03, 12)), 0.8, 0.9)
marimba = _struck(((1, 1, 1), (2, 0.06, 2), (4, 0.35, 4), (10, 0.06, 12)), 0.28, 0.4)
kalimba = _struck(((1, 1, 1), (2, 0.15, 2), (3, 0.1, 3), (6, 0.2, 12)), 0.45, 0.5)
harp = _struck([(n, n**-1.6, 0.4 + 0.6 * n) for n in range(1, 9)], 0.7, 0.8)
pizzicato = _struck([(n, n**-1.3, 0.5 + 0.5 * n) for n in range(1, 9)], 0.2, 0.15)
# Its upper partials carry the bass line on a phone, which cannot sound the fundamental.
upright = _struck([(n, n**-1.2, 0.5 + 0.5 * n) for n in range(1, 8)], 0.9, 0.09)


def electric_piano(hertz: float, seconds: float) -> Samples:
    """Frequency modulation that mellows as the note rings."""
    t, envelope = _held(seconds, 0.004, 0.25)
    phase = 2 * np.pi * hertz * t
    body = np.sin(phase + (0.35 + 1.3 * np.exp(-4 * t)) * np.sin(phase))
    tine = 0.07 * np.sin(7 * phase) * np.exp(-25 * t)
    return np.asarray((body + tine) * envelope * np.exp(-t / 1.3))


def flute(hertz: float, seconds: float) -> Samples:
    t, envelope = _held(seconds, 0.07, 0.2)
    phase = 2 * np.pi * _vibrato(hertz, t)
    wave = np.sin(phase) + 0.22 * np.sin(2 * phase) + 0.09 * np.sin(3 * phase)
    return np.asarray(wave * envelope * np.exp(-t / 4))


def horn(hertz: float, seconds: float) -> Samples:
    t, envelope = _held(seconds, 0.04, 0.18)
    cycles, opening = _vibrato(hertz, t), 0.3 + 0.7 * np.exp(-3 * t)
    wave = opening * _saw(cycles, hertz, 2400) + (1 - opening) * _saw(cycles, hertz, 900)
    return np.asarray((wave + 0.35 * _saw(cycles * 1.004, hertz, 1300)) * envelope * np.exp(-t / 3))


def strings(hertz: float, seconds: float) -> Samples:
    t, envelope = _held(seconds, 0.45, 0.7)
    voices = ((0.9965, 0.5), (1.0, 1.0), (1.004, 0.5))
    waves = [gain * _saw(hertz * ratio * t + 90 * ratio, hertz, 1400) for ratio, gain in voices]
    return np.asarray(np.sum(waves, axis=0) * envelope)


def _swept(dull: float, bright: float, decay: float) -> Instrument:
    """A sawtooth whose filter closes after the attack."""

    def instrument(hertz: float, seconds: float) -> Samples:
        t, envelope = _held(0.85 * seconds, 0.004, 0.06)
        cycles, opening = hertz * t, np.exp(-t / 0.07)
        wave = opening * _saw(cycles, hertz, bright) + (1 - opening) * _saw(cycles, hertz, dull)
        return np.asarray(wave * envelope * np.exp(-t / decay))

    return instrument


synth_bass = _swept(280, 1100, 0.9)
synth_pluck = _swept(700, 3200, 0.25)


def _drum(hertz: float, drop: float, seconds: float) -> Samples:
    t = times(seconds)
    cycles = hertz * (t + drop * 0.022 * (1 - np.exp(-t / 0.022)))
    return rounded(np.sin(2 * np.pi * cycles) * np.exp(-4 * t / seconds), attack=0.002)


DRUMS = {
    "kick": mix([(0, _drum(49, 2.6, 0.3)), (0, 0.04 * burst(1500, 0.02))]),
    "tom": _drum(98, 0.9, 0.26),
    "snare": mix([(0, 0.35 * _drum(196, 0.5, 0.1)), (0, 0.17 * burst(2200, 0.18))]),
    "rim": mix([(0, 0.3 * _drum(784, 0.1, 0.05)), (0, 0.07 * burst(2500, 0.03))]),
    "hat": 0.1 * burst(7000, 0.05),
    "shaker": 0.08 * rounded(burst(5000, 0.1), attack=0.018),
}
