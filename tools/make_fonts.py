"""Cuts the two shipped fonts down to the characters that the game can show.

    python -m tools.make_fonts Oxanium-Bold.ttf NotoSansJP-Medium.ttf

Both are under the SIL Open Font License and come from Google Fonts. Run this again after adding a
language or a string with new characters.
"""

import argparse
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from game.resources import ASSETS
from game.ui.graphics.lettering import DISPLAY_CHARACTERS, STAND_IN
from game.ui.toolkit.strings import languages, strings

# Beyond the strings: what people type into fields and into the titles of their scenes.
_RANGES = {
    "Latin-1 and Latin Extended-A": (0xA0, 0x17F),
    "Greek": (0x391, 0x3C9),
    "Cyrillic": (0x410, 0x44F),
    "dashes and quotation marks": (0x2010, 0x2033),
    "arrows": (0x2190, 0x2199),
    "Japanese punctuation": (0x3001, 0x3011),
    "kana": (0x3041, 0x30FC),
    "full-width digits and signs": (0xFF0B, 0xFF19),
}
_SIGNS = "∂∆∑√∝∞∠∫≈≠≡≤≥≪≫★☆ｅ"
# Noto Sans JP lacks most of these, so they are made from its digits. The number is their rise.
_SMALL_FORMS = {"₀₁₂₃₄₅₆₇₈₉₊₋": -0.12, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻": 0.36}
_SMALL_SCALE = 0.62


def text_characters() -> set[str]:
    used = {c for language in languages() for text in strings(language).values() for c in text}
    typed = {chr(code) for first, last in _RANGES.values() for code in range(first, last + 1)}
    return used | typed | DISPLAY_CHARACTERS | set(_SIGNS + STAND_IN).union(*_SMALL_FORMS)


def add_small_forms(font: TTFont) -> None:
    glyphs, names, em = font["glyf"], font.getBestCmap(), font["head"].unitsPerEm
    for characters, rise in _SMALL_FORMS.items():
        for character in characters:
            full, small = names[ord(unicodedata.normalize("NFKC", character))], f"u{ord(character)}"
            pen = TTGlyphPen(glyphs)
            pen.addComponent(full, (_SMALL_SCALE, 0, 0, _SMALL_SCALE, 0, round(rise * em)))
            glyphs[small] = pen.glyph()
            font["hmtx"][small] = tuple(round(_SMALL_SCALE * x) for x in font["hmtx"][full])
            names[ord(character)] = small
    font.setGlyphOrder(glyphs.glyphOrder)
    for table in font["cmap"].tables:
        if table.format == 4:
            table.cmap = {code: name for code, name in names.items() if code <= 0xFFFF}


def cut(source: Path, characters: set[str], target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    # With no layout features, text is as wide with SDL_ttf's HarfBuzz as in the browser without.
    subsetter = subset.Subsetter(
        subset.Options(layout_features=[], name_IDs=["*"], hinting=False, notdef_outline=True)
    )
    subsetter.options.drop_tables += ["vhea", "vmtx"]  # nothing is written vertically
    subsetter.populate(text="".join(sorted(characters)))
    subsetter.subset(font)
    if characters.issuperset("".join(_SMALL_FORMS)):
        add_small_forms(font)
    # Hinting rounds each glyph's width, and at small sizes that can close a narrow space.
    font["hmtx"][font.getBestCmap()[ord(" ")]] = (round(0.29 * font["head"].unitsPerEm), 0)
    font.save(target)
    print(f"{target.name}: {len(characters)} characters, {target.stat().st_size // 1000} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Subset the game's fonts.")
    parser.add_argument("oxanium_bold", type=Path)
    parser.add_argument("noto_sans_jp_medium", type=Path)
    arguments = parser.parse_args()
    cut(arguments.oxanium_bold, set(DISPLAY_CHARACTERS), ASSETS / "fonts" / "display.ttf")
    cut(arguments.noto_sans_jp_medium, text_characters(), ASSETS / "fonts" / "text.ttf")


if __name__ == "__main__":
    main()
