import errno
from pathlib import Path

import pytest

from game.formats import bundled
from game.formats.codes import ExperimentValues, SetUp, encode
from game.formats.envelope import CodeError
from game.formats.fields import SceneError
from game.formats.opening import open_argument, open_file

SCENE = bundled.scene_files()["chaotic"].read_bytes()
EXPERIMENT = ExperimentValues("pi", {f"m{n}": 1 / n for n in range(1, 40)})
CODE = encode(EXPERIMENT)  # longer than a file name may be


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["orbit.toml", "ORBIT.TOML", "orbit.toml.txt"])
def test_a_scene_file_opens_under_any_name(name):
    assert open_file(name, SCENE) == SetUp(bundled.scene("chaotic"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_with_a_code_opens_as_windows_editors_save_it(encoding):
    assert open_file("run.txt", f"{CODE}\r\n".encode(encoding)) == EXPERIMENT


@pytest.mark.parametrize(
    "content", [b"\x89PNG\r\n" + b"2BD\xff" * 300_000, CODE.encode("utf-16")], ids=["png", "utf-16"]
)
def test_a_file_that_is_not_utf_8_text_is_not_taken_for_a_bad_code(content):
    with pytest.raises(SceneError, match=r"mine: not a file that the game reads.*save it as UTF-8"):
        open_file("mine", content)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not_a_code"),
        (b"t,x1,y1\n" + b"0,1,2\n" * 50_000, "not_a_code"),
        (CODE.encode() + b"A" * 100_000, "oversized"),
    ],
    ids=["empty", "table", "huge"],
)
def test_other_files_are_refused(content, reason):
    with pytest.raises(CodeError) as refusal:
        open_file("photo.png", content)
    assert refusal.value.reason == reason


def test_an_argument_is_a_name_a_code_a_link_or_a_file(tmp_path):
    (tmp_path / "my run.replay").write_text(CODE)
    assert open_argument("periodic") == SetUp(bundled.scene("periodic"))
    for argument in CODE, f"https://example.org/#{CODE}", "my run.replay":
        assert open_argument(argument) == EXPERIMENT


def test_a_file_comes_before_a_bundled_scene_but_a_folder_does_not(tmp_path):
    (tmp_path / "periodic").write_bytes(SCENE)
    (tmp_path / "pi").mkdir()
    assert open_argument("periodic").scene == bundled.scene("chaotic")
    assert open_argument("pi").scene == bundled.scene("pi")


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("perodic", "perodic: no such file; the bundled scenes are .*periodic"),
        ("2bd.toml", "2bd.toml: no such file"),
        ("notes.txt", "notes.txt: neither a scene nor a replay"),
        ("half.replay", "half.replay: the code is cut off"),
    ],
)
def test_a_bad_argument_is_named_with_its_cause(tmp_path, argument, message):
    (tmp_path / "notes.txt").write_text("milk")
    (tmp_path / "half.replay").write_text(CODE[:50])
    with pytest.raises(SceneError, match=message):
        open_argument(argument)


def test_a_text_file_with_a_mistaken_scene_is_told_of_its_mistake():
    with pytest.raises(SceneError, match="with two brackets"):
        open_file("mine.txt", b"[ball]\nx = 0\ny = 0\nmass = 1\nradius = 1")


def test_an_escape_code_in_a_name_is_spelt_out():
    with pytest.raises(SceneError) as refusal:
        open_argument("red\x1b[31m.toml")
    assert str(refusal.value).startswith("red\\x1b[31m.toml: no such file")


def test_a_name_that_windows_forbids_is_no_such_file_there_too(monkeypatch):
    def refuse(path, mode):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(SceneError, match="no such file"):
        open_argument("what?.toml")
