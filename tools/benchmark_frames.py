"""What a frame costs on a slow phone in Chromium: the standalone site beside another revision's.

python -m tools.benchmark_frames --against REV [--only CASE...] [--rounds N] [--slowdown 4]

Both are played from outside, by a link, the page's buttons and the keys. Each round is a first
visit, so nothing that the game works out during play is left over from an earlier one.
"""

import statistics
import sys
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from game.formats import codes
from game.formats.inputs import parse_inputs
from game.play.challenge import Replay
from game.play.ship import Steer
from tools.side_by_side import benchmark_parser, served

WIDTH, HEIGHT, PIXEL_RATIO = 390, 844, 3
FRAMES_TO_A_TURN, TURNS_TO_A_ROUND = 30, 10
FRAMES_TO_A_PRESS, LONGEST_COUNTDOWN = 40, 600
COLUMNS = "Frame", "Script, ms", "Main thread, ms", "Frames a second", "Target"

# The page runs only the frames that it is told to, so the two never compete for a core. Each is a
# hair over one tick long. The game thins its effects when its own clock says that frames are slow,
# so that clock runs at a fortieth of its speed.
FRAMES_ON_DEMAND = """
    const request = requestAnimationFrame.bind(window), realNow = performance.now.bind(performance);
    let waiting = [], frameTime = 0, held = [];
    performance.now = () => realNow() / 40;
    window.requestAnimationFrame = (callback) => {
        if (document.body?.dataset.screen) return waiting.push(callback);
        return request((time) => callback((frameTime = time)));
    };

    const send = (type, code, more) =>
        dispatchEvent(new KeyboardEvent(type, { code, key: code, ...more }));
    window.runFrames = (keysOfEachFrame) => new Promise((resolve) => {
        const started = realNow();
        const step = () => {
            if (!keysOfEachFrame.length) return resolve(realNow() - started);
            request(step);
            if (gamePage.painter.isBehind()) return;
            const keys = keysOfEachFrame.shift();
            for (const code of held) if (!keys.includes(code)) send("keyup", code);
            for (const code of keys) if (!held.includes(code)) send("keydown", code);
            held = keys;
            frameTime += 1000.001 / 60;
            for (const callback of waiting.splice(0)) callback(frameTime);
        };
        request(step);
    });

    // The copy never finishes, so no message about it comes over the picture.
    let copied;
    navigator.clipboard.writeText = (text) => new Promise(() => (copied = text));
    window.copyInNextFrame = async (keys) => {
        copied = null;
        send("keydown", "KeyC", { key: "c", ctrlKey: true });
        await runFrames([keys]);
        return copied;
    };
"""


@dataclass(frozen=True)
class Case:
    """A table of benchmark_frames.toml."""

    title: str
    code: str
    presses: Sequence[str] = ()
    route: str = ""
    probe: str = ""
    settle: int = 130
    target: float | None = None
    beside: str = ""


class Cost(NamedTuple):
    """Milliseconds to a frame."""

    script: float
    main_thread: float
    """CPU time, as the one above."""
    interval: float
    """By the wall clock, from one frame to the next."""


def arrow_keys(steer: Steer) -> list[str]:
    pushes = {"Right": steer.x, "Left": -steer.x, "Up": steer.y, "Down": -steer.y}
    return [f"Arrow{way}" for way, push in pushes.items() if push > 0]


def new_phone_page(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": WIDTH, "height": HEIGHT},
        device_scale_factor=PIXEL_RATIO,
        has_touch=True,
        service_workers="block",
    )


