"""Whether the Lab's gas keeps real time in Chromium, on the page that benchmark_frames uses.

python -m tools.benchmark_lab [--runtime DIR] [--slowdown 4]
"""

import sys

from tools.benchmark_frames import FRAMES_TO_A_ROUND, Phone
from tools.side_by_side import benchmark_parser, both_pages

PRELUDE = """
from time import perf_counter
session, frame, frame_times, shown_times, lab = app.session, app.frame, [], [], None
def timed_frame(dt):
    frame(dt)
    frame_times.append(perf_counter())
    shown_times.append(lab.playback.playhead.t if lab else 0)
app.frame = timed_frame
"""
# It plays at once, so the run is still being worked out while it is shown.
GAS = """
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.ui.screens.lab.experiment import ExperimentScreen
lab = ExperimentScreen(session, Scenario.of(EXPERIMENTS["gas"]))
session.navigator.show(lab)
lab.tab, lab.playback.playing = "plots", True
"""


def main() -> int:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU")
    options = parser.parse_args()
    with both_pages(options.runtime) as (browser, address):
        phone = Phone(browser, f"{address}game/", PRELUDE)
        print("| CPU slowed | Script, ms | Main thread, ms | Frames a second | Simulated ÷ real |")
        print("|---|---|---|---|---|")
        for slowdown in 1, options.slowdown:
            phone.prepare(GAS)
            cost = phone.take_turn(slowdown, FRAMES_TO_A_ROUND)
            simulated = phone.value("shown_times[-1] - shown_times[-len(frame_times)]")
            real = phone.value("frame_times[-1] - frame_times[0]")
            print(
                f"| {slowdown:g}× | {cost.script:.1f} | {cost.main_thread:.1f} "
                f"| {1000 / cost.interval:.0f} | {simulated / real:.2f} |"
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())
