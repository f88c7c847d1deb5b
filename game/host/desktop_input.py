"""Turns SDL's events into the game's inputs."""

import sys
from pathlib import Path
from typing import Literal

import pygame

from game.formats.storage import MAX_FILE_BYTES
from game.host.desktop_gamepads import Gamepads
from game.host.desktop_keys import KEY_NAMES
from game.ui.toolkit.inputs import (
    Closed,
    Composing,
    Copied,
    Exposed,
    FileOpened,
    FocusLost,
    Input,
    Key,
    Pasted,
    Pointer,
    Typed,
    Wheel,
)

_MOUSE = -1
"""The mouse's pointer id. SDL gives the same id to the touch device that is really a trackpad."""
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_COMMANDS: dict[tuple[str | None, bool], str] = {
    ("KeyC", False): "Copy",
    ("KeyZ", False): "Undo",
    ("KeyZ", True): "Redo",
    ("KeyY", False): "Redo",
}
"""By the letter, and whether Shift is down too."""
_MODIFIER_KEYS = ("Control", "Alt", "Meta", "Shift")
_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}


class InputReader:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._gamepads = Gamepads()
        self._inputs: list[Input] = []
        self._in_shortcut = self._composing = False

    def poll(self) -> list[Input]:
        for event in pygame.event.get():
            self._take(event)
        inputs, self._inputs = self._inputs, []
        return inputs

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self._inputs.append(Copied())

    def set_text_input(self, on: bool) -> None:
        self._composing = False
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def paste(self) -> None:
        self._inputs.append(Pasted(pygame.scrap.get_text()))

    def _take(self, event: pygame.Event) -> None:
        report = self._inputs.append
        match event.type:
            case pygame.KEYDOWN if not self._composing:  # or Enter would also press OK
                self._press(event)
            case pygame.KEYUP:
                self._in_shortcut = False
                if name := KEY_NAMES.get(event.scancode):
                    report(Key(name, False))
            case pygame.TEXTEDITING:
                self._composing = bool(event.text)
                report(Composing(event.text))
            case pygame.TEXTINPUT if not self._in_shortcut:
                self._composing = False
                report(Typed(event.text))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                # SDL repeats the first finger as a mouse.
                if not event.touch and (event.type == pygame.MOUSEMOTION or event.button == 1):
                    report(Pointer(_MOUSE, _PHASES[event.type], event.pos[0], event.pos[1]))
            case pygame.MOUSEWHEEL:
                report(Wheel(event.precise_y))
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION:
                if event.touch_id != _MOUSE:
                    width, height = self._window.size
                    x, y = event.x * width, event.y * height
                    report(Pointer(event.finger_id, _PHASES[event.type], x, y, touch=True))
            case pygame.DROPFILE:
                report(_read_dropped(Path(event.file)))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._composing = False
                report(FocusLost())
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                report(Exposed())
            case pygame.QUIT:
                report(Closed())
            case _:
                self._inputs += self._gamepads.translate(event)

    def _press(self, event: pygame.Event) -> None:
        name = KEY_NAMES.get(event.scancode)
        modified = bool(event.mod & (_COMMAND | pygame.KMOD_ALT))
        # The right Alt is AltGr on many layouts, where it types characters, as a Mac's Option does.
        typing_alts = pygame.KMOD_ALT if sys.platform == "darwin" else pygame.KMOD_RALT
        self._in_shortcut = modified and not event.mod & typing_alts
        if name and (not modified or name.startswith(_MODIFIER_KEYS)):
            self._inputs.append(Key(name, True))
        elif self._in_shortcut and event.mod & _COMMAND:
            # Shortcuts go by the letter on the key, or by its place if the letter is not Latin.
            letter = f"Key{chr(event.key).upper()}" if event.key < 128 else name
            if letter == "KeyV":
                self.paste()
            elif command := _COMMANDS.get((letter, bool(event.mod & pygame.KMOD_SHIFT))):
                self._inputs += [Key(command, True), Key(command, False)]


def _read_dropped(path: Path) -> FileOpened:
    """A folder or an unreadable file arrives empty, so the player is told that it holds nothing."""
    try:
        with path.open("rb") as file:
            return FileOpened(path.name, file.read(MAX_FILE_BYTES + 1))
    except OSError:
        return FileOpened(path.name, b"")
