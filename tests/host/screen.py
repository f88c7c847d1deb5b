"""A real X display with a window manager, for tests that need a true window."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

SIZE = (1280, 800)
PROGRAMS = ("Xvfb", "openbox", "xdotool", "xclip")


def wait_until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Screen:
    def __init__(self, display):
        self.display = display

    def environment(self, **more):
        """For a program that is to show itself here."""
        return {**os.environ, "DISPLAY": self.display, "SDL_VIDEODRIVER": "x11", **more}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment(), capture_output=True, text=True)
        return done.stdout.strip()

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def count_pixels(self, colour):
        return int((np.asarray(self.picture()) == colour).all(axis=-1).sum())

    def game_window(self):
        """The id of the game's window, once it has the keyboard."""
        wait_until(lambda: self.xdotool("getactivewindow", "getwindowname") == "Two-Body Dodge")
        return self.xdotool("getactivewindow")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def start_xvfb(cleanup):
    for number in range(71, 171):
        size = f"{SIZE[0]}x{SIZE[1]}x24"
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-noreset", "-screen", "0", size]
        xvfb = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cleanup.enter_context(xvfb)
        cleanup.callback(xvfb.terminate)
        if xvfb.stdout.readline():  # it prints its number when ready, and exits if that is taken
            return f":{number}"
    pytest.fail("Xvfb did not start")


@contextmanager
def virtual_screen():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        # A newcomer's tests skip what the computer lacks. CI must not pass that way.
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"not on PATH: {missing}")
    with ExitStack() as cleanup:
        screen = Screen(start_xvfb(cleanup))
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        cleanup.enter_context(running(["openbox"], env=screen.environment(), **quiet))
        wait_until(lambda: screen.xdotool("get_num_desktops"))
        # xdotool's first key changes the keyboard, and Openbox misses shortcuts while it adjusts.
        screen.xdotool("key", "shift")
        yield screen
