"""Fitting text into a box, and rendering it once."""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple, Protocol

import pygame

from game.formats.text import printable
from game.resources import ASSETS
from game.ui.graphics.commands import Image
from game.ui.graphics.text_runs import UNSPACED, Run, is_invisible, runs
from game.ui.graphics.theme import Colour

LINE_HEIGHT = 1.35
CAP_HEIGHT = 0.72
_DEEPEST_DESCENT = 0.6

STAND_IN = "□"
"""Shown for a character that no font has."""
DISPLAY_CHARACTERS = frozenset(map(chr, range(0x20, 0x7F))) | frozenset("−–×÷·…’")

# Japanese may break between any two characters, except before closing marks and small kana.
_CLINGING = "、。」）！？ーっゃゅょァィゥェォッャュョ"
_WORDS = re.compile(f"[「（]?(?:[{UNSPACED}]|[^ {UNSPACED}]+)[{_CLINGING}]* *")
_PIECES = re.compile(r"[0-9]|[^0-9]+")
_COMPOSABLE = re.compile("[^\uf900-\ufaff]+")
"""Normalising these kanji would take from a name the form that its bearer uses."""


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    display: bool
    whole: bool
    """False if the text had to be cut short."""


class Lettered(NamedTuple):
    surface: pygame.Surface
    baseline: int
    """In pixels below the surface's top."""


class DeviceFonts(Protocol):
    """The fonts that a device has, for the characters that the game's own font lacks."""

    def lacking(self, characters: Set[str]) -> Set[str]: ...

    def width(self, run: Run, size: int) -> int: ...

    def draw(self, run: Run, size: int, colour: Colour) -> Lettered: ...


_device_fonts: DeviceFonts | None = None


def use_device_fonts(fonts: DeviceFonts | None) -> None:
    """A host calls this once. Without it, such characters get stand-ins."""
    global _device_fonts
    _device_fonts = fonts
    for cached in fit, _device_width, _render_by_device:
        cached.cache_clear()


class Face:
    """One of the game's two fonts at one size, with the device's fonts behind it."""

    def __init__(self, size: int, display: bool) -> None:
        pygame.font.init()
        name = "display.ttf" if display else "text.ttf"
        self.own, self._size = pygame.font.Font(ASSETS / "fonts" / name, size), size

    def size(self, line: str) -> tuple[int, int]:
        if _is_all_own(line):
            return self.own.size(line)
        widths = (
            _device_width(run, self._size) if run.by_device else self.own.size(run.text)[0]
            for run in runs(line, _has_glyph)
        )
        return sum(widths), self.own.get_height()


@lru_cache(maxsize=48)
def font(size: int, display: bool) -> Face:
    return Face(size, display)


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    face = font(64, False).own
    missing = face.metrics("\ue000")[0]  # a private-use character gets the font's stand-in glyph
    return character.isprintable() and face.metrics(character)[0] not in (missing, None)


def _is_all_own(line: str) -> bool:
    return line.isascii() or not _device_fonts or all(map(_has_glyph, line))


def _stand_in(character: str) -> str:
    """The nearest that the game's font has, such as l for ľ."""
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cf", "Mn"):  # invisible, or an accent on its own
        return ""
    plain = "".join(filter(_has_glyph, unicodedata.normalize("NFKD", character)))
    return plain or STAND_IN


def _paragraphs(text: str) -> list[str]:
    composed = _COMPOSABLE.sub(lambda part: unicodedata.normalize("NFC", part[0]), text)
    lines = composed.strip("\r\n").splitlines() or [""]
    undrawable = {c for line in lines for c in line if not _has_glyph(c)}
    if undrawable and _device_fonts:
        wanted = {c for c in undrawable if printable(c)}
        undrawable -= wanted - _device_fonts.lacking({c for c in wanted if not is_invisible(c)})
    stand_ins = {ord(character): _stand_in(character) for character in undrawable}
    return [line.translate(stand_ins) for line in lines]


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


def _wrap(text: str, face: Face, width: int) -> list[str]:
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


def _shorten(line: str, face: Face, width: int) -> str:
    line = line[:200]
    while len(line) > 1 and face.size(line)[0] > width:
        line = line[:-2] + "…"
    return line


def pieces(line: str, size: int, display: bool, colour: Colour) -> list[Image]:
    """The line's pictures, left to right. Each digit is one, so a running figure needs no more."""
    images: list[Image] = []
    for run in [Run(line, by_device=False)] if _is_all_own(line) else runs(line, _has_glyph):
        if run.by_device:
            images.append(_render_by_device(run, size, colour))
        else:
            images += [_render(piece, size, display, colour) for piece in _PIECES.findall(run.text)]
    return images


def middle_of_capitals(size: int, display: bool) -> int:
    """In pixels below the top of a line's pictures."""
    return round(font(size, display).own.get_ascent() - size * CAP_HEIGHT / 2)


@lru_cache(maxsize=512)
def _render(text: str, size: int, display: bool, colour: Colour) -> Image:
    face = font(size, display).own
    if not face.size(text)[0]:  # pygame refuses text with no width, such as a space 1 pixel high
        return Image(pygame.Surface((1, 1), pygame.SRCALPHA))
    return Image(face.render(text, True, colour))


@lru_cache(maxsize=1024)
def _device_width(run: Run, size: int) -> int:
    assert _device_fonts
    return _device_fonts.width(run, size)


@lru_cache(maxsize=128)
def _render_by_device(run: Run, size: int, colour: Colour) -> Image:
    """With its baseline where the game's font has it."""
    assert _device_fonts
    lettered, ascent = _device_fonts.draw(run, size, colour), font(size, False).own.get_ascent()
    width, height = max(1, lettered.surface.width), ascent + round(_DEEPEST_DESCENT * size)
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.blit(lettered.surface, (0, ascent - lettered.baseline))
    return Image(surface)
