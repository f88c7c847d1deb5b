"""Memory over long play. An hour of each mode: python -m tests.ui.endurance 60"""

import gc
import os
import sys

from tests.ui.player import Player

MODES = {
    "observe": ["observe", "presets", "chaotic", "start"],
    "custom": ["custom", "presets", "chaotic", "start"],
    "lab": ["lab", "topic-orbits", "chaotic", "tab-plots", "play"],
}


def objects_by_minute(mode, minutes):
    """Yields the number of Python's allocations after each minute of game time."""
    player = Player(size=(360, 560))
    player.tap(*MODES[mode])
    for _ in range(minutes):
        for _ in range(60):
            if not player.top.moving:
                player.press("Enter")  # an experiment ends, and is played again
            player.wait(1, rate=10)
        gc.collect()
        yield sys.getallocatedblocks()


if __name__ == "__main__":
    from resource import RUSAGE_SELF, getrusage

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for mode in MODES:
        for minute, blocks in enumerate(objects_by_minute(mode, int(sys.argv[1])), 1):
            if minute % 10 == 0:
                peak = getrusage(RUSAGE_SELF).ru_maxrss / 1024
                print(
                    f"{mode}, minute {minute}: {blocks} allocations, peak {peak:.0f} MB", flush=True
                )
