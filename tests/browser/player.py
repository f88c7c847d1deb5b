"""Plays the game in a tab with the browser's own key, mouse and touch events.

Python in the page is read to find controls and state. It is never handed an input.
"""

import json
from itertools import groupby

from game.play.ship import TICKS_PER_SECOND
from tests.browser.harness import canvas_picture

# Frames come only when a test asks, at the rate it asks, and an idle tab costs nothing.
TAKE_OVER_FRAMES = """async () => {
    let now = 0, waiting = null, onRequest = () => {};
    const request = () => new Promise((resolve) => (onRequest = resolve));
    window.realFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => { waiting = callback; onRequest(); };
    window.frameTime = () => now / 1000;
    window.runFrames = async (count, seconds) => {
        while (count--) {
            while (gamePage.painter.isBehind()) await new Promise((go) => setTimeout(go));
            const finished = request();
            waiting((now += 1000 * seconds));
            await finished;
        }
    };
    await request();
    await runFrames(1, 0);
}"""

RUN_FRAMES_UNTIL = """async ([condition, count, seconds]) => {
    while (!python.runPython(`bool(${condition})`)) {
        if (!count--) return false;
        await runFrames(1, seconds);
    }
    return true;
}"""

NAMES_FOR_TESTS = """
    from dataclasses import asdict
    from game.formats import codes
    from game.ui.screens.play.run_player import Turn

    type(app.transition).seconds = 0  # so that a picture shows each screen whole
    top = lambda: app.session.navigator.top
    back = lambda: app.session.navigator.base
"""

LONGEST_STEP = 5
"""Ticks to a frame. With a part of a tick on top, that is within the game's longest frame."""


def keys_for(x, y):
    wanted = {"ArrowRight": x > 0, "ArrowLeft": x < 0, "ArrowUp": y > 0, "ArrowDown": y < 0}
    return {key for key, down in wanted.items() if down}


def in_full_strides(route):
    """Shift would slow the game, so two half strides are flown as a rest and a whole one."""
    return [
        (0, 0) if focus and tick % 2 == 0 else (x, y) for tick, (x, y, focus, _) in enumerate(route)
    ]


class Player:
    def __init__(self, tab):
        self.tab, self.page, self.keyboard = tab, tab.page, tab.page.keyboard
        self.value = tab.value
        self.wait_for_boot()

    def wait_for_boot(self):
        self.tab.wait_for_screen()
        self.tab.frame.evaluate(TAKE_OVER_FRAMES)
        self.tab.run(NAMES_FOR_TESTS)

    def start_afresh(self, stored=()):
        """A new game on this storage, without the seconds that it takes Python to start."""
        self.tab.frame.evaluate(
            "(stored) => { localStorage.clear(); Object.assign(localStorage, stored) }",
            dict(stored),
        )
        self.tab.run("host.poll(); app.__init__(host)")
        self.tab.problems.clear()
        self.frames()
        self.look()

    # Time.

    def frames(self, count=1, seconds=0):
        self.tab.frame.evaluate("([count, seconds]) => runFrames(count, seconds)", [count, seconds])

    def look(self):
        """Take the moment that a deliberate press takes, while the game's clock stands still."""
        self.tab.run("app.dispatcher.update(1)")
        self.frames()

    def wait(self, seconds, rate=10):
        self.frames(round(seconds * rate), 1 / rate)

    def wait_until(self, condition, seconds=120, rate=10):
        came = self.tab.frame.evaluate(RUN_FRAMES_UNTIL, [condition, seconds * rate, 1 / rate])
        assert came, f"still waiting on {self.screen} for {condition}"

    def wait_for_screen(self, name):
        self.wait_until(f"top().name == {name!r}")

    def wait_for_go(self):
        """A run that waits to be steered is let go with no input, so that none is left over."""
        if self.value("back().player.waits_for_steering"):
            self.tab.run("back().player.waits_for_steering = False; back().on_turn(Turn.STEERED)")
        self.wait_until("not back().player.countdown.running")

    # What is shown.

    @property
    def screen(self):
        return self.tab.screen

    @property
    def announcement(self):
        return self.tab.frame.text_content("[aria-live]")

    @property
    def ship(self):
        return self.value("getattr(back(), 'run', back()).dodge.ship")

    @property
    def result(self):
        return self.value("asdict(top().result)")

    @property
    def saved(self):
        return json.loads(self.tab.frame.evaluate("localStorage['two-body-dodge/player']"))

    def texts(self):
        return self.value("[w.text for w, _ in app.layers() if hasattr(w, 'text')]")

    def boxes(self):
        """Each control's x, y, width and height in CSS pixels."""
        return self.value(
            "{c.id: [n * app.display.page.zoom for n in c.box] for c in app.dispatcher.controls()}"
        )

    def place(self, name):
        x, y, width, height = self.boxes()[name]
        return x + width / 2, y + height / 2

    def canvas(self):
        return canvas_picture(self.page, self.tab.frame)

    # Input.

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)
            self.frames()
            self.look()

    def hold(self, key, seconds):
        self.keyboard.down(key)
        self.wait(seconds)
        self.keyboard.up(key)

    def tap(self, *names):
        """With a finger, or with the mouse on a device that has no touch."""
        self.look()
        for name in names:
            (self.page.touchscreen.tap if self.tab.touch else self.page.mouse.click)(
                *self.place(name)
            )
            self.frames()
            self.look()

    def resize(self, width, height, ratio):
        self.tab.resize(width, height, ratio)
        self.frames(2)  # one to hear of it, and one to follow it

    def follow_link(self, link):
        """In the open tab, as when it is pasted into the address bar."""
        self.page.goto(link)
        self.page.wait_for_function("!location.hash", polling=20)
        self.frames()

    def copy_link(self):
        self.tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.tap("share", "copy")
        while not (link := self.page.evaluate("navigator.clipboard.readText()")):
            assert self.page.is_hidden("#copy-dialog")
        return link

    def download(self, choice):
        with self.page.expect_download() as download:
            self.tap("share", choice)
            self.wait_until("not app.session.jobs")
        return download.value

    def fly_route(self):
        """Hold the keys of the stage's proven route, each for its exact ticks."""
        self.wait_for_go()
        held, tick = set(), 0
        for steer, ticks in groupby(in_full_strides(self.value("back().run.layout.route"))):
            held = self._hold_only(keys_for(*steer), held)
            tick += len(list(ticks))
            self._play_to(tick)
        self._hold_only(set(), held)

    def _hold_only(self, wanted, held):
        for key in held - wanted:
            self.keyboard.up(key)
        for key in wanted - held:
            self.keyboard.down(key)
        return wanted

    def _play_to(self, tick):
        while True:
            done, owed, playing = self.value(
                "back().run.dodge.ticks, back().player.pacer.owed, back().player.playing"
            )
            if done >= tick or not playing:
                return
            # Each frame ends half way through a tick, where rounding cannot add or lose one.
            self.frames(1, (min(tick - done, LONGEST_STEP) + 0.5 - owed) / TICKS_PER_SECOND)
