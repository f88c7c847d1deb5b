"""Where the files that ship with the game are. Every other package may use this one module."""

import tomllib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folder inside the package; a checkout and the web archive, beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def problem_texts(language: str) -> dict[str, str]:
    """The message of each `Problem`, by its key."""
    path = ASSETS / "languages" / language / "problems.toml"
    return dict(tomllib.loads(path.read_text(encoding="utf-8"))["problem"])
