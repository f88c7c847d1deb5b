"""What the game asks of the place it runs in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.formats.storage import Storage
from game.ui.audio.music import MusicPlayer
from game.ui.graphics.commands import Painter, PixelRect
from game.ui.toolkit.inputs import Input
from game.ui.toolkit.outline import Outline
from game.ui.toolkit.requests import Request, Trigger


class Viewport(NamedTuple):
    """The room the game has, in CSS pixels, and the device pixels to each."""

    width: int
    height: int
    pixel_ratio: float = 1.0


class Host(Protocol):
    storage: Storage
    music: MusicPlayer
    language: str
    """The system's language tag, such as "ja-JP"."""
    prefers_reduced_motion: bool
    can_pick_file: bool
    can_go_fullscreen: bool
    has_share_sheet: bool
    can_send_picture: bool
    has_text_prompt: bool

    @property
    def moving_pixels(self) -> int | None:
        """The most pixels for a moving picture whose frames come late, if it can be stretched."""

    @property
    def painter(self) -> Painter:
        """Its picture is shown stretched over the whole viewport."""

    async def next_frame(self) -> float:
        """Wait for the display, and return a steady clock's reading in seconds."""

    def poll(self) -> list[Input]:
        """The input since the last call."""

    def viewport(self) -> Viewport: ...

    def present(self, changed: Sequence[PixelRect]) -> None:
        """Show the painter's picture, of which only `changed` differs from last time."""

    def show_screen(self, name: str, language: str) -> None:
        """Note which screen is now shown, and in which language ("en" or "ja")."""

    def announce(self, text: str) -> None:
        """Say `text` to a screen reader."""

    def claim_keys(self, names: frozenset[str]) -> None:
        """Keep these keys from doing what they otherwise would, such as scrolling the page."""

    def key_legends(self) -> Mapping[str, str]:
        """What the player's layout types at each place, such as "z" at "KeyW", where known."""

    def show_outline(self, outline: Outline) -> None:
        """Offer the screen's widgets to a screen reader, which answers with `ReaderCommand`."""

    def keep_bookmark(self, text: str) -> None:
        """If the page is reloaded, `text` arrives as `LinkOpened`."""

    def catch_back(self, wanted: bool) -> None:
        """Whether the browser's Back is to arrive as `BackPressed`, or to leave the game."""

    def expect(self, triggers: Sequence[Trigger]) -> None:
        """These presses will make these requests, which the host may carry out at the press."""

    def request(self, request: Request) -> None:
        """Carry it out, unless that was done at the press."""

    def set_text_input(self, on: bool) -> None:
        """Whether `Typed` is wanted. While it is not, an input method must leave keys alone."""

    def ask_for_text(self, prompt: str, text: str, limit: int) -> None:
        """Open the system's own text box, if `has_text_prompt`. It answers with `TextEntered`."""

    def ask_to_paste(self) -> None:
        """Fetch text from the player's clipboard. It arrives as `Pasted`."""

    def save_file(self, name: str, content: bytes) -> str:
        """Hand the player a file and return where it went. Raises OSError if it cannot."""
