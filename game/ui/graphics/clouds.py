"""Nebulas, from fractal noise. Each step works on a whole picture, so none needs numpy."""

from functools import lru_cache
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

import pygame

from game.ui.graphics.commands import Image, Size
from game.ui.graphics.palette import BLACK, luminance
from game.ui.graphics.theme import Colour, mix

BRIGHTEST = 0.08
"""The luminance that no cloud passes, so that muted text on it keeps a contrast of 4.5."""

_SIDE = 400
_BILLOWS, _FILAMENTS = (255, 110, 62, 36, 20, 11, 7), (255, 140, 60, 26, 11, 5, 2)
"""The alpha with which each octave is laid over the coarser ones."""
_EXTENT_SIDE = 16
_HAZE: Colour = (110, 110, 140)
"""Mixed into every cloud, so that the balls have the purest colours on the page."""


class Cloud(NamedTuple):
    colour: Colour
    x: float
    y: float
    radius: float
    """The three are shares of the picture's width and height."""
    stringy: bool = False
    """Thin filaments rather than billows."""


@lru_cache(maxsize=3)
def nebula(ground: Colour, clouds: tuple[Cloud, ...], seed: str, aspect: float) -> Image:
    """A small picture to stretch over a page that is `aspect` times as wide as it is high."""
    size, rng = (round(_SIDE * sqrt(aspect)), round(_SIDE / sqrt(aspect))), Random(seed)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(ground)
    for cloud in clouds:
        gas = _gas(cloud, size, _noise(size, _FILAMENTS if cloud.stringy else _BILLOWS, rng))
        gas.blit(_extent(cloud, size), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(gas, special_flags=pygame.BLEND_ALPHA_SDL2)
    return Image(picture)


def _noise(size: Size, octaves: tuple[int, ...], rng: Random) -> bytes:
    """A byte to a pixel. Each octave doubles the picture and adds fainter, finer grain."""
    noise = pygame.Surface((1, 1), depth=32)
    for octave, alpha in enumerate(octaves, start=1):
        w, h = (max(2, side >> (len(octaves) - octave)) for side in size)
        noise = pygame.transform.smoothscale(noise, (w, h))
        grain = pygame.image.frombytes(rng.randbytes(3 * w * h), (w, h), "RGB")
        grain.set_alpha(alpha)
        noise.blit(grain)
    return pygame.image.tobytes(noise, "RGB")[::3]


def _gas(cloud: Cloud, size: Size, noise: bytes) -> pygame.Surface:
    colour = mix(cloud.colour, _HAZE, 0.2)
    while luminance(colour) > BRIGHTEST:
        colour = mix(colour, BLACK, 0.03)
    pixels = bytearray((*colour, 0)) * len(noise)
    alphas = bytes(int(255 * _density(level / 255, cloud.stringy)) for level in range(256))
    pixels[3::4] = noise.translate(alphas)
    return pygame.image.frombytes(bytes(pixels), size, "RGBA")


def _density(level: float, stringy: bool) -> float:
    if stringy:
        return 0.25 + 0.7 / (1 + abs(level - 0.5) * 26)
    return 0.22 + 0.78 * _smoothstep((level - 0.25) / 0.58)


def _extent(cloud: Cloud, size: Size) -> pygame.Surface:
    """White, and opaque where the cloud is."""
    small, last = pygame.Surface((_EXTENT_SIDE, _EXTENT_SIDE), pygame.SRCALPHA), _EXTENT_SIDE - 1
    for x in range(_EXTENT_SIDE):
        for y in range(_EXTENT_SIDE):
            depth = 1.05 - hypot(x / last - cloud.x, y / last - cloud.y) / cloud.radius
            small.set_at((x, y), (255, 255, 255, int(255 * _smoothstep(depth))))
    return pygame.transform.smoothscale(small, size)


def _smoothstep(x: float) -> float:
    x = max(0.0, min(1.0, x))
    return x * x * (3 - 2 * x)
