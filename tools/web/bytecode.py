"""Compiles ahead of time what every visit would otherwise compile while the player waits."""

import io
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from tools.web.project import require_tools, run_quietly
from tools.web.runtime import Runtime

RUNNER = Path(__file__).with_name("run-in-pyodide.mjs")
COMPILER = Path(__file__).with_name("compile_in_pyodide.py")


class Bytecode(NamedTuple):
    """Three zips. Pyodide takes the first as its standard library; the rest unpack at the root."""

    library: bytes
    pygame: bytes
    game: bytes


def require_node() -> None:
    require_tools(
        "--standalone", {"node": "Node.js 18 or newer: apt install nodejs, or nodejs.org"}
    )


def precompile(runtime: Runtime, archive: bytes) -> Bytecode:
    """Bytecode suits one version of Python, so the runtime itself makes it, under Node."""
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        with tarfile.open(fileobj=io.BytesIO(archive)) as game:
            game.extractall(work)
        with ZipFile(runtime.folder / "python_stdlib.zip") as library:
            library.extractall(work / "library")
        run_quietly("precompiling", ["node", RUNNER, runtime.folder, runtime.wheel, COMPILER], work)
        return Bytecode(*((work / f"{name}.zip").read_bytes() for name in Bytecode._fields))
