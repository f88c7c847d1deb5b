"""What a frame costs on a slow phone in Chromium: the standalone site beside the release.

python -m tools.benchmark_frames [--runtime DIR] [--rounds N] [--slowdown 4] [--cases NAME...]
"""

import statistics
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from playwright.sync_api import Browser

from game.formats.courses import endless_challenge
from game.physics import Simulation
from game.play.ship import TICKS_PER_SECOND
from tools.side_by_side import benchmark_parser, both_pages

WIDTH, HEIGHT, PIXEL_RATIO = 390, 844, 3
FRAMES_TO_SETTLE, FRAMES_TO_A_TURN, TURNS_TO_A_ROUND = 130, 20, 6
FRAMES_TO_A_ROUND = FRAMES_TO_A_TURN * TURNS_TO_A_ROUND
MAIN_THREAD_TARGET, SCRIPT_TARGET = 0.8, 0.6
COLUMNS = (
    *("Frame", "Megapixels", "Main thread, ms", "Script, ms", "All threads, ms"),
    *("Frames a second", "Missed"),
)

# Only the page being measured gets frames, so the two never compete for a core. Those that the
# game lets pass while its painter is behind are not counted.
RATIONED_FRAMES = """
    const request = requestAnimationFrame.bind(window);
    let left = Infinity, held = null, done = null;
    const counted = (callback) => (time) => {
        if (!window.gamePage?.painter?.isBehind()) left--;
        callback(time);
    };
    window.requestAnimationFrame = (callback) => {
        if (left > 0) return request(counted(callback));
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

# Each frame is one tick. The release thins its effects as it would on the phone, and ours may not.
RELEASE_PRELUDE = """
from time import perf_counter
session, frame, frame_times = app.session, app.frame, []
def one_tick(dt):
    frame_times.append(perf_counter())
    frame(1 / 60)
app.frame = one_tick
"""
PRELUDE = f"""{RELEASE_PRELUDE}
session.appearance.governor.note = lambda seconds: None
app.display.resolution.follow = app.display.resolution.note = lambda _: None
"""
PIXELS = "(window.picture ?? canvas).width * (window.picture ?? canvas).height"
STILL_MOVING = "assert app._was_moving, 'the screen stopped, so its cost means nothing'"

RELEASE_STAGE = """
from game.play.courses import CourseKind
from game.ui.runs import Run
layout = Run.of(CourseKind.CLASSIC).layout(3)
session.go("campaign", Run((layout,), 3))
stage = session.stack[0]
stage.next_steer = lambda: layout.route[stage.campaign.dodge.ticks]
stage.countdown.update(9)
"""
STAGE = """
from game.formats import bundled
from game.play.modes import campaign
from game.ui.screens.play.campaign import CampaignScreen
layout = bundled.read(bundled.stage_files(3)[0])
stage = CampaignScreen(session, campaign.challenge([layout], 3))
stage.next_steer = lambda: layout.route[stage.run.dodge.ticks]
stage.countdown.update(9)
session.navigator.show(stage)
"""
RELEASE_LAB = """
from game.lab.catalogue import EXPERIMENTS
from game.lab.study import Study
from game.ui.screens.experiment import ExperimentScreen
lab = ExperimentScreen(session, Study.of(EXPERIMENTS["chaotic"]))
session.show(lab)
while not lab.player.recording.finished:
    lab.update(0)
lab.tab, lab.player.playing = "plots", True
"""
LAB = """
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.ui.screens.lab.experiment import ExperimentScreen
lab = ExperimentScreen(session, Scenario.of(EXPERIMENTS["chaotic"]))
session.navigator.show(lab)
while not lab.playback.timeline.finished:
    lab.update(0)
lab.tab, lab.playback.playing = "plots", True
"""
# The ship flies in circles with lives to spare, so that hits add their effects.
ENDLESS = """
from dataclasses import replace
from game.formats.courses import endless_challenge
from game.play.ship import Steer
from game.ui.screens.play.endless import EndlessScreen
whole = endless_challenge(0)
rules = replace(whole.rules, lives=6)
layouts = whole.layouts[{wave} - 1 :]
stage = EndlessScreen(session, replace(whole, rules=rules, layouts=layouts, first_stage={wave}))
turns = [Steer(1, 0), Steer(0, 1), Steer(-1, 0), Steer(0, -1)]
stage.next_steer = lambda: turns[stage.run.dodge.ticks // 25 % 4]
stage.countdown.update(9)
session.navigator.show(stage)
"""


class Cost(NamedTuple):
    """Milliseconds to a frame, and the canvas's pixels."""

    main_thread: float
    script: float
    all_threads: float
    """CPU time, as the two above. It includes the throttle's, so it needs a slowdown of 1."""
    interval: float
    """By the wall clock, from one frame to the next."""
    pixels: float


class Phone:
    """One page, which runs only the frames that it is told to."""

    def __init__(self, browser: Browser, url: str, prelude: str) -> None:
        self._page = page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=PIXEL_RATIO,
            has_touch=True,
        )
        page.add_init_script(RATIONED_FRAMES)
        page.goto(url)
        page.wait_for_selector("body[data-screen]", state="attached", timeout=180_000)
        page.touchscreen.tap(1, 1)  # unlocks the sound
        page.evaluate("runFrames(2)")
        self.run(prelude)
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def run(self, source: str) -> None:
        self._page.evaluate("source => void python.runPython(source)", source)

    def value(self, expression: str) -> float:
        return float(self._page.evaluate("source => python.runPython(source)", expression))

    def prepare(self, set_up: str) -> None:
        self.run(set_up)
        self._page.evaluate(f"runFrames({FRAMES_TO_SETTLE})")  # in which the trails grow

    def take_turn(self, slowdown: float, length: int = FRAMES_TO_A_TURN) -> Cost:
        self.run("frame_times.clear()")
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        before = self._milliseconds()
        self._page.evaluate(f"runFrames({length})")
        after = self._milliseconds()
        # The throttle takes a core even while the page is idle.
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.run(STILL_MOVING)
        frames = self.value("len(frame_times)")
        task, script, process = ((b - a) / frames for a, b in zip(before, after, strict=True))
        interval = 1000 * self.value("frame_times[-1] - frame_times[0]") / (frames - 1)
        return Cost(task, script, process, interval, self._page.evaluate(PIXELS))

    def _milliseconds(self) -> list[float]:
        listed = self._devtools.send("Performance.getMetrics")["metrics"]
        seconds = {metric["name"]: metric["value"] for metric in listed}
        return [1000 * seconds[name] for name in ("TaskDuration", "ScriptDuration", "ProcessTime")]


