"""The input that a host reports."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Key:
    """A key or gamepad button went down or up. Auto-repeat is not reported.

    Keys are named by position, as `KeyboardEvent.code` names them: "KeyW", "ArrowUp", "ShiftLeft".
    A gamepad has PadUp, PadDown, PadLeft, PadRight (D-pad or left stick), PadA, PadB, PadX, PadY,
    PadStart and PadShoulder (any shoulder button). Ctrl or Cmd with C, Z, and Y or Shift+Z are
    the keys Copy, Undo and Redo.
    """

    name: str
    down: bool


@dataclass(frozen=True)
class KeyHeld:
    """A key turns out to be down, though its press went elsewhere. It steers and does no more."""

    name: str


@dataclass(frozen=True)
class Typed:
    """Characters typed, as the keyboard's layout gives them."""

    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far. It ends with `Typed`, or with an empty text."""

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
class Wheel:
    """The mouse's wheel turned by this many notches, away from the player if positive."""

    notches: float


@dataclass(frozen=True)
class Pasted:
    """Text from the clipboard."""

    text: str


@dataclass(frozen=True)
class TextEntered:
    """The answer to `Host.ask_for_text`. If the player cancels, there is none."""

    text: str


@dataclass(frozen=True)
class LinkOpened:
    """What followed the # in the page's address or, after a reload, the bookmark."""

    text: str


@dataclass(frozen=True)
class BackPressed:
    """The browser's Back button, or the phone's."""


@dataclass(frozen=True)
class Copied:
    """A code has reached the clipboard."""


@dataclass(frozen=True)
class ReaderCommand:
    """A screen reader has worked the control `id` of the outline."""

    kind: Literal["focus", "press", "slide"]
    id: str
    share: float = 0.0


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


Input = (
    Key
    | KeyHeld
    | Typed
    | Composing
    | Pointer
    | Wheel
    | Pasted
    | TextEntered
    | LinkOpened
    | BackPressed
    | Copied
    | ReaderCommand
    | FileOpened
    | FocusLost
    | Exposed
    | Closed
)
