"""The desktop's folders: saves in the user's data folder, and exports in their downloads."""

import os
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

import platformdirs
from filelock import FileLock

LOCK_PATIENCE_SECONDS = 2.0


def data_folder() -> Path:
    chosen = os.environ.get("TWO_BODY_DODGE_DATA")
    return Path(chosen or platformdirs.user_data_dir("two-body-dodge", appauthor=False))


class FolderStorage:
    """One file to a name. Bytes that are not UTF-8 are read and written back unchanged."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "lock", timeout=LOCK_PATIENCE_SECONDS)

    def read(self, name: str) -> str | None:
        try:
            return self._path(name).read_bytes().decode("utf-8-sig", errors="surrogateescape")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        # Every window uses the same temporary file, so killed games cannot pile them up.
        draft = self._folder / "draft"
        with self.locked():
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(name))

    def locked(self) -> AbstractContextManager[object]:
        self._folder.mkdir(parents=True, exist_ok=True)
        return self._lock

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def save_download(name: str, content: bytes) -> Path:
    """Write a new file in the downloads folder, as `name` or else as `name (2)` and so on."""
    folder = platformdirs.user_downloads_path()
    folder.mkdir(parents=True, exist_ok=True)
    path = _claim(folder / Path(name).name)
    try:
        path.write_bytes(content)
    except OSError:
        path.unlink()
        raise
    return path


def _claim(wanted: Path) -> Path:
    path, copies = wanted, count(2)
    while True:
        try:
            path.touch(exist_ok=False)
            return path
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem} ({next(copies)})")
