"""Each shape in pygame's terms, opaque and with smooth edges."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot

import pygame
from pygame import Surface, draw

from game.physics.world import Point
from game.ui.graphics import geometry
from game.ui.graphics.commands import (
    FARTHEST,
    Circle,
    Dashes,
    Grid,
    Line,
    Path,
    Polygon,
    Rectangle,
    Ribbon,
    Shape,
)

_EDGE_INSET, _FILL_INSET = 0.5, 0.9
"""A wide line is a jagged fill between two smooth hairlines, each this far inside its edge."""


def held_near(points: Sequence[Point], shift: float = 0.0) -> list[Point]:
    far = FARTHEST
    return [
        (x + shift, y + shift)
        if -far < x < far and -far < y < far
        else (max(-far, min(far, x)), max(-far, min(far, y)))
        for x, y in points
    ]


def _on_pixel_centres(points: Sequence[Point]) -> list[Point]:
    """Commands put a pixel's corner at whole numbers, and pygame's smooth lines its centre."""
    return held_near(points, -0.5)


def _pixels_of(path: Path) -> list[Point]:
    a, b, c, d = path.transform
    points = geometry.dash_ends(path) if isinstance(path, Dashes) else path.points
    return _on_pixel_centres([(a * x + c, b * y + d) for x, y in points])


def bounds(shape: Shape) -> pygame.Rect:
    match shape:
        case Rectangle():
            return pygame.Rect(shape.x, shape.y, shape.w, shape.h)
        case Grid():
            return pygame.Rect(0, 0, FARTHEST, FARTHEST)
        case Circle(x=x, y=y, radius=r):
            points, margin = held_near([(x - r, y - r), (x + r, y + r)]), 2.0
        case Polygon():
            points, margin = _pixels_of(shape), 2.0
        case Line() | Dashes() | Ribbon():
            points, margin = _pixels_of(shape), 2 + shape.width / 2
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return pygame.Rect(left, top, max(xs) + margin - left + 1, max(ys) + margin - top + 1)


def draw_opaque(target: Surface, shape: Shape) -> None:
    colour = pygame.Color(shape.colour << 8 | 0xFF)
    match shape:
        case Rectangle():
            _rectangle(target, colour, shape)
        case Circle():
            (centre,), radius = held_near([(shape.x, shape.y)]), min(shape.radius, FARTHEST)
            width = max(1, round(shape.width)) if shape.width else 0
            draw.aacircle(target, colour, centre, max(1, round(radius)), width)
        case Line():
            _line(target, colour, _pixels_of(shape), shape.width)
        case Dashes():
            ends = _pixels_of(shape)
            for start in range(0, len(ends), 2):
                _line(target, colour, ends[start : start + 2], shape.width)
        case Polygon():
            outline = _pixels_of(shape)
            _fill(target, colour, outline)
            draw.aalines(target, colour, True, outline)
        case Ribbon():
            _ribbon(target, colour, shape)
        case Grid():
            nodes, columns = _on_pixel_centres(geometry.bent_nodes(shape)), shape.columns
            for start in range(0, len(nodes), columns):
                draw.aalines(target, colour, False, nodes[start : start + columns])
            for start in range(columns):
                draw.aalines(target, colour, False, nodes[start::columns])


def draw_triangles(target: Surface, rgb: int, triangles: Sequence[geometry.Triangle]) -> None:
    colour = pygame.Color(rgb << 8 | 0xFF)
    for triangle in triangles:
        draw.polygon(target, colour, held_near(triangle))


def _rectangle(target: Surface, colour: pygame.Color, shape: Rectangle) -> None:
    _, _, width, x, y, w, h, cut = shape
    if not cut:
        draw.rect(target, colour, (x, y, w, h), width)
        return
    for inset in range(width or 1):
        left, top, right, bottom = x + inset, y + inset, x + w - 1 - inset, y + h - 1 - inset
        corner = cut - inset  # which keeps each outline next to the last, with no gap
        outline = [(left + corner, top), (right, top), (right, bottom - corner)]
        outline += [(right - corner, bottom), (left, bottom), (left, top + corner)]
        draw.polygon(target, colour, outline, 1 if width else 0)


def _hairline(target: Surface, colour: pygame.Color, points: Sequence[Point]) -> None:
    if len(points) == 2:  # of which `aalines` draws the first end differently from call to call
        draw.aaline(target, colour, points[0], points[1])
    else:
        draw.aalines(target, colour, False, points)


def _line(target: Surface, colour: pygame.Color, points: list[Point], width: float) -> None:
    if width < 1.3:
        _hairline(target, colour, points)
        return
    for (x0, y0), (x1, y1) in pairwise(points):
        length = hypot(x1 - x0, y1 - y0) or 1
        for inset in _FILL_INSET, _EDGE_INSET:
            reach = (width / 2 - inset) / length
            dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
            quad = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
            if inset == _EDGE_INSET:
                draw.aalines(target, colour, True, quad)
            elif reach > 0:
                _fill(target, colour, quad)


def _fill(target: Surface, colour: pygame.Color, points: Sequence[Point]) -> None:
    draw.polygon(target, colour, [(x + 0.5, y + 0.5) for x, y in points])  # which rounds down


def _ribbon(target: Surface, colour: pygame.Color, ribbon: Ribbon) -> None:
    """Piece by piece: as one polygon it would have a hole wherever it crosses itself."""
    steps_to_a_pixel = (len(ribbon.points) - 1) / max(1, ribbon.width)
    too_thin_to_fill, too_thin_to_see = int(2 * steps_to_a_pixel), int(0.5 * steps_to_a_pixel)
    inner, outer = geometry.ribbon_edges(
        _pixels_of(ribbon), ribbon.width, (_FILL_INSET, _EDGE_INSET)
    )
    for (a, b), (d, c) in pairwise(inner[too_thin_to_fill:]):
        _fill(target, colour, (a, b, c, d))
    for side in zip(*outer[too_thin_to_see:], strict=True):
        _hairline(target, colour, side)
