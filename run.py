"""Sets the project up in .venv, with nothing but Python, and runs it.

python run.py [ARGS]            play; takes the arguments of two-body-dodge
python run.py test [ARGS]       run the tests; takes --all, and the arguments of pytest
python run.py web [FLAGS]       play in a browser; takes the flags of build_web.py
python run.py app               make a desktop app that needs no Python
"""

# An old Python has to get as far as the message that says it is too old.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

GAME = ["-P", "-m", "game"]  # with -P, a folder called "game" where the player stands is ignored
# Each is also the name of the extra in pyproject.toml that it needs.
TASKS = {
    "test": ["-m", "pytest", "--numprocesses=2", "--dist=loadfile"],
    "web": ["build_web.py", "--serve"],
    "app": ["-m", "tools.build_app"],
}


class SetUpError(Exception):
    pass


def create_venv() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetUpError("Python's venv module is missing (on Debian: apt install python3-venv)")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        raise SetUpError(f"could not create {VENV}; the cause is above")


def receipt(extra: str) -> Path:
    """A file that exists once `extra` is installed, from this pyproject.toml in this folder."""
    recipe = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    return VENV / f"installed-{extra or 'game'}-{hashlib.sha256(recipe).hexdigest()[:12]}"


def install(extra: str) -> None:
    # pip comes last, so a venv without it was interrupted while it was being made.
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        create_venv()
    if receipt(extra).exists():
        return
    print(f"Installing into {VENV}. This happens once.", file=sys.stderr, flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = f".[{extra}]" if extra else "."
    if subprocess.call([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr):
        raise SetUpError("the installation failed; pip gives the cause above")
    receipt(extra).touch()
    receipt("").touch()


def run(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ".".join(map(str, OLDEST_PYTHON)), sys.version.split()[0]
        raise SetUpError(f"Python {needed} or newer is needed, and this is {found}")
    if arguments and arguments[0] in TASKS:
        task, *rest = arguments
        install(task)
        return subprocess.call([PYTHON, *TASKS[task], *rest], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, *GAME, *arguments])


def main(arguments: list[str]) -> int:
    try:
        return run(arguments)
    except (SetUpError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
