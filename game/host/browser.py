"""The game in a web page, on pygbag's runtime or on Pyodide.

The page's scripts (assets/web/scripts) do whatever needs the browser. This is their Python side.
"""

import asyncio
import base64
import json
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

import js
import pygame

from game.formats.storage import Storage
from game.ui.graphics.canvas_painter import CanvasPainter
from game.ui.toolkit.host import Viewport
from game.ui.toolkit.inputs import (
    Exposed,
    FileOpened,
    FocusLost,
    Input,
    Key,
    Pasted,
    Pointer,
    Typed,
)

STORAGE_PREFIX = "two-body-dodge/"
"""Every game on itch.io, and every project of one GitHub Pages user, shares a localStorage."""

INPUT_KINDS: dict[str, Callable[..., Input]] = {
    "key": Key,
    "typed": Typed,
    "pointer": Pointer,
    "pasted": Pasted,
    "file": lambda name, encoded: FileOpened(name, base64.b64decode(encoded)),
    "focus_lost": FocusLost,
    "exposed": Exposed,
}


class LocalStorage:
    def read(self, name: str) -> str | None:
        return self._unwrap(js.gamePage.readSaved(STORAGE_PREFIX + name))

    def write(self, name: str, text: str) -> None:
        self._unwrap(js.gamePage.writeSaved(STORAGE_PREFIX + name, json.dumps(text)))

    def locked(self) -> AbstractContextManager[object]:
        # Browsers have no lock that can be taken without waiting. A read and the write after it
        # fall within one frame, and a player acts in one tab at a time.
        return nullcontext()

    @staticmethod
    def _unwrap(answer: str) -> str | None:
        outcome: dict[str, str | None] = json.loads(answer)
        if "error" in outcome:
            raise OSError(outcome["error"])
        return outcome["value"]


class BrowserHost:
    can_pick_file = True
    moving_pixels: int | None = 1_000_000

    def __init__(self) -> None:
        self._page = js.gamePage
        facts = json.loads(self._page.start())
        self.storage: Storage = LocalStorage()
        self.language: str = facts["language"]
        self.prefers_reduced_motion: bool = facts["reducedMotion"]
        self._standalone: bool = facts["standalone"]
        self._viewport = Viewport(*facts["viewport"])

        pygame.display.init()
        pygame.display.set_caption(facts["title"])  # or SDL renames the tab
        pygame.event.set_blocked(None)  # input comes from the page, and nobody empties SDL's queue
        pygame.display.set_mode((1, 1))
        self.painter = CanvasPainter(self._page.painter)
        self._has_presented = False
        self._screen: tuple[str, str] | None = None

    async def next_frame(self) -> float:
        if self._standalone:
            milliseconds: float = await self._page.nextFrame()
            return milliseconds / 1000
        await asyncio.sleep(0)  # pygbag's event loop turns once per display frame
        return time.monotonic()

    def poll(self) -> list[Input]:
        queued = self._page.takeInputs()
        inputs = []
        for kind, *fields in json.loads(queued) if queued else ():
            if kind == "viewport":
                self._viewport = Viewport(*fields)
            else:
                inputs.append(INPUT_KINDS[kind](*fields))
            if kind == "exposed":
                self.painter.forget_pictures()
        return inputs

    def viewport(self) -> Viewport:
        return self._viewport

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        """The browser shows the canvas as it is painted."""
        if not self._has_presented:
            self._has_presented = True
            self._publish_screen()

    def show_screen(self, name: str, language: str) -> None:
        self._screen = name, language
        self._publish_screen()

    def _publish_screen(self) -> None:
        """This lifts the loading screen, so it waits until there is a picture beneath."""
        if self._screen and self._has_presented:
            self._page.showScreen(*self._screen)

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def claim_keys(self, names: frozenset[str]) -> None:
        self._page.claimKeys(json.dumps(list(names)))

    def toggle_fullscreen(self) -> None:
        self._page.toggleFullscreen()

    def share(self, code: str) -> None:
        self._page.share(code)

    def ask_to_paste(self) -> None:
        self._page.askToPaste()

    def pick_file(self) -> None:
        self._page.pickFile()

    def save_file(self, name: str, content: bytes) -> str:
        self._page.saveFile(name, base64.b64encode(content).decode())
        return name  # the browser does not tell which folder


@contextmanager
def crash_shown() -> Iterator[None]:
    """Put a message and Retry over the canvas if the game ends in an error."""
    try:
        yield
    except Exception:
        traceback.print_exc()
        js.gamePage.showCrash()
