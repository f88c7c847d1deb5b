"""Carries out drawing commands with pygame: on the desktop, and for files."""

from collections.abc import Callable
from functools import lru_cache, partial
from io import BytesIO
from math import floor
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.ui.graphics import geometry, raster
from game.ui.graphics.commands import (
    START,
    Clip,
    Comets,
    CommandList,
    Drawing,
    Image,
    Position,
    Size,
    Sprite,
    Unclip,
)

_OPAQUE = 0.995
"""SDL copies an opaque surface twenty times as fast with no alpha as with one of 255."""
_SMALL = 512
"""Many stretched pictures of up to this many pixels a side are kept, and few larger ones."""


class SurfacePainter:
    def __init__(self) -> None:
        self.surface = Surface((1, 1), depth=32)
        self._scratch = self.surface.copy()
        self._drawings: WeakKeyDictionary[Drawing, tuple[Surface, Position]] = WeakKeyDictionary()
        """The pixels of each, and how far its commands have been painted."""

    def paint(self, size: Size, commands: CommandList) -> None:
        if size != self.surface.size:
            self.surface = Surface(size, depth=32)
        self.surface.set_clip(None)  # an error may have cut the last frame short
        self._paint_on(self.surface, commands)

    def png(self) -> bytes:
        file = BytesIO()
        pygame.image.save(self.surface, file, "picture.png")
        return file.getvalue()

    def _paint_on(self, target: Surface, commands: CommandList) -> None:
        outer_clips = []
        for command in commands:
            if isinstance(command, Clip):
                outer_clips.append(target.get_clip())
                target.set_clip(outer_clips[-1].clip(command))
            elif isinstance(command, Unclip):
                target.set_clip(outer_clips.pop())
            elif isinstance(command, Sprite):
                self._blit(target, command)
            elif isinstance(command, Comets):
                self._comets(target, command)
            elif command.alpha >= _OPAQUE:
                raster.draw_opaque(target, command)
            else:
                draw = partial(raster.draw_opaque, shape=command)
                self._blend(target, draw, raster.bounds(command), command.alpha)

    def _comets(self, target: Surface, comets: Comets) -> None:
        heads, tails, warnings = geometry.comet_parts(comets)
        for triangles, alpha in (tails, geometry.TAIL_ALPHA), (warnings, 1):
            if triangles:
                draw = partial(raster.draw_triangles, rgb=comets.colour, triangles=triangles)
                self._blend(target, draw, target.get_rect(), alpha * comets.alpha)
        for picture, (count, side) in zip(comets.pictures, comets.runs, strict=True):
            box, run, heads = (-side / 2, -side / 2, side, side), heads[:count], heads[count:]
            self._blit(target, Sprite(comets.alpha, [box], (1, 1, 0, 0), run, [picture]))

    def _blit(self, target: Surface, sprite: Sprite) -> None:
        a, b, c, d = sprite.transform
        for picture, (dx, dy, w, h) in zip(sprite.pictures, sprite.boxes, strict=True):
            if isinstance(picture, Drawing):
                pixels = self._up_to_date(picture)
            else:
                pixels = _sized(picture, (w, h))
                pixels.set_alpha(255)
            if sprite.alpha < _OPAQUE:
                pixels.set_alpha(round(255 * sprite.alpha))
            corners = raster.held_near([(a * x + c + dx, b * y + d + dy) for x, y in sprite.points])
            target.fblits([(pixels, (floor(x + 0.5), floor(y + 0.5))) for x, y in corners])

    def _up_to_date(self, drawing: Drawing) -> Surface:
        pixels, done = self._drawings.get(drawing) or (Surface(drawing.size, depth=32), START)
        pixels.set_alpha(None)
        self._paint_on(pixels, drawing.commands.since(done))
        self._drawings[drawing] = pixels, drawing.commands.end
        return pixels

    def _blend(
        self, target: Surface, draw: Callable[[Surface], None], bounds: pygame.Rect, alpha: float
    ) -> None:
        """pygame cannot draw see-through shapes, so one is drawn on a copy that is blended back."""
        area = target.get_clip().clip(bounds)
        if not area:
            return
        if not self._scratch.get_rect().contains(area):
            size = self._scratch.get_rect().union(target.get_rect()).size
            self._scratch = Surface(size, depth=32)
        scratch = self._scratch
        scratch.set_clip(area)
        scratch.blit(target, area, area)
        draw(scratch)
        scratch.set_alpha(round(255 * alpha))
        target.blit(scratch, area, area)


def _sized(image: Image, size: Size) -> Surface:
    if size == image.size:
        return image.surface
    return (_scaled_small if max(size) <= _SMALL else _scaled_large)(image, size)


def _scaled(image: Image, size: Size) -> Surface:
    return pygame.transform.smoothscale(image.surface, size)


_scaled_small, _scaled_large = lru_cache(maxsize=48)(_scaled), lru_cache(maxsize=8)(_scaled)
