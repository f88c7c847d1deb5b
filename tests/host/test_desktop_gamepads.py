"""SDL's virtual gamepads go through the same code in SDL and pygame as real ones."""

import ctypes
import sys
from math import cos, radians, sin

import pygame
import pytest

from game.ui.toolkit.inputs import FocusLost, Key

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="finds SDL through dlsym")


class VirtualPad:
    def __init__(self):
        self.sdl = ctypes.CDLL(pygame.base.__file__)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        game_controller, axes, buttons, hats = 1, 4, 15, 0
        self.index = self.sdl.SDL_JoystickAttachVirtual(game_controller, axes, buttons, hats)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))

    def button(self, name, down):
        number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, number, down)

    def tilt(self, degrees, amount):
        for axis, part in enumerate((cos(radians(degrees)), -sin(radians(degrees)))):
            self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, int(32767 * amount * part))

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


@pytest.fixture
def pad(host):
    pad = VirtualPad()
    assert host.poll() == []
    yield pad
    pad.unplug()


def test_a_pad_plugged_in_during_play_has_buttons(host, pad):
    for button, name in ("A", "PadA"), ("START", "PadStart"), ("RIGHTSHOULDER", "PadShoulder"):
        for down in True, False:
            pad.button(button, down)
            assert host.poll() == [Key(name, down)]


@pytest.mark.parametrize(
    ("degrees", "amount", "names"),
    [
        (30, 0.3, set()),
        (20, 1, {"PadRight"}),
        (25, 1, {"PadRight", "PadUp"}),
        (90, 0.5, {"PadUp"}),
        (225, 0.5, {"PadLeft", "PadDown"}),
    ],
)
def test_the_stick_has_a_dead_zone_and_eight_directions(host, pad, degrees, amount, names):
    pad.tilt(degrees, amount)
    assert set(host.poll()) == {Key(name, True) for name in names}


def test_a_direction_is_held_until_both_cross_and_stick_let_go(host, pad):
    pad.button("DPAD_RIGHT", True)
    pad.tilt(0, 1)
    assert host.poll() == [Key("PadRight", True)]
    pad.button("DPAD_RIGHT", False)
    assert host.poll() == []
    pad.tilt(0, 0)
    assert host.poll() == [Key("PadRight", False)]


def test_unplugging_releases_what_was_held_and_pauses(host, pad):
    pad.button("DPAD_UP", True)
    host.poll()
    pad.unplug()
    assert host.poll() == [Key("PadUp", False), FocusLost()]
