"""Makes a desktop app that needs no Python, for the system it runs on: `python run.py app`."""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

NAME = "two-body-dodge"
ROOT = Path(__file__).resolve().parents[1]
ASSETS = ROOT / "assets"

SHIPPED_PACKAGES = ("pygame-ce", "numpy", "platformdirs", "filelock", "pyinstaller")
# Imported somewhere, but only for optional features. Each would add size and a licence.
LEFT_OUT = (
    "av",
    *("matplotlib", "sympy", "mpmath", "scipy", "PIL", "yaml", "setuptools", "pkg_resources"),
    *("tkinter", "readline", "curses", "ssl", "_ssl", "_hashlib", "sqlite3", "lzma", "_uuid"),
)
PYTHON_AND_ITS_LIBRARIES = (
    *("Python", "Python-incorporated", "Expat", "HACL", "Unicode"),
    *("bzip2", "libffi", "mpdecimal", "zlib"),
)
SOURCES = """The parts of this app that are under the LGPL or the GPL are unmodified, and each
is a file of its own that can be replaced. Their source:

pygame-ce {pygame}, with the font FreeSansBold:
    https://github.com/pygame-community/pygame-ce/tree/{pygame}
The libraries in its wheel, such as ALSA, FluidSynth, libsndfile and mpg123:
    the scripts in that tree's buildconfig/ give each one's version and the address of its source.
NumPy {numpy}, whose licence below names the source of the GCC libraries in its wheel:
    https://github.com/numpy/numpy/tree/v{numpy}
PyInstaller {pyinstaller}, whose bootloader starts the app:
    https://github.com/pyinstaller/pyinstaller/tree/v{pyinstaller}
"""
_LICENCE_FILE = re.compile("LICEN[CS]E|COPYING|LGPL")


def freeze(out: Path) -> Path:
    """Run PyInstaller, and return the app's folder."""
    with TemporaryDirectory() as work:
        assets = shutil.copytree(ASSETS, Path(work, "assets"), ignore=shutil.ignore_patterns("web"))
        # Given to PyInstaller, it gets inside a macOS .app before that is signed.
        notices = Path(work, "licences.txt")
        notices.write_bytes(joined_licences())
        command = [
            *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--windowed", "--log-level=WARN"),
            *(f"--name={NAME}", f"--distpath={out}", f"--workpath={work}", f"--specpath={work}"),
            *(f"--paths={ROOT}", f"--add-data={assets}:assets", f"--icon={ASSETS / 'icon.png'}"),
            f"--add-data={notices}:.",
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            str(ROOT / "game" / "__main__.py"),
        ]
        subprocess.run(command, check=True)
        shutil.copy(notices, out / NAME)  # where it is seen, on the other systems
    return out / NAME


def licences() -> Iterator[tuple[str, bytes]]:
    """The title and text of the licence of everything in the app."""
    versions = {name.removesuffix("-ce"): metadata.version(name) for name in SHIPPED_PACKAGES}
    yield "Source", SOURCES.format(**versions).encode()
    for path in (
        *ROOT.glob("LICEN[CS]E*"),
        *(ASSETS / "fonts").glob("*.txt"),
        *(ASSETS / "web" / "licences" / f"{name}.txt" for name in PYTHON_AND_ITS_LIBRARIES),
        Path(__file__).with_name("FreeSans.txt"),  # pygame's built-in font
        Path(__file__).with_name("pygame-libraries-licences.txt"),
    ):
        yield path.stem, path.read_bytes()
    for package in SHIPPED_PACKAGES:
        for file in metadata.files(package) or ():
            if _LICENCE_FILE.match(file.name):
                yield f"{package}: {file}", file.read_binary()


def joined_licences() -> bytes:
    sections = [f"######## {title} ########\n\n".encode() + text for title, text in licences()]
    return b"\n\n".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    try:
        app = freeze(parser.parse_args().out.resolve())
    except subprocess.CalledProcessError:
        sys.exit("build_app: PyInstaller failed; its output is above")
    if sys.platform == "darwin":
        print(f"Built {app}.app. Hand out that alone.")
    else:
        print(f"Built {app}. Hand out the whole folder.")


if __name__ == "__main__":
    main()
