"""run.py's decisions. The commands that it starts are noted, not run."""

import subprocess
import sys

import pytest

import run


class Computer:
    def __init__(self):
        self.pip_works = True
        self.steps = []

    def call(self, command, **options):
        if "venv" in command:
            run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            run.PYTHON.touch()
            run.PYTHON.with_name("pip").touch()
            self.steps.append("venv")
            return 0
        if "pip" in command:
            self.steps.append(f"install {command[-1]}")
            return 0 if self.pip_works else 1
        self.steps.append(command[1:])
        return 7


@pytest.fixture
def computer(monkeypatch, tmp_path):
    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "bin" / "python")
    computer = Computer()
    monkeypatch.setattr(subprocess, "call", computer.call)
    return computer


def test_it_installs_once_and_again_when_the_project_changes(computer):
    play = [*run.GAME, "periodic"]
    assert [run.main(["periodic"]) for _ in range(2)] == [7, 7]
    (run.ROOT / "pyproject.toml").write_text("second")
    run.main(["periodic"])
    assert computer.steps == ["venv", "install .", play, play, "install .", play]


def test_a_task_installs_its_extra_which_covers_the_game(computer):
    run.main(["web", "--standalone"])
    run.main([])
    web = ["build_web.py", "--serve", "--standalone"]
    assert computer.steps == ["venv", "install .[web]", web, run.GAME]


def test_a_failed_installation_is_tried_again(computer, capsys):
    computer.pip_works = False
    assert [run.main(["test"]) for _ in range(2)] == [2, 2]
    assert computer.steps == ["venv", "install .[test]", "install .[test]"]
    assert "run.py: the installation failed" in capsys.readouterr().err


def test_an_old_python_is_named(computer, monkeypatch, capsys):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (9, 1))
    assert (run.main([]), computer.steps) == (2, [])
    found = sys.version.split()[0]
    assert (
        capsys.readouterr().err == f"run.py: Python 9.1 or newer is needed, and this is {found}\n"
    )


def test_a_missing_venv_module_comes_with_its_remedy(computer, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert (run.main([]), computer.steps) == (2, [])
    assert "apt install python3-venv" in capsys.readouterr().err
