"""The balls and their glow, each drawn once. Radii are in pixels."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import ceil, hypot

import pygame

from game.physics.world import Point
from game.ui.graphics.commands import Image
from game.ui.graphics.palette import BLACK
from game.ui.graphics.theme import Colour, mix

OVERSAMPLE = 3
_LIGHT: Colour = (255, 255, 255)
_GLOW_STEPS = 64
_OUTLINE_ALPHA = 225
_SHADES = 32
_BULLET_REACH, _HALO_STEPS = 2.3, 10
_SMALLEST_MARKED = 5
_MARKS = (0, 4, 3, 6, 5, 8)
"""The corners of each ball's mark. None makes a ring."""


def oversampled(size: int, rim: Colour, draw: Callable[[pygame.Surface, float], object]) -> Image:
    """A square sprite that `draw(surface, half_its_side)` paints. `rim` is its edge's colour.

    pygame fills with jagged edges, so it is drawn large and shrunk.
    """
    large = pygame.Surface((size * OVERSAMPLE, size * OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*rim, 0))  # shrinking mixes in the colour of clear pixels too
    draw(large, size * OVERSAMPLE / 2)
    return Image(pygame.transform.smoothscale(large, (size, size)))


@lru_cache(maxsize=96)
def ball(index: int, colour: Colour, radius: float, heavy: bool) -> Image:
    """Balls differ by mark as well as by colour. A heavy one burns white at its core."""
    rim = mix(colour, _LIGHT, 0.6)

    def draw(surface: pygame.Surface, half: float) -> None:
        centre, r = pygame.Vector2(half, half), radius * OVERSAMPLE
        if radius < _SMALLEST_MARKED:
            pygame.draw.circle(surface, colour, centre, r)
            return
        pygame.draw.circle(surface, rim, centre, r)
        for step in range(_SHADES):
            depth = step / _SHADES
            if heavy:
                shade = mix(colour, _LIGHT, min(1, 1.6 * depth**1.2))
            else:  # a glass bubble, lit at its edge
                shade = mix(
                    mix(colour, _LIGHT, 0.15), mix(colour, BLACK, 0.62), min(1, 2 * depth) ** 0.7
                )
            pygame.draw.circle(surface, shade, centre, r * 0.94 * (1 - depth))
        ink = mix(colour, BLACK, 0.15) if heavy else mix(colour, _LIGHT, 0.85)
        if corners := _MARKS[index % len(_MARKS)]:
            tips = [pygame.Vector2(0, -r * 0.42).rotate(360 * k / corners) for k in range(corners)]
            pygame.draw.polygon(surface, ink, [centre + tip for tip in tips])
        else:
            pygame.draw.circle(surface, ink, centre, r * 0.38, ceil(r * 0.11))

    return oversampled(2 * ceil(radius) + 2, rim, draw)


@lru_cache(maxsize=16)
def dot(colour: Colour, radius: float) -> Image:
    def draw(surface: pygame.Surface, half: float) -> None:
        pygame.draw.circle(surface, colour, (half, half), radius * OVERSAMPLE)

    return oversampled(2 * ceil(radius) + 2, colour, draw)


@lru_cache(maxsize=64)
def bullet(colour: Colour, radius: float, readiness: float) -> Image:
    """White at heart and edged with black, so that it shows on any ground and to any eye.

    Below a `readiness` of 1 it is an empty ring, on which a wider one closes. From 1 it is solid,
    and its halo flares and then settles as `readiness` goes on to 2.
    """

    def draw(surface: pygame.Surface, half: float) -> None:
        def disc(ink: Colour, alpha: float, radii: float, width: float = 0) -> None:
            r = radius * OVERSAMPLE
            shade = *ink, round(255 * alpha)
            pygame.draw.circle(surface, shade, (half, half), radii * r, ceil(width * r))

        pale = mix(colour, _LIGHT, 0.45)
        if readiness < 1:
            disc(colour, 0.15 + 0.55 * readiness, _BULLET_REACH - 1.1 * readiness, 0.16)
            disc(BLACK, 0.6, 1.15)
            disc(pale, 0.7 + 0.25 * readiness, 1, 0.26)
            return
        flare = 2 - readiness
        for step in range(1, _HALO_STEPS + 1):
            depth = step / _HALO_STEPS
            light = (0.5 + 0.45 * flare) * depth ** (2.2 - flare)
            disc(mix(colour, _LIGHT, 0.5 * flare), light, _BULLET_REACH - 1.1 * depth)
        disc(BLACK, 0.85, 1.24)
        disc(colour, 1, 1)
        disc(pale, 1, 0.78)
        disc(_LIGHT, 1, 0.64)

    return oversampled(2 * ceil(_BULLET_REACH * radius) + 2, colour, draw)


@lru_cache(maxsize=128)
def outline(
    shape: tuple[Point, ...], size: float, colour: Colour, fill: float, width: float
) -> Image:
    def draw(surface: pygame.Surface, half: float) -> None:
        points = [(half + x * size * OVERSAMPLE, half + y * size * OVERSAMPLE) for x, y in shape]
        pygame.draw.polygon(surface, (*colour, round(255 * fill)), points)
        stroke(surface, (*colour, _OUTLINE_ALPHA), [*points, points[0]], width * OVERSAMPLE)

    reach = size * max(hypot(*point) for point in shape)
    return oversampled(2 * ceil(reach + width), colour, draw)


def stroke(
    surface: pygame.Surface, colour: tuple[int, ...], points: list[Point], width: float
) -> None:
    """A jagged line with round ends and corners, for a picture that will be shrunk."""
    for start, end in pairwise(map(pygame.Vector2, points)):
        side = (end - start).rotate(90).normalize() * width / 2
        pygame.draw.polygon(surface, colour, [start + side, end + side, end - side, start - side])
    for point in points:
        pygame.draw.circle(surface, colour, point, width / 2)


@lru_cache(maxsize=48)
def glow(colour: Colour) -> Image:
    """Light that is full at the middle and gone at the edge. Painters stretch it to any size."""
    surface = pygame.Surface((2 * _GLOW_STEPS, 2 * _GLOW_STEPS), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    for step in range(_GLOW_STEPS):
        alpha = int(255 * (step / _GLOW_STEPS) ** 2.3)
        pygame.draw.circle(surface, (*colour, alpha), surface.get_rect().center, _GLOW_STEPS - step)
    return Image(surface)
