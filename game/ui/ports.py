"""What the game asks of the place it runs in, and the input that place reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import pygame

from game.formats.storage import Storage


@dataclass(frozen=True)
class Key:
    """A key or gamepad button went down or up. Auto-repeat is not reported.

    Keys are named by position, as `KeyboardEvent.code` names them: "KeyW", "ArrowUp", "ShiftLeft".
    A gamepad has PadUp, PadDown, PadLeft, PadRight (cross or left stick), PadA, PadB, PadX, PadY,
    PadStart and PadShoulder (any shoulder button).
    """

    name: str
    down: bool


@dataclass(frozen=True)
class Typed:
    """Characters typed, after the keyboard layout has had its say."""

    text: str


@dataclass(frozen=True)
class Pointer:
    """The mouse or one finger, in CSS pixels from the top left of the game."""

    id: int
    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    touch: bool = False


@dataclass(frozen=True)
class Pasted:
    """Text from the clipboard, or the code in the page's address."""

    text: str


@dataclass(frozen=True)
class FileOpened:
    """A file was dropped or picked. Hosts read no more than MAX_FILE_BYTES + 1 of it."""

    name: str
    content: bytes


@dataclass(frozen=True)
class FocusLost:
    """The window lost focus or was hidden, so held keys will not report their release."""


@dataclass(frozen=True)
class Exposed:
    """What was on the screen is gone and has to be shown again."""


@dataclass(frozen=True)
class Closed:
    """The window was closed."""


Input = Key | Typed | Pointer | Pasted | FileOpened | FocusLost | Exposed | Closed


class Viewport(NamedTuple):
    """The room the game has, in CSS pixels, and the device pixels to each."""

    width: int
    height: int
    pixel_ratio: float = 1.0


class Host(Protocol):
    storage: Storage
    language: str
    """The system's language tag, such as "ja-JP"."""
    prefers_reduced_motion: bool
    can_pick_file: bool
    moving_pixels: int | None
    """The most pixels that a moving picture can afford here, if there is a limit."""

    async def next_frame(self) -> float:
        """Wait for the display, and return a steady clock's reading in seconds."""

    def poll(self) -> list[Input]:
        """The input since the last call."""

    def viewport(self) -> Viewport: ...

    def canvas(self, size: tuple[int, int]) -> pygame.Surface:
        """An opaque surface of `size` pixels, shown stretched over the whole viewport."""

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        """Show the canvas, of which only `changed` differs from last time."""

    def show_screen(self, name: str, language: str) -> None:
        """Note which screen is now shown, and in which language ("en" or "ja")."""

    def announce(self, text: str) -> None:
        """Say `text` to a screen reader."""

    def claim_keys(self, names: frozenset[str]) -> None:
        """Keep these keys from doing what they otherwise would, such as scrolling the page."""

    def toggle_fullscreen(self) -> None: ...

    def share(self, code: str) -> None:
        """Put `code` on the clipboard, as a link where the game has an address."""

    def ask_to_paste(self) -> None:
        """Fetch text from the player's clipboard. It arrives as `Pasted`."""

    def pick_file(self) -> None:
        """Let the player choose a file, if `can_pick_file`. It arrives as `FileOpened`."""

    def save_file(self, name: str, content: bytes) -> str:
        """Hand the player a file and return where it went. Raises OSError if it cannot."""
