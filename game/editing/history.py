"""Undo and redo."""

from collections.abc import Callable
from typing import Generic, TypeVar

MAX_STEPS = 200

Value = TypeVar("Value")


class History(Generic[Value]):
    """A value with its past. All changes until `settle`, such as those of a drag, are one step."""

    def __init__(self, start: Value) -> None:
        self.now = self._settled = start
        self._past: list[Value] = []
        self._future: list[Value] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.now != self._settled

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and self.now == self._settled

    def change(self, value: Value) -> None:
        self.now = value

    def settle(self) -> None:
        if self.now is not self._settled and self.now != self._settled:
            self._past, self._future = [*self._past, self._settled][-MAX_STEPS:], []
        self._settled = self.now

    def rewrite(self, change: Callable[[Value], Value]) -> None:
        """Apply `change` to the value at every step, past and future."""
        self.settle()
        self.now = self._settled = change(self.now)
        self._past, self._future = list(map(change, self._past)), list(map(change, self._future))

    def undo(self) -> None:
        self._move(to_past=True)

    def redo(self) -> None:
        self._move(to_past=False)

    def _move(self, to_past: bool) -> None:
        self.settle()
        source, target = (self._past, self._future) if to_past else (self._future, self._past)
        if source:
            target.append(self.now)
            self.now = self._settled = source.pop()
