import pygame
import pytest

from game.host.desktop import DesktopHost


@pytest.fixture
def open_host(monkeypatch, tmp_path):
    """Opens a DesktopHost with the given environment variables."""

    def open_host(**variables):
        for name, value in {"TWO_BODY_DODGE_DATA": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)
        return DesktopHost()

    pygame.display.quit()  # the driver is chosen when the display starts
    yield open_host
    pygame.display.quit()


@pytest.fixture
def host(open_host):
    """A host with no real window, and no input waiting."""
    host = open_host(SDL_VIDEODRIVER="dummy")
    host.poll()
    return host
