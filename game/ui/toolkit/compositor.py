"""Lists the commands that repaint what differs from the last frame."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.ui.graphics import skies
from game.ui.graphics.commands import Clip, Command, PixelRect, Size, Sprite, Unclip
from game.ui.graphics.pen import Pen
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import PLAIN, Label, Look, Picture, Widget

Layer = tuple[Widget, Look]

_OVERHANG = 2
"""Points by which tails of letters may stick out of their box."""


class Repaint(NamedTuple):
    areas: list[PixelRect]
    commands: list[Command]


class Compositor:
    """For one size of page under one sky. It keeps each widget's commands until that changes."""

    def __init__(self, size: Size, scale: float, sky: str) -> None:
        self._whole = PixelRect((0, 0), size)
        backdrop = skies.backdrop(sky, size, scale)
        self._sky = Sprite(backdrop, *size, 1, [(0, 0)])
        self._pen = Pen(scale, skies.SKIES[sky].palette, sky=backdrop)
        self._shown: Sequence[Layer] = ()
        self._extents: list[PixelRect] = []
        """The pixels that each shown layer may touch."""
        self._commands: list[list[Command]] = []
        self.invalidate()

    def invalidate(self) -> None:
        self._stale = [self._whole]

    def compose(self, layers: Sequence[Layer]) -> Repaint:
        """`layers` go from back to front."""
        self._replace_shown(layers)
        areas, self._stale = _merged(self._stale), []
        commands: list[Command] = []
        for area in areas:
            commands += Clip(*area), *self._repaint(area), Unclip()
        return Repaint(areas, commands)

    def _replace_shown(self, layers: Sequence[Layer]) -> None:
        """Screens list their widgets in a steady order, so each is compared with its forerunner."""
        extents, commands = [], []
        before = zip(self._shown, self._extents, self._commands, strict=True)
        for layer, old in zip_longest(layers, before):
            if old and layer == old[0]:
                extents.append(old[1])
                commands.append(old[2])
                continue
            if old:
                self._stale.append(old[1])
            if layer:
                widget, look = layer
                self._pen.commands = []
                widget.draw(self._pen, look)
                commands.append(self._pen.commands)
                extents.append(self._extent(widget))
                self._stale.append(extents[-1])
        self._shown, self._extents, self._commands = layers, extents, commands

    def _extent(self, widget: Widget) -> PixelRect:
        rect = self._pen.rect(widget.box)
        if isinstance(widget, Label):
            rect.inflate_ip(0, 2 * self._pen.pixels(_OVERHANG))
        return rect.clip(self._whole)

    def _repaint(self, area: PixelRect) -> list[Command]:
        commands: list[Command] = [self._sky]
        for index in area.collidelistall(self._extents):
            extent = self._extents[index]
            if isinstance(self._shown[index][0], Picture) and extent.contains(area):
                commands.clear()  # it hides all that is under it
            if extent.contains(area):
                commands += self._commands[index]
            elif self._commands[index]:
                commands += Clip(*extent), *self._commands[index], Unclip()
        return commands


def png(widgets: Sequence[Widget], page: Box, scale: float, sky: str) -> bytes:
    """A picture file of `widgets`, with `scale` pixels to a point."""
    size, painter = (round(page.w * scale), round(page.h * scale)), SurfacePainter()
    repaint = Compositor(size, scale, sky).compose([(widget, PLAIN) for widget in widgets])
    painter.paint(size, repaint.commands)
    return painter.png()


def _merged(rects: list[PixelRect]) -> list[PixelRect]:
    """Rectangles that cover `rects` without overlapping, so that nothing is painted twice."""
    merged: list[PixelRect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
