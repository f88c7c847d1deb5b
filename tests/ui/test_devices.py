"""Screens on a device that lacks something, or has another keyboard."""

import pytest

from game.ui.toolkit.actions import key_label
from tests.ui.player import Player


@pytest.mark.parametrize("possible", [True, False])
def test_full_screen_is_offered_only_where_there_is_one(possible):
    player = Player()
    player.host.can_go_fullscreen = possible
    player.tap("settings")
    assert ("Full screen" in player.texts()) == possible


def test_a_french_keyboard_is_told_its_own_letters():
    player = Player()
    player.host.legends = {"KeyW": "z", "KeyA": "q"}
    player.tap("settings", "keys")
    assert (player.control("key-up").text, player.control("key-left").text) == ("Z", "Q")


@pytest.mark.parametrize(
    ("key", "legend", "label"),
    [
        ("Semicolon", "ö", "Ö"),
        ("Minus", "ß", "ß"),
        ("KeyM", ",", ","),
        ("Digit2", "é", "2"),
        ("KeyW", "ц", "W"),
        ("Space", " ", "Space"),
        ("Numpad4", "4", "Numpad4"),
    ],
)
def test_a_key_is_called_what_a_player_would_look_for(key, legend, label):
    assert key_label(key, {key: legend}) == label
