import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

import game.ui
from game.resources import ASSETS
from game.ui.graphics.lettering import DISPLAY_CHARACTERS
from game.ui.toolkit.strings import FOLDER, languages, strings
from tests.ui.player import Player


def glyphs(font):
    return set(map(chr, TTFont(ASSETS / "fonts" / font).getBestCmap()))


def placeholders(language):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in strings(language).items()
    }


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_string_and_the_font_every_glyph(language):
    assert placeholders(language) == placeholders("en")
    assert not set("".join(strings(language).values())) - glyphs("text.ttf")


def test_the_display_font_has_what_it_is_chosen_for():
    assert glyphs("display.ttf") >= DISPLAY_CHARACTERS


def test_every_key_in_the_code_has_a_string():
    source = "".join(p.read_text("utf-8") for p in Path(game.ui.__file__).parent.rglob("*.py"))
    used = set(re.findall(r"""say\(["']([a-z_]+\.[a-z_]+)["']""", source))
    assert len(used) > 50
    assert used <= set(strings("en"))


@pytest.mark.parametrize("language", languages())
def test_no_key_is_given_twice(language):
    files = [tomllib.loads(path.read_text("utf-8")) for path in (FOLDER / language).iterdir()]
    assert sum(len(table) for file in files for table in file.values()) == len(strings(language))


def test_no_sentence_is_left_in_english():
    english, japanese = strings("en"), strings("ja")
    sentences = [key for key, text in english.items() if len(re.findall(r" [a-z]+", text)) > 2]
    assert len(sentences) > 50
    assert [key for key in sentences if not re.search("[ぁ-ヿ一-鿿]", japanese[key])] == []


@pytest.mark.parametrize(
    ("system", "word"), [("ja-JP", "設定"), ("ja_JP", "設定"), ("de", "Settings")]
)
def test_the_language_follows_the_system(system, word):
    assert Player(language=system).control("settings").name == word


def test_a_chosen_language_outlasts_the_visit():
    player = Player()
    player.tap("settings", "language")
    assert "キャンペーン" in Player(storage=player.host.storage).texts()
