"""Time to the first frame: the standalone site beside an empty pygame page, in one run.

python -m tools.benchmark_startup [--runtime DIR] [--visits N] [--mbit N]
"""

import statistics
import sys

from playwright.sync_api import Browser

from tools.side_by_side import benchmark_parser, both_pages

LARGEST_RATIO = 1.15

NOTE_FIRST_FRAME = """
    new MutationObserver(() => (window.firstFrameAt ??= performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""


def first_visit_seconds(browser: Browser, url: str, mbit: float | None) -> float:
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
        first_frame = page.wait_for_function("window.firstFrameAt", timeout=180_000, polling=250)
        return float(first_frame.json_value()) / 1000


def main() -> int:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--visits", type=int, default=5, help="first visits to each page")
    parser.add_argument("--mbit", type=float, help="limit the link to this speed, 50 ms away")
    options = parser.parse_args()

    seconds: dict[str, list[float]] = {"empty": [], "game": []}
    with both_pages(options.runtime) as (browser, address):
        for _ in range(options.visits):  # in turns, so that a busy moment slows both
            for name, times in seconds.items():
                times.append(first_visit_seconds(browser, f"{address}{name}/", options.mbit))
    medians = {name: statistics.median(times) for name, times in seconds.items()}
    for name, times in seconds.items():
        print(f"{name:5}  median {medians[name]:.2f} s  ({min(times):.2f} to {max(times):.2f})")
    ratio = medians["game"] / medians["empty"]
    print(f"ratio  {ratio:.2f}  (at most {LARGEST_RATIO})")
    return 0 if ratio <= LARGEST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
