"""Drawing commands: all that a painter must be able to do. Lengths are pixels, with y down.

A frame's commands are kept as plain numbers in a `CommandList`, because making an object of each
would cost a phone much of its frame. The classes here say what the numbers mean.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, Protocol, Self, get_args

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
    commands: "CommandList"


class Clip(NamedTuple):
    """Confines the commands that follow, until the matching `Unclip`. Clips may be nested."""

    x: int
    y: int
    w: int
    h: int


class Unclip(NamedTuple):
    pass


Transform = tuple[float, float, float, float]
"""(a, b, c, d) takes a point (x, y) to the pixel (a·x + c, b·y + d). A painter is quicker at it."""


class Sprite(NamedTuple):
    """Pictures that belong together, such as a text's digits, drawn at each of `points`."""

    alpha: float
    boxes: Sequence[tuple[float, float, int, int]]
    """For each picture: the offset of its top left corner from the point, and its size."""
    transform: Transform
    points: Sequence[Point]
    pictures: Sequence[Image | Drawing]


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


class Line(NamedTuple):
    colour: Rgb
    alpha: float
    width: float
    transform: Transform
    points: Sequence[Point]


class Dashes(NamedTuple):
    """A separate line for each pair of points, from `start` to `end` of the way between them."""

    colour: Rgb
    alpha: float
    width: float
    start: float
    end: float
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


class Comets(NamedTuple):
    """Any number of small, moving things with tails, such as all the bullets.

    One that is about to come into the square from −`room` to `room` is marked on its edge. Places
    and `room` are transformed, and the rest are pixels. `geometry.comet_parts` gives the shapes.
    """

    colour: Rgb
    """Of the tails and the marks."""
    alpha: float
    radius: float
    steps: float
    """Each is drawn this many of its steps on from its place."""
    room: float
    runs: Sequence[tuple[int, int]]
    """For each picture, which is square: how many of the comets in turn show it, and its side."""
    transform: Transform
    motions: Sequence[tuple[float, float, float, float]]
    """x, y, and how far each moves in a step."""
    pictures: Sequence[Image | Drawing]


Path = Line | Dashes | Polygon | Ribbon
Shape = Rectangle | Circle | Path | Grid
Command = Clip | Unclip | Sprite | Shape | Comets

KINDS: tuple[Any, ...] = get_args(Command)
CLIP, UNCLIP, SPRITE, RECTANGLE, CIRCLE, LINE, DASHES, POLYGON, RIBBON, GRID, COMETS = range(11)

_NUMBERS_TO_AN_ITEM = {"points": 2, "boxes": 4, "wells": 4, "ripples": 4, "runs": 2, "motions": 4}
"""Of the fields that are lists."""


@dataclass(slots=True)
class CommandList:
    """Each command is its place in `KINDS` and then its fields, a list's length before its items.

    Commands take their pictures in turn from `pictures`. Iterating gives the commands as objects.
    """

    numbers: list[Any] = field(default_factory=list)
    pictures: list[Image | Drawing] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.numbers)

    def extend(self, other: Self) -> None:
        self.numbers += other.numbers
        self.pictures += other.pictures

    @property
    def end(self) -> "Position":
        return len(self.numbers), len(self.pictures)

    def since(self, earlier_end: "Position") -> "CommandList":
        return CommandList(self.numbers[earlier_end[0] :], self.pictures[earlier_end[1] :])

    def __iter__(self) -> Iterator[Command]:
        numbers, pictures = iter(self.numbers), iter(self.pictures)
        for number in numbers:
            kind = KINDS[number]
            fields: dict[str, Any] = {}
            for name in kind._fields:
                if width := _NUMBERS_TO_AN_ITEM.get(name):
                    items = zip(*[numbers] * width, strict=True)
                    fields[name] = [*islice(items, next(numbers))]
                elif name == "transform":
                    fields[name] = tuple(islice(numbers, 4))
                elif name == "pictures":
                    fields[name] = [
                        *islice(pictures, len(fields["boxes" if kind is Sprite else "runs"]))
                    ]
                else:
                    fields[name] = next(numbers)
            yield kind(**fields)


Position = tuple[int, int]
"""In a `CommandList`: how many numbers and how many pictures come before."""
START: Position = 0, 0


class Painter(Protocol):
    def paint(self, size: Size, commands: CommandList) -> None:
        """Paint over the last picture, which is lost if `size` has changed."""
