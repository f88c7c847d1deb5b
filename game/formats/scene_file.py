"""Scene files: TOML in UTF-8."""

import json
import re
import tomllib
from pathlib import PurePath

from game.formats.fields import SceneError
from game.formats.scene_table import Table, scene_from_table, scene_to_table
from game.formats.text import decode_text
from game.physics.problem import Problem
from game.play.scene import Scene

MAX_SCENE_BYTES = 1_000_000

_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.|.)*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|#[^\n]*'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?",
    re.DOTALL,
)
_DEEP_KEY = re.compile(r"\.(?:[^.=,\n]*+\.){15}")


def parse_scene(content: bytes, name: str) -> Scene:
    """The scene in a file called `name`. Raises SceneError, naming the file and the cause."""
    try:
        return scene_from_table(_parse_toml(content), PurePath(name).stem)
    except Problem as error:
        raise in_file(name, error) from None


def in_file(name: str, cause: object) -> SceneError:
    """The name's invisible characters are spelt out, since a terminal might obey them."""
    shown = "".join(c if c.isprintable() or c == "\u3000" else repr(c)[1:-1] for c in name)
    return SceneError("in_file", name=shown, cause=cause)


def _parse_toml(content: bytes) -> Table:
    if len(content) > MAX_SCENE_BYTES:
        raise SceneError("large_file", size=MAX_SCENE_BYTES // 1_000_000)
    text = decode_text(content)
    # tomllib's memory grows as the square of the number of dots in a key.
    if _DEEP_KEY.search(_STRINGS_AND_COMMENTS.sub("", text)):
        raise SceneError("deep_key")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise SceneError("toml", cause=str(error)) from None
    except RecursionError:
        raise SceneError("deep_brackets") from None


def format_scene(scene: Scene) -> str:
    table = scene_to_table(scene)
    sections = [
        (name, entry)
        for name in ("ball", "wall", "bullets", "star")
        for entry in table.pop(name, [])
    ]
    lines = [_line(key, value) for key, value in table.items()]
    for name, entry in sections:
        lines += ["", f"[[{name}]]", *(_line(key, value) for key, value in entry.items())]
    return "\n".join(lines) + "\n"


def _line(key: str, value: object) -> str:
    # JSON's strings, numbers and lists are TOML too, except that TOML forbids a bare DEL.
    return f"{key} = " + json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
