"""What stands still in the Lab: the grid, its scale, the walls, and a floor for 3-D."""

from math import ceil, floor, hypot

from game.formats.numbers import format_number
from game.lab.space import Vector, Viewpoint, plus
from game.lab.units import with_unit
from game.physics import World
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT
from game.ui.toolkit.box import Box
from game.ui.views.axes import round_step
from game.ui.views.camera import Camera

_LEAST_CELL = 5 * UNIT
_FLOOR_CELLS = 4
"""Each way from the origin."""


def cell_size(camera: Camera) -> float:
    return round_step(_LEAST_CELL / camera.scale, 1)


def draw_grid(pen: Pen, box: Box, camera: Camera) -> None:
    pitch = cell_size(camera) * camera.scale
    first_x, first_y = (camera.origin_x - box.x) % pitch, (camera.origin_y - box.y) % pitch
    for column in range(ceil((box.w - first_x) / pitch)):
        pen.fill(Box(box.x + first_x + column * pitch, box.y, 1, box.h), theme.EDGE, 0.4)
    for row in range(ceil((box.h - first_y) / pitch)):
        pen.fill(Box(box.x, box.y + first_y + row * pitch, box.w, 1), theme.EDGE, 0.4)
    if box.x < camera.origin_x < box.x + box.w:
        pen.fill(Box(camera.origin_x, box.y, 1, box.h), theme.EDGE, 0.7)
    if box.y < camera.origin_y < box.y + box.h:
        pen.fill(Box(box.x, camera.origin_y, box.w, 1), theme.EDGE, 0.7)


def draw_scale(pen: Pen, box: Box, camera: Camera, unit: str) -> None:
    """A bar as long as a cell of the grid."""
    cell = cell_size(camera)
    x, y, length = box.x + 2 * UNIT, box.y + 2.5 * UNIT, cell * camera.scale
    text = with_unit(format_number(cell, 1), unit)
    label = Box(x + length + UNIT, y - LINE / 2 - 3, 5 * LINE, LINE)
    width = length + pen.width_of(text, label, theme.SMALL) + 3 * UNIT
    pen.fill(Box(x - UNIT, y - 2 * UNIT, width, 3 * UNIT), theme.FIELD)  # over any wall there
    pen.line([(x, y - UNIT), (x, y), (x + length, y), (x + length, y - UNIT)], theme.MUTED, 1.2)
    pen.text(text, label, theme.SMALL, theme.MUTED, "left")


def draw_walls(pen: Pen, box: Box, camera: Camera, world: World) -> None:
    """All that is behind a wall is painted, and then all but a rim, which keeps corners clean."""
    middle, reach = complex(*box.centre), hypot(box.w, box.h) / 2 + UNIT
    inside = complex(world.balls[0].x, -world.balls[0].y)
    stretches = []
    for wall in world.all_walls:
        along = complex(wall.end[0] - wall.start[0], wall.start[1] - wall.end[1])
        normal = 1j * along / abs(along)
        if ((inside - complex(wall.start[0], -wall.start[1])) / normal).real > 0:
            normal = -normal
        distance = ((complex(*camera.place(*wall.start)) - middle) / normal).real
        if distance < reach:
            stretches.append((middle + normal * max(-reach, distance), normal))
    for colour, depth in (theme.MUTED, 0.0), (theme.RAISED, 1.5):
        for nearest, normal in stretches:
            corners = [(depth, -reach), (depth, reach), (2 * reach, reach), (2 * reach, -reach)]
            points = (nearest + normal * complex(*corner) for corner in corners)
            pen.polygon([(point.real, point.imag) for point in points], colour)


def draw_floor(pen: Pen, camera: Camera, viewpoint: Viewpoint, origin: Vector) -> None:
    """The plane z = 0, and the three axes."""
    cell = cell_size(camera)
    cells = max(
        2, min(2 * _FLOOR_CELLS, floor(_FLOOR_CELLS * 2 * _LEAST_CELL / (cell * camera.scale)))
    )
    edge = cells * cell

    def placed(*points: Vector) -> list[tuple[float, float]]:
        return [camera.place(*viewpoint.flatten(plus(origin, point))) for point in points]

    for step in range(-cells, cells + 1):
        pen.line(placed((step * cell, -edge, 0), (step * cell, edge, 0)), theme.EDGE, 1, 0.7)
        pen.line(placed((-edge, step * cell, 0), (edge, step * cell, 0)), theme.EDGE, 1, 0.7)
    reach = 3 * LINE / camera.scale
    for name, tip in zip("xyz", ((reach, 0, 0), (0, reach, 0), (0, 0, reach)), strict=True):
        pen.line(placed((0, 0, 0), tip), theme.MUTED, 1.2)
        [(x, y)] = placed(plus(tip, tip, 0.14))
        pen.text(name, Box(x, y, 0, 0).inset(-LINE / 2), theme.BODY, theme.MUTED)
