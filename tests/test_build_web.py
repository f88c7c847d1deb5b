"""build_web.py as its user meets it. The standalone site itself is tested in browser/."""

import json
import os
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from game.resources import ASSETS
from tools.web import runtime, site
from tools.web.archive import Packed
from tools.web.command import main, parse
from tools.web.page import page_strings, script_literal
from tools.web.project import ROOT, BuildError


def refusal(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    """A script in place of build-runtime.sh, with a cache of its own."""
    monkeypatch.setattr(runtime, "RECIPE", tmp_path / "recipe.sh")
    monkeypatch.setattr(runtime, "RECIPE_TOOLS", {})
    monkeypatch.setattr(runtime, "user_cache_path", lambda name: tmp_path / "cache")
    return runtime.RECIPE


def test_the_default_build_is_a_folder_and_a_zip_of_it(tmp_path):
    out = tmp_path / "my site"
    assert main(["--out", str(out)]) == 0
    with ZipFile(tmp_path / "my site.zip") as packed:
        assert set(packed.namelist()) == {path.name for path in out.iterdir()}
    page = (out / "index.html").read_text("utf-8")
    assert "{{" not in page
    assert f'platform.fopen("{next(out.glob("*.tar.gz")).name}"' in page
    licences = (out / "licences.txt").read_text("utf-8")
    assert "SIL OPEN FONT LICENSE" in licences.upper()


def test_a_rebuild_clears_old_files_and_spares_the_users(tmp_path):
    out = tmp_path / "web"
    (out / "runtime-0123456789").mkdir(parents=True)
    for name in "two-body-dodge-old.tar.gz", "service-worker.js", "CNAME":
        (out / name).touch()
    assert main(["--out", str(out)]) == 0
    kinds = sorted(path.name.split("-")[0] for path in out.iterdir())
    music = ["music"] * len(list((ASSETS / "music").glob("*.ogg")))
    assert kinds == ["CNAME", "icon", "index.html", "licences.txt", *music, "two"]


def test_music_lies_beside_the_archive_under_names_that_the_page_knows(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "MUSIC", tmp_path)
    for name in "endless.ogg", "title.ogg":
        (tmp_path / name).write_text(name)
    files = site.pygbag_site(Packed(b"", ""))
    music = json.loads(re.search(r'"music": ({.*?})', files["index.html"].decode())[1])
    assert (files[music["title"]], files[music["endless"]]) == (b"title.ogg", b"endless.ogg")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" https://example.org/dodge", "https://example.org/dodge/"),
        ("https://example.org/dodge/", "https://example.org/dodge/"),
        ("https://example.org/dodge/index.html", "https://example.org/dodge/index.html"),
    ],
)
def test_the_preview_picture_has_an_absolute_address(typed, address):
    files = site.pygbag_site(Packed(b"", ""), parse(["--address", typed]).address)
    tags = dict(re.findall(r'property="(.*?)" content="(.*?)"', files["index.html"].decode()))
    assert tags["og:url"] == address
    assert f'"publicAddress": "{address}"'.encode() in files["index.html"]
    assert files[tags["og:image"].removeprefix("https://example.org/dodge/")].startswith(b"\x89PNG")


def test_without_an_address_there_is_no_preview_picture():
    assert b"og:image" not in site.pygbag_site(Packed(b"", ""))["index.html"]


def test_someone_elses_page_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert "would be overwritten" in refusal(capsys, "--out", tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_bad_input_is_one_line_that_names_the_cause(tmp_path, capsys):
    out = ["--out", tmp_path / "web"]
    assert "--fast" in refusal(capsys, "--fast")
    assert "is not like https://" in refusal(capsys, "--address", "example.org/dodge")
    assert "before its ? or #" in refusal(capsys, "--address", "https://example.org/#2BD")
    assert "needs --standalone" in refusal(capsys, "--runtime", tmp_path)
    assert "no pyodide.mjs" in refusal(capsys, "--standalone", "--runtime", tmp_path, *out)
    (tmp_path / "web").touch()
    assert "not a folder" in refusal(capsys, *out)


def test_missing_tools_are_named_with_how_to_get_them(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "apt install nodejs" in refusal(capsys, "--standalone", "--out", tmp_path / "web")
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(BuildError, match=r"make \(apt install make\) and micromamba \(see"):
        runtime.build_runtime(tmp_path / "runtime")


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_macos_are_told_where_to_get_a_runtime(tmp_path, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(BuildError, match=r"artifact `runtime`.*--runtime DIR"):
        runtime.build_runtime(tmp_path / "runtime")


@pytest.mark.skipif(sys.platform != "linux", reason="the recipe runs on Linux")
def test_on_ubuntu_the_recipe_asks_for_a_debian_mirror_and_then_goes_on(tmp_path):
    for name, script in {"apt-get": "echo file:/ubuntu/", "micromamba": "exit 77"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
        (tmp_path / name).chmod(0o755)

    def run_recipe(mirror):
        variables = {"PATH": f"{tmp_path}:{os.defpath}", "DEBIAN_MIRROR": mirror}
        command = ["bash", runtime.RECIPE, tmp_path / "out", tmp_path]
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    assert "set DEBIAN_MIRROR" in run_recipe("").stderr
    given = run_recipe("file:/debian/")
    assert given.returncode == 77 or "debian-archive-keyring" in given.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the recipe runs on Linux")
def test_the_runtime_is_built_once_and_a_failure_is_not_cached(recipe):
    names = " ".join(runtime.INTERPRETER_FILES + runtime.OTHER_FILES)
    recipe.write_text(f"""
        mkdir "$1"; cd "$1"; touch {names} a.whl; echo a.whl >wheels.txt
        rm "$0.online"
    """)
    with pytest.raises(BuildError, match="failed"):
        runtime.cached_runtime()
    recipe.with_suffix(".sh.online").touch()
    assert runtime.cached_runtime() == runtime.cached_runtime()
    assert runtime.cached_runtime().wheel.name == "a.whl"


@pytest.mark.skipif(sys.platform == "win32", reason="stops the server with a POSIX signal")
def test_serve_prints_a_loopback_address_that_has_the_page(tmp_path):
    command = [sys.executable, ROOT / "build_web.py", "--out", "web", "--serve"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stdout if line.startswith("Play at"))
            address = urlsplit(line.split()[2])
            assert address.hostname == "127.0.0.1"
            connection = HTTPConnection(address.netloc)
            connection.request("GET", "/")
            assert b"<title>Two-Body Dodge</title>" in connection.getresponse().read()
        finally:
            server.send_signal(signal.SIGTERM)


def test_every_language_has_the_same_page_strings():
    strings = page_strings()
    assert {"en", "ja"} <= set(strings)
    assert all(table.keys() == strings["en"].keys() for table in strings.values())


def test_a_translation_cannot_end_the_pages_script():
    assert "</script>" not in script_literal({"ok": "</script>"})
