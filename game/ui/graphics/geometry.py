"""The outlines that commands stand for. assets/web/scripts/painter.js has the same formulas."""

from collections.abc import Sequence
from math import copysign, hypot, inf
from typing import NamedTuple

from game.physics.world import Point
from game.ui.graphics.commands import Comets, Dashes, Grid

RIPPLE_CELLS = 2
"""How far a ripple reaches to either side of its crest."""
TAIL_STEPS, LONGEST_TAIL, TAIL_ALPHA = 14, 6, 0.42
"""A comet's tail shows its last few steps, up to that many of its radii."""
WARNING_STEPS = 60

Triangle = tuple[Point, Point, Point]


class CometParts(NamedTuple):
    heads: list[Point]
    tails: list[Triangle]
    warnings: list[Triangle]


def comet_parts(comets: Comets) -> CometParts:
    """A warning stands where a straight path would come in, and grows as its comet nears."""
    (a, b, c, d), radius, room = comets.transform, comets.radius, comets.room
    parts = CometParts([], [], [])
    for x, y, dx, dy in comets.motions:
        x, y = x + dx * comets.steps, y + dy * comets.steps
        head_x, head_y = a * x + c, b * y + d
        parts.heads.append((head_x, head_y))
        # The tail of one that has left would pass for a warning.
        if (speed := hypot(a * dx, b * dy)) and max(abs(x), abs(y)) <= room:
            u, v = a * dx / speed, b * dy / speed
            length, side = min(speed * TAIL_STEPS, radius * LONGEST_TAIL), 0.8 * radius
            tip = head_x - u * length, head_y - v * length
            left, right = (
                (head_x - v * side, head_y + u * side),
                (head_x + v * side, head_y - u * side),
            )
            parts.tails.append((left, tip, right))
        wait_x, wait_y = _steps_to_come_in(x, dx, room), _steps_to_come_in(y, dy, room)
        wait = max(wait_x, wait_y)
        if not 0 < wait < WARNING_STEPS:
            continue
        x, y = x + dx * wait, y + dy * wait
        if abs(y if wait == wait_x else x) <= room:
            size, foot_x, foot_y = radius * (2.2 - 1.4 * wait / WARNING_STEPS), a * x + c, b * y + d
            u, v = (copysign(size, a * dx), 0) if wait == wait_x else (0, copysign(size, b * dy))
            left, right = (foot_x - v / 2, foot_y + u / 2), (foot_x + v / 2, foot_y - u / 2)
            parts.warnings.append((left, (foot_x + u, foot_y + v), right))
    return parts


def _steps_to_come_in(place: float, step: float, room: float) -> float:
    if abs(place) <= room:
        return 0
    return (abs(place) - room) / abs(step) if place * step < 0 else inf


def dash_ends(dashes: Dashes) -> list[Point]:
    return [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        for (x0, y0), (x1, y1) in zip(dashes.points[::2], dashes.points[1::2], strict=True)
        for share in (dashes.start, dashes.end)
    ]


def ribbon_edges(
    points: Sequence[Point], width: float, insets: Sequence[float]
) -> list[list[tuple[Point, Point]]]:
    """For each inset, both edges at each point, square to the chord between its neighbours."""
    step = width / 2 / (len(points) - 1)
    edges: list[list[tuple[Point, Point]]] = [[] for _ in insets]
    neighbours = zip(points, [points[0], *points], [*points[1:], points[-1]], strict=False)
    for index, ((x, y), (x0, y0), (x1, y1)) in enumerate(neighbours):
        chord = hypot(x1 - x0, y1 - y0) or 1
        for edge, inset in zip(edges, insets, strict=True):
            reach = max(0, step * index - inset) / chord
            dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
            edge.append(((x + dx, y + dy), (x - dx, y - dy)))
    return edges


def bent_nodes(grid: Grid) -> list[Point]:
    """Row by row. Applied in turn, wells never fold the grid over, however close they come."""
    nodes = [
        complex(grid.x + column * grid.spacing, grid.y + row * grid.spacing)
        for row in range(grid.rows)
        for column in range(grid.columns)
    ]
    for x, y, reach, depth in grid.wells:
        well, area = complex(x, y), reach * reach
        nodes = [p + (d := well - p) * (depth * area / (area + d * d.conjugate())) for p in nodes]
    half_width = RIPPLE_CELLS * grid.spacing
    for x, y, radius, height in grid.ripples:
        centre = complex(x, y)
        for index, node in enumerate(nodes):
            distance = abs(node - centre)
            off_crest = (distance - radius) / half_width
            if -1 < off_crest < 1:
                lift = height * (1 - off_crest**2) ** 2
                nodes[index] += (node - centre) * (lift / (distance + grid.spacing))
    return [(node.real, node.imag) for node in nodes]
