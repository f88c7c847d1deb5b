import os
import random
import subprocess
import sys
import time
from dataclasses import replace

import platformdirs
import pytest

from game.formats.saves import Saved, SaveFile
from game.host import desktop_files
from game.host.desktop_files import FolderStorage, data_folder, save_download

WINDOW = """
import sys
from dataclasses import replace
from pathlib import Path
from game.formats.saves import SaveFile
from game.host import desktop_files

desktop_files.LOCK_PATIENCE_SECONDS = 60
storage = desktop_files.FolderStorage(Path(sys.argv[1]))
"""
ENDLESS_WRITER = """
while True:
    for letter in "ab":
        storage.write("big", letter * 2_000_000)
        print(flush=True)
"""
ENDLESS_EDITOR = """
save = SaveFile(storage)
for key in map(str, range(1, 10**9)):
    save.update(lambda saved: replace(saved, setups={key: "code"}, open_setup=key))
    print(flush=True)
"""
RECORD_SETTER = """
save = SaveFile(storage)
print(flush=True)
sys.stdin.read()
for n in range(40):
    save.update(lambda saved: replace(saved, records=saved.records | {f"{sys.argv[2]}{n}": n}))
"""


def start_window(script, *arguments):
    command = [sys.executable, "-c", WINDOW + script, *arguments]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout.readline()
    return process


def set_record(save):
    save.update(lambda saved: replace(saved, records={"classic": 9}))


def test_the_data_folder_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("TWO_BODY_DODGE_DATA", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.delenv("TWO_BODY_DODGE_DATA")
    assert data_folder().name == "two-body-dodge"


def test_text_is_kept_exactly_in_a_folder_that_did_not_exist(tmp_path):
    storage = FolderStorage(tmp_path / "new" / "folder")
    assert storage.read("save") is None
    storage.write("save", "青\r\n赤\n")
    assert storage.read("save") == "青\r\n赤\n"


def test_a_kill_during_writes_leaves_a_whole_text_and_no_lock(tmp_path):
    rng = random.Random(1)
    for _ in range(8):
        with start_window(ENDLESS_WRITER, tmp_path) as writer:
            time.sleep(rng.uniform(0, 0.02))
            writer.kill()
        storage = FolderStorage(tmp_path)
        with storage.locked():
            is_whole = storage.read("big") in ("a" * 2_000_000, "b" * 2_000_000)
        assert is_whole


def test_a_kill_while_saving_leaves_the_old_or_the_new_save(tmp_path):
    rng = random.Random(1)
    for _ in range(3):
        with start_window(ENDLESS_EDITOR, tmp_path) as editor:
            time.sleep(rng.uniform(0, 0.02))
            editor.kill()
            finished = 1 + editor.stdout.read().count(b"\n")
        saved = SaveFile(FolderStorage(tmp_path)).saved
        assert saved.open_setup in (str(finished), str(finished + 1))
        assert saved.setups == {saved.open_setup: "code"}


def test_a_folder_that_cannot_be_locked_still_gives_its_progress(tmp_path):
    set_record(SaveFile(FolderStorage(tmp_path)))
    (tmp_path / "lock").unlink(missing_ok=True)
    (tmp_path / "lock").mkdir()  # unlike a read-only folder, this refuses an administrator too
    save = SaveFile(FolderStorage(tmp_path))
    assert (save.trouble, save.saved.records) == ("unavailable", {"classic": 9})


def test_a_save_that_notepad_has_marked_is_read(tmp_path):
    (tmp_path / "save.json").write_text('{"version": 1, "stage_reached": 2}', encoding="utf-8-sig")
    assert SaveFile(FolderStorage(tmp_path)).saved.stage_reached == 2


def test_a_full_disk_leaves_the_old_text(tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError("No space left on device")

    storage = FolderStorage(tmp_path)
    storage.write("save", "old")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        storage.write("save", "new")
    assert storage.read("save") == "old"


def test_two_processes_keep_each_others_records(tmp_path):
    with (
        start_window(RECORD_SETTER, tmp_path, "a") as first,
        start_window(RECORD_SETTER, tmp_path, "b") as second,
    ):
        first.stdin.close()
        second.stdin.close()
    records = SaveFile(FolderStorage(tmp_path)).saved.records
    assert records == {f"{window}{n}": n for window in "ab" for n in range(40)}


def test_a_save_that_is_not_text_is_kept_aside_byte_for_byte(tmp_path):
    damaged = b'{"version": 1,\r\n' + bytes(range(256)) + b"\xed\xa0\x80"
    (tmp_path / "player.json").write_bytes(damaged)
    save = SaveFile(FolderStorage(tmp_path))
    set_record(save)
    assert save.trouble == "damaged"
    assert [path.read_bytes() for path in tmp_path.glob("player-kept-*")] == [damaged]


def test_the_game_plays_on_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    save = SaveFile(FolderStorage(tmp_path / "file" / "folder"))
    set_record(save)
    assert (save.trouble, save.saved) == ("unavailable", Saved(records={"classic": 9}))


def test_a_stuck_window_does_not_hang_another(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop_files, "LOCK_PATIENCE_SECONDS", 0.05)
    with start_window("with storage.locked(): print(flush=True); sys.stdin.read()", tmp_path):
        assert SaveFile(FolderStorage(tmp_path)).trouble == "unavailable"


def test_downloads_overwrite_nothing_and_stay_in_their_folder(tmp_path, monkeypatch):
    folder = tmp_path / "Downloads"
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: folder)
    for name, content in ("run.csv", b"1"), ("run.csv", b"2"), ("../run.csv", b"3"):
        assert save_download(name, content).read_bytes() == content
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {
        "run.csv": b"1",
        "run (2).csv": b"2",
        "run (3).csv": b"3",
    }
