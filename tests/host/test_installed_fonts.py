"""Users' text in any script, drawn with the computer's own fonts."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pygame
import pytest
from PIL import Image

from game.export.command import export
from game.formats import bundled
from game.formats.scene_file import format_scene
from game.ui.graphics import lettering
from game.ui.graphics.installed_fonts import InstalledFonts

SIZE, WHITE = 40, (255, 255, 255)
NEEDED = "dejavusans", "notosanscjkjp", "notocoloremoji"


@pytest.fixture(autouse=True)
def installed_fonts():
    pygame.font.init()
    if missing := [name for name in NEEDED if not pygame.font.match_font(name)]:
        # A newcomer's tests skip what the computer lacks. CI must not pass that way.
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"fonts not installed: {missing}")
    lettering.use_device_fonts(InstalledFonts())
    yield
    lettering.use_device_fonts(None)


def drawn(text):
    [line] = lettering.fit(text, SIZE, SIZE, False, 2000, 100).lines
    surface, left = pygame.Surface((2000, 100), pygame.SRCALPHA), 0
    for piece in lettering.pieces(line, SIZE, False, WHITE):
        left = surface.blit(piece.surface, (left, 0)).right
    assert left == pytest.approx(lettering.font(SIZE, False).size(line)[0], abs=2)
    return surface.subsurface(surface.get_bounding_rect())


def overlap(one, other):
    """The share of their ink that two pictures have in common."""
    a, b = (pygame.mask.from_surface(s.subsurface(s.get_bounding_rect())) for s in (one, other))
    return a.overlap_area(b, (0, 0)) / max(a.count(), b.count())


def reference(font, text):
    return pygame.font.Font(pygame.font.match_font(font), SIZE).render(text, True, WHITE)


@pytest.mark.parametrize("text", ["한국어", "鬱", "𠮷", "\ufa19"])
def test_hangul_and_any_kanji_have_their_own_glyphs(text):
    assert overlap(drawn(text), reference("notosanscjkjp", text)) > 0.95


def test_a_word_with_a_rare_letter_keeps_it_and_is_in_one_font():
    first = next(name for name in ("notosans", "dejavusans") if pygame.font.match_font(name))
    assert overlap(drawn("Wałęsą"), reference(first, "Wałęsą")) > 0.95


def test_arabic_is_joined_and_runs_from_the_right():
    marhaba_by_presentation_forms = "\ufe8e\ufe92\ufea3\ufeae\ufee3"
    assert overlap(drawn("مرحبا"), reference("dejavusans", marhaba_by_presentation_forms)) > 0.9


@pytest.mark.parametrize("emoji", ["😀", "👍🏽", "👩\u200d🚀", "🇧🇷", "❤\ufe0f", "1\ufe0f\u20e3"])
def test_an_emoji_is_one_coloured_picture_as_high_as_the_text(emoji):
    picture = drawn(emoji)
    assert 0.9 * SIZE < picture.width < 1.3 * SIZE
    assert pygame.Color(pygame.transform.average_color(picture, consider_alpha=True)).hsva[1] > 10


def test_what_no_font_has_gets_a_stand_in():
    assert lettering.fit("a\U000f0123\0\ud800", 16, 16, False, 600, 20).lines == ("a□□□",)


def test_any_text_is_drawn_as_wide_as_it_was_measured():
    rng = Random(1)
    parts = [*"aę1 ,%(한鬱あمرحש😀\u0301\u200d\u202e\ufe0f\u20e3\0\ud800\U000f0123क्षि"]
    for _ in range(150):
        assert drawn("".join(rng.choices(parts, k=8)) + "x").width > 0


def test_the_games_own_words_look_for_no_font(tmp_path):
    script = (
        "from game.host import desktop\n"
        "from game.ui.graphics import installed_fonts\n"
        "from game.ui.shell.app import App\n"
        "App(desktop.DesktopHost()).frame(0)\n"
        "print(installed_fonts._installed.cache_info().misses)"
    )
    variables = {"SDL_VIDEODRIVER": "dummy", "TWO_BODY_DODGE_DATA": str(tmp_path)}
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, env=os.environ | variables).split()[-1] == b"0"


def test_a_films_title_has_its_emoji(tmp_path):
    lettering.use_device_fonts(None)  # as in a command, which has no host
    scene, film = tmp_path / "scene.toml", tmp_path / "film.gif"
    scene.write_text(format_scene(replace(bundled.scene("pi"), title="🟩🟩🟩")), "utf-8")
    export(str(scene), "0.1", film=film)
    heading = Image.open(film).convert("RGB").crop((0, 0, 200, 50))
    assert sum(n for n, (r, g, b) in heading.getcolors(10_000) if g > 1.2 * r and g > 1.5 * b) > 500
