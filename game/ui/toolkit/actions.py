"""What keys and gamepad buttons mean."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FOCUS = auto()
    PAUSE = auto()
    RETRY = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    SWITCH_BALL = auto()
    COPY = auto()
    UNDO = auto()
    REDO = auto()
    MUTE = auto()
    HELP = auto()
    FULLSCREEN = auto()


DIRECTIONS = {Action.UP: (0, 1), Action.DOWN: (0, -1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

REBINDABLE = {
    Action.UP: "KeyW",
    Action.DOWN: "KeyS",
    Action.LEFT: "KeyA",
    Action.RIGHT: "KeyD",
    Action.FOCUS: "ShiftLeft",
    Action.PAUSE: "KeyP",
    Action.RETRY: "KeyR",
    Action.SWITCH_BALL: "KeyB",
    Action.MUTE: "KeyM",
    Action.HELP: "KeyH",
}
RESERVED = {
    "Enter": Action.CONFIRM,
    "Escape": Action.BACK,
    "Tab": Action.NEXT,
    "F11": Action.FULLSCREEN,
    "Copy": Action.COPY,
    "Undo": Action.UNDO,
    "Redo": Action.REDO,
    "ArrowUp": Action.UP,
    "ArrowDown": Action.DOWN,
    "ArrowLeft": Action.LEFT,
    "ArrowRight": Action.RIGHT,
    "PadUp": Action.UP,
    "PadDown": Action.DOWN,
    "PadLeft": Action.LEFT,
    "PadRight": Action.RIGHT,
    "PadA": Action.CONFIRM,
    "PadB": Action.BACK,
    "PadX": Action.NEXT,
    "PadY": Action.RETRY,
    "PadStart": Action.PAUSE,
    "PadShoulder": Action.FOCUS,
}
"""These cannot be given away, so that no choice of keys locks a player out of the menus."""

SHIFTS = frozenset({"ShiftLeft", "ShiftRight", "PadShoulder"})
"""They turn NEXT backwards, whatever else they are bound to."""

_UNLESS_REBOUND = {"Space": Action.CONFIRM, "NumpadEnter": Action.CONFIRM}
_SYSTEM_KEYS = re.compile(r"(Control|Alt|Meta|OS)(Left|Right)|F\d+")
_LATIN_LEGEND = re.compile("[!-~¡-ÿ]")
_KEY_NAME = re.compile(r"[A-Z][A-Za-z0-9]{0,23}")


def is_gamepad(key: str) -> bool:
    return key.startswith("Pad")


def can_bind(key: str) -> bool:
    """Not a key that menus need, nor one that starts the system's or the browser's shortcuts."""
    return _is_key_name(key) and key not in RESERVED and not _SYSTEM_KEYS.fullmatch(key)


def _is_key_name(key: str) -> bool:
    return bool(_KEY_NAME.fullmatch(key))


def chosen_keys(rebound: Mapping[str, str]) -> dict[Action, str]:
    """A key of its own for every action, whatever a save holds."""
    keys = dict(REBINDABLE)
    for action in REBINDABLE:
        key = rebound.get(action, "")
        if _is_key_name(key) and key not in RESERVED:
            keys = _swapped(keys, action, key)
    return keys


def _swapped(keys: Mapping[Action, str], action: Action, key: str) -> dict[Action, str]:
    others = {other: keys[action] if used == key else used for other, used in keys.items()}
    return others | {action: key}


def bindings(rebound: Mapping[str, str], keyboard_steers: bool) -> dict[str, Action]:
    chosen = {key: action for action, key in chosen_keys(rebound).items()}
    if "ShiftLeft" in chosen:  # which is shown as plain "Shift"
        chosen.setdefault("ShiftRight", chosen["ShiftLeft"])
    return {
        key: action
        for key, action in (_UNLESS_REBOUND | chosen | RESERVED).items()
        if keyboard_steers or action not in DIRECTIONS or is_gamepad(key)
    }


def rebind(rebound: Mapping[str, str], action: Action, key: str) -> dict[str, str]:
    """Give `key` to `action`. An action that had that key gets the old one in exchange."""
    keys = _swapped(chosen_keys(rebound), action, key)
    return {str(name): used for name, used in keys.items() if used != REBINDABLE[name]}


def key_label(key: str, legends: Mapping[str, str]) -> str:
    """Keyboards for other scripts also carry the US letters, and French ones the digits."""
    legend = legends.get(key, "")
    if _LATIN_LEGEND.fullmatch(legend) and not key.startswith(("Digit", "Numpad")):
        return legend.upper() if _LATIN_LEGEND.fullmatch(legend.upper()) else legend
    return key.removeprefix("Key").removeprefix("Digit").replace("ShiftLeft", "Shift")
