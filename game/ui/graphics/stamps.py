"""Pictures that are ready to be put anywhere. Each is worked out once. Lengths are points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game.physics.world import Point
from game.ui.graphics import icons, lettering, sprites, theme
from game.ui.graphics.commands import Drawing, Image, Size
from game.ui.graphics.palette import Palette
from game.ui.graphics.theme import Colour, Type

Align = Literal["left", "centre", "right", "top"]
"""Text is centred vertically, except "top", which starts at the top left."""


class Stamp(NamedTuple):
    """The part of a `Sprite` command that does not depend on where it goes."""

    boxes: tuple[float, ...]
    pictures: tuple[Image | Drawing, ...]

    @classmethod
    def of(cls, pieces: Sequence[tuple[Image | Drawing, float, float]]) -> "Stamp":
        """From pictures at their own sizes, each with its corner's offset in pixels."""
        boxes = [number for picture, x, y in pieces for number in (x, y, *picture.size)]
        return cls((len(pieces), *boxes), tuple(picture for picture, _, _ in pieces))

    @classmethod
    def centred(cls, image: Image, side: int = 0) -> "Stamp":
        """Of a square image, stretched to `side` pixels if that is given."""
        side = side or image.size[0]
        return cls((1, -side / 2, -side / 2, side, side), (image,))


def pixels(points: float, scale: float) -> int:
    return max(1, round(points * scale))


@lru_cache(maxsize=96)
def ball(palette: Palette, scale: float, index: int, radius: float, heavy: bool) -> Stamp:
    colour, size = palette.shown(theme.ball_colour(index)), round(2 * radius * scale) / 2
    return Stamp.centred(sprites.ball(index % len(theme.BALLS), colour, max(1, size), heavy))


@lru_cache(maxsize=16)
def dot(palette: Palette, scale: float, radius: float, colour: Colour) -> Stamp:
    return Stamp.centred(sprites.dot(palette.shown(colour), radius * scale))


@lru_cache(maxsize=128)
def outline(
    palette: Palette,
    scale: float,
    shape: tuple[Point, ...],
    size: float,
    colour: Colour,
    fill: float,
) -> Stamp:
    shown = palette.shown(colour)
    return Stamp.centred(sprites.outline(shape, size * scale, shown, fill, 1.3 * scale))


@lru_cache(maxsize=48)
def glow(palette: Palette, scale: float, radius: float, colour: Colour) -> Stamp:
    return Stamp.centred(sprites.glow(palette.shown(colour)), 2 * pixels(radius, scale))


def icon(palette: Palette, scale: float, name: str, size: float, colour: Colour) -> Stamp:
    return Stamp.centred(icons.icon(name, pixels(size, scale), palette.shown(colour)))


def fit(scale: float, words: str, w: float, h: float, style: Type) -> lettering.Fitted:
    size, least = pixels(style.size, scale), pixels(theme.SMALL.size, scale)
    return lettering.fit(words, size, least, style.display, pixels(w, scale), pixels(h, scale))


@lru_cache(maxsize=256)
def text(fitted: lettering.Fitted, room: Size, shown: Colour, align: Align) -> Stamp:
    """From the top left corner of its `room`, which is in pixels."""
    (lines, size, display, _), (w, h) = fitted, room
    pitch = size * lettering.LINE_HEIGHT
    first = size * 0.6 if align == "top" else (h - (len(lines) - 1) * pitch) / 2
    top = -lettering.middle_of_capitals(size, display)
    placed = []
    for index, line in enumerate(lines):
        pieces = lettering.pieces(line, size, display, shown)
        spare = w - sum(piece.size[0] for piece in pieces)
        x = {"centre": spare // 2, "right": spare}.get(align, 0)
        for piece in pieces:
            placed.append((piece, x, top + round(first + index * pitch)))
            x += piece.size[0]
    return Stamp.of(placed)


@lru_cache(maxsize=32)
def caption(palette: Palette, scale: float, words: str, style: Type, colour: Colour) -> Stamp:
    """One line, from its middle."""
    fitted = fit(scale, words, 2 * style.size * len(words), 2 * style.size, style)
    return text(fitted, (0, 0), palette.shown(colour), "centre")
