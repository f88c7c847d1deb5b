"""Exporting the save, and importing it on another device."""

from dataclasses import replace

import pytest

from game.formats.backup import FILE_NAME
from game.formats.saves import version_key
from game.ui.toolkit.inputs import FileOpened
from game.ui.toolkit.requests import PickFile
from tests.ui.player import Player


def player_with(**fields):
    player = Player()
    player.session.save.update(lambda saved: replace(saved, **fields))
    return player


@pytest.fixture
def exported():
    player = player_with(records={"a": 900, "b": 100}, experiments={"pi": "other", "x": "theirs"})
    player.session.change_settings(language="ja", volume=20)
    player.tap("settings", "backup", "export")
    return player.host.files[FILE_NAME]


def test_the_dialog_warns_of_safari_and_opens_the_picker():
    player = Player()
    player.tap("settings", "backup")
    assert any("Safari" in text and "7 days" in text for text in player.texts())
    player.tap("import")
    assert player.host.requests == [PickFile()]


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_an_import_adds_what_is_new_or_better_and_loses_nothing(exported, mark):
    player = player_with(records={"a": 500, "b": 300, "c": 7}, experiments={"pi": "mine"})
    player.session.change_settings(volume=90)
    player.send(FileOpened("renamed.txt", mark + exported))
    player.tap("import")
    assert player.session.language == "ja"
    saved = player.reloaded().session.save.saved
    assert saved.records == {"a": 900, "b": 300, "c": 7}
    assert saved.experiments == {"pi": "mine", version_key("pi", "other"): "other", "x": "theirs"}
    assert saved.settings.volume == 90


def test_nothing_is_imported_without_a_yes(exported):
    player = Player()
    player.send(FileOpened(FILE_NAME, exported))
    player.tap("cancel")
    assert player.reloaded().session.save.saved.records == {}


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: content[:-20], "not a whole save"),
        (lambda content: content + b"\xff", "not a file that the game reads"),
        (lambda content: b'{"name": "a package"}', "not a whole save"),
        (lambda content: content.replace(b'"version": ', b'"version": 99'), "newer version"),
    ],
)
def test_a_file_that_cannot_be_imported_is_explained(exported, spoil, words):
    player = player_with(records={"a": 500})
    player.send(FileOpened(FILE_NAME, spoil(exported)))
    assert any(words in text for text in player.texts())
    assert player.reloaded().session.save.saved.records == {"a": 500}
