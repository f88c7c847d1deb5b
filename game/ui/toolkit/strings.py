"""The game's words, from one folder to a language."""

import tomllib
from collections.abc import Callable
from functools import cache

from game.resources import ASSETS

FOLDER = ASSETS / "languages"
FALLBACK = "en"

Say = Callable[..., str]
"""Gives the text of a key in the player's language, with named values filled in."""


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))


def closest_language(tag: str) -> str:
    """The shipped language for a tag such as "ja-JP"."""
    language = tag.replace("_", "-").split("-")[0].lower()
    return language if language in languages() else FALLBACK


@cache
def strings(language: str) -> dict[str, str]:
    """Texts by "table.key". A table may have keys in several of the language's files."""
    return {
        f"{name}.{key}": text
        for path in sorted((FOLDER / language).glob("*.toml"))
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for key, text in table.items()
    }
