"""The game's words, from one file to a language."""

import tomllib
from functools import cache

from game.formats.bundled import ASSETS

FOLDER = ASSETS / "languages"
FALLBACK = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))


def closest_language(tag: str) -> str:
    """The shipped language for a tag such as "ja-JP"."""
    language = tag.replace("_", "-").split("-")[0].lower()
    return language if language in languages() else FALLBACK


@cache
def strings(language: str) -> dict[str, str]:
    """Texts by "table.key"."""
    tables = tomllib.loads((FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    return {f"{name}.{key}": text for name, table in tables.items() for key, text in table.items()}
