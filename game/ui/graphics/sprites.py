"""The balls, their glow and the ship. Radii are in pixels."""

from functools import lru_cache
from math import ceil

import pygame

from game.ui.graphics import theme
from game.ui.graphics.shapes import OVERSAMPLE, smooth
from game.ui.graphics.theme import Colour, mix

GLOW_RADII = 2.5
HEADINGS = 24
_GLOW_STEPS = 40


@lru_cache(maxsize=64)
def ball(index: int, radius: float) -> pygame.Surface:
    """Balls differ by mark as well as by colour: a ring, a diamond, a triangle."""
    colour = theme.ball_colour(index)
    mark = mix(colour, theme.WHITE, 0.88)

    def draw(surface: pygame.Surface, half: float) -> None:
        centre, r = pygame.Vector2(half, half), radius * OVERSAMPLE
        pygame.draw.circle(surface, mix(colour, theme.WHITE, 0.5), centre, r)
        for step in range(12):
            shade = mix(colour, theme.NIGHT, 0.028 * step)
            pygame.draw.circle(surface, shade, centre, r * (0.92 - 0.05 * step))
        if index % 3 == 0:
            pygame.draw.circle(surface, mark, centre, r * 0.44, ceil(r * 0.15))
        else:
            corners = 4 if index % 3 == 1 else 3
            tips = [pygame.Vector2(0, -r * 0.48).rotate(360 * k / corners) for k in range(corners)]
            pygame.draw.polygon(surface, mark, [centre + tip for tip in tips])

    return smooth(2 * ceil(radius) + 2, mix(colour, theme.WHITE, 0.5), draw)


@lru_cache(maxsize=32)
def glow(colour: Colour, radius: int) -> pygame.Surface:
    small = pygame.Surface((2 * _GLOW_STEPS, 2 * _GLOW_STEPS), pygame.SRCALPHA)
    small.fill((*colour, 0))
    for step in range(_GLOW_STEPS):
        alpha = min(150, int(290 * (step / _GLOW_STEPS) ** 2.4))
        pygame.draw.circle(small, (*colour, alpha), small.get_rect().center, _GLOW_STEPS - step)
    side = max(2, round(2 * GLOW_RADII * radius))
    return pygame.transform.smoothscale(small, (side, side))


@lru_cache(maxsize=4 * HEADINGS)
def ship(radius: float, heading: int, colour: Colour) -> pygame.Surface:
    """Only the solid core can be hit. The see-through wings show which way the ship flies."""

    def draw(surface: pygame.Surface, half: float) -> None:
        centre, r = pygame.Vector2(half, half), radius * OVERSAMPLE
        outline = [(2.5, 0), (-1.7, 1.75), (-0.9, 0), (-1.7, -1.75)]
        wings = [centre + pygame.Vector2(p).rotate(-360 * heading / HEADINGS) * r for p in outline]
        pygame.draw.polygon(surface, (*colour, 60), wings)
        pygame.draw.polygon(surface, (*colour, 170), wings, max(OVERSAMPLE, round(r * 0.14)))
        pygame.draw.circle(surface, colour, centre, r)
        pygame.draw.circle(surface, theme.WHITE, centre, r * 0.45)

    return smooth(2 * ceil(2.6 * radius) + 2, colour, draw)
