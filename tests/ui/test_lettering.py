"""A player's own text, in whatever characters it comes."""

import pygame
import pytest

from game.ui.graphics import lettering
from game.ui.graphics.text_runs import runs


@pytest.fixture(autouse=True)
def no_device_fonts():
    lettering.use_device_fonts(None)


def shown(text, height=200):
    pygame.font.init()
    return lettering.fit(text, 16, 16, True, 600, height).lines


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one\r\ntwo\n\nthree\n", ("one", "two", "", "three")),
        ("5\u202fkg\tat rest", ("5 kg at rest",)),
        ("m₁ — “heavy” → v² ≈ 10⁻⁵", ("m₁ — “heavy” → v² ≈ 10⁻⁵",)),
        ("Cafe\u0301 Dvořák\u200d", ("Café Dvorák",)),
        ("Pool 🎱 \0\ud800\uffff!", ("Pool □ □□□!",)),
        ("", ("",)),
    ],
)
def test_text_is_shown_with_at_worst_a_character_replaced(text, lines):
    assert shown(text) == lines


def test_lines_are_joined_where_only_one_fits():
    assert shown("one\ntwo", height=20) == ("one two",)


@pytest.mark.parametrize(
    ("text", "room_for", "lines"),
    [
        ("Head-on, 1 and 2", "Head-on, 1 and", ("Head-on, 1", "and 2")),
        ("Drop 2, light below", "Drop 2, light", ("Drop 2, light", "below")),
        ("Oblique 2", "Oblique", ("Oblique", "2")),
        ("星を集める。", "星を集め", ("星を集", "める。")),
    ],
)
def test_a_last_character_gets_company_on_its_line_if_there_is_room(text, room_for, lines):
    width = lettering.font(16, False).size(room_for)[0]
    assert lettering.fit(text, 16, 16, False, width, 200).lines == lines


@pytest.mark.parametrize("size", [1, 2, 16])
@pytest.mark.parametrize("line", [" ", "1 2", "\u200d"])
def test_text_with_no_width_is_blank(line, size):
    """In a window squeezed to nothing, even a space has no width."""
    pieces = lettering.pieces(line, size, False, (255, 255, 255))
    assert not pieces[len(pieces) // 2].surface.get_bounding_rect()


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("car is THE CAR in arabic", "car is RAC EHT in arabic"),
        ("CAR IS the car IN ENGLISH", "HSILGNE NI the car SI RAC"),
        ("HE HAS 12.5% OF IT.", ".TI FO 12.5% SAH EH"),
        ("delete MY SET 2?", "delete 2 TES YM?"),
        ("ONE apollo 13 TWO", "OWT apollo 13 ENO"),
        ("3 BALLS", "SLLAB 3"),
    ],
)
def test_both_directions_are_put_in_the_order_that_unicode_gives(typed, seen):
    """Capitals stand for Hebrew letters, as in the standard's examples."""
    hebrew = {ord("A") + index: ord("א") + index for index in range(26)}
    parts = runs(typed.translate(hebrew), str.isascii)
    shown = "".join(run.text[::-1] if run.right_to_left else run.text for run in parts)
    assert shown == seen.translate(hebrew)
