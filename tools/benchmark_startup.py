"""Time and bytes to the first frame: the standalone site beside another revision's, in one run.

python -m tools.benchmark_startup --against REV [--runtime DIR] [--visits N] [--mbit N]
"""

import statistics
import sys
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.side_by_side import benchmark_parser, served

TARGET_MBIT = 10
LARGEST_RATIO = 1.1
MOST_MEGABYTES = 5.6

NOTE_FIRST_FRAME = """
    const note = () => (window.firstFrame ??= {
        seconds: performance.now() / 1000,
        megabytes: performance.getEntries()
            .filter((entry) => entry.name.startsWith("http"))
            .reduce((sum, entry) => sum + entry.transferSize / 1e6, 0),
    });
    new MutationObserver(note)
        .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""


class Start(NamedTuple):
    seconds: float
    megabytes: float


def first_visit(browser: Browser, url: str, mbit: float) -> Start:
    with browser.new_context(viewport={"width": 960, "height": 720}) as context:
        page = context.new_page()
        page.add_init_script(NOTE_FIRST_FRAME)
        if mbit:
            speed = mbit * 1e6 / 8
            link = {"latency": 50, "downloadThroughput": speed, "uploadThroughput": speed}
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
        page.goto(url, wait_until="commit")
        first_frame = page.wait_for_function("window.firstFrame", timeout=180_000, polling=250)
        return Start(**first_frame.json_value())


def summarise(name: str, starts: list[Start]) -> Start:
    seconds = [start.seconds for start in starts]
    usual = Start(statistics.median(seconds), max(start.megabytes for start in starts))
    print(
        f"{name:9}  median {usual.seconds:5.2f} s  ({min(seconds):.2f} to {max(seconds):.2f})  "
        f"{usual.megabytes:.2f} MB"
    )
    return usual


def main() -> int:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--visits", type=int, default=5, help="first visits to each page")
    parser.add_argument(
        "--mbit", type=float, default=TARGET_MBIT, help="the link's speed, 50 ms away; 0: no limit"
    )
    options = parser.parse_args()

    our_starts, their_starts = [], []
    with served(options.runtime, options.against) as (browser, our_url, their_url):
        for _ in range(options.visits):  # in turns, so that a busy moment slows both
            their_starts.append(first_visit(browser, their_url, options.mbit))
            our_starts.append(first_visit(browser, our_url, options.mbit))
    theirs, ours = summarise(options.against, their_starts), summarise("this tree", our_starts)
    ratio = ours.seconds / theirs.seconds
    print(f"ratio {ratio:.2f}")
    print(f"targets: {LARGEST_RATIO} at {TARGET_MBIT} Mbit/s, and {MOST_MEGABYTES} MB")
    too_slow = options.mbit == TARGET_MBIT and ratio > LARGEST_RATIO
    return 1 if too_slow or ours.megabytes > MOST_MEGABYTES else 0


if __name__ == "__main__":
    sys.exit(main())
