"""Fitting text into a box, and rendering it once."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.resources import ASSETS
from game.ui.graphics.commands import Image
from game.ui.graphics.theme import Colour

LINE_HEIGHT = 1.35
CAP_HEIGHT = 0.72

STAND_IN = "□"
"""Shown for a character that the font lacks."""
DISPLAY_CHARACTERS = frozenset(map(chr, range(0x20, 0x7F))) | frozenset("−–×÷·…’")

# Japanese may break between any two characters, except before closing marks and small kana.
_JAPANESE = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"
_CLINGING = "、。」）！？ーっゃゅょァィゥェォッャュョ"
_WORDS = re.compile(f"[「（]?(?:[{_JAPANESE}]|[^ {_JAPANESE}]+)[{_CLINGING}]* *")
_PIECES = re.compile(r"[0-9]|[^0-9]+")


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    display: bool
    whole: bool
    """False if the text had to be cut short."""


@lru_cache(maxsize=48)
def font(size: int, display: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / ("display.ttf" if display else "text.ttf"), size)


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    face = font(64, False)
    missing = face.metrics("\ue000")[0]  # a private-use character gets the font's stand-in glyph
    return character.isprintable() and face.metrics(character)[0] not in (missing, None)


def _drawable(character: str) -> str:
    """The character itself, or else the nearest that the font has, such as l for ľ."""
    if _has_glyph(character):
        return character
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cf", "Mn"):  # invisible, or an accent on its own
        return ""
    plain = "".join(filter(_has_glyph, unicodedata.normalize("NFKD", character)))
    return plain or STAND_IN


def _paragraphs(text: str) -> list[str]:
    lines = unicodedata.normalize("NFC", text).strip("\r\n").splitlines() or [""]
    return ["".join(map(_drawable, line)) for line in lines]


@lru_cache(maxsize=512)
def fit(text: str, size: int, least: int, display: bool, width: int, height: int) -> Fitted:
    """Wrap `text`, shrinking it from `size` toward `least` pixels until it fits."""
    paragraphs = _paragraphs(text)
    display = display and all(map(DISPLAY_CHARACTERS.issuperset, paragraphs))
    while True:
        face = font(size, display)
        room = 1 + max(0, int((height - size) / (size * LINE_HEIGHT)))
        lines = [line for paragraph in paragraphs for line in _wrap(paragraph, face, width)]
        if size <= height and len(lines) <= room and all(face.size(x)[0] <= width for x in lines):
            return Fitted(tuple(lines), size, display, True)
        if size <= least:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if lines[room:] else lines
            return Fitted(tuple(_shorten(x, face, width) for x in kept), size, display, False)
        size = max(least, int(size * 0.93))


def _wrap(text: str, face: pygame.font.Font, width: int) -> list[str]:
    if face.size(text)[0] <= width:
        return [text]
    words = _WORDS.findall(text)
    # A last word such as "2" looks lost on a line of its own, so it takes its neighbour along.
    ending = "".join(words[-2:])
    if words and len(words[-1].strip(" " + _CLINGING)) <= 1 and face.size(ending)[0] <= width:
        words[-2:] = [ending]
    lines = [""]
    for word in words:
        if lines[-1] and face.size(lines[-1] + word.rstrip())[0] > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]


def _shorten(line: str, face: pygame.font.Font, width: int) -> str:
    line = line[:200]
    while len(line) > 1 and face.size(line)[0] > width:
        line = line[:-2] + "…"
    return line


def pieces(line: str, size: int, display: bool, colour: Colour) -> list[Image]:
    """The line's pictures, left to right. Each digit is one, so a running figure needs no more."""
    return [_render(piece, size, display, colour) for piece in _PIECES.findall(line)]


def middle_of_capitals(size: int, display: bool) -> int:
    """In pixels below the top of a line's pictures."""
    return round(font(size, display).get_ascent() - size * CAP_HEIGHT / 2)


@lru_cache(maxsize=512)
def _render(text: str, size: int, display: bool, colour: Colour) -> Image:
    face = font(size, display)
    if not face.size(text)[0]:  # pygame refuses text with no width, such as a space 1 pixel high
        return Image(pygame.Surface((1, 1), pygame.SRCALPHA))
    return Image(face.render(text, True, colour))
