"""What a frame costs on a slow phone in Chromium: the standalone site beside the release.

python -m tools.benchmark_frames [--runtime DIR] [--rounds N] [--slowdown 4] [--cases NAME...]
"""

import statistics
import sys
import time
from typing import NamedTuple

from playwright.sync_api import Browser

from game.formats.courses import endless_challenge
from game.physics import Simulation
from game.play.ship import TICKS_PER_SECOND
from tools.side_by_side import benchmark_parser, both_pages

WIDTH, HEIGHT, PIXEL_RATIO = 390, 844, 3
FRAMES_TO_A_ROUND, FRAMES_TO_SETTLE = 120, 130
MAIN_THREAD_TARGET, SCRIPT_TARGET = 0.8, 0.6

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

# Each frame is one tick. The release thins its effects as it would on the phone, and ours may not.
RELEASE_PRELUDE = """
session, frame = app.session, app.frame
app.frame = lambda dt: frame(1 / 60)
"""
PRELUDE = f"""{RELEASE_PRELUDE}
session.appearance.governor.note = lambda seconds: None
app.display.resolution.follow = app.display.resolution.note = lambda _: None
"""
STILL_MOVING = "assert app._was_moving, 'the screen stopped, so its cost means nothing'"

RELEASE_STAGE = """
from game.play.courses import Course
from game.ui.runs import Run
layout = Run.of(Course.CLASSIC).layout(3)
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
    """Milliseconds of the main thread's CPU time in a frame, and what the player sees."""

    main_thread: float
    script: float
    pixels: float
    frames_a_second: float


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

    def measure(self, set_up: str, slowdown: float) -> Cost:
        self.run(set_up)
        self._page.evaluate(f"runFrames({FRAMES_TO_SETTLE})")  # in which the trails grow
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        task_before, script_before = self._milliseconds()
        started = time.perf_counter()
        self._page.evaluate(f"runFrames({FRAMES_TO_A_ROUND})")
        seconds = time.perf_counter() - started
        task, script = self._milliseconds()
        # The throttle takes a core even while the page is idle.
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.run(STILL_MOVING)
        return Cost(
            (task - task_before) / FRAMES_TO_A_ROUND,
            (script - script_before) / FRAMES_TO_A_ROUND,
            self._page.evaluate("canvas.width * canvas.height"),
            FRAMES_TO_A_ROUND / seconds,
        )

    def _milliseconds(self) -> tuple[float, float]:
        listed = self._devtools.send("Performance.getMetrics")["metrics"]
        seconds = {metric["name"]: metric["value"] for metric in listed}
        return 1000 * seconds["TaskDuration"], 1000 * seconds["ScriptDuration"]


def busiest_wave() -> int:
    """Of seed 0's waves, that with the most collisions between balls, each of which may spark."""
    challenge = endless_challenge(0)
    seconds = (FRAMES_TO_SETTLE + FRAMES_TO_A_ROUND) / TICKS_PER_SECOND

    def clashes(wave: int) -> tuple[int, int]:
        layout = challenge.layout(wave)
        events = Simulation(layout.world).advance(seconds * layout.time_scale).events
        return len(layout.world.balls), sum(len(event.balls) == 2 for event in events)

    return max(range(len(challenge.layouts), 0, -1), key=clashes)


def compare(name: str, ours: list[Cost], release: list[Cost], has_target: bool) -> bool:
    """Print a row of medians, and say whether it meets its targets."""
    new, old = (
        Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in (ours, release)
    )
    main_thread, script = new.main_thread / old.main_thread, new.script / old.script
    met = main_thread <= MAIN_THREAD_TARGET and script <= SCRIPT_TARGET and new.pixels >= old.pixels
    verdict = ("met" if met else "missed") if has_target else "none"
    print(
        f"| {name} | {new.pixels / 1e6:.1f} | {new.main_thread:.1f} / {old.main_thread:.1f} "
        f"= {main_thread:.2f} | {new.script:.1f} / {old.script:.1f} = {script:.2f} "
        f"| {new.frames_a_second:.0f} / {old.frames_a_second:.0f} | {verdict} |",
        flush=True,
    )
    return met or not has_target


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
        print("| Frame | Megapixels | Main thread, ms | Script, ms | Frames a second | Target |")
        print("|---|---|---|---|---|---|")
        met = True
        for case in options.cases:
            name, set_up, release_set_up = cases[case]
            game.run(f"app.display.resolution.is_full = {case == 'sharp'}")
            ours, released = [], []
            for _ in range(options.rounds):  # in turns, so that a busy moment slows both
                released.append(release.measure(release_set_up, options.slowdown))
                ours.append(game.measure(set_up, options.slowdown))
            met &= compare(name, ours, released, has_target=case in ("stage", "lab"))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
