"""Nebulas, from fractal noise. Each step works on a whole picture, so none needs numpy."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame

from game.ui.graphics import sprites
from game.ui.graphics.commands import Image
from game.ui.graphics.theme import Colour, mix

_SIDES = (6, 12, 24, 48, 96, 192, 384)
_WHITE: Colour = (255, 255, 255)


class Cloud(NamedTuple):
    colour: Colour
    x: float
    y: float
    radius: float
    """The three are shares of the picture's side."""
    stringy: bool = False
    """Thin filaments rather than billows."""


@lru_cache(maxsize=3)
def nebula(ground: Colour, clouds: tuple[Cloud, ...], seed: str) -> Image:
    side, rng = _SIDES[-1], Random(seed)
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill(ground)
    for cloud in clouds:
        picture.blit(_cloud(cloud, _noise(rng)), special_flags=pygame.BLEND_ALPHA_SDL2)
    return Image(picture)


def _noise(rng: Random) -> bytes:
    """A byte to a pixel. Each octave doubles the picture and adds fainter, finer grain."""
    noise = pygame.Surface((1, 1), depth=32)
    for octave, side in enumerate(_SIDES):
        noise = pygame.transform.smoothscale(noise, (side, side))
        grain = pygame.image.frombytes(rng.randbytes(3 * side * side), (side, side), "RGB")
        grain.set_alpha(
            round(255 * 0.56**octave) if octave < 2 else round(120 * 0.68 ** (octave - 1))
        )
        noise.blit(grain)
    return pygame.image.tobytes(noise, "RGB")[::3]


def _cloud(cloud: Cloud, noise: bytes) -> pygame.Surface:
    side = _SIDES[-1]
    density = [_density(level / 255, cloud.stringy) for level in range(256)]
    shades = [(*mix(cloud.colour, _WHITE, 0.35 * d**3), int(255 * d)) for d in density]
    pixels = bytearray(4 * len(noise))
    for channel in range(4):
        pixels[channel::4] = noise.translate(bytes(shade[channel] for shade in shades))
    gas = pygame.image.frombytes(bytes(pixels), (side, side), "RGBA")
    extent = pygame.Surface((side, side), pygame.SRCALPHA)
    extent.fill((*_WHITE, 0))
    light = sprites.glow(_WHITE, round(cloud.radius * side)).surface
    extent.blit(
        light, light.get_rect(center=(cloud.x * side, cloud.y * side)), None, pygame.BLEND_RGBA_MAX
    )
    gas.blit(extent, special_flags=pygame.BLEND_RGBA_MULT)
    return gas


def _density(level: float, stringy: bool) -> float:
    if stringy:
        return 0.2 + 0.8 * max(0.0, 1 - abs(level - 0.5) * 7) ** 2
    ramp = max(0.0, min(1.0, (level - 0.28) / 0.44))
    return 0.15 + 0.85 * ramp * ramp * (3 - 2 * ramp)
