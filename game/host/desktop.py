"""The game in a window of its own."""

import asyncio
import os
import sys
import time
from collections.abc import Sequence

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # read when pygame is first imported

import pygame

from game.formats.codes import Shared
from game.formats.storage import Storage
from game.host.desktop_files import FolderStorage, data_folder, save_download
from game.host.desktop_input import InputReader
from game.host.desktop_keys import layout_legends
from game.host.desktop_music import MixerMusic
from game.resources import ASSETS
from game.ui.audio.music import MusicPlayer
from game.ui.graphics.installed_fonts import InstalledFonts
from game.ui.graphics.lettering import use_device_fonts
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.toolkit.host import Viewport
from game.ui.toolkit.inputs import Input
from game.ui.toolkit.outline import Outline
from game.ui.toolkit.requests import CopyCode, Request, ToggleFullscreen, Trigger

TITLE = "Two-Body Dodge"
PREFERRED_SIZE = (1120, 680)
MINIMUM_SIZE = (360, 360)

_SHARE_OF_SCREEN = 0.88
"""Leaves room for the title bar and a task bar."""
_USUAL_REFRESH_RATE = 60
_MOST_PIXELS_NEVER_HALVED = 1920 * 1200
_SDL_HINTS = {
    # Otherwise Windows stretches the window at 125% or 150%, which blurs it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Sizes and the mouse are then in points, as on macOS, so the window keeps its apparent size.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # Otherwise SDL hides an input method's list of candidates, for the game to draw.
    "SDL_IME_SHOW_UI": "1",
}
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(ValueError):
    def __init__(self, cause: object) -> None:
        super().__init__(f"cannot open a window: {cause}")


def play(opening: Shared | None) -> None:
    """Run the game until its window is closed. Raises NoDisplayError."""
    try:
        host = DesktopHost()
        from game.ui.shell.app import App  # loads while the window is already on its way up

        asyncio.run(App(host, opening).run())
    finally:
        pygame.quit()


class DesktopHost:
    can_pick_file = has_share_sheet = can_send_picture = has_text_prompt = False
    can_go_fullscreen = True
    prefers_reduced_motion = False

    def __init__(self) -> None:
        self._window = _open_window()
        self.music: MusicPlayer = MixerMusic()
        self.storage: Storage = FolderStorage(data_folder())
        use_device_fonts(InstalledFonts())
        self.language = _system_language()
        self._input = InputReader(self._window)
        self.set_text_input(False)
        # It has a surface of its own, since SDL replaces the window's at every resize.
        self.painter = SurfacePainter()
        self._fullscreen = False
        self._presented_size = (0, 0)
        # A display that does not know its rate reports 0.
        self._period = 1 / (pygame.display.get_desktop_refresh_rates()[0] or _USUAL_REFRESH_RATE)
        self._frame_due = time.perf_counter()

    @property
    def moving_pixels(self) -> int | None:
        """Half each way, which on a Retina display is the picture of an ordinary one."""
        width, height = self._window.get_surface().size
        return width * height // 4 if width * height > _MOST_PIXELS_NEVER_HALVED else None

    async def next_frame(self) -> float:
        now = time.perf_counter()
        self._frame_due = max(self._frame_due + self._period, now)
        time.sleep(self._frame_due - now)  # on Windows, asyncio's own timers are 16 ms coarse
        await asyncio.sleep(0)  # where Ctrl+C in the terminal gets its turn
        return time.perf_counter()

    def poll(self) -> list[Input]:
        return self._input.poll()

    def viewport(self) -> Viewport:
        width, height = self._window.size
        return Viewport(width, height, self._window.get_surface().width / width)

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        screen, picture = self._window.get_surface(), self.painter.surface
        size = screen.get_size()
        if size != self._presented_size:
            self._presented_size = size
            changed = [screen.get_rect()]
        if not changed:
            return
        if size == picture.get_size():
            screen.blits([(picture, area, area) for area in changed])
        elif size == (2 * picture.width, 2 * picture.height):
            for area in (part.clip(picture.get_rect()) for part in changed):
                doubled = pygame.Rect([2 * number for number in area])
                pygame.transform.scale(
                    picture.subsurface(area), doubled.size, screen.subsurface(doubled)
                )
        else:
            pygame.transform.scale(picture, size, screen)
        self._window.flip()

    def show_screen(self, name: str, language: str) -> None:
        """Only a web page has somewhere to note it."""

    def announce(self, text: str) -> None:
        """SDL has no way to reach a screen reader."""

    def claim_keys(self, names: frozenset[str]) -> None:
        """In its own window, the game has every key already."""

    def key_legends(self) -> dict[str, str]:
        return layout_legends()

    def show_outline(self, outline: Outline) -> None:
        """SDL has no way to reach a screen reader."""

    def keep_bookmark(self, text: str) -> None:
        """A window is never reloaded."""

    def catch_back(self, wanted: bool) -> None:
        """A window has no Back button."""

    def expect(self, triggers: Sequence[Trigger]) -> None:
        """Here a request can wait until it is made."""

    def request(self, request: Request) -> None:
        match request:
            case CopyCode(code, line):
                self._input.copy(f"{line} {code}".lstrip())
            case ToggleFullscreen():
                self._toggle_fullscreen()

    def set_text_input(self, on: bool) -> None:
        self._input.set_text_input(on)

    def ask_for_text(self, prompt: str, text: str, limit: int) -> None:
        """SDL has no text box. Text is typed into the game's own field instead."""

    def _toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def ask_to_paste(self) -> None:
        self._input.paste()

    def save_file(self, name: str, content: bytes) -> str:
        return str(save_download(name, content))


def _open_window() -> pygame.Window:
    # Asked before SDL is, whose search for a display makes libwayland complain on stderr.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise NoDisplayError("no display was found")
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
        # With no screen, SDL quietly picks a driver that shows nothing, and the game would hang.
        chosen = os.environ.get("SDL_VIDEODRIVER")
        if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not chosen:
            raise NoDisplayError("no display was found")
        window = pygame.Window(
            TITLE, _starting_size(), resizable=True, hidden=True, allow_high_dpi=True
        )
        # SDL may replace the window to give it a surface. In view, that flickers and loses keys.
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(error) from None
    window.minimum_size = MINIMUM_SIZE
    window.set_icon(pygame.image.load(ASSETS / "icon.png"))
    window.show()
    return window


def _starting_size() -> list[int]:
    screen = pygame.display.get_desktop_sizes()[0]
    return [
        max(least, min(preferred, int(room * _SHARE_OF_SCREEN)))
        for least, preferred, room in zip(MINIMUM_SIZE, PREFERRED_SIZE, screen, strict=True)
    ]


def _system_language() -> str:
    for locale in pygame.system.get_pref_locales():
        return "-".join(filter(None, (locale["language"], locale["country"])))
    return "en"
