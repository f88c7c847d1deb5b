"""What stays still behind the balls: the field, stars, walls and the campaign's ring."""

from functools import lru_cache
from random import Random

import pygame

from game.physics import Wall
from game.physics.world import Point
from game.play import ship
from game.ui.graphics import theme
from game.ui.graphics.theme import mix
from game.ui.views.camera import Bounds, Camera

_SQUARE_POINTS_TO_A_STAR = 3200


@lru_cache(maxsize=3)
def backdrop(
    size: tuple[int, int],
    scale: float,
    bounds: Bounds,
    walls: tuple[Wall, ...],
    inside: Point,
    ring: bool,
) -> pygame.Surface:
    """`inside` is a point on the walls' open side, and `scale` the pixels to a point."""
    surface = pygame.Surface(size)
    camera = Camera.showing(bounds, 0, 0, *size)
    surface.fill(theme.OUTSIDE if ring else theme.FIELD)
    if ring:
        centre, radius = camera.place(0, 0), (ship.RING + ship.RADIUS) * camera.scale
        pygame.draw.aacircle(surface, mix(theme.FIELD, theme.YELLOW, 0.3), centre, radius + scale)
        pygame.draw.aacircle(surface, theme.FIELD, centre, radius)
    _stars(surface, scale)

    lines = [_across(surface, camera, wall, inside) for wall in walls]
    # All that is behind a wall is painted, and then all but a rim of it, which keeps corners clean.
    for colour, depth in (mix(theme.EDGE, theme.MUTED, 0.25), 0.0), (theme.NIGHT, 2 * scale):
        for start, end, beyond in lines:
            rim = beyond.normalize() * depth
            pygame.draw.aaline(surface, colour, start + rim, end + rim)
            pygame.draw.polygon(
                surface, colour, [start + rim, end + rim, end + beyond, start + beyond]
            )
    return surface


def _stars(surface: pygame.Surface, scale: float) -> None:
    rng = Random(7)
    for _ in range(int(surface.width * surface.height / scale**2 / _SQUARE_POINTS_TO_A_STAR)):
        place = rng.random() * surface.width, rng.random() * surface.height
        brightness = rng.random() ** 2
        colour = mix(theme.FIELD, theme.WHITE, 0.12 + 0.3 * brightness)
        pygame.draw.aacircle(surface, colour, place, max(1, (0.5 + 0.6 * brightness) * scale))


def _across(
    surface: pygame.Surface, camera: Camera, wall: Wall, inside: Point
) -> tuple[pygame.Vector2, pygame.Vector2, pygame.Vector2]:
    """A stretch of the wall that spans the surface, and a vector that reaches far behind it."""
    start, middle = pygame.Vector2(camera.place(*wall.start)), pygame.Vector2(surface.size) / 2
    along = pygame.Vector2(wall.end[0] - wall.start[0], wall.start[1] - wall.end[1])
    along /= along.length()
    normal, reach = pygame.Vector2(-along.y, along.x), middle.length() + 4
    nearest = middle + normal * max(-reach, min(reach, (start - middle).dot(normal)))
    if (camera.place(*inside) - start).dot(normal) > 0:
        normal = -normal
    return nearest - along * reach, nearest + along * reach, normal * 2 * reach
