"""Scene files: TOML in UTF-8."""

import json
import re
import tomllib
from pathlib import PurePath

from game.formats.scene_table import SceneError, scene_from_table, scene_to_table
from game.formats.storage import MAX_FILE_BYTES
from game.play.scene import Scene


def parse_scene(content: bytes, name: str) -> Scene:
    """The scene in a file called `name`. Raises SceneError, naming the file and the cause."""
    try:
        if len(content) > MAX_FILE_BYTES:
            raise SceneError(f"the file is larger than {MAX_FILE_BYTES // 1000} KB")
        return scene_from_table(tomllib.loads(content.decode("utf-8-sig")), PurePath(name).stem)
    except UnicodeDecodeError:
        cause = "the file is not UTF-8 text; save it as UTF-8"
    except SceneError as error:
        cause = str(error)
    except ValueError as error:
        cause = f"not valid TOML: {error}{_quote_line(content, str(error))}"
    except RecursionError:
        cause = "not valid TOML: brackets are nested too deeply"
    raise SceneError(f"{name}: {cause}")


def _quote_line(content: bytes, message: str) -> str:
    """The line that `message` points at, with its invisible characters spelt out."""
    if not (found := re.search(r"at line (\d+), column \d+\)$", message)):
        return ""
    line = content.decode("utf-8-sig").split("\n")[int(found[1]) - 1].removesuffix("\r")
    return f" in {line[:60]!r}"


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
