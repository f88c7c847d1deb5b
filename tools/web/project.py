"""What every step of a web build needs to know."""

import shutil
import subprocess
from pathlib import Path

NAME = "two-body-dodge"
TITLE = "Two-Body Dodge"
ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
WEB_ASSETS = ASSETS / "web"
ICON = ASSETS / "icon.png"
MUSIC = ASSETS / "music"


class BuildError(Exception):
    """A cause that the user can mend, in one line."""


def require_tools(purpose: str, how_to_get: dict[str, str]) -> None:
    missing = [f"{tool} ({hint})" for tool, hint in how_to_get.items() if not shutil.which(tool)]
    if missing:
        raise BuildError(f"{purpose} needs {' and '.join(missing)}")


def run_quietly(name: str, command: list[str | Path], folder: Path) -> None:
    """Run a talkative tool, and pass on its last words only if it fails."""
    result = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    if result.returncode:
        lines = (result.stderr.strip() or result.stdout.strip() or "no output").splitlines()
        raise BuildError(f"{name} failed: {lines[-1]}")
