"""Output files that appear whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended without an error."""
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:  # a pipe or a device must stay what it is
            yield stream
        return

    target = Path(os.path.realpath(path))  # write through a link, not over it
    if not target.parent.is_dir():
        raise OSError(errno.ENOENT, "there is no such folder", str(path.parent))
    if not os.access(target.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "permission denied", str(path))
    draft = target.with_name(f"{target.name[:50]}.{token_hex(4)}.partial")
    try:
        with draft.open("xb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def same_file(first: Path, second: Path) -> bool:
    if first.exists() and second.exists():
        return first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
