import pygame
import pytest

from game.host.desktop import DesktopHost
from game.ui.graphics.lettering import use_device_fonts


@pytest.fixture
def open_host(monkeypatch, tmp_path):
    """Opens a DesktopHost with the given environment variables."""

    def open_host(**variables):
        for name, value in {"TWO_BODY_DODGE_DATA": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)
        return DesktopHost()

    pygame.display.quit()  # the driver is chosen when the display starts
    yield open_host
    use_device_fonts(None)
    pygame.display.quit()


@pytest.fixture
def host(open_host):
    """A host with no real window, and no input waiting."""
    host = open_host(SDL_VIDEODRIVER="dummy")
    host.poll()
    return host
