"""Packs the game with pygbag. The standalone build is compiled from this archive."""

import gzip
import importlib.util
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.web.project import ASSETS, ICON, NAME, ROOT, WEB_ASSETS, BuildError, run_quietly

DESKTOP_ONLY = (
    "game/__main__.py",
    "game/analysis",
    "game/cli.py",
    "game/export",
    "game/solver",
    "game/host/desktop*",
    "game/ui/graphics/installed_fonts.py",
    "assets/icon.png",
)
BESIDE_THE_ARCHIVE = ("assets/web", "assets/music/*.ogg")


class Packed(NamedTuple):
    archive: bytes
    """A .tar.gz with main.py, game/ and assets/, all in a folder that pygbag calls assets/."""
    loader: str
    """The HTML that starts pygbag's runtime."""


def pack() -> Packed:
    if not importlib.util.find_spec("pygbag"):
        raise BuildError('packing the game needs pygbag (pip install ".[web]")')
    with TemporaryDirectory() as scratch:
        app = Path(scratch, NAME)
        stage(app)
        template = WEB_ASSETS / "pygbag.tmpl"
        # pygbag would ask its CDN, for ever, for a template or icon that is not a file.
        for needed in template, ICON:
            if not needed.is_file():
                raise BuildError(f"{needed} is missing")
        options: list[str | Path] = ["--build", "--no_opt", "--template", template, "--icon", ICON]
        run_quietly("pygbag", [sys.executable, "-m", "pygbag", *options, app], app)
        built = app / "build" / "web"
        # Without the time in its header, an unchanged game keeps its name and stays cached.
        tar = gzip.decompress((built / f"{NAME}.tar.gz").read_bytes())
        return Packed(gzip.compress(tar, mtime=0), (built / "index.html").read_text("utf-8"))


def stage(app: Path) -> None:
    """Copy what the browser needs, since pygbag packs everything it finds."""
    patterns = DESKTOP_ONLY + BESIDE_THE_ARCHIVE
    left_out = {path for pattern in patterns for path in ROOT.glob(pattern)}

    def ignored(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if name == "__pycache__" or Path(folder, name) in left_out]

    for folder in ROOT / "game", ASSETS:
        shutil.copytree(folder, app / folder.name, ignore=ignored)
    shutil.copy(WEB_ASSETS / "main.py", app)
