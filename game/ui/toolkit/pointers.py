"""The mouse and fingers on a screen's controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.physics.world import Point
from game.ui.toolkit.steering import Steering
from game.ui.toolkit.widgets import Button, Control, DragArea, Slider


@dataclass
class _Capture:
    """A pointer that is down."""

    control: Control
    """The control where it went down."""
    over: str | None
    """The control that it is pressing now."""
    place: Point


def control_at(controls: Sequence[Control], place: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.box.contains(*place)), None)


class Pointers:
    """Follows each pointer from press to release, and works the control that it went down on."""

    def __init__(self, steering: Steering, press: Callable[[Button], None]) -> None:
        self._steering, self._press = steering, press
        self._captures: dict[int, _Capture] = {}
        self.hovered: str | None = None

    @property
    def pressed(self) -> set[str | None]:
        return {capture.over for capture in self._captures.values()}

    @property
    def dragging(self) -> bool:
        return any(map(self.drags, self._captures))

    def drags(self, pointer: int) -> bool:
        capture = self._captures.get(pointer)
        return capture is not None and not isinstance(capture.control, Button)

    def cancel_all(self) -> None:
        captures, self._captures = self._captures, {}
        for pointer, capture in captures.items():
            self._steering.release(pointer)
            if isinstance(capture.control, DragArea):
                capture.control.on_pointer("cancel", *capture.place)
        self.hovered = None

    def handle(
        self, pointer: int, phase: str, place: Point, touch: bool, under: Control | None
    ) -> None:
        self.hovered = under.id if under and not touch else None
        if phase == "down":
            self._steering.release(pointer)
            self._captures.pop(pointer, None)
            if under and all(other.control.id != under.id for other in self._captures.values()):
                self._captures[pointer] = _Capture(under, under.id, place)
        if (capture := self._captures.get(pointer)) is None:
            return
        capture.place = place
        ended = phase in ("up", "cancel")
        if ended:
            del self._captures[pointer]

        match capture.control:
            case Button(holds=holds) if holds:
                # A thumb slides from arrow to arrow without lifting.
                if isinstance(under, Button) and under.holds and not ended:
                    capture.over = under.id
                    self._steering.hold(pointer, under.holds)
                else:
                    capture.over = None
                    self._steering.release(pointer)
            case Button():
                capture.over = under.id if under and under.id == capture.control.id else None
                if phase == "up" and capture.over and isinstance(under, Button):
                    self._press(under)
            case Slider() as slider if phase != "cancel":
                slider.slide_to(place[0])
            case DragArea() as area:
                area.on_pointer(phase, *place)
