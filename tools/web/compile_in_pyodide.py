"""Runs inside Pyodide: turns assets/ and library/ into three zips, all in /mounted.

They hold bytecode and no source. Of the standard library they hold only what an import statement
can reach, wherever it stands, so a module that is first needed in mid-game is there too.
"""

import importlib
import importlib.util
import marshal
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.machinery import FrozenImporter
from modulefinder import ModuleFinder
from opcode import opmap
from pathlib import Path
from types import CodeType
from typing import Any
from zipfile import ZipFile, ZipInfo

AT_START = [name for name in sys.modules if name not in ("__main__", "modulefinder")]
"""What Pyodide has imported for itself."""

MOUNTED = Path("/mounted")
GAME = Path("/assets")
PACKAGES = Path(sysconfig.get_path("platlib")).resolve()
LIBRARY = Path("/library")

IMPORTED_BY_C = (
    *("_pylong", "_strptime", "encodings.ascii", "encodings.cp437", "encodings.latin_1"),
    *("encodings.raw_unicode_escape", "encodings.unicode_escape", "encodings.utf_8_sig"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le", "numbers"),
)
# The library names these for its command lines, its fallbacks and other systems. Each is left out
# unless the game loads it.
UNWANTED = {
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "asyncio.windows_events", "ctypes"),
    *("concurrent.futures.process", "doctest", "email", "getopt", "http", "multiprocessing"),
    *("optparse", "pdb", "pickle", "plistlib", "pydoc", "statistics", "tarfile", "tracemalloc"),
    *("unittest", "urllib", "webbrowser", "xml"),
}
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc header that tells Python not to look for the source (PEP 552)."""

Entry = tuple[str, bytes]


class ImportFinder(ModuleFinder):
    def scan_opcodes(self, co: CodeType) -> Iterator[Any]:
        """Few functions import anything, and skipping the rest halves the time."""
        if opmap["IMPORT_NAME"] in co.co_code[::2]:
            yield from super().scan_opcodes(co)


def game_modules() -> list[str]:
    paths = (path.relative_to(GAME).with_suffix("") for path in GAME.glob("game/**/*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def reachable_code() -> dict[Path, CodeType]:
    """Every module that can come to be imported, compiled, by the path of its source."""
    for name in game_modules():
        importlib.import_module(name)
    left_out = UNWANTED - sys.modules.keys()
    finder = ImportFinder([str(GAME), str(LIBRARY), str(PACKAGES)], excludes=list(left_out))
    pygame_modules = [name for name in sys.modules if name.startswith("pygame")]
    for name in (*AT_START, *IMPORTED_BY_C, *pygame_modules, *game_modules(), "main"):
        if is_source(name):
            finder.import_hook(name)
    for name, importers in finder.badmodules.items():
        if name.split(".")[0] in left_out and any(i.startswith("game.") for i in importers):
            raise ImportError(f"the game imports {name}, which is in the build's UNWANTED list")
    # The interpreter has its own copy of a frozen module.
    found = [vars(m) for name, m in finder.modules.items() if not FrozenImporter.find_spec(name)]
    return {Path(module["__file__"]): module["__code__"] for module in found if module["__code__"]}


def is_source(name: str) -> bool:
    stems = [root.joinpath(*name.split(".")) for root in (GAME, LIBRARY, PACKAGES)]
    return any(stem.is_dir() or stem.with_suffix(".py").is_file() for stem in stems)


def bytecode(code: dict[Path, CodeType], folder: Path, root: Path) -> Iterator[Entry]:
    """The modules in `folder`, named as seen from `root`."""
    for path in sorted(code):
        if path.is_relative_to(folder):
            content = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code[path])
            yield f"{path.relative_to(root)}c", content


def unchanged(paths: Iterable[Path]) -> Iterator[Entry]:
    return ((str(p.relative_to("/")), p.read_bytes()) for p in sorted(paths) if p.is_file())


def write_zip(name: str, *groups: Iterable[Entry]) -> None:
    """Not compressed here: the site compresses each zip whole, which makes it smaller."""
    with ZipFile(MOUNTED / name, "w") as packed:
        for group in groups:
            for path, content in group:
                packed.writestr(ZipInfo(path), content)


def main() -> None:
    for folder in GAME, LIBRARY:  # these are the paths that a traceback will show
        folder.symlink_to(MOUNTED / folder.name)
    sys.path.insert(0, str(GAME))
    code = reachable_code()
    root = Path("/")
    write_zip("library.zip", bytecode(code, LIBRARY, LIBRARY))
    native = [*PACKAGES.glob("pygame/*.so"), *PACKAGES.glob("pygame/*.bmp")]
    write_zip("pygame.zip", bytecode(code, PACKAGES, root), unchanged(native))
    data = [GAME / "main.py", *GAME.glob("assets/**/*")]
    write_zip("game.zip", bytecode(code, GAME / "game", root), unchanged(data))


if __name__ == "__main__":
    main()
