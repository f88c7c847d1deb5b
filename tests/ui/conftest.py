import pygame
import pytest

from tests.ui.clocks import steady_clocks


@pytest.fixture(autouse=True)
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.mixer.quit()


@pytest.fixture(autouse=True)
def no_real_clocks():
    with steady_clocks():
        yield
