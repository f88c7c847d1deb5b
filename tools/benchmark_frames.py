"""What a frame costs in Chromium: the standalone site beside an empty pygame page, in one run.

python -m tools.benchmark_frames [--runtime DIR] [--size 960x720] [--ratio 1] [--rounds N]
"""

import json
import statistics
import sys
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tools.side_by_side import benchmark_parser, both_pages

FRAMES_TO_A_ROUND = 300

# Only the page being measured gets frames, so the two never compete for a core.
RATIONED_FRAMES = """
    const request = requestAnimationFrame.bind(window);
    let left = Infinity, held = null, done = null;
    window.requestAnimationFrame = (callback) => {
        if (left-- > 0) return request(callback);
        held = callback;
        done?.();
    };
    window.runFrames = (count) => new Promise((resolve) => {
        [left, done] = [count, resolve];
        const callback = held;
        held = null;
        if (callback) requestAnimationFrame(callback);
    });
"""

# A frame runs from reading the input to having put the pixels on the canvas, on both pages.
TIME_EMPTY_PAGE = """
from time import perf_counter
costs, get, flip = [], pygame.event.get, pygame.display.flip
def timed_get():
    costs.append(-perf_counter())
    get()
def timed_flip():
    flip()
    costs[-1] += perf_counter()
pygame.event.get, pygame.display.flip = timed_get, timed_flip
"""
TIME_GAME = """
from time import perf_counter
costs, frame, session = [], app.frame, app.session
def timed_frame(dt):
    start = perf_counter()
    frame(1 / 60)
    costs.append(perf_counter() - start)
app.frame = timed_frame
session.appearance.governor.note = lambda seconds: None  # keep every effect on
"""
STAGE_3 = """
from game.formats import bundled
from game.play.modes import campaign
if session.navigator.base.name != "campaign" or session.navigator.base.campaign.seconds_left < 6:
    layout = bundled.read(bundled.stage_files(3)[0])
    session.navigator.go("campaign", campaign.challenge([layout], 3))
    stage = session.navigator.base
    stage.next_steer = lambda: layout.route[stage.campaign.dodge.ticks]
    stage.countdown.update(9)
"""
LAB = """
from game.lab.catalogue import EXPERIMENTS
from game.lab.study import Study
from game.ui.screens.lab.experiment import ExperimentScreen
if session.navigator.base.name != "experiment" or session.navigator.base.playback.t > 12:
    session.navigator.show(ExperimentScreen(session, Study.of(EXPERIMENTS["chaotic"])))
    lab = session.navigator.base
    while not lab.player.recording.finished:
        lab.update(0)
    lab.tab, lab.player.playing = "plots", True
"""


class Case(NamedTuple):
    set_up: str
    median_target: float
    percentile_target: float | None = None


CASES = {"stage 3": Case(STAGE_3, 1.75, 3), "Lab with plots": Case(LAB, 2.5)}


def open_page(browser: Browser, url: str, size: str, ratio: float, timer: str) -> Page:
    width, height = map(int, size.split("x"))
    page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=ratio)
    page.add_init_script(RATIONED_FRAMES)
    page.goto(url)
    page.wait_for_selector("body[data-screen]", state="attached", timeout=180_000)
    page.keyboard.press("KeyZ")  # unlocks the sound
    page.evaluate("runFrames(1)")
    page.evaluate("source => python.runPython(source)", timer)
    return page


def one_round(page: Page, set_up: str = "") -> list[float]:
    """Milliseconds for each frame, after a few in which the screen is first drawn."""
    page.evaluate("source => python.runPython(source)", set_up)
    page.evaluate(f"runFrames({FRAMES_TO_A_ROUND + 10})")
    costs = json.loads(page.evaluate("python.runPython('__import__(\"json\").dumps(costs)')"))
    return [1000 * cost for cost in costs[-FRAMES_TO_A_ROUND:]]


def report(name: str, case: Case, game: list[float], empty: list[float]) -> bool:
    base = statistics.median(empty)
    median, percentile = statistics.median(game), statistics.quantiles(game, n=100)[98]
    print(
        f"| {name} | {base:.1f} | {median:.1f} | {median / base:.2f} (≤ {case.median_target}) "
        f"| {percentile:.1f} | {percentile / base:.2f} (≤ {case.percentile_target or '–'}) |"
    )
    slow_tail = case.percentile_target and percentile / base > case.percentile_target
    return median / base <= case.median_target and not slow_tail


def main() -> int:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--size", default="960x720", help="of both pages, in CSS pixels")
    parser.add_argument("--ratio", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument("--rounds", type=int, default=5, help=f"of {FRAMES_TO_A_ROUND} frames")
    options = parser.parse_args()

    with both_pages(options.runtime) as (browser, address):
        empty = open_page(browser, f"{address}empty/", options.size, options.ratio, TIME_EMPTY_PAGE)
        game = open_page(browser, f"{address}game/", options.size, options.ratio, TIME_GAME)
        print("| Frame | Empty page, ms | Median, ms | Ratio | 99th percentile, ms | Ratio |")
        print("|---|---|---|---|---|---|")
        met = True
        for name, case in CASES.items():
            empty_costs, game_costs = [], []
            for _ in range(options.rounds):  # in turns, so that a busy moment slows both
                empty_costs += one_round(empty)
                game_costs += one_round(game, case.set_up)
            met &= report(name, case, game_costs, empty_costs)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
