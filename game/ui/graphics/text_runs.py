"""Splits a line into runs that each have one font and one direction, in the order they are seen.

The order follows the Unicode Bidirectional Algorithm, without its explicit controls and its rule
for pairs of brackets.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

UNSPACED = "\u3000-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
"""Kana, kanji and their punctuation, as ranges for a regular expression."""

_IS_UNSPACED = re.compile(f"[{UNSPACED}]").match
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# One letter for each direction: left, right, digit, separator and sign. The rest are neutral.
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0", "CS": ",", "ES": ",", "ET": "%"}


class Run(NamedTuple):
    text: str
    by_device: bool
    """Whether it needs the device's fonts. Otherwise the game's own has all of it."""
    right_to_left: bool = False


def is_invisible(character: str) -> bool:
    """A joiner, say, which changes how its neighbours look and needs no glyph of its own."""
    return unicodedata.category(character) == "Cf" or bool(_VARIATION_SELECTOR.match(character))


def clusters(text: str) -> list[str]:
    """Each character, together with the accents and joiners that follow it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            found[-1] += character
        else:
            found.append(character)
    return found


def runs(line: str, game_has: Callable[[str], bool]) -> list[Run]:
    """From left to right. `game_has` says whether the game's font has a character."""
    characters = clusters(line)
    levelled = groupby(zip(_levels(characters), characters, strict=True), key=lambda pair: pair[0])
    stretches = [(level, [cluster for _, cluster in group]) for level, group in levelled]
    ordered: list[Run] = []
    for is_reversed, group in groupby(stretches, key=lambda stretch: stretch[0] > 0):
        for level, stretch in list(group)[:: -1 if is_reversed else 1]:
            if level == 1:
                ordered.append(Run("".join(stretch), by_device=True, right_to_left=True))
            else:
                ordered += _by_font(stretch, game_has)
    return ordered


def _levels(characters: list[str]) -> list[int]:
    """0 in left-to-right text, 1 in right-to-left text, and 2 for what runs rightward in that."""
    kinds = "".join(_DIRECTIONS.get(unicodedata.bidirectional(c[0]), " ") for c in characters)
    base = next((kind for kind in kinds if kind in "LR"), "L")
    kinds = re.sub("%*0+(?:,0+)*%*", lambda number: "0" * len(number[0]), kinds)
    kinds = re.sub("L[^R]*", lambda leftward: leftward[0].replace("0", "L"), base + kinds + base)

    def resolved(neutrals: re.Match[str]) -> str:
        sides = kinds[neutrals.start() - 1] + kinds[neutrals.end()]
        return {0: "R", 1: base, 2: "L"}[sides.count("L")] * len(neutrals[0])

    levels = {"L": 0 if base == "L" else 2, "R": 1, "0": 2}
    return [levels[kind] for kind in re.sub("[ ,%]+", resolved, kinds)[1:-1]]


def _by_font(characters: list[str], game_has: Callable[[str], bool]) -> Iterator[Run]:
    def needs_device(word: str) -> bool:
        return not all(game_has(c) or unicodedata.category(c) == "Cf" for c in word)

    for by_device, words in groupby(_words(characters), key=needs_device):
        text = "".join(words)
        yield Run(text if by_device else "".join(filter(game_has, text)), by_device)


def _words(characters: list[str]) -> Iterator[str]:
    """Letters stay together, so that a word with one rare letter is still in one font."""
    for is_word, group in groupby(characters, key=lambda c: c[0].isalpha() and not _IS_UNSPACED(c)):
        members = list(group)
        yield from ["".join(members)] if is_word else members
