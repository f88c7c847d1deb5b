"""The game as others get it: installed far from this checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from game.ui.graphics import theme
from tests.host.screen import running, virtual_screen, wait_until

ROOT = Path(__file__).parents[1]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
SHOW_ASSETS = "from game.resources import ASSETS; print(ASSETS)"
MAIN_BUTTON_PIXELS = 300 * 40  # at the least, and far more than a title bar's icon holds


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    return {path for path in paths if "__pycache__" not in path.parts}


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    for name in "game", "assets":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(Path.is_file, ROOT.glob("[!.]*")):
        shutil.copy(path, folder)
    return folder


def as_wheel(clone):
    # By way of the source archive, as `build` goes by default, so that is complete too.
    output_of(sys.executable, "-m", "build", "--no-isolation", clone)
    return next((clone / "dist").glob("*.whl"))


def as_git_url(clone):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    output_of(*git, "init")
    output_of(*git, "add", ".")
    output_of(*git, "commit", "--no-gpg-sign", "--message=Everything")
    return f"git+{clone.as_uri()}"


def install(source, folder):
    """Into a new venv that borrows this one's dependencies, so that no network is needed."""
    venv.create(folder)
    python = folder / SCRIPTS / "python"
    packages = output_of(python, "-c", "import site; print(site.getsitepackages()[-1])").strip()
    Path(packages, "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    output_of(python, "-m", "pip", "install", *offline, source, cwd=folder)
    return python, folder / SCRIPTS / "two-body-dodge"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
@pytest.mark.slow
def test_the_installed_command_runs_with_its_assets(package, clone, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it may name this checkout
    folder = tmp_path / "venv"
    python, command = install(package(clone), folder)
    clone.rename(tmp_path / "gone")

    assets = Path(output_of(python, "-c", SHOW_ASSETS, cwd=folder).strip())
    assert assets.is_relative_to(folder.resolve())
    assert files_in(assets) == files_in(ROOT / "assets")
    assert "314" in output_of(command, "simulate", "pi", "--until", "1000", cwd=folder)

    with virtual_screen() as screen:
        data = {"TWO_BODY_DODGE_DATA": str(tmp_path / "data"), "SDL_AUDIODRIVER": "dummy"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with running([command], env=screen.environment(**data), cwd=folder, **pipes) as game:
            screen.game_window()
            wait_until(lambda: screen.count_pixels(theme.YELLOW) > MAIN_BUTTON_PIXELS)
            screen.xdotool("key", "alt+F4")
            assert game.communicate(timeout=30)[0] == b""
            assert game.returncode == 0
