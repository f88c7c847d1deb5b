"""Full saves and backups as releases wrote them. Never change a sample."""

import json

import pytest

from game.formats.backup import read_backup
from game.formats.codes import decode
from game.formats.library import Library
from game.formats.plain import to_plain
from game.formats.saves import Saved, SaveFile
from game.formats.scene_table import scene_from_table, scene_to_table
from tests.formats.test_released_runs import RELEASE, SECOND_VERSION, recorded
from tests.formats.test_saves import MemoryStorage

LEVEL = "v2/voyage/1/01-first-light"


def released():
    texts = {name: (RELEASE / f"{name}.json").read_text() for name in ("save", "save-additions")}
    return MemoryStorage(**texts)


def stored():
    return SaveFile(released())


def stored_again():
    """From the new file alone."""
    storage = released()
    SaveFile(storage)
    return SaveFile(MemoryStorage(player=storage.texts["player"])).saved


@pytest.mark.parametrize(
    "read",
    [
        lambda: stored().saved,
        stored_again,
        lambda: read_backup((RELEASE / "backup.json").read_bytes()),
    ],
)
def test_every_value_is_read(read):
    then, now = recorded("backup.json"), json.loads(json.dumps(to_plain(read())))
    del then["version"]
    assert scene_to_table(decode(now["setups"].pop("")).scene) == then.pop("setup")
    assert now["setups"].pop("0") == then["experiments"].pop("own scene")
    then["medals"] |= {"voyage/2/08-comet": 0, "voyage/4/16-criss-cross": 0}  # opened by clears
    then |= {"lessons": {}, "phases_reached": {}, "last_level": ""}  # added since
    then["settings"] |= {"assist": False}
    assert now == then


def test_the_labs_free_scene_is_among_the_set_ups():
    code = recorded("backup.json")["experiments"]["own scene"]
    assert decode(code).scene in Library(stored()).scenes().values()


def test_the_first_releases_save_is_read():
    text = (RELEASE.parent / "save-1.json").read_text()
    then, save = json.loads(text), SaveFile(MemoryStorage(save=text))
    assert (save.saved.records, save.trouble) == (then["records"], None)
    assert then["settings"].items() <= to_plain(save.saved.settings).items()
    assert Library(save).get("") == scene_from_table(then["setup"])


@pytest.mark.parametrize("writes", [0, 1, 9])
def test_the_released_files_are_never_written(writes):
    storage = released()
    storage.writes_left = writes
    SaveFile(storage).add_progress(Saved(records={"new": 1}))
    assert released().texts.items() <= storage.texts.items()
    assert SaveFile(storage).saved.setups == stored().saved.setups


@pytest.mark.parametrize(("damaged", "field"), [("save", "medals"), ("save-additions", "records")])
def test_a_damaged_released_file_stays_and_does_not_cost_the_other(damaged, field):
    storage = released()
    storage.texts[damaged] = "{"
    save = SaveFile(storage)
    assert save.trouble == "damaged"
    assert recorded("backup.json")[field].items() <= getattr(save.saved, field).items()
    assert (SaveFile(storage).trouble, storage.texts[damaged]) == (None, "{")


@pytest.mark.parametrize(("ticks", "kept"), [(700, 566), (500, 500)])
def test_the_faster_time_is_kept(ticks, kept):
    save = stored()
    save.add_progress(Saved(best_ticks={LEVEL: ticks}))
    assert save.saved.best_ticks[LEVEL] == kept


def test_every_value_of_version_2_is_read():
    save = SaveFile(MemoryStorage(player=(SECOND_VERSION / "player.json").read_text()))
    then = recorded("backup.json", SECOND_VERSION)
    del then["version"]
    for saved in save.saved, read_backup((SECOND_VERSION / "backup.json").read_bytes()):
        assert json.loads(json.dumps(to_plain(saved))) == then
