"""A player's own text, in whatever characters it comes."""

import pygame
import pytest

from game.ui.graphics import lettering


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


@pytest.mark.parametrize("size", [1, 2, 16])
@pytest.mark.parametrize("line", [" ", "1 2", "\u200d"])
def test_text_with_no_width_is_blank(line, size):
    """In a window squeezed to nothing, even a space has no width."""
    pieces = lettering.pieces(line, size, False, (255, 255, 255))
    assert not pieces[len(pieces) // 2].surface.get_bounding_rect()
