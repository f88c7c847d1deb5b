"""Draws with the computer's installed fonts what the game's own font lacks."""

import re
import unicodedata
from collections.abc import Set
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.ui.graphics.lettering import Lettered
from game.ui.graphics.text_runs import Run, clusters, is_invisible
from game.ui.graphics.theme import Colour

_PREFERRED = (
    *("segoeuiemoji", "applecoloremoji", "notocoloremoji"),
    *("segoeui", "helveticaneue", "notosans", "dejavusans"),
    *("yugothicmedium", "meiryo", "hiraginosans", "ヒラギノ角ゴシックw4", "notosanscjkjp"),
    *("malgungothic", "applesdgothicneo", "microsoftyahei", "pingfangsc"),
)
"""Of Windows, macOS and Linux, as pygame names them: emoji, alphabets, Japanese, and others."""
_DRAWS_ONLY_BOXES = "lastresort"
_NO_EMOJI = re.compile("[\0-\u20e2\u20e4-\u2319]")
"""Emoji fonts also have digits and a few signs, which are not meant as text."""
_AS_EMOJI, _AN_EMOJI = "\ufe0f", "😀"
_EMOJI_HEIGHT = 1.17
"""In ems. A font of bitmaps has a few fixed sizes, and is scaled to this."""
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "THAI": "Thai"},
    **{"MALAYALAM": "Mlym", "SINHALA": "Sinh", "LAO": "Laoo", "TIBETAN": "Tibt"},
    **{"MYANMAR": "Mymr", "KHMER": "Khmr", "MONGOLIAN": "Mong", "HANGUL": "Hang"},
}
"""ISO 15924 codes by the first word of a letter's name. SDL joins letters only if it is told."""


class _FontFile(NamedTuple):
    path: str
    scalable: bool


class _Piece(NamedTuple):
    text: str
    font: pygame.font.Font
    scale: float

    @property
    def width(self) -> int:
        return round(self.font.size(self.text)[0] * self.scale)

    @property
    def ascent(self) -> int:
        return round(self.font.get_ascent() * self.scale)


class InstalledFonts:
    """Nothing is listed or opened until a text needs it."""

    def __init__(self) -> None:
        self._files: dict[str, _FontFile | None] = {}
        """The first that has each character."""

    def lacking(self, characters: Set[str]) -> Set[str]:
        pygame.freetype.init()
        wanted = {character for character in characters if character not in self._files}
        for name, path in _installed() if wanted else ():
            asked = [c for c in wanted if not ("emoji" in name and _NO_EMOJI.match(c))]
            try:
                font = pygame.freetype.Font(path)
                metrics = font.get_metrics("".join(asked), size=16 if font.scalable else 0)
            except (OSError, RuntimeError):  # a damaged file, or a kind that FreeType cannot read
                continue
            found = {character for character, glyph in zip(asked, metrics, strict=True) if glyph}
            self._files |= dict.fromkeys(found, _FontFile(path, font.scalable))
            if not (wanted := wanted - found):
                break
        self._files |= dict.fromkeys(wanted)
        return {character for character in characters if not self._files[character]}

    def width(self, run: Run, size: int) -> int:
        return sum(self._piece(*each, run, size).width for each in self._split(run))

    def draw(self, run: Run, size: int, colour: Colour) -> Lettered:
        baseline, left = 2 * size, 0
        surface = pygame.Surface((self.width(run, size), 3 * size), pygame.SRCALPHA)
        for each in self._split(run)[:: -1 if run.right_to_left else 1]:
            piece = self._piece(*each, run, size)
            if piece.width:
                picture = piece.font.render(piece.text, True, colour)
                picture = pygame.transform.smoothscale_by(picture, piece.scale)
                surface.blit(picture, (left, baseline - piece.ascent))
                left += piece.width
        return Lettered(surface, baseline)

    def _split(self, run: Run) -> list[tuple[str, _FontFile, str]]:
        """Into texts that each have one font and one script."""
        self.lacking({*run.text, _AN_EMOJI})
        groups = groupby(clusters(run.text), key=lambda c: (self._file_for(c), _script(c)))
        return [("".join(group), file, script) for (file, script), group in groups if file]

    def _file_for(self, cluster: str) -> _FontFile | None:
        """A font that has an accent is likely to have its letter, and not the other way round."""
        wanted = (_AN_EMOJI if _AS_EMOJI in cluster else "") + cluster[::-1]
        return next(filter(None, (self._files[c] for c in wanted if not is_invisible(c))), None)

    @staticmethod
    def _piece(text: str, file: _FontFile, script: str, run: Run, size: int) -> _Piece:
        font = _open(file.path, size, script, run.right_to_left)
        return _Piece(text, font, 1 if file.scalable else _EMOJI_HEIGHT * size / font.get_height())


def _script(cluster: str) -> str:
    return _SCRIPTS.get(unicodedata.name(cluster[0], "").partition(" ")[0], "Zyyy")


@cache
def _installed() -> list[tuple[str, str]]:
    """Each font's name and file, with the best first."""

    def rank(name: str) -> tuple[int, bool, str]:
        place = _PREFERRED.index(name) if name in _PREFERRED else len(_PREFERRED)
        return place, not any(style in name for style in ("sans", "gothic")), name

    names = sorted(set(pygame.font.get_fonts()) - {_DRAWS_ONLY_BOXES}, key=rank)
    return [(name, path) for name in names if (path := pygame.font.match_font(name))]


@lru_cache(maxsize=24)
def _open(path: str, size: int, script: str, right_to_left: bool) -> pygame.font.Font:
    font = pygame.font.Font(path, size)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return font
