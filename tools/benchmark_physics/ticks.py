"""A game tick beside an earlier revision's, through the one thing that both share: `verify`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark_physics.racing import print_table, python
from tools.release import unpack_revision
from tools.web.project import ROOT

SAMPLES = ROOT / "tests" / "formats" / "samples"
REPLAYS = {2: "classic-keys", 3: "voyage-07-drag", 5: "voyage-25-drag"}
"""By their number of balls."""

# Prints the result of `verify`, and then its CPU time without Python's start.
_TIMER = """
import sys, time
from game.cli import main
start = time.process_time()
status = main(["verify", sys.argv[1], "--json"])
print(time.process_time() - start)
sys.exit(status)
"""


def compare(repeats: int, revision: str) -> None:
    """Each side runs in a Python of its own, since both are the package `game`."""
    rows = []
    with TemporaryDirectory() as scratch:
        unpack_revision(revision, Path(scratch))
        for balls, name in REPLAYS.items():
            replay = min(SAMPLES.glob(f"*/{name}.replay"))
            turns = [
                [_tick(root, replay) for root in (ROOT, Path(scratch))] for _ in range(repeats)
            ]
            ours, theirs = map(min, zip(*turns, strict=True))
            times = f"{ours * 1e6:,.0f} µs", f"{theirs * 1e6:,.0f} µs"
            rows.append([name, str(balls), *times, f"{ours / theirs:.2f}×"])
    print_table(["A tick of `verify`", "Balls", "This tree", revision, "Ratio"], rows)


def _tick(root: Path, replay: Path) -> float:
    result, seconds = python(root, "-c", _TIMER, str(replay)).splitlines()
    return float(seconds) / int(json.loads(result)["ticks"])
