"""Scene files: TOML in UTF-8."""

import json
import re
import tomllib
from pathlib import PurePath

from game.formats.fields import SceneError
from game.formats.scene_table import Table, scene_from_table, scene_to_table
from game.formats.storage import MAX_FILE_BYTES
from game.physics.problem import Problem
from game.play.scene import Scene

_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.|.)*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|#[^\n]*'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?",
    re.DOTALL,
)
_DEEP_KEY = re.compile(r"\.(?:[^.=,\n]*+\.){15}")
_PLACE = re.compile(r"at line (\d+), column (\d+)\)$")


def parse_scene(content: bytes, name: str) -> Scene:
    """The scene in a file called `name`. Raises SceneError, naming the file and the cause."""
    try:
        return scene_from_table(_parse_toml(content), PurePath(name).stem)
    except SceneError as error:
        raise in_file(name, error) from None


def in_file(name: str, cause: object) -> SceneError:
    """The name's invisible characters are spelt out, since a terminal might obey them."""
    shown = "".join(c if c.isprintable() or c == "\u3000" else repr(c)[1:-1] for c in name)
    return SceneError("{name}: {cause}", name=shown, cause=cause)


def _parse_toml(content: bytes) -> Table:
    if len(content) > MAX_FILE_BYTES:
        raise SceneError("the file is larger than {size} MB", size=MAX_FILE_BYTES // 1_000_000)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise SceneError("the file is not UTF-8 text; save it as UTF-8") from None
    # tomllib's memory grows as the square of the number of dots in a key.
    if _DEEP_KEY.search(_STRINGS_AND_COMMENTS.sub("", text)):
        raise SceneError("a key has too many dots in it; a scene's keys have none")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _syntax_error(text, str(error)) from None
    except RecursionError:
        raise SceneError("not valid TOML: brackets are nested too deeply") from None


def _syntax_error(text: str, message: str) -> SceneError:
    """tomllib's `message` in plainer words, with the line that it points at."""
    lines = text.split("\n")
    if found := _PLACE.search(message):
        line, column = int(found[1]), int(found[2])
    elif message.endswith("end of document)"):
        line, column = len(lines), len(lines[-1]) + 1
    else:
        return SceneError("not valid TOML: {cause}", cause=_cause(message, ""))
    shown = lines[line - 1].removesuffix("\r")
    return SceneError(
        "not valid TOML: {cause} (at line {line}, column {column}) in {text!r}",
        cause=_cause(message, shown[column - 1 : column]),
        line=line,
        column=column,
        text=shown[:60],
    )


def _cause(message: str, character: str) -> Problem:
    if character.isspace() and character not in " \t":
        return Problem("use plain spaces and line breaks")
    if message.startswith(("Cannot", "Duplicate")):
        return Problem("a key or heading is given twice")
    if re.match("Un|Illegal|Expected ['\"]*[]'\"]{2}", message):
        return Problem("a bracket or quotation mark is missing, or a character is out of place")
    return Problem("write key = value, with a plain number or text in straight quotes")


def format_scene(scene: Scene) -> str:
    table = scene_to_table(scene)
    sections = [(name, entry) for name in ("ball", "wall", "star") for entry in table.pop(name, [])]
    lines = [_line(key, value) for key, value in table.items()]
    for name, entry in sections:
        lines += ["", f"[[{name}]]", *(_line(key, value) for key, value in entry.items())]
    return "\n".join(lines) + "\n"


def _line(key: str, value: object) -> str:
    # JSON's strings, numbers and lists are TOML too, except that TOML forbids a bare DEL.
    return f"{key} = " + json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
