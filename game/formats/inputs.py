"""A ship's inputs as text, for routes and replays.

Each word is a steer and the ticks it is held: `NE:12` at full speed, `ne:12` while focusing, `-:12`
at rest, and `3,-5:2` for a drag (in sixteenths of full speed, with `f` after it while focusing).
"""

import re
from collections.abc import Sequence
from itertools import groupby

from game.play.campaign import STAGE_TICKS, STAGES
from game.play.ship import FULL, Steer

MAX_TICKS = STAGES * STAGE_TICKS

_COMPASS = {
    (north + east): (x, y)
    for north, y in (("N", FULL), ("", 0), ("S", -FULL))
    for east, x in (("E", FULL), ("", 0), ("W", -FULL))
    if x or y
}
_STEERS = {
    "-": Steer(),
    **{name: Steer(x, y) for name, (x, y) in _COMPASS.items()},
    **{name.lower(): Steer(x, y, focus=True) for name, (x, y) in _COMPASS.items()},
}
_NAMES = {steer: name for name, steer in _STEERS.items()}
_WORD = re.compile(r"(?:([-A-Za-z]+)|(-?[0-9]{1,2}),(-?[0-9]{1,2})(f?)):([0-9]{1,4})")


def format_inputs(inputs: Sequence[Steer]) -> str:
    words = []
    for steer, run in groupby(inputs):
        name = _NAMES.get(steer) or f"{steer.x},{steer.y}{'f' * steer.focus}"
        words.append(f"{name}:{len(list(run))}")
    return " ".join(words)


def parse_inputs(text: str) -> tuple[Steer, ...]:
    """Raises ValueError."""
    inputs: list[Steer] = []
    for word in text.split():
        steer = None
        if found := _WORD.fullmatch(word):
            name, x, y, focus, ticks = found.groups()
            steer = _STEERS.get(name) if name else Steer(int(x), int(y), bool(focus))
        if steer is None or max(abs(steer.x), abs(steer.y)) > FULL:
            raise ValueError(f"{word[:20]!r} is not an input such as 'NE:12'")
        inputs += [steer] * int(ticks)
        if len(inputs) > MAX_TICKS:
            raise ValueError(f"there are more than {MAX_TICKS} ticks of input")
    return tuple(inputs)
