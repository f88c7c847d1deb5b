"""Drawing commands: all that a painter must be able to do. Lengths are pixels, with y down."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import pygame

from game.physics.world import Point

PixelRect = pygame.Rect
Size = tuple[int, int]
Rgb = int
"""A colour as 0xRRGGBB."""

FARTHEST = 30_000
"""pygame visits every row of a shape, in view or not, so coordinates are held within this."""


@dataclass(eq=False)
class Image:
    """Pixels that never change, so that a painter may keep its own copy."""

    surface: pygame.Surface

    @property
    def size(self) -> Size:
        return self.surface.size


@dataclass(eq=False)
class Drawing:
    """An opaque picture made of commands. They are only added to, and each is painted once."""

    size: Size
    commands: list["Command"] = field(default_factory=list)


class Clip(NamedTuple):
    """Confines the commands that follow, until the matching `Unclip`. Clips may be nested."""

    x: int
    y: int
    w: int
    h: int


class Unclip(NamedTuple):
    pass


class Sprite(NamedTuple):
    """A picture at `w` by `h`, once for each top left corner in `points`."""

    picture: Image | Drawing
    w: int
    h: int
    alpha: float
    points: Sequence[Point]


# A shape is filled if its `width` is 0. An outline lies inside the shape's edge.


class Rectangle(NamedTuple):
    """`cut` takes off the top left and the bottom right corner."""

    colour: Rgb
    alpha: float
    width: int
    x: int
    y: int
    w: int
    h: int
    cut: int


class Circle(NamedTuple):
    colour: Rgb
    alpha: float
    width: float
    x: float
    y: float
    radius: float


Transform = tuple[float, float, float, float]
"""(a, b, c, d) takes a point (x, y) to the pixel (a·x + c, b·y + d). A painter is quicker at it."""


class Line(NamedTuple):
    colour: Rgb
    alpha: float
    width: float
    transform: Transform
    points: Sequence[Point]


class Dashes(NamedTuple):
    """A separate line between each pair of points."""

    colour: Rgb
    alpha: float
    width: float
    transform: Transform
    points: Sequence[Point]


class Polygon(NamedTuple):
    """Filled. Its edges must not cross."""

    colour: Rgb
    alpha: float
    transform: Transform
    points: Sequence[Point]


class Ribbon(NamedTuple):
    """A line that widens evenly from nothing at its first point to `width` at its last."""

    colour: Rgb
    alpha: float
    width: float
    transform: Transform
    points: Sequence[Point]


class Grid(NamedTuple):
    """Hairlines through bent nodes, from (x, y) on. Bending in Python would cost a phone's frame.

    A node is moved by each well in turn, and then by each ripple: see `geometry.bent_nodes`.
    """

    colour: Rgb
    alpha: float
    x: float
    y: float
    spacing: float
    columns: int
    rows: int
    wells: Sequence[tuple[float, float, float, float]]
    """x, y, reach, and the share of the way by which the nearest nodes are drawn in."""
    ripples: Sequence[tuple[float, float, float, float]]
    """x, y, radius and height."""


Path = Line | Dashes | Polygon | Ribbon
Shape = Rectangle | Circle | Path | Grid
Command = Clip | Unclip | Sprite | Shape


class Painter(Protocol):
    def paint(self, size: Size, commands: Sequence[Command]) -> None:
        """Paint over the last picture, which is lost if `size` has changed."""
