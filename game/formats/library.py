"""The player's named set-ups. The save holds each as a share code, read only when it is wanted."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import count
from time import time_ns

from game.formats.codes import SetUp, decode, encode
from game.formats.envelope import CodeError
from game.formats.saves import SaveFile
from game.formats.scene_table import MAX_TITLE
from game.play.limits import UnplayableError, check_layout
from game.play.scene import Scene

MAX_SET_UPS = 200


class Library:
    def __init__(self, save: SaveFile) -> None:
        self._save = save
        self._deleted: list[tuple[str, Scene]] = []

    @property
    def is_full(self) -> bool:
        return len(self._save.saved.setups) >= MAX_SET_UPS

    def scenes(self) -> dict[str, Scene]:
        """By key, the newest first. One that only a newer release can read stays out of sight."""
        keys = sorted(self._save.saved.setups, reverse=True)
        return {key: scene for key in keys if (scene := self.get(key))}

    def get(self, key: str) -> Scene | None:
        return _read(self._save.saved.setups.get(key, ""))

    def new_key(self) -> str:
        """The time, so that keys sort by age and two windows do not choose the same."""
        number = time_ns() // 1_000_000
        while str(number) in self._save.saved.setups:
            number += 1
        return str(number)

    def free_title(self, stem: str) -> str:
        """`stem` and then, in place of any number of its own, the least that no set-up has."""
        stem = re.sub(r" [0-9]+$", "", stem[: MAX_TITLE - 4])
        titles = {scene.title for scene in self.scenes().values()}
        numbered = (f"{stem} {number}" for number in count(2 if stem in titles else 1))
        return next(title for title in numbered if title not in titles)

    def put(self, key: str, scene: Scene) -> None:
        entry = {key: encode(SetUp(scene))}
        self._save.update(lambda saved: replace(saved, setups=saved.setups | entry))

    def set_aside_unless(self, key: str, expected: Scene) -> None:
        """If another window has changed the set-up, keep that version too, as a copy."""
        self._save.refresh()
        if (theirs := self.get(key)) and theirs != expected:
            self.put(self.new_key(), replace(theirs, title=self.free_title(theirs.title)))

    def remove(self, key: str) -> None:
        rest = {other: code for other, code in self._save.saved.setups.items() if other != key}
        self._save.update(lambda saved: replace(saved, setups=rest))

    def delete(self, key: str) -> None:
        """Remove it, in such a way that `undelete` brings it back during this visit."""
        if scene := self.get(key):
            self._deleted.append((key, scene))
            self.remove(key)

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> str:
        key, scene = self._deleted.pop()
        self.put(key, scene)
        return key


@lru_cache(maxsize=2 * MAX_SET_UPS)
def _read(code: str) -> Scene | None:
    try:
        if isinstance(shared := decode(code), SetUp):
            check_layout(shared.scene)
            return shared.scene
    except (CodeError, UnplayableError):
        pass
    return None
