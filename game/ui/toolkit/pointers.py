"""The mouse and fingers on a screen's controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import dist

from game.physics.world import Point
from game.ui.toolkit.steering import Steering
from game.ui.toolkit.trackpad import Fingers, Trackpad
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


def steers(control: Control | None) -> bool:
    """Whether it is a trackpad, an on-screen arrow or the Focus button."""
    return isinstance(control, Trackpad) or (isinstance(control, Button) and bool(control.holds))


class Pointers:
    """Follows each pointer from press to release, and works the control that it went down on."""

    def __init__(self, steering: Steering, press: Callable[[Button], None]) -> None:
        self._steering, self._press = steering, press
        self._captures: dict[int, _Capture] = {}
        self._fingers = Fingers()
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

    def update(self, dt: float) -> None:
        self._fingers.update(dt)

    def cancel_all(self) -> None:
        for pointer in list(self._captures):
            self._cancel(pointer)
        self.hovered = None

    def follow_resize(self, controls: Sequence[Control]) -> None:
        """Steering goes on. Any other press ends, as its control has moved from under it."""
        moved = {control.id: control for control in controls}
        self._fingers.lose_places()
        for pointer, capture in list(self._captures.items()):
            if (control := moved.get(capture.control.id)) and steers(control):
                capture.control = control
            else:
                self._cancel(pointer)

    def _cancel(self, pointer: int) -> None:
        if capture := self._captures.pop(pointer, None):
            self._steering.release(pointer)
            self._fingers.lift(pointer)
            if isinstance(capture.control, DragArea):
                capture.control.on_pointer("cancel", *capture.place)

    def _capture(self, pointer: int, place: Point, under: Control | None) -> None:
        self._cancel(pointer)
        if under is None:
            return
        others = [] if steers(under) else self._captures_on(under.id)
        can_pinch = isinstance(under, DragArea) and under.on_zoom and len(others) == 1
        if can_pinch or not others:
            self._captures[pointer] = _Capture(under, under.id, place, pinches=bool(others))

    def _is_free_to_drag(self, pointer: int) -> bool:
        """For a finger that was down before this screen came, or has slid off a plain button."""
        capture = self._captures.get(pointer)
        return capture is None or (
            isinstance(capture.control, Button) and not steers(capture.control)
        )

    def handle(
        self, pointer: int, phase: str, place: Point, touch: bool, under: Control | None
    ) -> None:
        self.hovered = under.id if under and not touch else None
        if not touch:
            self._mouse = place
        moves_on_trackpad = touch and phase == "move" and isinstance(under, Trackpad)
        if phase == "down" or (moves_on_trackpad and self._is_free_to_drag(pointer)):
            self._capture(pointer, place, under)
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
            case Trackpad() as pad:
                if phase != "cancel":
                    pad.on_move(*self._fingers.move(pointer, place))
                if ended:
                    self._fingers.lift(pointer)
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
