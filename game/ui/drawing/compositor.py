"""Repaints only what differs from the last frame."""

from collections.abc import Sequence

import pygame

from game.ui import theme
from game.ui.drawing.pen import Pen
from game.ui.widgets import Look, Picture, Widget

Layer = tuple[Widget, Look]

_OVERHANG = 2
"""Points by which tails of letters may stick out of their box."""


class Compositor:
    def __init__(self, pen: Pen) -> None:
        self.pen = pen
        self._shown: set[Layer] | None = None

    def invalidate(self) -> None:
        self._shown = None

    def compose(self, layers: Sequence[Layer]) -> list[pygame.Rect]:
        """Draw `layers`, back to front, and return the areas that changed."""
        wanted, whole = set(layers), self.pen.surface.get_rect()
        if self._shown is None:
            areas = [whole]
        else:
            areas = _merged([self._reach(widget).clip(whole) for widget, _ in wanted ^ self._shown])
        self._shown = wanted
        reaches = [self._reach(widget) for widget, _ in layers] if areas else []
        for area in areas:
            self._repaint(area, layers, reaches)
        self.pen.surface.set_clip(None)
        return areas

    def _reach(self, widget: Widget) -> pygame.Rect:
        rect = self.pen.rect(widget.box)
        if isinstance(widget, Picture):
            return rect
        return rect.inflate(0, 2 * self.pen.pixels(_OVERHANG))

    def _repaint(
        self, area: pygame.Rect, layers: Sequence[Layer], reaches: list[pygame.Rect]
    ) -> None:
        surface, touched = self.pen.surface, area.collidelistall(reaches)
        covering = [
            index
            for index in touched
            if isinstance(layers[index][0], Picture) and reaches[index].contains(area)
        ]
        if not covering:
            surface.set_clip(area)
            surface.fill(theme.NIGHT, area)
        for index in touched:
            if not covering or index >= covering[-1]:
                widget, look = layers[index]
                surface.set_clip(area.clip(reaches[index]))
                widget.draw(self.pen, look)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover `rects` without overlapping, so that nothing is painted twice."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
