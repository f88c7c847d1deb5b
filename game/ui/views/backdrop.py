"""What stays still behind the balls: the dark field, its walls and the ship's ring."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau

from game.physics import Wall
from game.physics.world import Point
from game.play import ship
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.toolkit.box import Box
from game.ui.views.camera import Camera

_DARKENING = 0.86
_WALL_LIGHT = *((3 + 0.6 * step**2, 0.028) for step in range(9)), (1.6, 1.0)
"""The widths and alphas of the lines that make a wall shine."""
_RING_TICKS = 48


def draw_field(pen: Pen, box: Box, camera: Camera, walls: Sequence[Wall], inside: Point) -> None:
    """`inside` is a point on the walls' open side."""
    x, y, w, h = box.inset(-theme.LINE)  # so that only the walls' edges are in view
    field = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
    for wall in walls:
        start, end = camera.place(*wall.start), camera.place(*wall.end)
        field = _cut(field, start, end, camera.place(*inside))
    pen.polygon(field, theme.NIGHT, _DARKENING)
    pen.haze(box.inset(-box.w / 3, -box.h / 3), theme.GRID, 0.17)
    for width, alpha in _WALL_LIGHT if pen.palette.glows else _WALL_LIGHT[-1:]:
        pen.line([*field, *field[:2]], theme.ACCENT, width, alpha)


def draw_ring(pen: Pen, camera: Camera) -> None:
    """The edge of where the ship may go, as a dial."""
    (x, y), radius = camera.place(0, 0), (ship.RING + ship.RADIUS) * camera.scale
    pen.circle((x, y), radius, theme.GRID, alpha=0.06)
    pen.circle((x, y), radius + 1, theme.YELLOW, 1, 0.4)
    for tick in range(_RING_TICKS):
        dx, dy = cos(tick * tau / _RING_TICKS), sin(tick * tau / _RING_TICKS)
        reaches = radius + 1, radius + (4 if tick % 4 else 8)
        pen.line([(x + dx * r, y + dy * r) for r in reaches], theme.YELLOW, 1, 0.3)


def _cut(polygon: list[Point], start: Point, end: Point, kept: Point) -> list[Point]:
    """The part of a convex polygon that is on the same side of a line as `kept`."""

    def side(point: Point) -> float:
        return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (
            point[0] - start[0]
        )

    sign = 1 if side(kept) >= 0 else -1
    part = []
    for a, b in pairwise([*polygon, *polygon[:1]]):
        depth_a, depth_b = sign * side(a), sign * side(b)
        if depth_a >= 0:
            part.append(a)
        if depth_a * depth_b < 0:
            share = depth_a / (depth_a - depth_b)
            part.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
    return part
