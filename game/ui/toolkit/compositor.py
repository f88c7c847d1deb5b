"""Repaints only what differs from the last frame."""

from collections.abc import Sequence
from itertools import zip_longest

import pygame

from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.toolkit.widgets import Label, Look, Picture, Widget

Layer = tuple[Widget, Look]

_OVERHANG = 2
"""Points by which tails of letters may stick out of their box."""


class Compositor:
    def __init__(self, pen: Pen) -> None:
        self.pen = pen
        self._shown: Sequence[Layer] = ()
        self._reaches: list[pygame.Rect] = []
        """The pixels that each shown layer may have touched."""
        self.invalidate()

    def invalidate(self) -> None:
        self._stale = [self.pen.surface.get_rect()]

    def compose(self, layers: Sequence[Layer]) -> list[pygame.Rect]:
        """Draw `layers`, back to front, and return the areas that changed."""
        self._replace_shown(layers)
        areas, self._stale = _merged(self._stale), []
        for area in areas:
            self._repaint(area)
        self.pen.surface.set_clip(None)
        return areas

    def _replace_shown(self, layers: Sequence[Layer]) -> None:
        """Screens list their widgets in a steady order, so each is compared with its forerunner."""
        reaches = []
        for layer, shown, old_reach in zip_longest(layers, self._shown, self._reaches):
            if layer == shown:
                reaches.append(old_reach)
                continue
            if shown:
                self._stale.append(old_reach)
            if layer:
                reaches.append(self._reach(layer[0]))
                self._stale.append(reaches[-1])
        self._shown, self._reaches = layers, reaches

    def _reach(self, widget: Widget) -> pygame.Rect:
        rect = self.pen.rect(widget.box)
        if isinstance(widget, Label):
            rect.inflate_ip(0, 2 * self.pen.pixels(_OVERHANG))
        return rect.clip(self.pen.surface.get_rect())

    def _repaint(self, area: pygame.Rect) -> None:
        layers, reaches = self._shown, self._reaches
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
