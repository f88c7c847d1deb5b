"""Lists drawing commands, given lengths in points and the theme's colours."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from math import ceil

from game.physics.world import Point
from game.ui.graphics import commands, lettering, sprites, stamps, theme
from game.ui.graphics.commands import CommandList, Drawing, Image, PixelRect
from game.ui.graphics.palette import Palette
from game.ui.graphics.stamps import Align as Align
from game.ui.graphics.stamps import Stamp
from game.ui.graphics.theme import Colour, Type

Rect = tuple[float, float, float, float]
"""x, y, width and height."""

Projection = tuple[float, float, float]
"""A `Camera`: the points to a unit of a world whose y is up, and where its origin lies."""

Bend = tuple[float, float, float, float]
"""A well or a ripple of `commands.Grid`."""

_LARGEST_SPRITE = 256
"""In pixels of radius. A larger ball is a plain disc."""
_flatten = chain.from_iterable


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
        self._rgb, self._opacity = palette.rgb, 1.0
        self._in_points = scale, scale, -self._left, -self._top
        self.commands = CommandList()

    def pixels(self, points: float) -> int:
        return stamps.pixels(points, self.scale)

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
        return _mixed(self.palette, a, b, share_of_b)

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        self.commands.numbers += commands.CLIP, *self.rect(box)
        yield
        self.commands.numbers.append(commands.UNCLIP)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Multiplies the alpha of each thing drawn."""
        before = self._opacity
        self._opacity *= max(0, min(1, opacity))
        yield
        self._opacity = before

    # Shapes. With no `width`, one is filled.

    def fill(self, box: Rect, colour: Colour, alpha: float = 1) -> None:
        self.rectangle(box, colour, alpha=alpha)

    def rectangle(
        self, box: Rect, colour: Colour, width: float = 0, alpha: float = 1, cut: float = 0
    ) -> None:
        x, y, w, h = self.rect(box)
        thickness = self.pixels(width) if width else 0
        corner = min(round(cut * self.scale), w // 3, h // 3)
        rgb, alpha = self._rgb[colour], alpha * self._opacity
        self.commands.numbers += commands.RECTANGLE, rgb, alpha, thickness, x, y, w, h, corner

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
        scale, rgb, alpha = self.scale, self._rgb[colour], alpha * self._opacity
        x, y = centre[0] * scale - self._left, centre[1] * scale - self._top
        self.commands.numbers += commands.CIRCLE, rgb, alpha, width * scale, x, y, radius * scale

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
            width = max(1.0, width * self.scale)
            self._add(
                (commands.LINE, self._rgb[colour], alpha * self._opacity, width), points, camera
            )

    def dashes(
        self,
        ends: Sequence[Point],
        colour: Colour,
        width: float,
        alpha: float,
        camera: Projection | None = None,
        part: tuple[float, float] = (0, 1),
    ) -> None:
        """A line for each pair of `ends`, in one command. `part` is in shares of the way."""
        style = self._rgb[colour], alpha * self._opacity, max(1.0, width * self.scale)
        self._add((commands.DASHES, *style, *part), ends, camera)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1) -> None:
        if len(points) > 2:
            self._add((commands.POLYGON, self._rgb[colour], alpha * self._opacity), points, None)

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
            head = commands.RIBBON, self._rgb[colour], alpha * self._opacity, width * self.scale
            self._add(head, points, camera)

    def grid(
        self,
        box: Rect,
        spacing: float,
        alpha: float,
        wells: Sequence[Bend],
        ripples: Sequence[Bend],
    ) -> None:
        """Hairlines about the middle of `box`, with a cell to spare for wells to draw in."""
        s, left, top = self.scale, self._left, self._top
        x, y, *cells = _grid_cells(box, spacing, s)
        alpha = min(1, alpha * s**0.7)  # the finer the pixels, the fainter a hairline
        numbers = self.commands.numbers
        numbers += commands.GRID, self._rgb[theme.GRID], alpha * self._opacity
        numbers += x - left, y - top, *cells, len(wells)
        for x, y, reach, depth in wells:
            numbers += x * s - left, y * s - top, reach * s, depth
        numbers.append(len(ripples))
        for x, y, radius, height in ripples:
            numbers += x * s - left, y * s - top, radius * s, height * s

    # Sprites. With a `camera`, places are the world's and sizes are still points.

    def stamp(
        self,
        stamp: Stamp,
        places: Sequence[Point],
        alpha: float = 1,
        camera: Projection | None = None,
    ) -> None:
        self.commands.pictures += stamp.pictures
        self._add((commands.SPRITE, alpha * self._opacity, *stamp.boxes), places, camera)

    def picture(self, picture: Image | Drawing, box: Rect, alpha: float = 1) -> None:
        """An image is stretched over `box`. A drawing must have its size."""
        x, y, w, h = self.rect(box)
        self._stamp_at_pixel(Stamp((1, 0, 0, w, h), (picture,)), x, y, alpha)

    def fill_with_sky(self) -> None:
        if self.sky:
            self._stamp_at_pixel(Stamp.of([(self.sky, 0, 0)]), -self._left, -self._top, 1)

    def balls(
        self, index: int, centres: Sequence[Point], radius: float, heavy: bool = False
    ) -> None:
        """Any number that look like ball `index`, in one command."""
        if radius * self.scale > _LARGEST_SPRITE:
            for centre in centres:
                self.circle(centre, radius, theme.ball_colour(index))
        else:
            self.stamp(stamps.ball(self.palette, self.scale, index, radius, heavy), centres)

    def dots(self, centres: Sequence[Point], radius: float, colour: Colour) -> None:
        """Any number of small, plain discs, in one command."""
        self.stamp(stamps.dot(self.palette, self.scale, radius, colour), centres)

    def bullets(
        self,
        motions: Sequence[float],
        runs: Sequence[tuple[int, float]],
        radius: float,
        steps: float,
        room: float,
        camera: Projection,
    ) -> None:
        """In one command: see `commands.Comets`. `motions` has four numbers to a bullet.

        Each of `runs` is how many of them in turn have one readiness, as in `sprites.bullet`.
        """
        shown, radius = self.palette.shown(theme.BULLET), radius * self.scale
        numbers = self.commands.numbers
        numbers += commands.COMETS, self._rgb[theme.BULLET], self._opacity
        numbers += radius, steps, room, len(runs)
        for count, readiness in runs:
            image = sprites.bullet(shown, radius, readiness)
            self.commands.pictures.append(image)
            numbers += count, image.size[0]
        numbers += *self._transform(camera), len(motions) // 4
        numbers += motions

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
        outline = stamps.outline(self.palette, self.scale, shape, size, colour, fill)
        self.stamp(outline, (centre,), alpha)

    def haze(self, box: Rect, colour: Colour, alpha: float) -> None:
        """A glow stretched over `box`."""
        if self.palette.glows:
            self.picture(sprites.glow(self.palette.shown(colour)), box, alpha)

    def glow(self, centres: Sequence[Point], radius: float, colour: Colour, alpha: float) -> None:
        """A painter keeps a copy for each radius, so animate `alpha` and not `radius`."""
        if self.palette.glows:
            self.stamp(stamps.glow(self.palette, self.scale, radius, colour), centres, alpha)

    def icon(self, name: str, box: Rect, size: float, colour: Colour, alpha: float = 1) -> None:
        centre = box[0] + box[2] / 2, box[1] + box[3] / 2
        self.stamp(stamps.icon(self.palette, self.scale, name, size, colour), (centre,), alpha)

    # Text.

    def fit(self, words: str, box: Rect, style: Type) -> lettering.Fitted:
        return stamps.fit(self.scale, words, box[2], box[3], style)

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
        x, y, w, h = self.rect(box)
        text = stamps.text(self.fit(words, box, style), (w, h), self.palette.shown(colour), align)
        self._stamp_at_pixel(text, x, y, alpha)

    def caption(self, words: str, centre: Point, style: Type, colour: Colour, alpha: float) -> None:
        """A short line that moves. It is laid out once, where `text` is laid out at each place."""
        caption = stamps.caption(self.palette, self.scale, words, style, colour)
        self.stamp(caption, (centre,), alpha)

    def _stamp_at_pixel(self, stamp: Stamp, x: int, y: int, alpha: float) -> None:
        self.stamp(stamp, [((x + self._left) / self.scale, (y + self._top) / self.scale)], alpha)

    def _transform(self, camera: Projection) -> commands.Transform:
        (zoom, x, y), scale = camera, self.scale
        return zoom * scale, -zoom * scale, x * scale - self._left, y * scale - self._top

    def _add(
        self, head: tuple[float, ...], points: Sequence[Point], camera: Projection | None
    ) -> None:
        """A command whose last fields are a transform and points."""
        numbers = self.commands.numbers
        numbers += head
        numbers += self._in_points if camera is None else self._transform(camera)
        numbers.append(len(points))
        numbers += _flatten(points)


@lru_cache(maxsize=2)
def _grid_cells(box: Rect, spacing: float, scale: float) -> tuple[float, float, float, int, int]:
    """In pixels: the first node, the spacing, and how many columns and rows of nodes there are."""
    x, y, w, h = box
    left, top, cell = round(x * scale), round(y * scale), spacing * scale
    middle_x = left + (round((x + w) * scale) - left) // 2 + 0.5
    middle_y = top + (round((y + h) * scale) - top) // 2 + 0.5
    across, down = ceil(w / 2 / spacing) + 1, ceil(h / 2 / spacing) + 1
    return middle_x - across * cell, middle_y - down * cell, cell, 2 * across + 1, 2 * down + 1


@lru_cache(maxsize=256)
def _mixed(palette: Palette, a: Colour, b: Colour, share_of_b: float) -> Colour:
    return theme.mix(palette.shown(a), palette.shown(b), share_of_b)
