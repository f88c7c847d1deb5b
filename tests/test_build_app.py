"""The desktop app's licences. PyInstaller itself takes a minute, so it is stood in for."""

from importlib import metadata
from pathlib import Path

import pytest

from tools import build_app


def test_the_licences_and_their_sources_go_inside_the_bundle_and_beside_it(tmp_path, monkeypatch):
    pytest.importorskip("PyInstaller")
    bundled = {}

    def pyinstaller(command, check):
        """A macOS .app holds what was given as data, and nothing that is added later."""
        for option in command:
            source = Path(option.removeprefix("--add-data=").rpartition(":")[0])
            if option.startswith("--add-data=") and source.is_file():
                bundled[source.name] = source.read_bytes()
        (tmp_path / "two-body-dodge").mkdir()

    monkeypatch.setattr(build_app.subprocess, "run", pyinstaller)
    beside = (build_app.freeze(tmp_path) / "licences.txt").read_bytes()
    assert bundled == {"licences.txt": beside}
    for words in "GNU LESSER", "FreeSansBold", f"pygame-ce/tree/{metadata.version('pygame-ce')}":
        assert words.encode() in beside
