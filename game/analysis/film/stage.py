"""The part of a frame that shows the world: grid, walls, trails, balls and their collisions."""

from functools import cache
from math import ceil, dist, floor, log10

import numpy as np
from PIL import Image, ImageDraw

from game.analysis.film import style
from game.analysis.film.footage import Footage
from game.analysis.film.style import Colour
from game.analysis.trajectory import Array
from game.physics import Wall

_MARGIN = 0.05
_LEAST_RADIUS, _WALL_WIDTH = 6, 8
_TRAIL_SECONDS, _TRAIL_SHADES = 2.5, 16
_FLASH_SECONDS, _FLASH_RADIUS, _MOST_FLASHES = 0.3, 70, 4
_SPEED_SHADES = 24


class Stage:
    """One fixed view that holds the box, or else everywhere that the balls go."""

    def __init__(self, footage: Footage) -> None:
        self._footage, self._world = footage, footage.scene.world
        left, top, right, bottom = style.STAGE
        self._size = np.array([right - left, bottom - top], int)
        radii = np.array([ball.radius for ball in self._world.balls])
        if self._world.box:
            high = np.divide(self._world.box, 2)
            low = -high
        else:
            places = footage.motions[..., :2]
            low = (places.min(axis=0) - radii[:, np.newaxis]).min(axis=0)
            high = (places.max(axis=0) + radii[:, np.newaxis]).max(axis=0)
        self._middle = (low + high) / 2
        self._scale = (1 - 2 * _MARGIN) / max(*((high - low) / self._size), 1e-100)
        self._radii = np.maximum(np.round(radii * self._scale), _LEAST_RADIUS).astype(int)
        self.grid_spacing = _round_length(self._size[1] / self._scale / 12)
        self._backdrop = self._draw_backdrop()
        self._impacts = footage.impacts()
        self._impact_seconds = footage.film_seconds(self._impacts.t)
        speeds = np.hypot(footage.motions[::10, :, 2], footage.motions[::10, :, 3])
        self._top_speed = 2 * np.sqrt(np.mean(speeds**2)) or 1.0

    def draw(self, frame: int) -> Image.Image:
        image, sample = self._backdrop.copy(), frame * self._footage.samples_in_frame
        motions, pen = self._footage.motions[sample], ImageDraw.Draw(image, "RGBA")
        if self._footage.has_trails:
            colours = [style.BALLS[ball % len(style.BALLS)] for ball in range(len(motions))]
            self._draw_trails(pen, sample, colours)
        else:
            shares = np.minimum(np.hypot(*motions[:, 2:].T) / self._top_speed, 1)
            colours = [speed_colour(s) for s in np.round(shares * _SPEED_SHADES) / _SPEED_SHADES]
        centres = np.round(self._pixels(motions[:, :2])).astype(int).tolist()
        for (x, y), radius, colour in zip(centres, self._radii.tolist(), colours, strict=True):
            sprite = _sphere(radius, colour)
            image.paste(sprite, (x - radius, y - radius), sprite)
        if self._footage.has_trails:
            self._draw_flashes(pen, frame / self._footage.format.frame_rate)
        return image

    def _pixels(self, places: Array) -> Array:
        pixels: Array = (places - self._middle) * (self._scale, -self._scale) + self._size / 2
        return pixels

    def _draw_backdrop(self) -> Image.Image:
        width, height = self._size.tolist()
        image = Image.new("RGB", (width, height), style.FIELD)
        pen, pitch = ImageDraw.Draw(image), self.grid_spacing * self._scale
        first_x, first_y = self._pixels(np.zeros(2)) % pitch
        for x in np.arange(first_x, width, pitch).tolist():
            pen.line([x, 0, x, height], style.GRID, 2)
        for y in np.arange(first_y, height, pitch).tolist():
            pen.line([0, y, width, y], style.GRID, 2)
        edges = [self._edge(wall) for wall in self._world.all_walls]
        for start, end, outward in filter(None, edges):
            middle = outward * _WALL_WIDTH / 2
            pen.line([*(start + middle), *(end + middle)], style.WALL, _WALL_WIDTH)
        # The dark behind each wall also trims the others where they meet it.
        for start, end, outward in filter(None, edges):
            if outward.any():
                near, far = outward * _WALL_WIDTH, outward * 4 * width
                corners = [start + near, end + near, end + far, start + far]
                pen.polygon(np.ravel(corners).tolist(), style.NIGHT)
        return image

    def _edge(self, wall: Wall) -> tuple[Array, Array, Array] | None:
        """In pixels, the ends of a wall in view and the way out: zero, with balls on both sides."""
        start = self._pixels(np.array(wall.start))
        along = np.subtract(wall.end, wall.start) * (1, -1) / dist(wall.start, wall.end)
        across = np.array([-along[1], along[0]])
        offset = (start - self._size / 2) @ across
        if not abs(offset) < self._size[0]:
            return None
        nearest, reach = self._size / 2 + offset * across, 2 * self._size[0] * along
        sides = np.sign((nearest - self._pixels(self._footage.motions[0, :, :2])) @ across)
        return nearest - reach, nearest + reach, across * np.trunc(sides.mean())

    def _draw_trails(self, pen: ImageDraw.ImageDraw, sample: int, colours: list[Colour]) -> None:
        footage = self._footage
        part = round(
            _TRAIL_SECONDS * footage.format.frame_rate * footage.samples_in_frame / _TRAIL_SHADES
        )
        for shade in range(1, _TRAIL_SHADES + 1):
            end = sample - (_TRAIL_SHADES - shade) * part
            if end <= 0:
                continue
            paths = self._pixels(footage.motions[max(0, end - part) : end + 1, :, :2])
            for ball, colour in enumerate(colours):
                faded = style.mix(style.FIELD, colour, 0.8 * shade / _TRAIL_SHADES)
                pen.line(paths[:, ball].ravel().tolist(), faded, 6, joint="curve")

    def _draw_flashes(self, pen: ImageDraw.ImageDraw, now: float) -> None:
        first, last = self._impact_seconds.searchsorted([now - _FLASH_SECONDS, now], "right")
        for index in range(first, last, max(1, ceil((last - first) / _MOST_FLASHES))):
            age = (now - self._impact_seconds[index]) / _FLASH_SECONDS
            x, y = self._pixels(np.array([self._impacts.x[index], self._impacts.y[index]]))
            ring = *style.WHITE, round(220 * (1 - age))
            pen.circle((x, y), _FLASH_RADIUS * (0.2 + 0.8 * age), outline=ring, width=5)


def speed_colour(share: float) -> Colour:
    place = share * (len(style.SPEEDS) - 1)
    below = min(int(place), len(style.SPEEDS) - 2)
    return style.mix(style.SPEEDS[below], style.SPEEDS[below + 1], place - below)


def _round_length(least: float) -> float:
    power = 10.0 ** floor(log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


@cache
def _sphere(radius: int, colour: Colour) -> Image.Image:
    """Lit from the upper left."""
    y, x = (np.mgrid[: 2 * radius, : 2 * radius] + 0.5) / radius - 1
    from_light = np.hypot(x + 0.35, y + 0.4)[..., np.newaxis]
    body = np.multiply(colour, 1.08 - 0.32 * from_light**2)
    lit = body + (255 - body) * 0.55 * np.exp(-6 * from_light**2)
    cover = 255 * ((1 - np.hypot(x, y)) * radius + 0.5)
    return Image.fromarray(np.dstack([lit, cover]).clip(0, 255).astype(np.uint8))
