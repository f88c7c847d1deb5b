"""Writes a site to a folder, and to a zip beside it."""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.web.project import NAME, BuildError
from tools.web.site import Site

BUILT_NAMES = (
    *("index.html", "licences.txt", "service-worker.js", "manifest-*.json", "icon-*.png"),
    *(f"{NAME}-*.tar.gz", f"{NAME}-*.bin", "runtime-*.bin", "music-*.ogg", "pygame-ce-*.tar.gz"),
    *("bytecode-*.zip", "python-library-*.zip", "runtime-??????????"),
)
"""What an earlier build may have left. Anything else, such as .git or CNAME, is the user's."""


def check_destination(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder")
    is_earlier_build = any(path.name.startswith(NAME) for path in earlier_files(folder))
    if earlier_files(folder) and not is_earlier_build:
        raise BuildError(f"{earlier_files(folder)[0]} would be overwritten; choose another --out")


def earlier_files(folder: Path) -> list[Path]:
    return [path for pattern in BUILT_NAMES for path in folder.glob(pattern)]


def write_folder(site: Site, folder: Path) -> None:
    for path in earlier_files(folder):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_zip(site: Site, path: Path) -> None:
    """index.html is at the top, where itch.io looks for it."""
    with ZipFile(path, "w", ZIP_DEFLATED) as packed:
        for name, content in site.items():
            packed.writestr(name, content)
