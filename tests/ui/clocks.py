"""Stand-in clocks, so that a run is the same on any machine, under any load, on any day."""

from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

NOW = datetime(2026, 6, 15, 12, tzinfo=UTC)
SECONDS_PER_READING = 0.0002
"""Time must pass, or work that is spread over frames would all be done in one."""
TIMED_MODULES = ("game.ui.shell.app", "game.ui.toolkit.pacing", "game.ui.screens.lab.playback")


@contextmanager
def steady_clocks():
    stopwatch = count(0.0, SECONDS_PER_READING)
    nanoseconds = count(int(NOW.timestamp()) * 10**9, 10**6)
    stand_ins = {
        **{f"{module}.perf_counter": stopwatch.__next__ for module in TIMED_MODULES},
        "game.ui.screens.clock.time": SimpleNamespace(time_ns=nanoseconds.__next__),
        "game.ui.screens.clock.datetime": SimpleNamespace(now=NOW.astimezone),
        "game.formats.library.time_ns": nanoseconds.__next__,
    }
    with ExitStack() as stack:
        for target, stand_in in stand_ins.items():
            stack.enter_context(patch(target, stand_in))
        yield
