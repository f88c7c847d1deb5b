"""What outlives the game: settings, records and set-ups.

To keep something new, add a field with a default to `Settings` or `Saved`. `plain.py` lists the
types that a field may have.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from game.formats.plain import Merged, Valid, between, from_plain, merged, patched, to_plain
from game.formats.save_versions import RELEASED_NAMES, VERSION, joined, upgraded
from game.formats.scene_table import Table
from game.formats.storage import Storage
from game.play.courses import CourseKind
from game.play.modes.boss import MOST_PHASES
from game.play.modes.campaign import STAGES

NAME = "player"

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
    assist: bool = False
    """Whether Focus goes on slowing the game when its meter is empty."""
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
    lessons: dict[str, Annotated[bool, Merged(max)]] = field(default_factory=dict)
    """Those of the tutor's that have been read or done."""
    phases_reached: dict[str, Annotated[int, between(1, MOST_PHASES), Merged(max)]] = field(
        default_factory=dict
    )
    """For each boss, by its course's name, as with `medals`."""
    last_level: str = ""
    """The name of the course of the Voyage's level that was played last."""
    medals: dict[str, Annotated[int, between(0, 3), Merged(max)]] = field(default_factory=dict)
    best_ticks: dict[str, Annotated[int, Merged(min)]] = field(default_factory=dict)
    best_runs: dict[str, Annotated[BestRun, Merged(max)]] = field(default_factory=dict)
    courses: dict[str, CourseKind] = field(default_factory=dict)
    """The course last chosen in the campaign, and in Endless."""
    practice_speed: Annotated[float, between(0.25, 1)] = 0.5
    setups: dict[str, str] = field(default_factory=dict)
    """Read and changed through `Library`."""
    open_setup: str = ""
    """The key of the one that was open last, or "" for the unnamed one."""
    streaks: dict[str, Annotated[int, Merged(max)]] = field(default_factory=dict)
    """See `streaks.py`."""
    experiments: dict[str, str] = field(default_factory=dict)
    """The share code of each changed version of a Lab experiment, oldest first.

    A key is a `version_key`, or the experiment's name alone.
    """

    def with_progress_of(self, other: "Saved") -> "Saved":
        result: Saved = merged(self, other)
        return result


class NewerSaveError(ValueError):
    pass


def format_save(saved: Saved) -> str:
    """The whole save as one text."""
    return json.dumps(_to_table(saved), indent=1)


def parse_save(text: str) -> Saved:
    """Raises ValueError for a text that is no save, and NewerSaveError for a newer one."""
    return _from_table(upgraded(_parse_table(text)))


def version_key(experiment: str, code: str) -> str:
    """It follows from the content, so no window or backup can put another version under it."""
    return f"{experiment}/{_digest(code)}"


def _to_table(saved: Saved) -> Table:
    return {"version": VERSION, **to_plain(saved)}


def _from_table(table: Table) -> Saved:
    """A value that is missing or cannot be read takes its default."""
    saved: Saved = from_plain(Saved, table)
    return saved


def _parse_table(text: str) -> Table:
    try:
        table = json.loads(text)
    except RecursionError:
        raise ValueError("not a save") from None
    match table:
        case {"version": int() | float() as version} if version > VERSION:
            raise NewerSaveError
        case {"version": version} if version in range(1, VERSION + 1):
            return {**table, "version": int(version)}
    raise ValueError("not a save")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:8]


@dataclass(frozen=True)
class _Stored:
    """What the storage holds."""

    text: str | None
    table: Table
    saved: Saved
    is_unreadable: bool = False
    """If so, `table` is only a stand-in, and `text` must be kept aside before it is replaced."""
    needs_writing: bool = False


