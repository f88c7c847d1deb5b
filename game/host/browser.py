"""The game in a web page, on pygbag's runtime or on Pyodide.

The page's scripts (assets/web/scripts) do whatever needs the browser. This is their Python side.
"""

import asyncio
import base64
import json
import time
import traceback
import types
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

import js
import pygame

from game.formats.storage import Storage
from game.host.browser_fonts import PageFonts
from game.host.browser_music import PageMusic
from game.ui.audio.music import MusicPlayer
from game.ui.graphics.canvas_painter import CanvasPainter
from game.ui.graphics.lettering import use_device_fonts
from game.ui.toolkit.host import Viewport
from game.ui.toolkit.inputs import (
    BackPressed,
    Copied,
    Exposed,
    FileOpened,
    FocusLost,
    Input,
    Key,
    KeyHeld,
    LinkOpened,
    Pasted,
    Pointer,
    ReaderCommand,
    TextEntered,
    Typed,
    Wheel,
)
from game.ui.toolkit.outline import Outline
from game.ui.toolkit.requests import Request, Trigger

STORAGE_PREFIX = "two-body-dodge/"
"""Every game on itch.io, and every project of one GitHub Pages user, shares a localStorage."""

INPUT_KINDS: dict[str, Callable[..., Input]] = {
    "key": Key,
    "key_held": KeyHeld,
    "typed": Typed,
    "pointer": Pointer,
    "wheel": Wheel,
    "pasted": Pasted,
    "text": TextEntered,
    "link": LinkOpened,
    "back": BackPressed,
    "copied": Copied,
    "reader": ReaderCommand,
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


@types.coroutine
def _resumed_by_page() -> Generator[None, float, float]:
    """standalone.js sends each frame's time, in milliseconds."""
    return (yield)


class BrowserHost:
    can_pick_file = has_text_prompt = True
    moving_pixels: int | None = 1_000_000

    def __init__(self) -> None:
        self._page = js.gamePage
        facts = json.loads(self._page.start())
        self.music: MusicPlayer = PageMusic()
        self.storage: Storage = LocalStorage()
        use_device_fonts(PageFonts())
        self.language: str = facts["language"]
        self.prefers_reduced_motion: bool = facts["reducedMotion"]
        self.can_go_fullscreen: bool = facts["fullscreen"]
        self.has_share_sheet: bool = facts["shareSheet"]
        self.can_send_picture: bool = facts["shareSheetTakesPictures"]
        self._expected: dict[str, Request] = {}
        self._carried_out: list[Request | None] = []
        """What the page has done during the presses that this frame hears of."""
        self._standalone: bool = facts["standalone"]
        self._viewport = Viewport(*facts["viewport"])

        pygame.display.init()
        pygame.display.set_caption(facts["title"])  # or SDL renames the tab
        pygame.event.set_blocked(None)  # input comes from the page, and nobody empties SDL's queue
        pygame.display.set_mode((1, 1))
        self.painter = CanvasPainter(self._page.painter)
        # Looking up a function of the page costs more than calling it, and these run every frame.
        self._painter_is_behind, self._take_inputs = (
            self._page.painter.isBehind,
            self._page.takeInputs,
        )
        self._has_presented = False
        self._screen: tuple[str, str] | None = None

    async def next_frame(self) -> float:
        now = await self._next_display_frame()
        while self._painter_is_behind():  # or the picture would lag ever further
            now = await self._next_display_frame()
        return now

    async def _next_display_frame(self) -> float:
        if self._standalone:
            return await _resumed_by_page() / 1000
        await asyncio.sleep(0)  # pygbag's event loop turns once per display frame
        return time.monotonic()

    def poll(self) -> list[Input]:
        queued = self._take_inputs()
        inputs, self._carried_out = [], []
        for kind, *fields in json.loads(queued) if queued else ():
            if kind == "viewport":
                self._viewport = Viewport(*fields)
            elif kind == "carried_out":
                self._carried_out.append(self._expected.get(fields[0]))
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

    def key_legends(self) -> dict[str, str]:
        legends: dict[str, str] = json.loads(self._page.keyLegends())
        return legends

    def show_outline(self, outline: Outline) -> None:
        nodes = [node._asdict() for node in outline.nodes]
        self._page.showOutline(json.dumps(outline._asdict() | {"nodes": nodes}))

    def keep_bookmark(self, text: str) -> None:
        self._page.keepBookmark(text)

    def catch_back(self, wanted: bool) -> None:
        self._page.catchBack(wanted)

    def expect(self, triggers: Sequence[Trigger]) -> None:
        self._expected = {trigger.id: trigger.request for trigger in triggers}
        tables = [each._asdict() | {"request": _request_table(each.request)} for each in triggers]
        self._page.expect(json.dumps(tables))

    def request(self, request: Request) -> None:
        if request not in self._carried_out:
            self._page.request(json.dumps(_request_table(request)))

    def set_text_input(self, on: bool) -> None:
        """A page's input method works only in its text boxes, so it never takes the game's keys."""

    def ask_for_text(self, prompt: str, text: str, limit: int) -> None:
        self._page.askForText(json.dumps([prompt, text, limit]))

    def ask_to_paste(self) -> None:
        self._page.askToPaste()

    def save_file(self, name: str, content: bytes) -> str:
        self._page.saveFile(name, base64.b64encode(content).decode())
        return name  # the browser does not tell which folder


def _request_table(request: Request) -> dict[str, str]:
    fields = {
        name: base64.b64encode(value).decode() if isinstance(value, bytes) else value
        for name, value in vars(request).items()
    }
    return {"kind": type(request).__name__, **fields}


@contextmanager
def crash_shown() -> Iterator[None]:
    """Put a message and Retry over the canvas if the game ends in an error."""
    try:
        yield
    except Exception:
        traceback.print_exc()
        js.gamePage.showCrash()
