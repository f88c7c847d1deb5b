"""What outlives the game: settings, records and set-ups.

To keep something new, add a field with a default to `Settings` or `Saved`. `plain.py` lists the
types that a field may have.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from game.editing.limits import is_set_up
from game.formats.plain import Merged, Valid, between, from_plain, merged, patched, to_plain
from game.formats.save_parts import NAME, VERSION, join, split
from game.formats.scene_table import Table
from game.formats.storage import Storage
from game.play.courses import CourseKind
from game.play.modes.campaign import STAGES
from game.play.scene import Scene

Trouble = Literal["damaged", "newer", "unavailable"]
KeyName = Annotated[str, Valid(lambda name: 0 < len(name) <= 40 and name.isprintable())]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Where None is allowed, it means: as the system prefers."""

    language: str | None = None
    sound: bool = True
    volume: Annotated[int, between(0, 100)] = 70
    music_volume: Annotated[int, between(0, 100)] = 80
    keyboard: bool = True
    reduced_motion: bool | None = None
    light_lab: bool = False
    drag_steering: bool = False
    keys: dict[str, KeyName] = field(default_factory=dict)
    """Only the actions that were rebound."""
    full_editor: bool = False
    velocities: bool = False
    centre: bool = False
    chart: int = 0
    """This and the two above are what Observe shows."""


@dataclass(frozen=True, order=True)
class BestRun:
    """A run to race as a ghost. A later Daily's replaces an earlier one's, whatever its merit."""

    day: int
    merit: int
    code: str


@dataclass(frozen=True, kw_only=True)
class Saved:
    """The whole save. What is marked `Merged` is progress, which no window can take back."""

    settings: Settings = field(default_factory=Settings)
    records: dict[str, Annotated[int, Merged(max)]] = field(default_factory=dict)
    stage_reached: Annotated[int, between(0, STAGES), Merged(max)] = 0
    taught: Annotated[bool, Merged(max)] = False
    """Whether the first stage, which teaches stars and the chain, has been cleared."""
    medals: dict[str, Annotated[int, between(0, 3), Merged(max)]] = field(default_factory=dict)
    best_ticks: dict[str, Annotated[int, Merged(min)]] = field(default_factory=dict)
    best_runs: dict[str, Annotated[BestRun, Merged(max)]] = field(default_factory=dict)
    courses: dict[str, CourseKind] = field(default_factory=dict)
    """The course last chosen in the campaign, and in Endless."""
    practice_speed: Annotated[float, between(0.25, 1)] = 0.5
    setup: Annotated[Scene, Valid(is_set_up)] | None = None
    """The unnamed set-up of Observe and Custom."""
    setups: dict[str, str] = field(default_factory=dict)
    """The share code of each named one."""
    open_setup: str = ""
    """The key of the one that was open last, or "" for the unnamed one."""
    streaks: dict[str, Annotated[int, Merged(max)]] = field(default_factory=dict)
    """See `streaks.py`."""
    experiments: dict[str, str] = field(default_factory=dict)
    """The share code of each Lab experiment whose values were changed."""

    def with_progress_of(self, other: "Saved") -> "Saved":
        result: Saved = merged(self, other)
        return result


class NewerSaveError(ValueError):
    pass


def format_save(saved: Saved) -> str:
    """The whole save as one text."""
    return json.dumps({"version": VERSION} | to_plain(saved), indent=1)


def parse_save(text: str) -> Saved:
    """Raises ValueError for a text that is no save, and NewerSaveError for a newer one."""
    return _from_table(_parse_table(text))


def _from_table(table: Table) -> Saved:
    """A value that is missing or cannot be read takes its default."""
    saved: Saved = from_plain(Saved, table)
    return saved


def _parse_table(text: str) -> Table:
    try:
        table = json.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise ValueError("not a save") from None
    match table:
        case {"version": int(version)} if version > VERSION:
            raise NewerSaveError
        case {"version": 1}:
            return dict(table)
    raise ValueError("not a save")


class SaveFile:
    """The save as this window sees it. Whatever the storage does, the game plays on.

    A window writes only what it has changed, so the changes of other windows stay, and so does
    whatever a newer release has added.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.trouble: Trouble | None = None
        """What last went wrong, for the player to be told."""
        self.saved = self._written = Saved()
        try:
            with storage.locked():
                self.saved = self._written = _from_table(join(self._read()))
        except OSError:
            self.trouble = "unavailable"

    def update(self, change: Callable[[Saved], Saved]) -> None:
        """Apply `change` and store it now or, if the storage refuses, with the next change."""
        self.saved = change(self.saved).with_progress_of(self.saved)
        self.refresh()

    def add_progress(self, progress: Saved) -> None:
        """Keep those of its `Merged` values that are better than the save's."""
        self.update(lambda saved: saved.with_progress_of(progress))

    def refresh(self) -> Saved:
        """Take in what other windows have stored. This one keeps its own settings and set-up."""
        try:
            with self._storage.locked():
                self._exchange()
        except OSError:
            self.trouble = "unavailable"
        return self.saved

    def _exchange(self) -> None:
        parts = self._read()
        table = join(parts)
        stored = _from_table(table)
        self.saved = self.saved.with_progress_of(stored)
        if self.saved != self._written:
            table = patched(table, self._written, self.saved)
            changed = _from_table(table)
            stored = changed.with_progress_of(self.saved)
            table = patched(table, changed, stored)
            self._write(split(table, to_plain(stored), parts[NAME].get("setup")))
        latest = stored.with_progress_of(self.saved)
        self.saved = replace(latest, settings=self.saved.settings, setup=self.saved.setup)
        self._written = self.saved

    def _read(self) -> dict[str, Table]:
        """A part that is missing or unreadable is made from what this window last stored."""
        written = to_plain(self._written)
        parts = split(written, written, None)
        for name in parts:
            if (text := self._storage.read(name)) is None:
                continue
            try:
                parts[name] = _parse_table(text)
            except ValueError as error:
                # Named by its content, so that one kept text never replaces another. If this write
                # fails, so does the caller's, and the original stays where it is.
                digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:8]
                self._storage.write(f"{NAME}-kept-{digest}", text)
                self._write({name: parts[name]})
                self.trouble = "newer" if isinstance(error, NewerSaveError) else "damaged"
        return parts

    def _write(self, parts: dict[str, Table]) -> None:
        for name, table in parts.items():
            if (text := json.dumps(table, indent=1)) != self._storage.read(name):
                self._storage.write(name, text)
