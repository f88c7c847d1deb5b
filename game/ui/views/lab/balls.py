"""The balls of a Lab run at one moment, and what is drawn on them."""

from collections.abc import Iterable
from math import hypot

from game.formats.numbers import format_number
from game.lab import maxwell
from game.lab.sampling import MOST_BALLS_PLOTTED, Sample
from game.lab.space import Vector
from game.lab.viewpoint import Viewpoint
from game.physics.world import Point, State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.views.camera import Camera
from game.ui.views.lab.histogram import style_for_speed
from game.ui.views.lab.labels import Disc, label_box
from game.ui.views.marks import arrowhead

_SMALLEST, _SMALLEST_IN_A_CROWD = 5.0, 1.5
"""Radii in points. A ball that would be a speck is drawn larger than it is."""
_MOST_LABELS = 3
_LARGEST_LABEL = Box(0, 0, 6 * LINE, LINE)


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

    def draw_arrows(self, arrows: list[Vector], scale: float, colour: Colour | None = None) -> None:
        """From each ball's edge."""
        for index, (dx, dy) in enumerate(arrows):
            size, (x, y), radius = hypot(dx, dy), self._centres[index], self._radii[index]
            if (length := size * scale) >= 2:
                start, tip = (
                    (x + dx / size * r, y - dy / size * r) for r in (radius, radius + length)
                )
                ink = colour or self._pen.mix(theme.ball_colour(index), theme.WHITE, 0.4)
                self._pen.line([start, tip], ink, 2)
                self._pen.line(arrowhead(start, tip, min(length / 2, 9)), ink, 2)

    def draw_rings(self, balls: Iterable[int]) -> None:
        for index in balls:
            self._pen.circle(self._centres[index], self._radii[index] + 3, theme.YELLOW, 1.5)

    def draw_masses(self, view: Box, gap: float) -> None:
        balls = self._viewpoint.world.balls
        if len(balls) > _MOST_LABELS:
            return
        discs = [Disc(x, y, r) for (x, y), r in zip(self._centres, self._radii, strict=True)]
        for ball, disc in zip(balls, discs, strict=True):
            text = f"{format_number(ball.mass, 4)} kg"
            # Two points to spare, so that rounding to pixels cannot make the text shrink.
            width = self._pen.width_of(text, _LARGEST_LABEL, theme.BODY) + 2
            room = label_box(disc, discs, width, gap, view)
            if room.overlaps(view):  # one far outside would overflow a pixel's coordinates
                self._pen.text(text, room, theme.BODY, theme.MUTED)

    def draw_centre(self) -> None:
        x, y = self._viewpoint.centre(list(self._centres))
        self._pen.circle((x, y), UNIT, theme.WHITE, 1.5)
        for dx, dy in (1.7 * UNIT, 0), (0, 1.7 * UNIT):
            self._pen.line([(x - dx, y - dy), (x + dx, y + dy)], theme.WHITE, 1.2)
