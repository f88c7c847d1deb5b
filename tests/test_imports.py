"""The import directions of the architecture."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_USE = {
    "physics": set(),
    "play": {"physics"},
    "formats": {"physics", "play"},
    "lab": {"physics", "play", "formats"},
    "ui": {"physics", "play", "formats", "lab", "pygame"},
    "host": {"formats", "ui", "pygame", "js", "platformdirs", "filelock"},
    "analysis": {"physics", "play", "formats", "lab", "numpy", "matplotlib", "sympy", "mpmath"},
    "cli": {"physics", "play", "formats", "lab", "analysis", "host"},
}
MAY_USE["__main__"] = {"cli"}
OUTSIDE_WORLD = {"io", "os", "pathlib", "shutil", "socket", "subprocess", "sys", "time"}
PLAYING = ("physics", "play", "formats", "lab", "ui")


def layer_of(path):
    return path.relative_to(ROOT / "game").parts[0].removesuffix(".py")


SOURCES = [path for path in sorted((ROOT / "game").rglob("*.py")) if layer_of(path) != "__init__"]


def imported_by(path):
    """The layers and the outside packages that a file imports, even within a function."""
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.removeprefix("game.").split(".")[0] for name in names}


def packages_loaded_by(modules):
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    return {name.split(".")[0] for name in output.split()}


def modules_of(*layers):
    paths = [path.relative_to(ROOT) for path in SOURCES if layer_of(path) in layers]
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


@pytest.mark.parametrize("layer", sorted(set(map(layer_of, SOURCES))))
def test_a_layer_imports_only_what_lies_beneath_it(layer):
    allowed = MAY_USE[layer] | {layer} | sys.stdlib_module_names
    if layer in ("physics", "play"):
        allowed -= OUTSIDE_WORLD
    strays = {path.name: imported_by(path) - allowed for path in SOURCES if layer_of(path) == layer}
    assert {name: stray for name, stray in strays.items() if stray} == {}


def test_numpy_is_not_loaded_on_the_way_to_playing():
    assert "numpy" not in packages_loaded_by(
        ["game.cli", "game.host.desktop", *modules_of(*PLAYING)]
    )


def test_the_command_line_and_the_rules_load_no_pygame():
    modules = modules_of("cli", "physics", "play", "formats", "lab")
    assert "pygame" not in packages_loaded_by(modules)