def summary(costs: Sequence[Cost], average: Callable[[Sequence[float]], float]) -> Cost:
    return Cost(*map(average, zip(*costs, strict=True)))


def measure_round(phones: Sequence[Phone], slowdown: float) -> list[Cost]:
    """Each phone's mean. They take short turns, so that a busy moment slows them alike."""
    turns = [[phone.take_turn(slowdown) for phone in phones] for _ in range(TURNS_TO_A_ROUND)]
    return [summary(costs, statistics.fmean) for costs in zip(*turns, strict=True)]


def busiest_wave() -> int:
    """Of seed 0's waves, that with the most collisions between balls, each of which may spark."""
    challenge = endless_challenge(0)
    seconds = (FRAMES_TO_SETTLE + FRAMES_TO_A_ROUND) / TICKS_PER_SECOND

    def clashes(wave: int) -> tuple[int, int]:
        layout = challenge.layout(wave)
        events = Simulation(layout.world).advance(seconds * layout.time_scale).events
        return len(layout.world.balls), sum(len(event.balls) == 2 for event in events)

    return max(range(len(challenge.layouts), 0, -1), key=clashes)


def compare(name: str, new: Cost, old: Cost, has_target: bool, is_slowed: bool) -> bool:
    """Print a row, and say whether it meets its targets."""

    def cell(ours: float, release: float) -> str:
        return f"{ours:.1f} / {release:.1f} = {ours / release:.2f}"

    shares = {
        "main thread": new.main_thread / old.main_thread / MAIN_THREAD_TARGET,
        "script": new.script / old.script / SCRIPT_TARGET,
        "pixels": old.pixels / new.pixels,
    }
    missed = [target for target, share in shares.items() if share > 1 and has_target]
    cells = [
        name,
        f"{new.pixels / 1e6:.1f} / {old.pixels / 1e6:.1f}",
        cell(new.main_thread, old.main_thread),
        cell(new.script, old.script),
        "" if is_slowed else cell(new.all_threads, old.all_threads),
        f"{1000 / new.interval:.0f} / {1000 / old.interval:.0f}",
        ", ".join(missed),
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return not missed


def main() -> int:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=5, help=f"of {FRAMES_TO_A_ROUND} frames")
    names = ["stage", "lab", "endless", "sharp"]
    parser.add_argument("--cases", nargs="+", choices=names, default=names)
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU; 1 is quick to run")
    options = parser.parse_args()
    wave = busiest_wave() if "endless" in options.cases else 0
    cases = {
        "stage": ("Stage 3", STAGE, RELEASE_STAGE),
        "lab": ("Lab with plots", LAB, RELEASE_LAB),
        "endless": (f"Endless wave {wave}, to stage 3", ENDLESS.format(wave=wave), RELEASE_STAGE),
        "sharp": ("Stage 3 at full resolution", STAGE, RELEASE_STAGE),
    }

    with both_pages(options.runtime) as (browser, address):
        release = Phone(browser, f"{address}release/", RELEASE_PRELUDE)
        game = Phone(browser, f"{address}game/", PRELUDE)
        print(
            f"Targets: main thread {MAIN_THREAD_TARGET}, script {SCRIPT_TARGET} of the release's."
        )
        print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
        met = True
        for case in options.cases:
            name, set_up, release_set_up = cases[case]
            game.run(f"app.display.resolution.is_full = {case == 'sharp'}")
            rounds = []
            for _ in range(options.rounds):
                game.prepare(set_up)
                release.prepare(release_set_up)
                rounds.append(measure_round([game, release], options.slowdown))
            new, old = (summary(costs, statistics.median) for costs in zip(*rounds, strict=True))
            met &= compare(name, new, old, case in ("stage", "lab"), options.slowdown != 1)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
