"""Sends drawing commands to a web page, whose assets/web/scripts/painter.js carries them out.

Commands cross as Base64 of 32-bit floats, which costs a tenth of what JSON does: each is its place
in `KINDS` and then its fields, with every list preceded by its length.
"""

import struct
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Protocol, get_args
from weakref import WeakKeyDictionary, finalize

import pygame

from game.ui.graphics.commands import (
    Command,
    Dashes,
    Drawing,
    Grid,
    Image,
    Line,
    Polygon,
    Ribbon,
    Size,
    Sprite,
)

KINDS = {kind: number for number, kind in enumerate(get_args(Command))}
_PATHS = Line, Dashes, Polygon, Ribbon


class PagePainter(Protocol):
    def show(self, width: int, height: int, commands: str, /) -> None:
        """Paint the screen, which ends a frame."""

    def paint(self, picture: int, width: int, height: int, commands: str, /) -> None: ...

    def load(self, picture: int, width: int, height: int, pixels: str, /) -> None: ...

    def discard(self, picture: int, /) -> None: ...


@dataclass
class _Copy:
    """A picture that the page holds."""

    number: int
    commands_done: int = 0


class CanvasPainter:
    def __init__(self, page: PagePainter) -> None:
        self._page = page
        self._numbers = count(1)
        self._copies: WeakKeyDictionary[Image | Drawing, _Copy] = WeakKeyDictionary()
        self._unused: list[int] = []

    def paint(self, size: Size, commands: Sequence[Command]) -> None:
        while self._unused:
            self._page.discard(self._unused.pop())
        self._page.show(*size, self._encoded(commands))

    def forget_pictures(self) -> None:
        """Send each again when it is next used, since the browser may have dropped them."""
        self._unused += [copy.number for copy in self._copies.values()]
        self._copies.clear()

    def _encoded(self, commands: Sequence[Command]) -> str:
        numbers: list[float] = []
        for command in commands:
            kind = KINDS[type(command)]
            if type(command) is Sprite:
                picture, w, h, alpha, points = command
                numbers += kind, self._number_of(picture), w, h, alpha, len(points)
                for point in points:
                    numbers += point
            elif isinstance(command, _PATHS):
                numbers += kind, *command[:-2], *command.transform, len(command.points)
                for point in command.points:
                    numbers += point
            elif type(command) is Grid:
                numbers += kind, *command[:-2]
                numbers += len(command.wells), *chain(*command.wells)
                numbers += len(command.ripples), *chain(*command.ripples)
            else:
                numbers += kind, *command
        return b64encode(struct.pack(f"{len(numbers)}f", *numbers)).decode()

    def _number_of(self, picture: Image | Drawing) -> int:
        """Sends the page whatever it lacks of the picture."""
        copy = self._copies.get(picture)
        if copy is None:
            copy = self._copies[picture] = _Copy(next(self._numbers))
            finalize(picture, self._unused.append, copy.number)
            if isinstance(picture, Image):
                pixels = b64encode(pygame.image.tobytes(picture.surface, "RGBA")).decode()
                self._page.load(copy.number, *picture.size, pixels)
        if isinstance(picture, Drawing) and (fresh := picture.commands[copy.commands_done :]):
            self._page.paint(copy.number, *picture.size, self._encoded(fresh))
            copy.commands_done += len(fresh)
        return copy.number
