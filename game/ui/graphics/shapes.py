"""Smooth shapes. pygame fills with jagged edges, so they are drawn large, shrunk and kept."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from game.physics.world import Point
from game.ui.graphics.theme import Colour

OVERSAMPLE = 3


def smooth(
    size: int, rim: Colour, draw: Callable[[pygame.Surface, float], object]
) -> pygame.Surface:
    """A square sprite that `draw(surface, half_its_side)` paints. `rim` is its edge's colour."""
    large = pygame.Surface((size * OVERSAMPLE, size * OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*rim, 0))  # shrinking mixes in the colour of clear pixels too
    draw(large, size * OVERSAMPLE / 2)
    return pygame.transform.smoothscale(large, (size, size))


def stamp(surface: pygame.Surface, sprite: pygame.Surface, x: float, y: float) -> None:
    """Blit about a centre, with SDL's blending, which is six times as fast in WebAssembly."""
    corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
    surface.blit(sprite, corner, special_flags=pygame.BLEND_ALPHA_SDL2)


@lru_cache(maxsize=96)
def _corners(radius: int, fill: Colour, edge: Colour, thickness: int) -> pygame.Surface:
    def draw(surface: pygame.Surface, half: float) -> None:
        pygame.draw.circle(surface, edge, (half, half), half)
        pygame.draw.circle(surface, fill, (half, half), half - thickness * OVERSAMPLE)

    return smooth(2 * radius, edge, draw)


def rounded(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: int,
    fill: Colour,
    edge: Colour,
    thickness: int,
) -> None:
    radius = max(1, min(radius, rect.w // 2, rect.h // 2))
    for colour, inset in (edge, 0), (fill, thickness):
        surface.fill(colour, rect.inflate(-2 * radius, -2 * inset))
        surface.fill(colour, rect.inflate(-2 * inset, -2 * radius))
    corners = _corners(radius, fill, edge, thickness)
    for x, left in (rect.left, 0), (rect.right - radius, radius):
        for y, top in (rect.top, 0), (rect.bottom - radius, radius):
            surface.blit(corners, (x, y), (left, top, radius, radius), pygame.BLEND_ALPHA_SDL2)


def stroke(surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    """A smooth line. pygame's are one pixel wide, so a wider one is several side by side."""
    if len(points) < 2:
        return
    pygame.draw.aalines(surface, colour, False, points)
    reach = (width - 1) / 2
    if reach < 0.2:
        return
    if width > 3:
        pygame.draw.lines(surface, colour, False, points, int(width) - 1)
    for dx, dy in (reach, 0), (-reach, 0), (0, reach), (0, -reach):
        pygame.draw.aalines(surface, colour, False, [(x + dx, y + dy) for x, y in points])
