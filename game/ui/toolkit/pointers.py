"""The mouse and fingers on a screen's controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import dist

from game.physics.world import Point
from game.ui.toolkit.steering import Steering
from game.ui.toolkit.widgets import Button, Control, DragArea, Slider

_ZOOM_OF_A_NOTCH = 1.2


@dataclass
class _Capture:
    """A pointer that is down."""

    control: Control
    """The control where it went down."""
    over: str | None
    """The control that it is pressing now."""
    place: Point
    pinches: bool = False
    """For the second finger on an area that zooms. The first goes on dragging."""


def control_at(controls: Sequence[Control], place: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.box.contains(*place)), None)


class Pointers:
    """Follows each pointer from press to release, and works the control that it went down on."""

    def __init__(self, steering: Steering, press: Callable[[Button], None]) -> None:
        self._steering, self._press = steering, press
        self._captures: dict[int, _Capture] = {}
        self.hovered: str | None = None
        self._mouse: Point = (0.0, 0.0)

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
        if not touch:
            self._mouse = place
        if phase == "down":
            self._steering.release(pointer)
            self._captures.pop(pointer, None)
            others = self._captures_on(under.id) if under else []
            can_pinch = isinstance(under, DragArea) and under.on_zoom and len(others) == 1
            if under and (can_pinch or not others):
                self._captures[pointer] = _Capture(under, under.id, place, pinches=bool(others))
        if (capture := self._captures.get(pointer)) is None:
            return
        spread = self._spread(capture)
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
                if not capture.pinches:
                    area.on_pointer(phase, *place)
                if area.on_zoom and spread and (new_spread := self._spread(capture)):
                    area.on_zoom(new_spread / spread, *self._captures_on(area.id)[0].place)

    def turn_wheel(self, notches: float, controls: Sequence[Control]) -> None:
        under = control_at(controls, self._mouse)
        if isinstance(under, DragArea) and under.on_zoom:
            under.on_zoom(_ZOOM_OF_A_NOTCH**notches, *self._mouse)

    def _captures_on(self, control: str) -> list[_Capture]:
        return [capture for capture in self._captures.values() if capture.control.id == control]

    def _spread(self, capture: _Capture) -> float:
        """Between the two fingers of a pinch, or else 0."""
        fingers = self._captures_on(capture.control.id)
        return dist(fingers[0].place, fingers[1].place) if len(fingers) > 1 else 0.0
