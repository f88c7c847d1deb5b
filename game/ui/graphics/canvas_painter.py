"""Sends drawing commands to a web page, whose assets/web/scripts/painter.js carries them out.

A `CommandList` crosses as Base64 of 32-bit floats, which costs a tenth of what JSON does: how many
pictures it has, the page's number for each, and then its own numbers.
"""

from binascii import b2a_base64
from collections.abc import Sequence
from itertools import count
from struct import Struct
from typing import Protocol
from weakref import finalize

import pygame

from game.ui.graphics.commands import START, CommandList, Drawing, Image, Position, Size


class PagePainter(Protocol):
    def show(self, width: int, height: int, commands: str, /) -> None:
        """Paint the screen, which ends a frame."""

    def paint(self, picture: int, width: int, height: int, commands: str, /) -> None: ...

    def load(self, picture: int, width: int, height: int, pixels: str, /) -> None: ...

    def discard(self, picture: int, /) -> None: ...


class CanvasPainter:
    def __init__(self, page: PagePainter) -> None:
        self._page, self._show = page, page.show  # looking it up costs more than calling it
        self._fresh_numbers = count(1)
        # The page's copies, by the `id` of each picture: a weak dictionary takes twice as long.
        self._images: dict[int, int] = {}
        self._drawings: dict[int, tuple[int, Position]] = {}
        """The number of each, and how far the page has painted it."""
        self._unused: list[int] = []

    def paint(self, size: Size, commands: CommandList) -> None:
        while self._unused:
            self._page.discard(self._unused.pop())
        self._show(*size, self._encoded(commands))

    def forget_pictures(self) -> None:
        """Send each again when it is next used, since the browser may have dropped them."""
        for key in [*self._images, *self._drawings]:
            self._forget(key)

    def _forget(self, key: int) -> None:
        if key in self._images:
            self._unused.append(self._images.pop(key))
        elif key in self._drawings:
            self._unused.append(self._drawings.pop(key)[0])

    def _encoded(self, commands: CommandList) -> str:
        images = self._images
        pictures = [images.get(id(each)) or self._send(each) for each in commands.pictures]
        return _base64(_floats([len(pictures), *pictures]) + _floats(commands.numbers))

    def _send(self, picture: Image | Drawing) -> int:
        """Give the page whatever it lacks of the picture, and return its number there."""
        key = id(picture)
        if key in self._drawings:
            number, done = self._drawings[key]
        else:
            number, done = next(self._fresh_numbers), None
            finalize(picture, self._forget, key)
        if isinstance(picture, Image):
            self._images[key] = number
            pixels = pygame.image.tobytes(picture.surface, "RGBA")
            self._page.load(number, *picture.size, _base64(pixels))
        elif (end := picture.commands.end) != done:
            self._drawings[key], fresh = (number, end), picture.commands.since(done or START)
            self._page.paint(number, *picture.size, self._encoded(fresh))
        return number


def _floats(numbers: Sequence[float]) -> bytes:
    return Struct(f"{len(numbers)}f").pack(*numbers)


def _base64(content: bytes) -> str:
    return b2a_base64(content, newline=False).decode()
