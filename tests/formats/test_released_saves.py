"""A full save and a backup as 174a81f wrote them. Never change a sample."""

import json

import pytest

from game.formats.backup import read_backup
from game.formats.plain import to_plain
from game.formats.saves import Saved, SaveFile
from tests.formats.test_released_runs import RELEASE, recorded
from tests.formats.test_saves import MemoryStorage

LEVEL = "v2/voyage/1/01-first-light"


def stored():
    texts = {name: (RELEASE / f"{name}.json").read_text() for name in ("save", "save-additions")}
    return SaveFile(MemoryStorage(**texts))


@pytest.mark.parametrize(
    "read", [lambda: stored().saved, lambda: read_backup((RELEASE / "backup.json").read_bytes())]
)
def test_every_value_is_read(read):
    then = recorded("backup.json")
    del then["version"]
    assert json.loads(json.dumps(to_plain(read()))) == then


@pytest.mark.parametrize(("ticks", "kept"), [(700, 566), (500, 500)])
def test_the_faster_time_is_kept(ticks, kept):
    save = stored()
    save.add_progress(Saved(best_ticks={LEVEL: ticks}))
    assert save.saved.best_ticks[LEVEL] == kept
