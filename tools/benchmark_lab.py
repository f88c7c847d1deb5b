"""Whether the Lab's gas keeps real time in Chromium, on the page that benchmark_frames uses.

python -m tools.benchmark_lab [--runtime DIR] [--slowdown 4]
"""

import sys

from tools.benchmark_frames import FRAMES_TO_A_ROUND, FRAMES_TO_SETTLE, PRELUDE, Phone
from tools.side_by_side import benchmark_parser, both_pages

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
        print("| CPU slowed | Main thread, ms a frame | Simulated ÷ shown time |\n|---|---|---|")
        for slowdown in 1, options.slowdown:
            cost = phone.measure(GAS, slowdown)
            shown = (FRAMES_TO_SETTLE + FRAMES_TO_A_ROUND) / 60
            pace = phone.value("lab.playback.playhead.t") / shown
            print(f"| {slowdown:g}× | {cost.main_thread:.1f} | {pace:.2f} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
