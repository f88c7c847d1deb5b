import time
from datetime import datetime
from importlib import import_module
from pkgutil import walk_packages

from tests.test_imports import PLAYING

REAL_CLOCKS = (time, time.monotonic, time.perf_counter, time.time, time.time_ns, datetime)


def test_the_windowless_game_reads_no_real_clock():
    """One that `steady_clocks` misses would make tests pass or fail with the machine's load."""
    layers = [import_module(f"game.{layer}") for layer in PLAYING]
    readers = [
        f"{module.name}.{attribute}"
        for layer in layers
        for module in walk_packages(layer.__path__, f"{layer.__name__}.")
        for attribute, value in vars(import_module(module.name)).items()
        if any(value is clock for clock in REAL_CLOCKS)
    ]
    assert readers == []
