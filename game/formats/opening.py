"""Turns whatever a player hands over, by name or as a file, into the thing it holds."""

import errno
import re
from pathlib import Path

from game.formats import bundled
from game.formats.codes import SetUp, Shared, decode
from game.formats.envelope import PREFIX, CodeError
from game.formats.fields import SceneError
from game.formats.scene_file import in_file, parse_scene
from game.formats.storage import MAX_FILE_BYTES
from game.formats.text import decode_text
from game.physics.problem import Problem
from game.play.scene import Scene

# Loose, so that a scene with a mistake in it is told of that mistake.
_SCENE_LINE = re.compile(rb"\[ ?balls? ?\]|\b(?:mass|radius) *=", re.IGNORECASE)


def open_file(name: str, content: bytes) -> Shared:
    """A scene file, or a file with a code in it. Raises SceneError or CodeError."""
    if name.lower().endswith(".toml") or _SCENE_LINE.search(content):
        return SetUp(parse_scene(content, name))
    try:
        text = decode_text(content)
    except Problem as problem:
        raise in_file(name, problem) from None
    return decode(text)


def read_source(source: str | Path) -> bytes:
    """The content of a file, or else of the bundled scene of that name. Raises SceneError."""
    scenes = bundled.scene_files()
    try:
        path = Path(source)
        with (path if path.is_file() else scenes.get(str(source), path)).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = str(error.strerror).lower()
        if error.errno in (errno.ENOENT, errno.EINVAL):  # Windows forbids some names outright
            cause = f"no such file; the bundled scenes are {', '.join(scenes)}"
    raise in_file(str(source), cause)


def load_scene(source: str | Path) -> Scene:
    """The scene in a file, or the bundled scene of that name. Raises SceneError."""
    return parse_scene(read_source(source), str(source))


def open_argument(argument: str) -> Shared:
    """A file, a bundled scene's name, a code or a link. Raises SceneError or CodeError."""
    try:
        content = read_source(argument)
    except SceneError:
        if PREFIX in argument.upper() and not argument.lower().endswith((".toml", ".replay")):
            return decode(argument)
        raise
    try:
        return open_file(argument, content)
    except CodeError as error:
        cause = "neither a scene nor a replay" if error.reason == "not_a_code" else error
        raise in_file(argument, cause) from None
