"""Lists drawing commands, given lengths in points and the theme's colours."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from typing import Literal

from game.physics.world import Point
from game.ui.graphics import commands, icons, lettering, sprites, theme
from game.ui.graphics.commands import Command, Drawing, Image, PixelRect
from game.ui.graphics.palette import Palette
from game.ui.graphics.theme import Colour, Type

Rect = tuple[float, float, float, float]
"""x, y, width and height."""

Align = Literal["left", "centre", "right", "top"]
"""Text is centred vertically, except "top", which starts at the top left."""

Projection = tuple[float, float, float]
"""A `Camera`: the points to a unit of a world whose y is up, and where its origin lies."""

Bend = tuple[float, float, float, float]
"""A well or a ripple of `commands.Grid`."""

_LARGEST_SPRITE = 256
"""In pixels of radius. Past it a ball is a plain disc, and a glow is stretched."""
_HAZE_RADIUS = 64


class Pen:
    """What widgets and views draw with. It touches no pixel: a painter does, from `commands`."""

    def __init__(
        self,
        scale: float,
        palette: Palette,
        origin: tuple[int, int] = (0, 0),
        sky: Drawing | None = None,
    ) -> None:
        """`scale` is the pixels to a point, and `origin` the page's pixel at the top left."""
        self.scale, self.palette, self.sky = scale, palette, sky
        self._left, self._top = origin
        self.commands: list[Command] = []

    def pixels(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def rect(self, box: Rect) -> PixelRect:
        """An edge far out of view is drawn in, since pygame's rectangles hold only 32 bits."""
        (x, y, w, h), scale, far = box, self.scale, commands.FARTHEST
        edges = x0, y0, x1, y1 = x * scale, y * scale, (x + w) * scale, (y + h) * scale
        if not (-far < x0 <= x1 < far and -far < y0 <= y1 < far):
            x0, y0, x1, y1 = (max(-far, min(far, edge)) for edge in edges)
        left, top = round(x0), round(y0)
        return PixelRect(
            left - self._left, top - self._top, max(1, round(x1) - left), max(1, round(y1) - top)
        )

    def mix(self, a: Colour, b: Colour, share_of_b: float) -> Colour:
        """Between two of the theme's colours, as this palette shows them."""
        return theme.mix(self.palette.shown(a), self.palette.shown(b), share_of_b)

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        self.commands.append(commands.Clip(*self.rect(box)))
        yield
        self.commands.append(commands.Unclip())

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Multiplies the alpha of each thing drawn."""
        first = len(self.commands)
        yield
        if opacity < 1:
            self.commands[first:] = [
                command
                if isinstance(command, commands.Clip | commands.Unclip)
                else command._replace(alpha=command.alpha * max(0, opacity))
                for command in self.commands[first:]
            ]

    # Shapes. With no `width`, one is filled.

    def fill(self, box: Rect, colour: Colour, alpha: float = 1) -> None:
        self.rectangle(box, colour, alpha=alpha)

    def rectangle(
        self, box: Rect, colour: Colour, width: float = 0, alpha: float = 1, cut: float = 0
    ) -> None:
        x, y, w, h = self.rect(box)
        thickness = self.pixels(width) if width else 0
        corner = min(round(cut * self.scale), w // 3, h // 3)
        rgb = _rgb(self.palette, colour)
        self.commands.append(commands.Rectangle(rgb, alpha, thickness, x, y, w, h, corner))

    def plate(
        self, box: Rect, fill: Colour, edge: Colour, thickness: float = 1, alpha: float = 1
    ) -> None:
        """A panel with two corners cut off. `alpha` is the fill's."""
        self.rectangle(box, fill, 0, alpha, theme.CORNER)
        if edge != fill:
            self.rectangle(box, edge, thickness, 1, theme.CORNER)

    def circle(
        self, centre: Point, radius: float, colour: Colour, width: float = 0, alpha: float = 1
    ) -> None:
        scale, rgb = self.scale, _rgb(self.palette, colour)
        x, y = centre[0] * scale - self._left, centre[1] * scale - self._top
        self.commands.append(commands.Circle(rgb, alpha, width * scale, x, y, radius * scale))

    # Paths. With a `camera`, their points are the world's.

    def line(
        self,
        points: Sequence[Point],
        colour: Colour,
        width: float = 1,
        alpha: float = 1,
        camera: Projection | None = None,
    ) -> None:
        if len(points) > 1:
            style = _rgb(self.palette, colour), alpha, max(1, width * self.scale)
            self.commands.append(commands.Line(*style, self._transform(camera), tuple(points)))

    def dashes(self, ends: Sequence[Point], colour: Colour, width: float, alpha: float) -> None:
        """A line between each pair of `ends`, in one command."""
        style = _rgb(self.palette, colour), alpha, max(1, width * self.scale)
        self.commands.append(commands.Dashes(*style, self._transform(None), tuple(ends)))

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1) -> None:
        if len(points) > 2:
            style = _rgb(self.palette, colour), alpha
            self.commands.append(commands.Polygon(*style, self._transform(None), tuple(points)))

    def ribbon(
        self,
        points: Sequence[Point],
        colour: Colour,
        width: float,
        alpha: float,
        camera: Projection | None = None,
    ) -> None:
        """A line that widens from nothing to `width`."""
        if len(points) > 1:
            style = _rgb(self.palette, colour), alpha, width * self.scale
            self.commands.append(commands.Ribbon(*style, self._transform(camera), tuple(points)))

    def grid(
        self,
        box: Rect,
        spacing: float,
        alpha: float,
        wells: Iterable[Bend],
        ripples: Iterable[Bend],
    ) -> None:
        """Hairlines about the middle of `box`, with a cell to spare for wells to draw in."""
        rect, s, left, top = self.rect(box), self.scale, self._left, self._top
        across, down = ceil(box[2] / 2 / spacing) + 1, ceil(box[3] / 2 / spacing) + 1
        self.commands.append(
            commands.Grid(
                _rgb(self.palette, theme.GRID),
                min(1, alpha * s**0.7),  # the finer the pixels, the fainter a hairline
                rect.centerx + 0.5 - across * spacing * s,
                rect.centery + 0.5 - down * spacing * s,
                spacing * s,
                2 * across + 1,
                2 * down + 1,
                [(x * s - left, y * s - top, reach * s, depth) for x, y, reach, depth in wells],
                [(x * s - left, y * s - top, r * s, height * s) for x, y, r, height in ripples],
            )
        )

    # Sprites.

    def picture(self, picture: Image | Drawing, box: Rect, alpha: float = 1) -> None:
        """An image is stretched over `box`. A drawing must have its size."""
        x, y, w, h = self.rect(box)
        self.commands.append(commands.Sprite(picture, w, h, alpha, [(x, y)]))

    def fill_with_sky(self) -> None:
        if self.sky:
            corner = -self._left, -self._top
            self.commands.append(commands.Sprite(self.sky, *self.sky.size, 1, [corner]))

    def balls(
        self, index: int, centres: Sequence[Point], radius: float, heavy: bool = False
    ) -> None:
        """Any number that look like ball `index`, in one command."""
        colour, size = theme.ball_colour(index), round(2 * radius * self.scale) / 2
        if size > _LARGEST_SPRITE:
            for centre in centres:
                self.circle(centre, radius, colour)
            return
        shown = self.palette.shown(colour)
        self._stamp(sprites.ball(index % len(theme.BALLS), shown, max(1, size), heavy), centres, 1)

    def dots(
        self, centres: Sequence[Point], radius: float, colour: Colour, hollow: bool = False
    ) -> None:
        """Any number of small, plain discs or rings, in one command."""
        self._stamp(
            sprites.dot(self.palette.shown(colour), radius * self.scale, hollow), centres, 1
        )

    def outline(
        self,
        shape: tuple[Point, ...],
        centre: Point,
        size: float,
        colour: Colour,
        fill: float,
        alpha: float = 1,
    ) -> None:
        """A small, closed `shape` times `size`, tinted inside by `fill`. It is kept as a sprite."""
        shown, width = self.palette.shown(colour), 1.3 * self.scale
        self._stamp(sprites.outline(shape, size * self.scale, shown, fill, width), [centre], alpha)

    def haze(self, box: Rect, colour: Colour, alpha: float) -> None:
        """A glow stretched over `box`."""
        if self.palette.glows:
            self.picture(sprites.glow(self.palette.shown(colour), _HAZE_RADIUS), box, alpha)

    def glow(self, centres: Sequence[Point], radius: float, colour: Colour, alpha: float) -> None:
        """Each radius makes a sprite, so animate `alpha` and not `radius`."""
        if self.palette.glows:
            size = self.pixels(radius)
            image = sprites.glow(self.palette.shown(colour), min(size, _LARGEST_SPRITE))
            self._stamp(image, centres, alpha, 2 * size)

    def icon(self, name: str, box: Rect, size: float, colour: Colour, alpha: float = 1) -> None:
        image = icons.icon(name, self.pixels(size), self.palette.shown(colour))
        self._stamp(image, [(box[0] + box[2] / 2, box[1] + box[3] / 2)], alpha)

    def _stamp(self, image: Image, centres: Sequence[Point], alpha: float, side: int = 0) -> None:
        side, scale = side or image.size[0], self.scale
        left, top = self._left + side / 2, self._top + side / 2
        corners = [(x * scale - left, y * scale - top) for x, y in centres]
        self.commands.append(commands.Sprite(image, side, side, alpha, corners))

    # Text.

    def fit(self, words: str, box: Rect, style: Type) -> lettering.Fitted:
        size, least = self.pixels(style.size), self.pixels(theme.SMALL.size)
        return lettering.fit(
            words, size, least, style.display, self.pixels(box[2]), self.pixels(box[3])
        )

    def width_of(self, words: str, box: Rect, style: Type) -> float:
        lines, size, display, _ = self.fit(words, box, style)
        return max(lettering.font(size, display).size(line)[0] for line in lines) / self.scale

    def text(
        self,
        words: str,
        box: Rect,
        style: Type,
        colour: Colour,
        align: Align = "centre",
        alpha: float = 1,
    ) -> None:
        lines, size, display, _ = self.fit(words, box, style)
        rect, pitch = self.rect(box), size * lettering.LINE_HEIGHT
        first = size * 0.6 if align == "top" else (rect.h - (len(lines) - 1) * pitch) / 2
        top = rect.y - lettering.middle_of_capitals(size, display)
        for index, line in enumerate(lines):
            pieces = lettering.pieces(line, size, display, self.palette.shown(colour))
            spare = rect.w - sum(piece.size[0] for piece in pieces)
            x = rect.x + {"centre": spare // 2, "right": spare}.get(align, 0)
            y = top + round(first + index * pitch)
            for piece in pieces:
                w, h = piece.size
                self.commands.append(commands.Sprite(piece, w, h, alpha, [(x, y)]))
                x += w

    def _transform(self, camera: Projection | None) -> commands.Transform:
        scale = self.scale
        if camera is None:
            return scale, scale, -self._left, -self._top
        zoom, x, y = camera
        return zoom * scale, -zoom * scale, x * scale - self._left, y * scale - self._top


@lru_cache(maxsize=256)
def _rgb(palette: Palette, colour: Colour) -> commands.Rgb:
    red, green, blue = palette.shown(colour)
    return red << 16 | green << 8 | blue
