"""What a browser does only while the player's tap or key is being handled.

The game hears of a tap a frame later, which for Safari is too late. So a button names its request
as a value, the host is told of it in advance, and the page carries it out during the tap.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.ui.toolkit.box import Box


@dataclass(frozen=True)
class CopyCode:
    """To the clipboard, after `line`, and as a link where the game has an address.

    The host answers `Copied` if that worked.
    """

    code: str
    line: str = ""


@dataclass(frozen=True)
class SendCode:
    """As `CopyCode`, through the system's share sheet. Only if the host `has_share_sheet`."""

    code: str
    line: str = ""


@dataclass(frozen=True)
class SendPicture:
    """Through the share sheet. Only if the host `can_send_picture`."""

    name: str
    png: bytes


@dataclass(frozen=True)
class PickFile:
    """Only if the host `can_pick_file`. The file arrives as `FileOpened`."""


@dataclass(frozen=True)
class ToggleFullscreen:
    pass


Request = CopyCode | SendCode | SendPicture | PickFile | ToggleFullscreen


class Trigger(NamedTuple):
    """The ways in which a button that makes a request can be pressed just now."""

    id: str
    request: Request
    box: Box | None
    """In CSS pixels. None while a tap there would be ignored."""
    keys: tuple[str, ...]
