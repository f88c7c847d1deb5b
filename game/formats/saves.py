"""Settings, records and the last set-up, kept as one JSON text."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from game.formats.scene_table import scene_from_table, scene_to_table
from game.formats.storage import Storage
from game.play.arena import is_arena
from game.play.campaign import STAGES
from game.play.scene import Scene

VERSION = 1
NAME = "save"

Trouble = Literal["damaged", "newer", "unavailable"]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Where None is allowed, it means: as the system prefers."""

    language: str | None = None
    sound: bool = True
    volume: int = 70
    keyboard: bool = True
    reduced_motion: bool | None = None
    drag_steering: bool = False
    keys: dict[str, str] = field(default_factory=dict)
    """Only the actions that were rebound."""


@dataclass(frozen=True, kw_only=True)
class Saved:
    settings: Settings = field(default_factory=Settings)
    records: dict[str, int] = field(default_factory=dict)
    stage_reached: int = 0
    setup: Scene | None = None

    def with_progress_of(self, other: "Saved") -> "Saved":
        records = {
            course: max(self.records.get(course, 0), other.records.get(course, 0))
            for course in self.records | other.records
        }
        reached = max(self.stage_reached, other.stage_reached)
        return replace(self, records=records, stage_reached=reached)


class NewerSaveError(ValueError):
    pass


def format_save(saved: Saved) -> str:
    # Any other scene would make `parse_save` refuse the whole save, records and all.
    setup = saved.setup if saved.setup and is_arena(saved.setup) else None
    table = {
        "version": VERSION,
        "settings": asdict(saved.settings),
        "records": saved.records,
        "stage_reached": saved.stage_reached,
        "setup": setup and scene_to_table(setup),
    }
    return json.dumps(table, indent=1)


def parse_save(text: str) -> Saved:
    """Raises ValueError for a damaged save, and its subclass NewerSaveError for a newer one."""
    match json.loads(text):
        case {"version": int(version)} if version > VERSION:
            raise NewerSaveError
        case {
            "version": 1,
            "settings": settings,
            "records": dict(records),
            "stage_reached": int(reached),
            "setup": setup,
        } if 0 <= reached <= STAGES and all(isinstance(best, int) for best in records.values()):
            scene = None if setup is None else scene_from_table(setup)
            if scene is None or is_arena(scene):
                return Saved(
                    settings=_settings(settings),
                    records=records,
                    stage_reached=reached,
                    setup=scene,
                )
    raise ValueError("not a save")


def _settings(table: Any) -> Settings:
    match table:
        case {
            "language": str() | None,
            "sound": bool(),
            "volume": int(volume),
            "keyboard": bool(),
            "reduced_motion": bool() | None,
            "drag_steering": bool(),
            "keys": dict(keys),
            **unknown,
        } if not unknown and 0 <= volume <= 100 and all(isinstance(k, str) for k in keys.values()):
            return Settings(**table)
    raise ValueError("not settings")


class SaveFile:
    """The save as this window sees it. Whatever the storage does, the game plays on."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.trouble: Trouble | None = None
        """What last went wrong, for the player to be told."""
        self.saved = Saved()
        try:
            with storage.locked():
                self.saved = self._read() or self.saved
        except OSError:
            self.trouble = "unavailable"

    def update(self, change: Callable[[Saved], Saved]) -> None:
        """Apply `change` here and to what is stored, which another window may have added to.

        Records and the stage reached only ever go up.
        """
        before, self.saved = self.saved, change(self.saved)
        try:
            with self._storage.locked():
                stored = self._read() or before
                self.saved = self.saved.with_progress_of(stored)
                self._storage.write(NAME, format_save(change(stored).with_progress_of(self.saved)))
        except OSError:
            self.trouble = "unavailable"

    def _read(self) -> Saved | None:
        if (text := self._storage.read(NAME)) is None:
            return None
        try:
            return parse_save(text)
        except (ValueError, RecursionError) as error:
            # Named by its content, so that one kept text never replaces another. If this write
            # fails, so does the caller's, and the original stays where it is.
            digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:8]
            self._storage.write(f"{NAME}-kept-{digest}", text)
            self._storage.write(NAME, format_save(self.saved))
            self.trouble = "newer" if isinstance(error, NewerSaveError) else "damaged"
            return None
