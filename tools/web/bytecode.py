"""Compiles ahead of time what every visit would otherwise compile while the player waits."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.web.project import require_tools, run_quietly
from tools.web.runtime import Runtime

RUNNER = Path(__file__).with_name("run-in-pyodide.mjs")
COMPILER = Path(__file__).with_name("compile_in_pyodide.py")


class Bytecode(NamedTuple):
    library: bytes
    """A zip to use as Pyodide's standard library."""
    caches: bytes
    """A zip of the __pycache__ folders of pygame and the game, to unpack at the root."""


def require_node() -> None:
    require_tools(
        "--standalone", {"node": "Node.js 18 or newer: apt install nodejs, or nodejs.org"}
    )


def precompile(runtime: Runtime, archive: bytes) -> Bytecode:
    """Bytecode suits one version of Python, so the runtime itself makes it, under Node."""
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        (work / "game.tar.gz").write_bytes(archive)
        run_quietly("precompiling", ["node", RUNNER, runtime.folder, runtime.wheel, COMPILER], work)
        return Bytecode((work / "library.zip").read_bytes(), (work / "caches.zip").read_bytes())
