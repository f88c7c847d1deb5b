"""The mouse and fingers on a screen's controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui.toolkit.steering import Steering
from game.ui.toolkit.widgets import Button, Control, DragArea, Slider


@dataclass
class _Grip:
    control: Control
    """The control where the pointer went down."""
    over: str | None
    """The control that it is pressing now."""


class Pointers:
    def __init__(self, steering: Steering, press: Callable[[Button], None]) -> None:
        self._steering, self._press = steering, press
        self._grips: dict[int, _Grip] = {}
        self.hovered: str | None = None

    @property
    def pressed(self) -> set[str | None]:
        return {grip.over for grip in self._grips.values()}

    @property
    def dragging(self) -> bool:
        return any(not isinstance(grip.control, Button) for grip in self._grips.values())

    def let_go(self) -> None:
        for pointer in self._grips:
            self._steering.release(pointer)
        self._grips.clear()
        self.hovered = None

    def handle(
        self, pointer: int, phase: str, x: float, y: float, touch: bool, controls: Sequence[Control]
    ) -> None:
        under = next((c for c in reversed(controls) if c.box.contains(x, y)), None)
        self.hovered = under.id if under and not touch else None
        if phase == "down":
            self._steering.release(pointer)
            self._grips.pop(pointer, None)
            if under and not any(grip.control.id == under.id for grip in self._grips.values()):
                self._grips[pointer] = _Grip(under, under.id)
        if (grip := self._grips.get(pointer)) is None:
            return
        ended = phase in ("up", "cancel")
        if ended:
            del self._grips[pointer]

        match grip.control:
            case Button(holds=holds) if holds:
                # A thumb slides from arrow to arrow without lifting.
                if isinstance(under, Button) and under.holds and not ended:
                    grip.over = under.id
                    self._steering.hold(pointer, under.holds)
                else:
                    grip.over = None
                    self._steering.release(pointer)
            case Button():
                grip.over = under.id if under and under.id == grip.control.id else None
                if phase == "up" and grip.over and isinstance(under, Button):
                    self._press(under)
            case Slider() as slider if phase != "cancel":
                slider.slide_to(x)
            case DragArea() as area:
                area.on_pointer(phase, x, y)
