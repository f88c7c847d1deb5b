"""The balls of a Lab run at one moment, and what is drawn on them."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple

from game.editing.limits import clamped
from game.formats.numbers import format_number
from game.lab import maxwell
from game.lab.sampling import MOST_BALLS_PLOTTED, Sample
from game.lab.space import Vector, Viewpoint
from game.lab.units import with_unit
from game.physics.world import Point, State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.views.camera import Camera
from game.ui.views.lab.histogram import style_for_speed
from game.ui.views.marks import arrowhead

_SMALLEST, _SMALLEST_IN_A_CROWD = 5.0, 1.5
"""Radii in points. A ball that would be a speck is drawn larger than it is."""
_MOST_MASSES, _MOST_NAMES = 3, 16
_LARGEST_LABEL = Box(0, 0, 10 * LINE, LINE)


class Balls:
    def __init__(
        self, pen: Pen, camera: Camera, viewpoint: Viewpoint, now: Sample, shown: State
    ) -> None:
        """`shown` is the state of `now` as the viewpoint sees it."""
        self._pen, self._camera, self._viewpoint, self._now = pen, camera, viewpoint, now
        self._few = len(shown) <= MOST_BALLS_PLOTTED
        (scale, left, top), least = camera, _SMALLEST if self._few else _SMALLEST_IN_A_CROWD
        self._centres = [(left + x * scale, top - y * scale) for x, y, _, _ in shown]
        self._radii = [max(least, ball.radius * scale) for ball in viewpoint.world.balls]
        self._arrows: list[Disc] = []
        """What the arrows drawn so far cover, which labels keep clear of."""

    def draw(self, by_speed: bool) -> None:
        order = list(range(len(self._centres)))
        styles = [index % len(theme.BALLS) for index in order]
        if by_speed:
            speeds = maxwell.speeds(self._now.state)
            rms = maxwell.rms(speeds) or 1.0
            styles = [style_for_speed(speed / rms) for speed in speeds]
        if self._viewpoint.is_3d:
            places = self._viewpoint.places(self._now.t, self._now.state)
            self._draw_stems(places)
            order.sort(key=lambda index: -self._viewpoint.depth(places[index]))
        alike: dict[tuple[int, float], list[Point]] = {}
        for index in order:
            alike.setdefault((styles[index], self._radii[index]), []).append(self._centres[index])
        for (style, radius), centres in alike.items():
            if self._few and radius < 10 * UNIT:
                self._pen.glow(centres, UNIT * round(0.4 * radius), theme.ball_colour(style), 0.45)
            self._pen.balls(style, centres, radius)

    def _draw_stems(self, places: list[Vector]) -> None:
        """From each sphere to the floor, which shows its height."""
        floor = self._viewpoint.origin(self._now.t, self._now.state)[2]
        for index, (x, y, _) in enumerate(places):
            foot = self._camera.place(*self._viewpoint.flatten((x, y, floor)))
            self._pen.line([self._centres[index], foot], theme.ball_colour(index), 1, 0.7)
            self._pen.circle(foot, UNIT / 2, theme.ball_colour(index), alpha=0.7)

    def draw_arrows(
        self, arrows: list[Vector], scale: float, colour: Colour | None = None, shortest: float = 0
    ) -> None:
        """From each ball's edge. Any but a zero is at least `shortest` long."""
        for index, (dx, dy) in enumerate(arrows):
            size, (x, y), radius = hypot(dx, dy), self._centres[index], self._radii[index]
            if size and (length := max(shortest, size * scale)) >= 2:
                start, tip = (
                    (x + dx / size * r, y - dy / size * r) for r in (radius, radius + length)
                )
                ink = colour or self._pen.mix(theme.ball_colour(index), theme.WHITE, 0.4)
                self._pen.line([start, tip], ink, 2)
                self._pen.line(
                    arrowhead(start, tip, max(shortest / 1.5, min(length / 2, 9))), ink, 2
                )
                self._arrows += _discs_along(start, tip)

    def draw_rings(self, balls: Iterable[int]) -> None:
        for index in balls:
            self._pen.circle(self._centres[index], self._radii[index] + 3, theme.YELLOW, 1.5)

    def draw_labels(self, view: Box, gap: float, mass_unit: str | None) -> None:
        """The balls' names and, if they are few and there is a `mass_unit`, their masses."""
        balls = self._viewpoint.world.balls
        if len(balls) > _MOST_NAMES:
            return
        discs = [Disc(x, y, r) for (x, y), r in zip(self._centres, self._radii, strict=True)]
        taken = [*self._arrows]
        for ball, disc in zip(balls, discs, strict=True):
            text = ball.name
            if mass_unit is not None and len(balls) <= _MOST_MASSES:
                mass = format_number(ball.mass, 4)
                mass = with_unit(mass, mass_unit) if mass_unit else f"m = {mass}"
                text = f"{text}, {mass}" if text else mass
            if not text:
                continue
            # Two points to spare, so that rounding to pixels cannot make the text shrink.
            width = self._pen.width_of(text, _LARGEST_LABEL, theme.BODY) + 2
            room = label_box(disc, discs, width, gap, view, taken)
            if room.overlaps(view):  # one far outside would overflow a pixel's coordinates
                self._pen.text(text, room, theme.BODY, theme.MUTED)
                middle = room.centre[1]
                taken += _discs_along((room.x + UNIT, middle), (room.x + room.w - UNIT, middle))

    def draw_centre(self) -> None:
        x, y = self._viewpoint.centre(list(self._centres))
        self._pen.circle((x, y), UNIT, theme.WHITE, 1.5)
        for dx, dy in (1.7 * UNIT, 0), (0, 1.7 * UNIT):
            self._pen.line([(x - dx, y - dy), (x + dx, y + dy)], theme.WHITE, 1.2)


