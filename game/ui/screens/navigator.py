"""Which screens are open."""

from collections.abc import Callable

from game.ui.screens.screen import Place, Screen


class Navigator:
    """A stack: one screen, then the dialogs over it."""

    def __init__(self, make_place: Callable[..., Screen], on_change: Callable[[], None]) -> None:
        self.make, self._on_change = make_place, on_change
        self.stack: list[Screen] = []

    @property
    def base(self) -> Screen:
        return self.stack[0]

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def show(self, *screens: Screen) -> None:
        self.stack = list(screens)
        self._on_change()

    def go(self, place: Place, *arguments: object) -> None:
        self.show(self.make(place, *arguments))

    def open(self, dialog: Screen) -> None:
        self.stack.append(dialog)

    def close(self) -> None:
        self.stack.pop()
        self._on_change()
        self.top.on_return()
