"""The files that ship with the game."""

from functools import cache
from pathlib import Path

from game.formats.scene_file import parse_scene
from game.play.scene import Scene
from game.resources import ASSETS


def scene_files() -> dict[str, Path]:
    """The bundled scenes by name."""
    return {path.stem: path for path in sorted((ASSETS / "scenes").glob("*.toml"))}


def stage_files(stage: int) -> list[Path]:
    """A stage's layouts. The first is the Classic course's."""
    return sorted((ASSETS / "stages" / str(stage)).glob("*.toml"))


def endless_files() -> dict[str, Path]:
    """Endless's layouts by name."""
    return {path.stem: path for path in sorted((ASSETS / "endless").glob("*.toml"))}


def first_endless_files(tier: int) -> list[Path]:
    """The layouts of one tier of the pool that rules version 2 drew from."""
    return sorted((ASSETS / "endless" / "rules-2" / str(tier)).glob("*.toml"))


@cache
def read(path: Path) -> Scene:
    return parse_scene(path.read_bytes(), path.name)


def scene(name: str) -> Scene:
    return read(ASSETS / "scenes" / f"{name}.toml")
