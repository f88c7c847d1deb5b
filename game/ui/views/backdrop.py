"""What stays still behind the balls: the dark field, its walls and the ship's ring."""

from math import cos, sin, tau

from game.play import ship
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.toolkit.box import Box
from game.ui.views.camera import Camera

_DARKENING = 0.86
_WALL = 1.5
_WALL_LIGHT_DEPTHS = [1.5 + 0.3 * step**2 for step in range(9)]
_RING_TICKS = 48


def draw_field(pen: Pen, field: Box) -> None:
    pen.fill(field, theme.NIGHT, _DARKENING)
    pen.haze(field.inset(-field.w / 3), theme.GRID, 0.17)
    for depth in _WALL_LIGHT_DEPTHS:
        pen.rectangle(field, theme.ACCENT, depth, 0.028)
    pen.rectangle(field.inset(-_WALL), theme.ACCENT, _WALL)


def draw_ring(pen: Pen, camera: Camera) -> None:
    """The edge of where the ship may go, as a dial."""
    (x, y), radius = camera.place(0, 0), (ship.RING + ship.RADIUS) * camera.scale
    pen.circle((x, y), radius, theme.GRID, alpha=0.06)
    pen.circle((x, y), radius + 1, theme.MUTED, 1, 0.4)
    for tick in range(_RING_TICKS):
        dx, dy = cos(tick * tau / _RING_TICKS), sin(tick * tau / _RING_TICKS)
        reaches = radius + 1, radius + (4 if tick % 4 else 8)
        pen.line([(x + dx * r, y + dy * r) for r in reaches], theme.MUTED, 1, 0.3)
