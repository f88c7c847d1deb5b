"""Widgets that celebrate: medals, the chain and a banner.

Each `age` is in seconds since the widget appeared. The default shows it settled, as reduced motion
needs, and a settled widget equals itself from frame to frame.
"""

from dataclasses import dataclass
from math import ceil, cos, inf, sin, tau

from game.physics.world import Point
from game.play.score import MAX_CHAIN
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import UNIT, Colour, Type
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Look, Widget

MEDAL_SECONDS = 0.4
"""Between one new medal and the next."""
_POP_SECONDS = 0.6
_MEDALS = ("star", theme.ORANGE), ("shield", theme.WHITE), ("bolt", theme.YELLOW)
"""For clearing a level, for no hit, and for beating par too."""
MEDALS_SETTLED = MEDAL_SECONDS * len(_MEDALS) + _POP_SECONDS
_DRAIN_STEPS = 18
_BANNER_SECONDS = 0.45


@dataclass
class Medals(Widget):
    count: int
    age: float = inf
    spread: bool = False
    """Whether they share out the whole width, to stand over captions."""

    def __post_init__(self) -> None:
        self.age = min(self.age, MEDALS_SETTLED)

    def draw(self, pen: Pen, look: Look) -> None:
        side = min(self.box.h, self.box.w / len(_MEDALS))
        row = self.box if self.spread else self.box.centred(side * len(_MEDALS), side)
        cells = [cell.centred(side, side) for cell in row.grid(len(_MEDALS))]
        for index, (cell, (icon, colour)) in enumerate(zip(cells, _MEDALS, strict=True)):
            popped = (self.age - MEDAL_SECONDS * (1 + index)) / _POP_SECONDS
            if index < self.count and popped > 0:
                _draw_medal(pen, cell, icon, colour, min(1, popped))
            else:
                pen.line(_hexagon(cell.centre, 0.38 * side), theme.EDGE, 1)
                pen.icon(icon, cell, 0.42 * side, theme.EDGE)


def _draw_medal(pen: Pen, cell: Box, icon: str, colour: Colour, popped: float) -> None:
    landed = min(1, 3 * popped)
    radius = cell.w * (0.5 - 0.11 * landed)
    pen.glow([cell.centre], cell.w / 2, colour, 1)
    if popped < 1:
        pen.line(_hexagon(cell.centre, cell.w * (0.38 + 0.12 * popped)), colour, 2, 1 - popped)
    pen.polygon(_hexagon(cell.centre, radius), colour, landed)
    pen.polygon(_hexagon(cell.centre, radius * 0.82), theme.WHITE, 0.3 + 0.7 * (1 - popped))
    pen.icon(icon, cell, 0.46 * cell.w, theme.NIGHT, landed)


def _hexagon(centre: Point, radius: float) -> list[Point]:
    angles = [tau * corner / 6 for corner in range(7)]
    return [(centre[0] + radius * sin(a), centre[1] - radius * cos(a)) for a in angles]


@dataclass
class ChainGauge(Widget):
    """The multiplier, over a pip for each step up. The last lit pip drains with the time left."""

    multiplier: int
    left: float

    def __post_init__(self) -> None:
        self.left = ceil(self.left * _DRAIN_STEPS) / _DRAIN_STEPS  # so it is seldom drawn again

    def draw(self, pen: Pen, look: Look) -> None:
        colour = theme.CHAIN[self.multiplier - 1]
        whole = self.box.centred(min(self.box.w - UNIT, 14 * UNIT), min(self.box.h, 8 * UNIT))
        bar, figure = whole.bottom(1.5 * UNIT)
        style = theme.FIGURE if figure.h >= 6 * UNIT else theme.HEADING
        pen.text(f"×{self.multiplier}", figure, style, colour)
        for step, cell in enumerate(bar.inset(0, 2).grid(MAX_CHAIN - 1), start=2):
            pip = cell.inset(1, 0)
            pen.fill(pip, theme.EDGE, 0.7)
            if step <= self.multiplier:
                share = self.left if step == self.multiplier else 1
                pen.fill(pip.left(pip.w * share)[0], colour)


@dataclass
class Banner(Label):
    """Large words on a dark band, which opens from the middle."""

    style: Type = theme.BANNER
    age: float = inf

    def __post_init__(self) -> None:
        self.age = min(self.age, _BANNER_SECONDS)

    def draw(self, pen: Pen, look: Look) -> None:
        opened = 1 - (1 - self.age / _BANNER_SECONDS) ** 3
        band = self.box.centred(self.box.w * opened, self.box.h)
        pen.fill(band, theme.NIGHT, 0.75)
        pen.haze(self.box, self.colour, 0.55 * opened)
        for y, x0, x1 in (0, 0, band.w), (band.h, band.w, 0):
            points = [(band.x + x0, band.y + y), (band.x + x1, band.y + y)]
            pen.ribbon(points, self.colour, UNIT / 2, 1)
        room = self.box.inset(2 * UNIT, 0)
        pen.text(self.text, room, self.style, self.colour, alpha=opened**3)