class Disc(NamedTuple):
    """A ball as it is drawn, in points."""

    x: float
    y: float
    radius: float

    def touches(self, box: Box) -> bool:
        x, y = clamped(self.x, (box.x, box.x + box.w)), clamped(self.y, (box.y, box.y + box.h))
        return hypot(x - self.x, y - self.y) < self.radius


def _discs_along(start: Point, end: Point) -> list[Disc]:
    """A row of small discs that covers an arrow or a label."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    count = 1 + int(hypot(dx, dy) / (2 * UNIT))
    return [Disc(x + dx * n / count, y + dy * n / count, UNIT) for n in range(1, count + 1)]


def label_box(
    disc: Disc,
    discs: Sequence[Disc],
    width: float,
    gap: float,
    view: Box,
    marks: Sequence[Disc] = (),
) -> Box:
    """The first clear side of `disc`: below it, or beside it if it stands in a column of balls.

    It covers one of the `marks`, such as an arrow, rather than a ball.
    """
    x, y, radius = disc
    across, down = radius + gap + width / 2, radius + gap + (LINE - UNIT) / 2
    ends, sides = [(x, y + down), (x, y - down)], [(x + across, y), (x - across, y)]
    in_column = sum(other.x == x for other in discs) > 1
    centres = sides + ends if in_column else [ends[0], *sides, ends[1]]
    if view.contains(x, y):  # the label of a ball that is out of view goes with it
        room = view.inset((width + UNIT) / 2, LINE / 2)
        spans = (room.x, room.x + room.w), (room.y, room.y + room.h)
        centres = [(clamped(cx, spans[0]), clamped(cy, spans[1])) for cx, cy in centres]
    boxes = [Box(cx - width / 2, cy - LINE / 2, width, LINE) for cx, cy in centres]
    # A line is taller than its letters.
    return min(
        boxes,
        key=lambda box: [
            sum(d.touches(box.inset(0, UNIT / 2)) for d in kind) for kind in (discs, marks)
        ],
    )
