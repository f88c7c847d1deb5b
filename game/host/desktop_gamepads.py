"""Every gamepad that is plugged in, as one set of named buttons."""

from dataclasses import dataclass, field
from math import hypot, pi, sin

import pygame
from pygame._sdl2 import controller

from game.ui.toolkit.inputs import FocusLost, Input, Key

DEAD_ZONE = 0.4
_FULL_TILT = 32767
_SECTOR_EDGE = sin(pi / 8)
"""Cuts the stick's circle into eight equal directions."""

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PadA",
    pygame.CONTROLLER_BUTTON_B: "PadB",
    pygame.CONTROLLER_BUTTON_X: "PadX",
    pygame.CONTROLLER_BUTTON_Y: "PadY",
    pygame.CONTROLLER_BUTTON_START: "PadStart",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PadShoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PadShoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PadUp",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PadDown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PadLeft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PadRight",
}
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)


@dataclass
class _Pad:
    device: controller.Controller
    """SDL reports a pad's input only while it is held open."""
    buttons: set[int] = field(default_factory=set)
    axes: dict[int, float] = field(default_factory=dict)

    def held(self) -> set[str]:
        names = {_BUTTONS[button] for button in self.buttons if button in _BUTTONS}
        if any(self.axes.get(trigger, 0) > DEAD_ZONE for trigger in _TRIGGERS):
            names.add("PadShoulder")
        x = self.axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        y = self.axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        if (tilt := hypot(x, y)) > DEAD_ZONE:
            leanings = {"PadRight": x, "PadLeft": -x, "PadDown": y, "PadUp": -y}
            names |= {name for name, lean in leanings.items() if lean > tilt * _SECTOR_EDGE}
        return names


class Gamepads:
    def __init__(self) -> None:
        controller.init()  # pads that are there already get announced as if just plugged in
        self._pads: dict[int, _Pad] = {}
        self._held: set[str] = set()

    def translate(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif pad := self._pads.get(event.dict.get("instance_id", -1)):
            match event.type:
                case pygame.CONTROLLERBUTTONDOWN:
                    pad.buttons.add(event.button)
                case pygame.CONTROLLERBUTTONUP:
                    pad.buttons.discard(event.button)
                case pygame.CONTROLLERAXISMOTION:
                    pad.axes[event.axis] = event.value / _FULL_TILT
                case pygame.CONTROLLERDEVICEREMOVED:
                    self._pads.pop(event.instance_id).device.quit()
                    return [*self._changes(), FocusLost()]
            return self._changes()
        return []

    def _open(self, index: int) -> None:
        try:
            device = controller.Controller(index)
            self._pads[device.as_joystick().get_instance_id()] = _Pad(device)
        except (pygame.error, IndexError):
            pass  # unplugged again before its turn came

    def _changes(self) -> list[Input]:
        before = self._held
        self._held = {name for pad in self._pads.values() for name in pad.held()}
        return [Key(name, name in self._held) for name in sorted(before ^ self._held)]
