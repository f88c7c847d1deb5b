"""Has the host paint each frame, at the resolution that the device keeps up with."""

from collections.abc import Sequence
from math import sqrt

from game.ui.graphics.commands import PixelRect
from game.ui.graphics.resolution import ResolutionGovernor
from game.ui.toolkit.compositor import Compositor, Layer
from game.ui.toolkit.host import Host
from game.ui.toolkit.page import Page


class Display:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._viewport = host.viewport()
        self.page = Page.of(self._viewport)
        self.resolution = ResolutionGovernor()
        self._compositor: Compositor | None = None
        self._composing_for: object = None

    def follow_viewport(self) -> bool:
        """Whether the viewport has changed."""
        if (viewport := self._host.viewport()) == self._viewport:
            return False
        self._viewport, self.page = viewport, Page.of(viewport)
        return True

    def invalidate(self) -> None:
        self._compositor = None

    def draw(self, layers: Sequence[Layer], sky: str, moving: bool) -> list[PixelRect]:
        """Returns what changed. A still picture always gets every pixel of the device."""
        width, height, ratio = self._viewport
        width, height = max(1, width), max(1, height)
        if moving and self._host.moving_pixels and not self.resolution.is_full:
            ratio = min(ratio, sqrt(self._host.moving_pixels / (width * height)))
        size = max(1, round(width * ratio)), max(1, round(height * ratio))
        wanted = size, ratio * self.page.zoom, sky
        if self._compositor is None or wanted != self._composing_for:
            self._compositor, self._composing_for = Compositor(*wanted), wanted
        areas, commands = self._compositor.compose(layers)
        if areas:
            self._host.painter.paint(size, commands)
        return areas
