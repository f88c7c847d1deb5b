"""The shipped sounds, as the game's own mixer decodes them."""

import numpy as np
import pygame
import pytest

from game.resources import ASSETS

RATE = 44_100
NAMES = sorted(path.stem for path in (ASSETS / "sounds").glob("*.ogg"))


@pytest.fixture
def samples_of(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)

    def samples_of(name):
        sound = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
        return np.frombuffer(sound.get_raw(), np.int16) / 32768

    yield samples_of
    pygame.mixer.quit()


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(samples_of, name):
    samples = abs(samples_of(name))
    assert 0.1 < samples.max() < 0.9
    assert max(samples[0], samples[-1]) < 0.01


@pytest.mark.parametrize(
    ("bank", "middle_c_times"), [("bounce", 1), ("chain", 1), ("star", 2), ("graze", 4)]
)
def test_a_bank_climbs_the_white_keys(samples_of, bank, middle_c_times):
    semitones = np.array([0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21])
    notes = np.split(samples_of(bank), len(semitones))
    heard = [abs(np.fft.rfft(note, RATE)).argmax() for note in notes]
    assert heard == pytest.approx(261.63 * middle_c_times * 2 ** (semitones / 12), rel=0.015)
    assert max(max(abs(note[0]), abs(note[-1])) for note in notes) < 0.02


def test_the_hit_is_the_loudest(samples_of):
    assert max(NAMES, key=lambda name: samples_of(name)[: RATE // 10].std()) == "hit"
