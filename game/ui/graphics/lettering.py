"""Fitting text into a box, and rendering it once."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.formats.bundled import ASSETS
from game.ui.graphics.theme import Colour

LINE_HEIGHT = 1.35
CAP_HEIGHT = 0.72

DISPLAY_CHARACTERS = frozenset(map(chr, range(0x20, 0x7F))) | frozenset("−–×÷·…’")

# Japanese may break between any two characters, except before closing marks and small kana.
_JAPANESE = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"
_CLINGING = "、。」）！？ーっゃゅょァィゥェォッャュョ"
_WORDS = re.compile(f"[「（]?(?:[{_JAPANESE}]|[^ {_JAPANESE}]+)[{_CLINGING}]* *")


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    display: bool
    whole: bool
    """False if the text had to be cut short."""


@lru_cache(maxsize=48)
def font(size: int, display: bool) -> pygame.font.Font:
    return pygame.font.Font(ASSETS / "fonts" / ("display.ttf" if display else "text.ttf"), size)


def can_draw(text: str) -> bool:
    """Whether the shipped font has every character. A player's own titles may be in any script."""
    face = font(64, False)
    missing = face.metrics("\ue000")[0]  # a private-use character gets the font's stand-in glyph
    return text.isprintable() and not {missing, None} & set(face.metrics(text))


@lru_cache(maxsize=512)
def fit(text: str, size: int, least: int, display: bool, width: int, height: int) -> Fitted:
    """Wrap `text`, shrinking it from `size` toward `least` pixels until it fits."""
    display = display and DISPLAY_CHARACTERS.issuperset(text)
    while True:
        face = font(size, display)
        room = 1 + max(0, int((height - size) / (size * LINE_HEIGHT)))
        lines = _wrap(text, face, width)
        if size <= height and len(lines) <= room and all(face.size(x)[0] <= width for x in lines):
            return Fitted(tuple(lines), size, display, True)
        if size <= least:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if lines[room:] else lines
            return Fitted(tuple(_shorten(x, face, width) for x in kept), size, display, False)
        size = max(least, int(size * 0.93))


def _wrap(text: str, face: pygame.font.Font, width: int) -> list[str]:
    if face.size(text)[0] <= width:
        return [text]
    lines = [""]
    for word in _WORDS.findall(text):
        if lines[-1] and face.size(lines[-1] + word.rstrip())[0] > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]


def _shorten(line: str, face: pygame.font.Font, width: int) -> str:
    line = line[:200]
    while len(line) > 1 and face.size(line)[0] > width:
        line = line[:-2] + "…"
    return line


@lru_cache(maxsize=256)
def render(line: str, size: int, display: bool, colour: Colour) -> tuple[pygame.Surface, int]:
    """The picture of a line, and how far below its top the middle of a capital letter lies."""
    face = font(size, display)
    return face.render(line, True, colour), round(face.get_ascent() - size * CAP_HEIGHT / 2)
