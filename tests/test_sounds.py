"""The shipped sounds, as the game's own mixer decodes them."""

import numpy as np
import pygame
import pytest

from game.formats.bundled import ASSETS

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


def test_blue_is_a_fifth_above_red(samples_of):
    blue, red = (abs(np.fft.rfft(samples_of(name), RATE)).argmax() for name in ("blue", "red"))
    assert blue / red == pytest.approx(3 / 2, rel=0.01)


def test_the_hit_is_the_loudest(samples_of):
    assert max(NAMES, key=lambda name: samples_of(name)[: RATE // 10].std()) == "hit"
