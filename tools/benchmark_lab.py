"""Whether the Lab's gas keeps real time in Chromium, at the size of a phone.

python -m tools.benchmark_lab [--runtime DIR] [--slowdown 4]
"""

import sys

from tools.benchmark_frames import new_phone_page
from tools.side_by_side import benchmark_parser, served

FIRST_FRAME, LAST_FRAME = 130, 250

# It plays at once, so the run is still being worked out while it is shown.
GAS = """
from time import perf_counter
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.ui.screens.lab.experiment import ExperimentScreen
lab = ExperimentScreen(app.session, Scenario.of(EXPERIMENTS["gas"]))
app.session.navigator.show(lab)
lab.tab, lab.playback.playing = "plots", True
real, shown = [], []
def timed_frame(dt):
    type(app).frame(app, dt)
    real.append(perf_counter())
    shown.append(lab.playback.playhead.t)
app.frame = timed_frame
"""
SPANS = f"str([times[{LAST_FRAME}] - times[{FIRST_FRAME}] for times in (real, shown)])"


def main() -> int:
    parser = benchmark_parser(__doc__, compares=False)
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU")
    options = parser.parse_args()
    with served(options.runtime) as (browser, url, _):
        page = new_phone_page(browser)
        page.goto(url)
        page.wait_for_selector("body[data-screen]", state="attached", timeout=180_000)
        devtools = page.context.new_cdp_session(page)
        print("| CPU slowed | Frames a second | Simulated ÷ real |\n|---|---|---|")
        for slowdown in 1, options.slowdown:
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.evaluate("source => void python.runPython(source)", GAS)
            is_done = f"python.runPython('len(real)') > {LAST_FRAME}"
            page.wait_for_function(is_done, polling=1000, timeout=180_000)
            real, simulated = page.evaluate("code => JSON.parse(python.runPython(code))", SPANS)
            rate = (LAST_FRAME - FIRST_FRAME) / real
            print(f"| {slowdown:g}× | {rate:.0f} | {simulated / real:.2f} |")
    return 0


if __name__ == "__main__":
    sys.exit(main())
