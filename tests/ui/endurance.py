"""Memory over long play. An hour of each mode: python -m tests.ui.endurance 60"""

import gc
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.ui.clocks import steady_clocks
from tests.ui.player import Player

MODES = {
    "observe": ["observe", "presets", "chaotic", "start"],
    "custom": ["custom", "presets", "chaotic", "start"],
    "lab": ["lab", "topic-orbits", "chaotic", "tab-plots", "play"],
}
FRAMES_PER_SECOND = 10


def floors(mode, minutes):
    """Yields the least number of Python's allocations in each minute of game time.

    Plots fill up and start afresh, so the count swings by thousands. A leak raises its floor.
    """
    with steady_clocks():
        player = Player(size=(360, 560))
        player.tap(*MODES[mode])
        for _ in range(minutes):
            yield min(_allocations_after_a_second(player) for _ in range(60))


def _allocations_after_a_second(player):
    if not player.top.moving:
        player.press("Enter")  # an experiment ends, and is played again
    player.wait(1, FRAMES_PER_SECOND)
    player.host.painter.catch_up()
    gc.collect()
    return sys.getallocatedblocks()


def floors_in_a_new_process(mode, minutes):
    """The count is the whole process's, so what earlier tests left in caches would blur it."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_all_floors, mode, minutes).result()


def _all_floors(mode, minutes):
    return list(floors(mode, minutes))


if __name__ == "__main__":
    from resource import RUSAGE_SELF, getrusage

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for mode in MODES:
        for minute, blocks in enumerate(floors(mode, int(sys.argv[1])), 1):
            if minute % 10 == 0:
                peak = getrusage(RUSAGE_SELF).ru_maxrss / 1024
                print(
                    f"{mode}, minute {minute}: {blocks} allocations, peak {peak:.0f} MB", flush=True
                )
