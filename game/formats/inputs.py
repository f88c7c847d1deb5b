"""A ship's inputs: as text for routes and version 1's replays, and as bytes for later replays.

In text, each word is a steer and the ticks it is held: `NE:12` at full speed, `ne:12` while
focusing, `-:12` at rest, and `3,-5:2` for a drag (in sixteenths of full speed, with `f` after it
while focusing).
"""

import re
import zlib
from collections.abc import Sequence
from itertools import groupby

from game.play.limits import MAX_TICKS
from game.play.ship import FULL, Steer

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
_WORD = re.compile(r"(?:([-A-Za-z]+)|(-?[0-9]{1,2}),(-?[0-9]{1,2})(f?)):([0-9]{1,5})")

_VALUES = 2 * FULL + 1
_LONGEST_HOLD = 256
_SLOW = 128
_RAW_DEFLATE = -15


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


def pack_inputs(inputs: Sequence[Steer]) -> bytes:
    """Three columns, deflated, with a byte in each for every hold of one steer.

    They are: the change in x; the change in y, doubled, plus 1 for focus and 128 for a slowed
    tick; and the ticks less 1.
    Changes are modulo 33. Keys and fingers make few different ones, so they deflate well.
    """
    across, up, lengths = columns = bytearray(), bytearray(), bytearray()
    last = Steer()
    for steer, run in groupby(inputs):
        for ticks in range(len(list(run)), 0, -_LONGEST_HOLD):
            across.append((steer.x - last.x) % _VALUES)
            up.append((steer.y - last.y) % _VALUES * 2 + steer.focus + _SLOW * steer.slow)
            lengths.append(min(ticks, _LONGEST_HOLD) - 1)
            last = steer
    # Repeats are too short here to be worth finding. Each column gets a Huffman table of its own.
    packer = zlib.compressobj(wbits=_RAW_DEFLATE, strategy=zlib.Z_HUFFMAN_ONLY)
    blocks = [packer.compress(column) + packer.flush(zlib.Z_BLOCK) for column in columns]
    return b"".join(blocks) + packer.flush()


def unpack_inputs(packed: bytes) -> tuple[Steer, ...]:
    """Raises ValueError or zlib.error."""
    unpacker = zlib.decompressobj(_RAW_DEFLATE)
    columns = unpacker.decompress(packed, 3 * MAX_TICKS + 1)
    holds, spare = divmod(len(columns), 3)
    if spare or not unpacker.eof:
        raise ValueError("the inputs are cut off or too long")
    across, up, lengths = columns[:holds], columns[holds : 2 * holds], columns[2 * holds :]
    if holds + sum(lengths) > MAX_TICKS:
        raise ValueError(f"there are more than {MAX_TICKS} ticks of input")
    inputs: list[Steer] = []
    x = y = 0
    for dx, byte, length in zip(across, up, lengths, strict=True):
        dy, focus = divmod(byte % _SLOW, 2)
        x, y = (x + dx + FULL) % _VALUES - FULL, (y + dy + FULL) % _VALUES - FULL
        inputs += [Steer(x, y, bool(focus), byte >= _SLOW)] * (length + 1)
    return tuple(inputs)
