"""The player's set-ups: any scenes, each under a key.

Whoever changes or deletes one says which version they last saw. If another window has stored a
different version since, it is never overwritten.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import count
from time import time_ns

from game.formats.codes import SetUp, decode, encode
from game.formats.envelope import PREFIX, CodeError
from game.formats.save_versions import UNNAMED
from game.formats.saves import Saved, SaveFile
from game.formats.scene_file import format_scene, parse_scene
from game.play.scene import Scene

MAX_SET_UPS = 200
MAX_CHARACTERS = 6_000_000
"""Of all set-ups together, so that a backup stays below `MAX_FILE_BYTES`."""
MAX_NAME = 40
"""Of a title that is typed or made here."""

Entries = dict[str, str]
"""Each set-up's share code or, if it is too large for one, its scene file."""

COPY_NUMBER = re.compile(r" \([0-9]+\)$")


class Library:
    def __init__(self, save: SaveFile, stem: Callable[[], str] = lambda: "Set-up") -> None:
        """`stem` gives the word from which a set-up without a title gets one."""
        self._save, self._stem = save, stem
        self._deleted: list[tuple[str, Scene]] = []

    @property
    def _entries(self) -> Entries:
        return self._save.saved.setups

    @property
    def is_full(self) -> bool:
        named = [entry for key, entry in self._entries.items() if key != UNNAMED]
        return len(named) >= MAX_SET_UPS or sum(map(len, named)) >= MAX_CHARACTERS

    def scenes(self) -> dict[str, Scene]:
        """The named ones, newest first. One that only a newer release can read is left out."""
        keys = sorted(self._entries.keys() - {UNNAMED}, reverse=True)
        return {key: scene for key in keys if (scene := self.get(key))}

    def get(self, key: str) -> Scene | None:
        return _read(self._entries.get(key, ""))

    def new_key(self) -> str:
        return _new_key(self._entries)

    def free_title(self, stem: str) -> str:
        """`stem` with the least number that no set-up has after it."""
        return _numbered(self._entries, stem)

    def distinct_title(self, title: str) -> str:
        """`title`, with a copy's number if a set-up has it already."""
        return _distinct(self._entries, title) if title else self.free_title(self._stem())

    def add(self, scene: Scene) -> str | None:
        """Keep it under a title of its own, and give its key, or None if there is no room."""
        self._save.refresh()
        if self.is_full:
            return None
        return self.put(self.new_key(), replace(scene, title=self.distinct_title(scene.title)))

    def put(self, key: str, scene: Scene | None, over: Scene | None = None) -> str:
        """Replace the version `over` with `scene`, or with nothing. Gives the key that it is under.

        If another version is there, that stays, and `scene` is kept as a copy, even in a full
        library.
        """

        def change(saved: Saved) -> Saved:
            nonlocal key
            entries = dict(saved.setups)
            if key in entries and not (_holds(entries[key], over) or _holds(entries[key], scene)):
                if scene:
                    key = self._add_copy(entries, scene)
            elif scene:
                entries[key] = _entry(scene)
            else:
                entries.pop(key, None)
            return replace(saved, setups=entries)

        self._save.update(change)
        return key

    def delete(self, key: str, seen: Scene) -> bool:
        """Say whether it has gone. If so, `undelete` brings it back during this visit."""
        self.put(key, None, over=seen)
        if key in self._entries:
            return False
        self._deleted.append((key, seen))
        return True

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> str:
        return self.put(*self._deleted.pop())

    def joined(self, ours: Entries, theirs: Entries) -> Entries:
        """All of `ours`, and each version in `theirs` that they lack."""
        entries = theirs | ours
        for key, entry in theirs.items():
            if entry == entries[key]:
                continue
            if not (scene := _read(entry)):
                if entry not in entries.values():
                    entries[_new_key(entries)] = entry
            elif not any(_is_copy(_read(other), scene) for other in entries.values()):
                self._add_copy(entries, scene)
        return entries

    def _add_copy(self, entries: Entries, scene: Scene) -> str:
        title = _distinct(entries, scene.title) if scene.title else _numbered(entries, self._stem())
        key = _new_key(entries)
        entries[key] = _entry(replace(scene, title=title))
        return key


def is_same(one: Scene | None, other: Scene | None) -> bool:
    """Whether they are kept alike. A scene may have values that play no part and are not kept."""
    return one == other or (one is not None and _holds(_entry(one), other))


def _new_key(entries: Entries) -> str:
    """The time, so that keys sort by age."""
    return next(key for key in map(str, count(time_ns() // 1_000_000)) if key not in entries)


def _titles(entries: Entries) -> set[str]:
    scenes = (_read(entry) for key, entry in entries.items() if key != UNNAMED)
    return {scene.title for scene in scenes if scene}


def _numbered(entries: Entries, stem: str) -> str:
    titles = _titles(entries)
    return next(title for n in count(1) if (title := _with_end(stem, f" {n}")) not in titles)


def _distinct(entries: Entries, title: str) -> str:
    titles = _titles(entries)
    if title not in titles:
        return title
    return next(copy for n in count(2) if (copy := _copy_title(title, f" ({n})")) not in titles)


def _copy_title(title: str, number: str) -> str:
    return _with_end(COPY_NUMBER.sub("", title), number)


def _with_end(title: str, end: str) -> str:
    return title[: MAX_NAME - len(end)].rstrip() + end


def _is_copy(kept: Scene | None, scene: Scene) -> bool:
    """Whether `kept` is `scene`, under its own title or one that `_add_copy` could have given."""
    if kept is None or replace(kept, title=scene.title) != scene:
        return False
    number = COPY_NUMBER.search(kept.title)
    is_numbered = number is not None and kept.title == _copy_title(scene.title, number[0])
    return is_numbered or scene.title in ("", kept.title)


def _holds(entry: str, scene: Scene | None) -> bool:
    return scene is not None and (_read(entry) == scene or _read(entry) == _read(_entry(scene)))


def _entry(scene: Scene) -> str:
    text = format_scene(scene)
    try:
        code = encode(SetUp(scene))
    except CodeError:
        return text
    return code if _read(code) else text  # a code may also be too large once unpacked


@lru_cache(maxsize=5 * MAX_SET_UPS)
def _read(entry: str) -> Scene | None:
    try:
        if not entry.startswith(PREFIX):
            return parse_scene(entry.encode(), "")
        shared = decode(entry)
    except ValueError:
        return None
    return shared.scene if isinstance(shared, SetUp) else None
