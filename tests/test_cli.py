"""The command as a user meets it."""

import csv
import json
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from pytest import approx

from game import cli
from game.analysis import run
from game.analysis.progress import ProgressMeter
from game.formats import bundled
from game.formats.codes import SetUp, encode
from game.play.modes.campaign import CAMPAIGN
from game.play.run import Run
from game.play.ship import Steer

ROOT = Path(__file__).parents[1]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and files")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def succeed(capsys):
    def command(line):
        assert cli.main(line.split(" ")) == 0
        return capsys.readouterr().out

    return command


@pytest.fixture
def refuse(capsys):
    def command(line):
        assert cli.main(line.split(" ")) == 2
        out, err = capsys.readouterr()
        assert not out
        (message,) = err.splitlines()
        return message

    return command


def start(line, **environment):
    return subprocess.Popen(
        [sys.executable, *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT | environment,
        text=True,
    )


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out == f"{project['name']} {project['version']}\n"


def test_the_summary_is_the_one_in_the_manual(succeed):
    summary = succeed("simulate head-on-1-2 --until 6")
    assert "-1.666666667" in summary
    assert "ball 1 and ball 2 at t = 4\n" in summary
    assert summary in (ROOT / "docs" / "scenes.md").read_text("utf-8")


def test_json(succeed):
    assert json.loads(succeed("simulate head-on-1-2 --until ６ --json")) == {
        "t": 6,
        "balls": [
            approx({"x": -13 / 3, "y": 0, "vx": -5 / 3, "vy": 0}),
            approx({"x": 5 / 3, "y": 0, "vx": 1 / 3, "vy": 0}),
        ],
        "events": [{"t": 4, "balls": [0, 1]}],
        "energy": approx({"start": 1.5, "end": 1.5}),
        "trusted_until": 6,
    }


def test_exact_json_has_strings(succeed):
    answer = json.loads(succeed("simulate triangle --until 8*sqrt(3)/3 --exact --json"))
    assert answer["t"] == answer["trusted_until"] == "8*sqrt(3)/3"
    assert answer["events"] == [{"t": "8*sqrt(3)/3", "balls": [0]}]


def test_files_come_from_the_same_path_as_the_json(succeed):
    alone = succeed("simulate chaotic --until 2 --json")
    assert (
        succeed("simulate chaotic --until 2 --json --csv a.csv --every 0.1 --plot a.PNG") == alone
    )
    rows = list(csv.DictReader(Path("a.csv").read_text().splitlines()))
    assert [float(row["t"]) for row in rows] == [n / 10 for n in range(21)]
    assert float(rows[-1]["vy2"]) == json.loads(alone)["balls"][1]["vy"]
    assert Path("a.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate", "required: SCENE, --until"),
        ("simulate pi --until 1 --jsno", "unrecognized arguments: --jsno"),
        ("simulate pi --until soon", "--until: 'soon' is not a number"),
        ("simulate pi --until nan", "'nan' is not a number"),
        ("simulate pi --until 1,5", "ambiguous"),
        ("simulate pi --until -1", "out of range"),
        ("simulate pie --until 1", "pie: no such file; the bundled scenes are"),
        ("simulate two\nlines --until 1", "lines: no such file"),
        ("simulate . --until 1", ".: "),
        ("simulate pi --until 1 --every 1", "add --csv FILE"),
        ("simulate pi --until 1 --csv a.csv --every 0", "greater than 0"),
        ("simulate pi --until 1 --csv a.csv --every 1e-9", "limit of 5,000,000 rows"),
        ("simulate pi --until 1 --csv nowhere/a.csv", "nowhere: there is no such folder"),
        ("simulate pi --until 1 --csv .", ".: "),
        ("simulate pi --until 1 --plot a.jpg", ".png or .svg"),
        ("simulate pi --until 1 --plot a.svg --csv ./a.svg", "a file each"),
        ("simulate chaotic --until 1 --exact", "without gravity"),
        ("simulate chaotic --until 1e9", "chaotic: the run would pass"),
        ("verify", "required: REPLAY"),
        ("verify chaotic", "not a replay"),
        ("verify 2BDAEAA", "cut off"),
        ("missing.toml", "missing.toml: no such file"),
        ("--fullscreen", "unrecognized arguments"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(refuse, monkeypatch, line, cause):
    monkeypatch.setattr(ProgressMeter, "QUIET_SECONDS", 1e6)
    assert cause in refuse(line)
    assert not list(Path().iterdir())


def test_a_failed_run_leaves_existing_outputs_as_they_were(refuse, monkeypatch):
    monkeypatch.setattr(run, "MAX_COLLISIONS", 300)
    before = {Path("a.csv"): "table", Path("a.svg"): "picture"}
    for path, text in before.items():
        path.write_text(text)
    assert "300 collisions" in refuse("simulate pi --until 1000 --csv a.csv --plot a.svg")
    assert {path: path.read_text() for path in Path().iterdir()} == before


def test_the_scene_file_is_never_overwritten(refuse):
    content = bundled.scene_files()["pi"].read_bytes()
    Path("mine.toml").write_bytes(content)
    Path("alias.csv").hardlink_to("mine.toml")
    for output in "./mine.toml", "alias.csv":
        assert "that is the scene file" in refuse(f"simulate mine.toml --until 1 --csv {output}")
    assert Path("mine.toml").read_bytes() == content


@posix_only
def test_an_output_keeps_its_links_and_permissions(succeed):
    Path("real.csv").touch(0o600)
    Path("link.csv").symlink_to("real.csv")
    succeed("simulate pi --until 1 --csv link.csv")
    assert Path("real.csv").read_text().startswith("t,x1,")
    assert Path("real.csv").stat().st_mode & 0o777 == 0o600


@pytest.fixture
def interruptible():
    """A shell's background job ignores Ctrl+C, and would hand that on to the command."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@posix_only
@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [(signal.SIGINT, 130, "two-body-dodge: interrupted\n"), (signal.SIGTERM, 143, "")],
)
def test_a_long_run_shows_progress_streams_its_rows_and_stops_cleanly(stop, status, message):
    Path("a.csv").write_text("before")
    with start("-m game simulate chaotic --until 20000 --csv a.csv --every 0.01") as process:
        progress = process.stderr.readline()
        written = [draft.stat().st_size for draft in Path().glob("*.partial")]
        process.send_signal(stop)
        out, err = process.communicate()
    assert "% simulated" in progress and "at this pace, a" in progress
    assert written[0] > 0
    assert (process.returncode, out, err) == (status, "", message)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a.csv": "before"}


@posix_only
@pytest.mark.parametrize("flags", ["", "--json", "--csv /dev/stdout"])
def test_a_closed_pipe_ends_it_quietly(flags):
    with start(f"-m game simulate pi --until 1000 {flags}") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize("line", ["simulate pi --until 1", "simulate pi --until 99 --json"])
def test_stdout_on_a_full_disk_is_one_line(line):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "game", *line.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=ENVIRONMENT)
    assert done.returncode == 2
    assert done.stderr == b"two-body-dodge: output: no space left on device\n"


def test_simulate_needs_no_pygame_no_extra_and_no_unicode_console():
    text = "title = '二体'\nball = [{x = 0, y = 0, mass = 1, radius = 1}]"
    Path("a.toml").write_text(text, "utf-8")
    line = "-X importtime -m game simulate a.toml --until 1"
    out, imports = start(line, PYTHONIOENCODING="ascii").communicate()
    assert out.startswith("?? at t = 1")
    assert not [name for name in ("pygame", "matplotlib", "sympy", "PIL") if name in imports]


@pytest.mark.parametrize(
    ("package", "flag", "extra"),
    [
        ("matplotlib", "--plot a.png", "plot"),
        ("sympy", "--exact", "exact"),
        ("av", "--film a.mp4", "film"),
        ("PIL", "--film a.gif", "film"),
    ],
)
def test_a_missing_extra_is_named_with_its_install_command(package, flag, extra):
    Path("without.py").write_text(
        f"import sys\nsys.modules[{package!r}] = None\nimport game.__main__"
    )
    process = start(f"without.py simulate pi --until 1 {flag}")
    (message,) = process.communicate()[1].splitlines()
    assert process.returncode == 2
    assert f'pip install ".[{extra}]"' in message


def test_verify_reads_a_file_a_code_or_a_link(succeed):
    run = Run(CAMPAIGN.challenge([bundled.scene("chaotic")]))
    while not run.is_over:
        run.tick(Steer(16 if len(run.inputs) % 120 < 60 else -16, 0))
    code, result = encode(run.replay()), run.result()
    Path("run.replay").write_text(code)
    for source in "run.replay", code, f"https://example.org/play/#{code}":
        assert json.loads(succeed(f"verify {source} --json")) == vars(result) | {"course": "custom"}
    lines = succeed("verify run.replay").splitlines()
    assert f"Score        {result.score}" in lines
    assert f"State hash   {result.state_hash}" in lines


def test_the_game_opens_what_it_is_given(monkeypatch):
    opened, set_up = [], SetUp(bundled.scene("chaotic"))
    monkeypatch.setattr("game.host.desktop.play", opened.append)
    assert [cli.main(line) for line in ([], ["chaotic"], [encode(set_up)])] == [0, 0, 0]
    assert opened == [None, set_up, set_up]


def test_no_display_is_one_line():
    process = start("-m game", SDL_VIDEODRIVER="none-such")
    (message,) = process.communicate(timeout=60)[1].splitlines()
    assert process.returncode == 2
    assert "cannot open a window" in message
