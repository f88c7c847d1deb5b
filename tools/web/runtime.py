"""The standalone build's runtime: Pyodide and a pygame-ce wheel, built once and cached."""

import hashlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tools.web.project import NAME, BuildError, require_tools

RECIPE = Path(__file__).with_name("build-runtime.sh")
RECIPE_TOOLS = {
    "bash": "apt install bash",
    "apt-get": "use Debian or Ubuntu",
    "make": "apt install make",
    "micromamba": "see mamba.readthedocs.io",
}
INTERPRETER_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
OTHER_FILES = ("python_stdlib.zip", "pyodide-lock.json", "wheels.txt")


@dataclass(frozen=True)
class Runtime:
    """A folder made by build-runtime.sh."""

    folder: Path
    wheel: Path

    @classmethod
    def open(cls, folder: Path) -> "Runtime":
        def existing(name: str) -> Path:
            if not (folder / name).is_file():
                raise BuildError(f"{folder} is not a runtime made by {RECIPE.name}: no {name}")
            return folder.resolve() / name

        for name in INTERPRETER_FILES + OTHER_FILES:
            existing(name)
        return cls(folder.resolve(), existing(existing("wheels.txt").read_text("utf-8").strip()))

    @property
    def sources(self) -> list[Path]:
        """What the LGPL has us publish beside the wheel."""
        return sorted(self.folder.glob("*-source.tar.gz"))

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()


def cache_folder() -> Path:
    """Named after the recipe, so that a changed recipe builds afresh."""
    recipe_hash = hashlib.sha256(RECIPE.read_bytes()).hexdigest()[:10]
    return user_cache_path(NAME) / f"runtime-{recipe_hash}"


def cached_runtime() -> Runtime:
    folder = cache_folder()
    if not folder.exists():
        build_runtime(folder)
    return Runtime.open(folder)


def build_runtime(folder: Path) -> None:
    if sys.platform != "linux":
        raise BuildError(
            "the runtime is compiled on Linux: download the artifact `runtime` of the Pages "
            "workflow, and pass its folder as --runtime DIR (see docs/web.md)"
        )
    require_tools("building the runtime", RECIPE_TOOLS)
    print(f"Building the runtime into {folder}. This takes a few minutes, once.", flush=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    # The folder appears whole or not at all, and the 2 GB of work files go either way.
    with TemporaryDirectory(dir=folder.parent) as work:
        built = Path(work, "runtime")
        if subprocess.run(["bash", RECIPE, built, work]).returncode:
            raise BuildError(f"{RECIPE.name} failed; its output is above")
        built.rename(folder)
