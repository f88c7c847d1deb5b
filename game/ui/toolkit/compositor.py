"""Lists the commands that repaint what differs from the last frame."""

from collections.abc import Sequence
from itertools import compress
from operator import ne
from typing import NamedTuple

from game.ui.graphics import skies
from game.ui.graphics.commands import CLIP, UNCLIP, CommandList, PixelRect, Size
from game.ui.graphics.pen import Pen
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import PLAIN, Label, Look, Picture, Widget

Layer = tuple[Widget, Look]

_OVERHANG = 2
"""Points by which tails of letters may stick out of their box."""
_NOWHERE = PixelRect(0, 0, 0, 0)


class Repaint(NamedTuple):
    areas: list[PixelRect]
    commands: CommandList


class Compositor:
    """For one size of page under one sky. It keeps each widget's commands until that changes."""

    def __init__(self, size: Size, scale: float, sky: str) -> None:
        self._whole = PixelRect((0, 0), size)
        self._pen = Pen(scale, skies.SKIES[sky].palette, sky=skies.backdrop(sky, size, scale))
        self._pen.fill_with_sky()
        self._sky = self._pen.commands
        self._shown: Sequence[Layer] = ()
        self._extents: list[PixelRect] = []
        """The pixels that each shown layer may touch. One that draws nothing has none."""
        self._commands: list[CommandList] = []
        self.invalidate()

    def invalidate(self) -> None:
        self._stale = [self._whole]

    def compose(self, layers: Sequence[Layer]) -> Repaint:
        """`layers` go from back to front."""
        self._replace_shown(layers)
        areas, self._stale = _merged(self._stale), []
        commands = CommandList()
        for area in areas:
            self._repaint(area, commands)
        return Repaint(areas, commands)

    def _replace_shown(self, layers: Sequence[Layer]) -> None:
        """Screens list their widgets in a steady order, so each is compared with its forerunner."""
        extents, kept = self._extents, min(len(layers), len(self._shown))
        changed = [*compress(range(kept), map(ne, layers, self._shown))]
        if len(layers) != len(self._shown):
            self._stale += extents[kept:]
            added = range(kept, len(layers))
            extents[kept:] = [_NOWHERE for _ in added]
            self._commands[kept:] = [CommandList() for _ in added]
            changed += added
        self._shown = layers
        for index in changed:
            widget, look = layers[index]
            commands = self._commands[index] = self._pen.commands = CommandList()
            widget.draw(self._pen, look)
            before, extents[index] = extents[index], self._extent(widget) if commands else _NOWHERE
            self._stale.append(before)
            if extents[index] != before:
                self._stale.append(extents[index])

    def _extent(self, widget: Widget) -> PixelRect:
        rect = self._pen.rect(widget.box)
        if isinstance(widget, Label):
            rect.inflate_ip(0, 2 * self._pen.pixels(_OVERHANG))
        return rect.clip(self._whole)

    def _repaint(self, area: PixelRect, commands: CommandList) -> None:
        touched = area.collidelistall(self._extents)
        commands.numbers += CLIP, *area
        for position in reversed(range(len(touched))):
            index = touched[position]
            if isinstance(self._shown[index][0], Picture) and self._extents[index].contains(area):
                del touched[:position]  # it hides all that is under it
                break
        else:
            commands.extend(self._sky)
        for index in touched:
            if self._extents[index].contains(area):
                commands.extend(self._commands[index])
            else:
                commands.numbers += CLIP, *self._extents[index]
                commands.extend(self._commands[index])
                commands.numbers.append(UNCLIP)
        commands.numbers.append(UNCLIP)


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
