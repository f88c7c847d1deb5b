"""Runs inside Pyodide: turns game.tar.gz into library.zip and caches.zip, all in /mounted.

It starts the game as far as its imports, and compiles the modules that this loaded.
"""

import importlib
import importlib.util
import marshal
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

MOUNTED = Path("/mounted")
GAME = Path("/assets")
LIBRARY = Path("/lib/python{}{}.zip".format(*sys.version_info))

# Large, and of no use to a game. Any other module that was not loaded stays, as source.
UNWANTED = {
    *("_pyrepl", "argparse", "bdb", "configparser", "doctest", "optparse", "pdb", "pickletools"),
    *("pydoc", "unittest", "multiprocessing", "mailbox", "plistlib", "zoneinfo", "difflib"),
    *("email", "ftplib", "html", "http", "imaplib", "poplib", "smtplib", "wsgiref"),
    *("xml", "xmlrpc", "_pydatetime", "_pyio", "statistics", "pstats", "profile", "trace"),
}
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc header that tells Python not to look at the source (PEP 552)."""


def compiled(source: bytes, path: Path, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def library_entries(loaded: set[Path]) -> Iterator[tuple[str, bytes]]:
    with ZipFile(LIBRARY) as library:
        for name in library.namelist():
            path = LIBRARY / name
            if path in loaded:
                # Level 2 drops the docstrings, a good part of the download.
                yield name + "c", compiled(library.read(name), path, optimize=2)
            elif name.split("/")[0].removesuffix(".py") not in UNWANTED:
                yield name, library.read(name)


def cache_entries(loaded: set[Path]) -> Iterator[tuple[str, bytes]]:
    pygame_sources = {path for path in loaded if "pygame" in path.parts and path.suffix == ".py"}
    for path in sorted(pygame_sources | set(GAME.glob("game/**/*.py"))):
        cache = importlib.util.cache_from_source(str(path))
        yield cache.lstrip("/"), compiled(path.read_bytes(), path, optimize=0)


def write_zip(path: Path, entries: Iterator[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as packed:
        for name, content in entries:
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def main() -> None:
    shutil.unpack_archive(MOUNTED / "game.tar.gz", "/", filter="data")
    sys.path.insert(0, str(GAME))
    for name in "asyncio", "encodings.cp437", "game.host.browser", "game.ui.shell.app":
        importlib.import_module(name)
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    loaded = {Path(file) for file in files if isinstance(file, str)}
    write_zip(MOUNTED / "library.zip", library_entries(loaded))
    write_zip(MOUNTED / "caches.zip", cache_entries(loaded))


if __name__ == "__main__":
    main()
