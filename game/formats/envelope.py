"""Bytes as a code that survives chat apps, and that can tell how it was damaged.

After the prefix comes Base32 of: a version byte, the body's length (2 bytes), a check of those
(2 bytes), the body, and its CRC-32. Every later version keeps the first five bytes as they are.
"""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from math import ceil
from typing import Literal

PREFIX = "2BD"
VERSION = 1
MAX_CHARACTERS = 100_000

Reason = Literal["not_a_code", "cut_off", "altered", "oversized", "newer"]

_MESSAGES: dict[Reason, str] = {
    "not_a_code": f"this is not a Two-Body Dodge code, which starts with {PREFIX}",
    "cut_off": "the code is cut off; copy all of it",
    "altered": "the code has been altered; copy it again",
    "oversized": "the code is too large",
    "newer": "the code comes from a newer version of the game",
}
_HEADER_CHARACTERS = 8
# What chat apps and mail put into a long word: breaks, quote marks and invisible hints.
_PADDING = re.compile(r"%20|%0[AD]|[\s>\u00ad\u200b-\u200f\u2060\ufeff]")
_PREFIX_START = re.compile(rf"2(?=(?:{_PADDING.pattern})*B(?:{_PADDING.pattern})*D)", re.IGNORECASE)
_START = re.compile(rf"(?={PREFIX}([A-Z2-7]{{{_HEADER_CHARACTERS}}}))")
# Where an app shortened a message, what follows ("Read more") is no part of the code.
_END = re.compile(r"…|\.\.\.")


class CodeError(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(_MESSAGES[reason])
        self.reason = reason


def seal(body: bytes, version: int = VERSION) -> str:
    if len(body) > MAX_CHARACTERS // 2:
        raise CodeError("oversized")
    head = bytes([version]) + len(body).to_bytes(2)
    return PREFIX + _base32(head + _crc(head)[:2] + body + _crc(body))


def unseal(text: str) -> bytes:
    """The body of the code in `text`, which may be a link and have words around it."""
    if len(text) > MAX_CHARACTERS:
        is_code = any(_sound_starts(text[:MAX_CHARACTERS].upper()))
        raise CodeError("oversized" if is_code else "not_a_code")
    code = _after_prefix(_PADDING.sub("", text.upper()))
    header = _decode(code, _HEADER_CHARACTERS)
    if not _is_sound(header):
        raise CodeError("altered")
    if header[0] > VERSION:
        raise CodeError("newer")
    size = len(header) + int.from_bytes(header[1:3]) + 4
    whole = _decode(code, ceil(size * 8 / 5))
    body = whole[len(header) : -4]
    if whole[-4:] != _crc(body):
        raise CodeError("altered")
    return body


def without_codes(words: str) -> str:
    """`words` with every prefix broken by a hyphen, so that they can stand before a code."""
    return _PREFIX_START.sub("2-", words)


def _after_prefix(text: str) -> str:
    """The words or address around a code may have the prefix's letters in them too."""
    if PREFIX not in text:
        raise CodeError("not_a_code")
    # With no sound header, the likeliest place will at least tell what is wrong.
    likeliest = text.index(PREFIX, max(0, text.find("#" + PREFIX))) + len(PREFIX)
    start = next(_sound_starts(text), likeliest)
    return _END.split(text[start:], maxsplit=1)[0].rstrip(".!?,)]\"'`*_")


def _sound_starts(text: str) -> Iterator[int]:
    """Each place where a header that passes its check follows the prefix."""
    return (found.start(1) for found in _START.finditer(text) if _is_sound(b32decode(found[1])))


def _is_sound(header: bytes) -> bool:
    return header[3:] == _crc(header[:3])[:2]


def _decode(code: str, characters: int) -> bytes:
    if len(code) < characters:
        raise CodeError("cut_off")
    try:
        data = b32decode(code[:characters] + "=" * (-characters % 8))
    except ValueError:
        raise CodeError("altered") from None
    if _base32(data) != code[:characters]:  # the last character has spare bits
        raise CodeError("altered")
    return data


def _base32(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")


def _crc(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
