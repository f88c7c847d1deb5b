"""Where saves are kept. Each host has its own."""

from contextlib import AbstractContextManager
from typing import Protocol

MAX_FILE_BYTES = 10_000_000
"""The largest file that is read. Only a backup may be so large."""


class Storage(Protocol):
    """Named texts that outlive the game. Every method raises OSError when the store refuses."""

    def read(self, name: str) -> str | None:
        """The text kept under `name`, or None if there is none."""

    def write(self, name: str, text: str) -> None:
        """Replace the text under `name`: all of it or, if interrupted, none of it."""

    def locked(self) -> AbstractContextManager[object]:
        """Keep other windows of the game out between a read and a write."""
