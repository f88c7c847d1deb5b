"""SDL's scancodes, which are those of USB keyboards, under the names that browsers give them."""

from string import ascii_uppercase

import pygame

_DIGITS = "1234567890"
_RUNS = {
    4: [f"Key{letter}" for letter in ascii_uppercase],
    30: [f"Digit{digit}" for digit in _DIGITS],
    40: ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"],
    47: ["BracketLeft", "BracketRight", "Backslash", "Backslash", "Semicolon", "Quote"],
    53: ["Backquote", "Comma", "Period", "Slash", "CapsLock"],
    58: [f"F{number}" for number in range(1, 13)],
    70: ["PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End"],
    78: ["PageDown", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "NumLock"],
    84: ["NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter"],
    89: [f"Numpad{digit}" for digit in _DIGITS],
    99: ["NumpadDecimal", "IntlBackslash", "ContextMenu"],
    135: ["IntlRo", "KanaMode", "IntlYen", "Convert", "NonConvert"],
    224: ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft"],
    228: ["ControlRight", "ShiftRight", "AltRight", "MetaRight"],
}

KEY_NAMES = {
    scancode: name for first, names in _RUNS.items() for scancode, name in enumerate(names, first)
}
_SCANCODE_COUNT = 512


def layout_legends() -> dict[str, str]:
    """The Latin-1 character at each place of the present layout."""
    # Indexed by a character, this gives the item at that character's scancode.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    places = {chr(code): scancodes[code] for code in range(ord("!"), ord("ÿ") + 1)}
    return {KEY_NAMES[place]: legend for legend, place in places.items() if place in KEY_NAMES}
