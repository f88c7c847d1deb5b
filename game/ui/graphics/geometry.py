"""The outlines that commands stand for. assets/web/scripts/painter.js has the same formulas."""

from collections.abc import Sequence
from math import hypot

from game.physics.world import Point
from game.ui.graphics.commands import Dashes, Grid

RIPPLE_CELLS = 2
"""How far a ripple reaches to either side of its crest."""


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
