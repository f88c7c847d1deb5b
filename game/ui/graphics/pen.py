"""Draws on a surface of pixels, given boxes in points."""

from dataclasses import dataclass
from typing import Literal

import pygame

from game.ui.graphics import icons, lettering, shapes, theme
from game.ui.graphics.theme import Colour, Type

Rect = tuple[float, float, float, float]
"""x, y, width and height."""

Align = Literal["left", "centre", "right", "top"]
"""Text is centred vertically, except "top", which starts at the top left."""


@dataclass(frozen=True)
class Pen:
    surface: pygame.Surface
    scale: float
    """Pixels to a point."""

    def pixels(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def rect(self, box: Rect) -> pygame.Rect:
        x, y, w, h = box
        left, top = round(x * self.scale), round(y * self.scale)
        right, bottom = round((x + w) * self.scale), round((y + h) * self.scale)
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def plate(self, box: Rect, fill: Colour, edge: Colour, thickness: float = 1) -> None:
        corner = self.pixels(theme.CORNER)
        shapes.rounded(self.surface, self.rect(box), corner, fill, edge, self.pixels(thickness))

    def icon(self, name: str, box: Rect, size: float, colour: Colour) -> None:
        sprite = icons.icon(name, self.pixels(size), colour)
        shapes.stamp(self.surface, sprite, *self.rect(box).center)

    def fit(self, words: str, box: Rect, style: Type) -> lettering.Fitted:
        size, least = self.pixels(style.size), self.pixels(theme.SMALL.size)
        return lettering.fit(
            words, size, least, style.display, self.pixels(box[2]), self.pixels(box[3])
        )

    def width_of(self, words: str, box: Rect, style: Type) -> float:
        lines, size, display, _ = self.fit(words, box, style)
        return max(lettering.font(size, display).size(line)[0] for line in lines) / self.scale

    def text(
        self, words: str, box: Rect, style: Type, colour: Colour, align: Align = "centre"
    ) -> None:
        lines, size, display, _ = self.fit(words, box, style)
        rect, pitch = self.rect(box), size * lettering.LINE_HEIGHT
        first = size * 0.6 if align == "top" else (rect.h - (len(lines) - 1) * pitch) / 2
        for index, line in enumerate(lines):
            sprite, middle = lettering.render(line, size, display, colour)
            spare = rect.w - sprite.width
            x = rect.x + {"centre": spare // 2, "right": spare}.get(align, 0)
            y = rect.y + round(first + index * pitch) - middle
            self.surface.blit(sprite, (x, y), special_flags=pygame.BLEND_ALPHA_SDL2)
