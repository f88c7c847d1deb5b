import json
from contextlib import nullcontext
from dataclasses import replace

import pytest

from game.formats.save_versions import VERSION
from game.formats.saves import Saved, SaveFile, Settings, format_save, parse_save

FULL = Saved(
    settings=Settings(language="ja", sound=False, volume=30, keys={"up": "KeyI"}),
    records={"classic": 8000},
    stage_reached=2,
    setups={"": "a code"},
)


class MemoryStorage:
    def __init__(self, **texts):
        self.texts = texts
        self.is_denied = False
        self.writes_left = 1000

    def read(self, name):
        if self.is_denied:
            raise OSError("denied")
        return self.texts.get(name)

    def write(self, name, text):
        if self.is_denied or not self.writes_left:
            raise OSError("full")
        self.writes_left -= 1
        self.texts[name] = text

    def locked(self):
        return nullcontext()


def edited(**changes):
    return json.dumps(json.loads(format_save(FULL)) | changes)


def record(course, points):
    return lambda saved: saved.with_progress_of(Saved(records={course: points}))


def toggle_sound(saved):
    return replace(saved, settings=replace(saved.settings, sound=not saved.settings.sound))


def test_a_first_start_has_the_defaults_and_writes_nothing():
    storage = MemoryStorage()
    save = SaveFile(storage)
    assert (save.saved, save.trouble, storage.texts) == (Saved(), None, {})


def test_everything_outlives_the_game():
    storage = MemoryStorage()
    SaveFile(storage).update(lambda saved: FULL)
    assert SaveFile(storage).saved == FULL


def test_the_first_change_is_applied_once():
    storage = MemoryStorage()
    SaveFile(storage).update(toggle_sound)
    assert SaveFile(storage).saved.settings.sound is False


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("", "damaged"),
        ("null", "damaged"),
        pytest.param("[" * 100_000, "damaged", id="nested"),
        (edited(version=0), "damaged"),
        (edited(version=99), "newer"),
        ('{"version": 77, "all": "different"}', "newer"),
    ],
    ids=lambda value: value[:8],
)
def test_an_unreadable_save_is_kept_aside_and_the_game_starts(text, trouble):
    storage = MemoryStorage(player=text)
    save = SaveFile(storage)
    assert (save.saved, save.trouble) == (Saved(), trouble)
    save.update(record("classic", 5))
    assert [kept for name, kept in storage.texts.items() if "kept" in name] == [text]
    again = SaveFile(storage)
    assert (again.saved.records, again.trouble) == ({"classic": 5}, None)


def test_a_save_cut_anywhere_is_kept_beside_all_earlier_ones():
    whole, storage = format_save(FULL), MemoryStorage()
    storage.writes_left = 2 * len(whole)
    cuts = {whole[:end] for end in range(len(whole))}
    for storage.texts["player"] in cuts:
        assert SaveFile(storage).trouble == "damaged"
    assert cuts < set(storage.texts.values())


@pytest.mark.parametrize("writes", range(2))
def test_a_newer_save_survives_storage_filling_up_at_any_write(writes):
    storage = MemoryStorage(player=edited(version=99))
    storage.writes_left = writes
    save = SaveFile(storage)
    save.update(record("classic", 5))
    assert edited(version=99) in storage.texts.values()
    assert (save.trouble, save.saved.records) == ("unavailable", {"classic": 5})


def test_a_save_that_turns_newer_during_play_is_kept_too():
    storage = MemoryStorage(player=format_save(FULL))
    save = SaveFile(storage)
    storage.texts["player"] = edited(version=99)
    save.update(toggle_sound)
    assert edited(version=99) in storage.texts.values()
    assert (save.trouble, SaveFile(storage).saved) == ("newer", toggle_sound(FULL))


def test_a_record_set_while_storage_is_denied_is_stored_once_it_is_back():
    storage = MemoryStorage(player=format_save(FULL))
    storage.is_denied = True
    save = SaveFile(storage)
    save.update(record("shuffle", 5))
    assert save.trouble == "unavailable"
    storage.is_denied = False
    save.update(record("shuffle", 1))
    assert SaveFile(storage).saved == replace(FULL, records={"classic": 8000, "shuffle": 5})


def test_two_windows_keep_each_others_records_and_settings():
    storage = MemoryStorage()
    first, second = SaveFile(storage), SaveFile(storage)
    first.update(lambda saved: FULL)
    second.update(record("shuffle", 700))
    second.update(lambda saved: replace(saved, records={"classic": 10}, stage_reached=1))
    both = {"classic": 8000, "shuffle": 700}
    assert SaveFile(storage).saved == replace(FULL, records=both)
    assert second.saved.records == both


def test_records_come_fresh_from_storage_and_settings_stay_this_windows():
    storage = MemoryStorage()
    here, there = SaveFile(storage), SaveFile(storage)
    there.update(record("classic", 2228))
    there.update(toggle_sound)
    assert here.refresh() == Saved(records={"classic": 2228})
    assert SaveFile(storage).saved.settings.sound is False


def test_a_change_that_storage_refused_is_stored_with_the_next():
    storage = MemoryStorage()
    save = SaveFile(storage)
    storage.is_denied = True
    save.update(toggle_sound)
    storage.is_denied = False
    save.update(record("classic", 5))
    assert SaveFile(storage).saved.settings.sound is False


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (edited(stage_reached=2.0, version=float(VERSION)), FULL),
        (edited(settings={"language": "ja"}), replace(FULL, settings=Settings(language="ja"))),
        (edited(settings=3), replace(FULL, settings=Settings())),
        (edited(records={"classic": 8000, "shuffle": "many"}), FULL),
        (edited(stage_reached=4), replace(FULL, stage_reached=0)),
        (edited(setups={"": 3}), replace(FULL, setups={})),
        (
            edited(settings={"volume": 300, "keys": {"up": "\0"}}),
            replace(FULL, settings=Settings()),
        ),
    ],
    ids=range(7),
)
def test_an_odd_value_costs_only_itself(text, expected):
    storage = MemoryStorage(player=text)
    save = SaveFile(storage)
    assert (save.saved, save.trouble) == (expected, None)
    save.update(toggle_sound)
    assert SaveFile(storage).saved == toggle_sound(expected)


def test_what_a_later_release_added_outlives_this_one():
    storage = MemoryStorage(player=edited(settings={"haptics": 3}, pets=["cat"]))
    SaveFile(storage).update(toggle_sound)
    table = json.loads(storage.texts["player"])
    assert (table["settings"]["haptics"], table["pets"]) == (3, ["cat"])


def test_a_change_is_one_write():
    storage = MemoryStorage()
    storage.writes_left = 1
    SaveFile(storage).update(lambda saved: FULL)
    assert parse_save(storage.texts["player"]) == FULL


def test_a_set_up_that_waited_to_be_saved_does_not_replace_another_windows():
    storage = MemoryStorage(player=format_save(FULL))
    here, there = SaveFile(storage), SaveFile(storage)
    storage.writes_left = 0
    here.update(lambda saved: replace(saved, setups={"": "ours"}))
    assert here.has_unsaved
    storage.writes_left = 10
    there.update(lambda saved: replace(saved, setups={"": "theirs"}))
    here.refresh()
    assert not here.has_unsaved
    assert sorted(SaveFile(storage).saved.setups.values()) == ["ours", "theirs"]
