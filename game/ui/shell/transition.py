"""Brings in a new screen or dialog over a fraction of a second. Input never waits for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.screens.screen import Screen
from game.ui.toolkit.box import Box
from game.ui.toolkit.compositor import Layer
from game.ui.toolkit.widgets import PLAIN, Look, Scrim, Widget

_CASCADE = 0.45
"""The share of the time by which the foot of the page lags behind its top."""


@dataclass
class _Faded(Widget):
    widget: Widget
    opacity: float

    def draw(self, pen: Pen, look: Look) -> None:
        with pen.faded(self.opacity):
            self.widget.draw(pen, look)


@dataclass
class _Veil(Widget):
    """Hides the change from one sky to another."""

    opacity: float

    def draw(self, pen: Pen, look: Look) -> None:
        pen.fill(self.box, theme.NIGHT, self.opacity)


class Transition:
    seconds = 0.24

    def __init__(self) -> None:
        self._stack: list[Screen] = []
        self._sky = ""
        self._left = 0.0
        self._sky_is_new = self._base_is_new = self._scrim_is_new = False

    def update(self, dt: float, stack: Sequence[Screen], reduced_motion: bool) -> bool:
        """Follow the open screens, and say whether the picture must be drawn again."""
        was_running, self._left = self._left > 0, max(0.0, self._left - dt)
        sky = stack[0].sky
        # The first screen has the loading page's own fade.
        if (
            self._stack
            and not reduced_motion
            and (stack[-1] not in self._stack or sky != self._sky)
        ):
            self._left = self.seconds
            self._sky_is_new = sky != self._sky
            self._base_is_new = stack[0] is not self._stack[0]
            self._scrim_is_new = len(self._stack) == 1
        elif len(stack) < len(self._stack):
            self._left = 0.0
        self._stack, self._sky = list(stack), sky
        return was_running or self._left > 0

    def applied(self, layers: list[Layer], page: Box) -> list[Layer]:
        if not self._left:
            return layers
        done = 1 - self._left / self.seconds
        if self._sky_is_new:
            return [*layers, (_Veil(page, (1 - done) ** 2), PLAIN)]
        first = 0 if self._base_is_new else self._start_of_dialog(layers)
        entering: list[Layer] = []
        for widget, look in layers[first:]:
            opacity = (done - _CASCADE * widget.box.y / page.h) / (1 - _CASCADE)
            entering.append((_Faded(widget.box, widget, max(0, min(1, opacity))), look))
        return layers[:first] + entering

    def _start_of_dialog(self, layers: list[Layer]) -> int:
        for index, (widget, _) in enumerate(layers):
            if isinstance(widget, Scrim):
                return index if self._scrim_is_new else index + 1
        return len(layers)