class Phone:
    """One first visit to a page, which plays `case` as far as it is told to."""

    def __init__(self, browser: Browser, url: str, case: Case) -> None:
        self.page = page = new_phone_page(browser)
        self._case, self._route, self._ticks = case, parse_inputs(case.route), 0
        page.add_init_script(FRAMES_ON_DEMAND)
        page.goto(url)
        page.wait_for_selector("body[data-screen]", state="attached", timeout=180_000)
        page.wait_for_selector("#cover", state="hidden")
        page.keyboard.press("Digit0")  # unlocks the sound
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        if case.probe:
            for _ in range(2):  # a newcomer's first level may start in a way of its own
                self._open(case.probe)
                frames = self._wait_for_the_start()
            self._open(case.code)
            self._run_frames([arrow_keys(self._route[0])] * frames)
        else:
            self._open(case.code)
            if self._route:
                self._wait_for_the_start()
        self._play(case.settle)  # in which the trails grow
        self.devtools.send("HeapProfiler.collectGarbage")  # that of loading the page

    def _open(self, code: str) -> None:
        self.page.evaluate("code => void (location.hash = code)", code)
        self.page.wait_for_function("!location.hash", polling=10)
        self._run_frames([[]])
        for name in self._case.presses:
            self._run_frames([[]] * FRAMES_TO_A_PRESS)
            self.page.dispatch_event(f"[data-control={name}]", "click")

    def _run_frames(self, keys: list[list[str]]) -> float:
        return float(self.page.evaluate("keys => runFrames(keys)", keys))

    def _play(self, frames: int) -> float:
        first, self._ticks = self._ticks, self._ticks + frames
        steers = self._route[first : self._ticks] if self._route else [Steer()] * frames
        return self._run_frames([*map(arrow_keys, steers)])

    def _copied_inputs(self, keys: list[str]) -> Sequence[Steer]:
        """The ticks played before one more frame, from the replay that Ctrl+C copies."""
        copied = self.page.evaluate("keys => copyInNextFrame(keys)", keys)
        shared = codes.decode(copied) if copied else None
        return shared.inputs if isinstance(shared, Replay) else ()

    def _wait_for_the_start(self) -> int:
        """Hold the route's first keys until a tick has been played, and count the frames."""
        for frames in range(1, LONGEST_COUNTDOWN):
            if played := self._copied_inputs(arrow_keys(self._route[0])):
                self._ticks = len(played) + 1
                return frames
        raise SystemExit(f"{self._case.title}: the run did not start")

    def take_turn(self, slowdown: float) -> Cost:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        before = self._milliseconds()
        elapsed = self._play(FRAMES_TO_A_TURN)
        after = self._milliseconds()
        # The throttle takes a core even while the page is idle.
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        spent = *(b - a for a, b in zip(before, after, strict=True)), elapsed
        return Cost(*(total / FRAMES_TO_A_TURN for total in spent))

    def _milliseconds(self) -> list[float]:
        listed = self.devtools.send("Performance.getMetrics")["metrics"]
        seconds = {metric["name"]: metric["value"] for metric in listed}
        return [1000 * seconds[name] for name in ("ScriptDuration", "TaskDuration")]

    def finish(self) -> None:
        """A cost means nothing unless the picture moved all along, and by the route."""
        if self._route:
            if self._case.probe:
                self._play(len(self._route) - self._ticks)
            went_well = self._copied_inputs([]) == self._route[: self._ticks]
        else:
            before = self.page.screenshot(scale="css")
            self._play(FRAMES_TO_A_TURN)
            went_well = self.page.screenshot(scale="css") != before
        if not went_well:
            raise SystemExit(f"{self._case.title}: {self.page.url} did not play it through")
        self.page.close()


def summary(costs: Sequence[Cost], average: Callable[[Sequence[float]], float]) -> Cost:
    return Cost(*map(average, zip(*costs, strict=True)))


def measure_round(phones: Sequence[Phone], slowdown: float) -> list[Cost]:
    """Each phone's mean. They take short turns, so that a busy moment slows them alike."""
    turns = [[phone.take_turn(slowdown) for phone in phones] for _ in range(TURNS_TO_A_ROUND)]
    for phone in phones:
        phone.finish()
    return [summary(costs, statistics.fmean) for costs in zip(*turns, strict=True)]


def compare(case: Case, ours: Cost, theirs: Cost) -> bool:
    """Print a row, and say whether it meets its target."""
    is_met = case.target is None or ours.script <= case.target * theirs.script
    cells = [
        case.title,
        *(f"{a:.1f} / {b:.1f} = {a / b:.2f}" for a, b in zip(ours[:2], theirs[:2], strict=True)),
        f"{1000 / ours.interval:.0f} / {1000 / theirs.interval:.0f}",
        "" if case.target is None else f"{case.target}, {'met' if is_met else 'missed'}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return is_met


def read_cases() -> dict[str, Case]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: Case(**table) for name, table in tables.items()}


def main() -> int:
    cases, parser = read_cases(), benchmark_parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=cases, default=[*cases])
    parser.add_argument("--rounds", type=int, default=1, help="a figure is their median")
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU; 1 is quick to run")
    options = parser.parse_args()

    all_met = True
    with served(options.runtime, options.against) as (browser, our_url, their_url):
        print(f"Each cell is this tree's / {options.against}'s.")
        print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
        for case in (cases[name] for name in options.only):
            sides = (our_url, case), (their_url, cases.get(case.beside, case))
            rounds = [
                measure_round([Phone(browser, *side) for side in sides], options.slowdown)
                for _ in range(options.rounds)
            ]
            medians = (summary(costs, statistics.median) for costs in zip(*rounds, strict=True))
            all_met &= compare(case, *medians)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
