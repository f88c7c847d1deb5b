"""The import directions of the architecture."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_USE = {
    "physics": set(),
    "play": {"physics"},
    "editing": {"physics", "play"},
    "formats": {"physics", "play", "editing"},
    "exact": {"physics"},
    "lab": {"physics", "play", "formats", "exact"},
    "ui": {"physics", "play", "editing", "formats", "lab", "pygame"},
    "host": {"formats", "ui", "pygame", "js", "platformdirs", "filelock"},
    "analysis": {"physics", "play", "formats", "exact", "numpy", "sympy"},
    "export": {"physics", "play", "formats", "lab", "ui", "analysis", "numpy", "matplotlib"},
    "cli": {"physics", "play", "formats", "lab", "analysis", "export", "solver", "host"},
    "solver": {"physics", "play", "formats", "analysis", "numpy"},
}
MAY_USE["export"] |= {"pygame", "av", "PIL"}
MAY_USE["resources"] = set()
MAY_USE["__main__"] = {"cli"}
OUTSIDE_WORLD = {"io", "os", "pathlib", "shutil", "socket", "subprocess", "sys", "time"}
UI_ORDER = [
    *(
        "graphics",
        "audio",
        "toolkit",
        "views",
        "views.lab",
        "screens",
        "screens.dialogs",
        "screens.play",
    ),
    *("screens.editor", "screens.workshop", "screens.lab", "screens.title", "shell"),
]
PLAYING = ("physics", "play", "editing", "formats", "exact", "lab", "ui")


def layer_of(path):
    return path.relative_to(ROOT / "game").parts[0].removesuffix(".py")


SOURCES = [path for path in sorted((ROOT / "game").rglob("*.py")) if layer_of(path) != "__init__"]


def names_imported_by(path):
    """In full, and even within a function."""
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


def imported_by(path):
    """The layers and the outside packages that a file imports."""
    return {name.removeprefix("game.").split(".")[0] for name in names_imported_by(path)}


def packages_loaded_by(modules):
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    return {name.split(".")[0] for name in output.split()}


def modules_of(*layers):
    paths = [path.relative_to(ROOT) for path in SOURCES if layer_of(path) in layers]
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


@pytest.mark.parametrize("layer", sorted(set(map(layer_of, SOURCES))))
def test_a_layer_imports_only_what_lies_beneath_it(layer):
    allowed = MAY_USE[layer] | {layer, "resources"} | sys.stdlib_module_names
    if layer in ("physics", "play"):
        allowed -= OUTSIDE_WORLD
    strays = {path.name: imported_by(path) - allowed for path in SOURCES if layer_of(path) == layer}
    assert {name: stray for name, stray in strays.items() if stray} == {}


def ui_folders_used_by(path):
    """Such as "toolkit" or "screens.play", for imports made only for annotations too."""
    names = [name.removeprefix("game.ui.") for name in names_imported_by(path)]
    return {folder for folder in UI_ORDER for name in names if f"{name}.".startswith(f"{folder}.")}


@pytest.mark.parametrize("folder", UI_ORDER)
def test_a_part_of_the_ui_uses_only_those_before_it(folder):
    place = ROOT / "game/ui" / folder.replace(".", "/")
    paths = list(place.glob("*.py")) or [place.with_suffix(".py")]
    if folder == "screens":
        paths.remove(place / "title.py")
    later = set(UI_ORDER[UI_ORDER.index(folder) + 1 :])
    assert {p.name: stray for p in paths if (stray := ui_folders_used_by(p) & later)} == {}


def test_of_the_ui_only_graphics_and_audio_import_pygame():
    importers = [p for p in SOURCES if layer_of(p) == "ui" and "pygame" in imported_by(p)]
    assert {path.parent.name for path in importers} <= {"graphics", "audio"}


def test_every_folder_of_the_ui_has_its_place_in_the_order():
    packages = [path.parent for path in (ROOT / "game/ui").glob("*/**/__init__.py")]
    assert {".".join(p.relative_to(ROOT / "game/ui").parts) for p in packages} <= set(UI_ORDER)


def test_numpy_is_not_loaded_on_the_way_to_playing():
    assert "numpy" not in packages_loaded_by(
        ["game.cli", "game.host.desktop", *modules_of(*PLAYING)]
    )


def test_the_command_line_and_the_rules_load_no_pygame():
    modules = modules_of("cli", "physics", "play", "formats", "lab", "analysis")
    modules += "game.export.command", "game.export.plot"
    assert "pygame" not in packages_loaded_by(modules)


def test_no_modules_import_each_other_in_a_circle():
    """Imports within a function, and those made only for annotations, count too."""
    modules = dict(zip(modules_of(*MAY_USE), SOURCES, strict=True))

    def module_of(name):
        return name if name in modules else name.rpartition(".")[0]

    graph = {name: set(map(module_of, names_imported_by(path))) for name, path in modules.items()}
    assert "game.ui.screens.screen" in graph["game.ui.screens.session"]
    TopologicalSorter(graph).prepare()  # raises CycleError, which lists the circle