class SaveFile:
    """The save as this window sees it. Whatever the storage does, the game plays on.

    The save is one text, written whole in one step. A window puts into it only what it has changed,
    so the changes of other windows stay, and so does whatever a newer release has added.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.trouble: Trouble | None = None
        """What last went wrong, for the player to be told."""
        self.saved = self._base = Saved()
        """`saved` differs from `_base` by the changes that the storage has yet to take."""
        self._stored: _Stored | None = None
        self.refresh()

    @property
    def has_unsaved(self) -> bool:
        return self.saved != self._base

    def update(self, change: Callable[[Saved], Saved]) -> None:
        """Apply `change` to the latest save. Store it now or, if that is refused, with the next."""
        with ExitStack() as lock:
            is_locked, stored = False, None
            with self._noting_refusal():
                lock.enter_context(self._storage.locked())
                is_locked = True
            with self._noting_refusal():  # a folder that cannot be locked may still be read
                stored = self._read()
            table = self._take_in(stored) if stored else {}
            before = self.saved
            self.saved = change(before).with_progress_of(before)
            if stored and is_locked:
                with self._noting_refusal():
                    self._write(stored, patched(table, before, self.saved))

    def add_progress(self, progress: Saved) -> None:
        """Keep those of its `Merged` values that are better than the save's."""
        self.update(lambda saved: saved.with_progress_of(progress))

    def refresh(self) -> Saved:
        """Take in what other windows have stored. This one keeps its own settings."""
        self.update(lambda saved: saved)
        return self.saved

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            self.trouble = "unavailable"

    def _read(self) -> _Stored:
        """If the text is missing or unreadable, what this window last stored stands in for it."""
        text = self._storage.read(NAME)
        if self._stored and text == self._stored.text:
            return self._stored
        if text is None and self._stored is None and (released := self._read_released()):
            return _Stored(None, released, _from_table(released), needs_writing=True)
        if text is not None and (table := self._parse(text)):
            table = upgraded(table)
            return _Stored(text, table, _from_table(table))
        is_unreadable = text is not None
        return _Stored(text, _to_table(self._base), self._base, is_unreadable, is_unreadable)

    def _read_released(self) -> Table | None:
        texts = [self._storage.read(name) for name in RELEASED_NAMES]
        if texts == [None, None]:
            return None
        base, additions = ({} if text is None else self._parse(text) for text in texts)
        return upgraded(joined(base, additions) | {"version": 1})

    def _parse(self, text: str) -> Table:
        """Empty if it cannot be read."""
        try:
            return _parse_table(text)
        except ValueError as error:
            self.trouble = "newer" if isinstance(error, NewerSaveError) else "damaged"
            return {}

    def _take_in(self, stored: _Stored) -> Table:
        """Join `stored` and this window's unsaved changes in `saved`, and give them as a table."""
        table, joint = stored.table, stored.saved
        if self.has_unsaved:
            table = patched(table, self._base, self.saved)
            joint = _from_table(table)
        latest = joint.with_progress_of(stored.saved).with_progress_of(self.saved)
        latest = replace(latest, setups=latest.setups | self._overwritten(stored.saved, latest))
        if self._stored:
            self._base = replace(stored.saved, settings=self._base.settings)
            self.saved = replace(latest, settings=self.saved.settings)
        else:
            self._base, self.saved = stored.saved, latest
        self._stored = stored
        result: Table = patched(table, joint, latest)
        return result

    def _overwritten(self, stored: Saved, latest: Saved) -> dict[str, str]:
        """Under new keys, the set-ups that another window stored while ours waited to be saved."""
        return {
            f"{key}-{_digest(entry)}": entry
            for key, entry in stored.setups.items()
            if entry not in (self._base.setups.get(key), latest.setups.get(key))
        }

    def _write(self, stored: _Stored, table: Table) -> None:
        if stored.is_unreadable and stored.text is not None:
            # Named by its content, so that one kept text never replaces another.
            self._storage.write(f"{NAME}-kept-{_digest(stored.text)}", stored.text)
        if stored.needs_writing or table != stored.table:
            text = json.dumps(table)
            self._storage.write(NAME, text)
            self._stored = _Stored(text, table, _from_table(table))
        self._base = self.saved
