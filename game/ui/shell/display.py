"""Keeps the canvas the right size for the viewport and for what is on it."""

from collections.abc import Sequence
from math import sqrt

import pygame

from game.ui.graphics.pen import Pen
from game.ui.toolkit.compositor import Compositor, Layer
from game.ui.toolkit.host import Host
from game.ui.toolkit.page import Page


class Display:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._viewport = host.viewport()
        self.page = Page.of(self._viewport)
        self._compositor: Compositor | None = None

    def follow_viewport(self) -> bool:
        """Whether the viewport has changed."""
        if (viewport := self._host.viewport()) == self._viewport:
            return False
        self._viewport, self.page, self._compositor = viewport, Page.of(viewport), None
        return True

    def invalidate(self) -> None:
        if self._compositor:
            self._compositor.invalidate()

    def draw(self, layers: Sequence[Layer], moving: bool) -> list[pygame.Rect]:
        """Returns what changed.

        A still picture gets every pixel of the device; a moving one, what the host affords.
        """
        width, height, ratio = self._viewport
        width, height = max(1, width), max(1, height)
        if moving and self._host.moving_pixels:
            ratio = min(ratio, sqrt(self._host.moving_pixels / (width * height)))
        size = max(1, round(width * ratio)), max(1, round(height * ratio))
        if self._compositor is None or self._compositor.pen.surface.size != size:
            self._compositor = Compositor(Pen(self._host.canvas(size), ratio * self.page.zoom))
        return self._compositor.compose(layers)
