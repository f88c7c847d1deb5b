"""Time to the first frame: the standalone site beside an empty pygame page, in one run.

python -m tools.benchmark_startup [--runtime DIR] [--visits N] [--mbit N]
"""

import argparse
import shutil
import statistics
import sys
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tools.web.chromium import find_chromium, launch_chromium
from tools.web.command import build_standalone
from tools.web.output import write_folder
from tools.web.runtime import Runtime, cached_runtime
from tools.web.server import address_of, open_server

EMPTY_PAGE = Path(__file__).parent / "web" / "empty-page.html"
LARGEST_RATIO = 1.15

NOTE_FIRST_FRAME = """
    new MutationObserver(() => (window.firstFrameAt ??= performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""


def write_pages(folder: Path, runtime: Runtime) -> None:
    write_folder(build_standalone(runtime.folder), folder / "game")
    shutil.copytree(runtime.folder, folder / "empty" / "runtime")
    shutil.copy(EMPTY_PAGE, folder / "empty" / "index.html")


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


def measure(folder: Path, visits: int, mbit: float | None) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {"empty": [], "game": []}
    with open_server(folder) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = launch_chromium(playwright)
        for _ in range(visits):  # in turns, so that a busy moment slows both
            for name, times in seconds.items():
                times.append(first_visit_seconds(browser, f"{address_of(server)}{name}/", mbit))
        server.shutdown()
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runtime", type=Path, metavar="DIR", help="default: the cached one")
    parser.add_argument("--visits", type=int, default=5, help="first visits to each page")
    parser.add_argument("--mbit", type=float, help="limit the link to this speed, 50 ms away")
    options = parser.parse_args()
    if not find_chromium():
        parser.error("Chromium is not on PATH (apt install chromium)")

    with TemporaryDirectory() as scratch:
        runtime = Runtime.open(options.runtime) if options.runtime else cached_runtime()
        write_pages(Path(scratch), runtime)
        seconds = measure(Path(scratch), options.visits, options.mbit)
    medians = {name: statistics.median(times) for name, times in seconds.items()}
    for name, times in seconds.items():
        print(f"{name:5}  median {medians[name]:.2f} s  ({min(times):.2f} to {max(times):.2f})")
    ratio = medians["game"] / medians["empty"]
    print(f"ratio  {ratio:.2f}  (at most {LARGEST_RATIO})")
    return 0 if ratio <= LARGEST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
