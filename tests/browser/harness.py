"""A browser tab with the game in it."""

import base64
import io
import json
import textwrap

from PIL import Image

PATIENCE_MS = 90_000

RUN_PYTHON = """([source, expression]) => {
    python.runPython(source);
    return python.runPython(`__import__("json").dumps((${expression}), default=repr)`);
}"""

WAIT_FRAMES = """async (count) => {
    while (count--) await new Promise(self.realFrame ?? requestAnimationFrame);
}"""

# The worker hands its picture to the page in a display frame of its own, after it has answered.
WAIT_FOR_ANSWERS = """async () => {
    while (window.gamePage?.painter?.unpainted) await new Promise((go) => setTimeout(go));
}"""

# With no GPU, the cover's orbit takes a third of a core for as long as the game is starting.
STILL_COVER = """addEventListener("DOMContentLoaded", () => {
    for (const motion of document.getAnimations()) motion.pause();
})"""

FAKE_GAMEPAD = """({ buttons, axes, mapping }) => {
    const isNew = !window.fakePad;
    const states = Array.from({ length: 17 }, (_, index) => ({ pressed: buttons.includes(index) }));
    window.fakePad = { buttons: states, axes, mapping, id: mapping };
    navigator.getGamepads = () => [null, window.fakePad];
    if (isNew) dispatchEvent(new Event("gamepadconnected"));
}"""


def wait_for_picture(page, frame):
    """Until all that the game has sent to its painter is on the page."""
    frame.evaluate(WAIT_FOR_ANSWERS)
    for worker in page.workers:
        worker.evaluate(WAIT_FRAMES, 2)
    frame.evaluate(WAIT_FRAMES, 2)


def canvas_picture(page, frame):
    wait_for_picture(page, frame)
    return decode_picture(frame.evaluate("picture.toDataURL()").partition(",")[2])


def decode_picture(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")


class Tab:
    """`page` is Playwright's. `frame` holds the game: the page's own frame, unless embedded."""

    def __init__(
        self,
        browser,
        server,
        viewport=(960, 720),
        touch=False,
        ratio=1,
        locale="en-US",
        init_script=None,
        offline_support=False,
        moving_cover=False,
        **context_options,
    ):
        self.server, self.touch = server, touch
        self.context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            is_mobile=touch,
            device_scale_factor=ratio,
            locale=locale,
            service_workers="allow" if offline_support else "block",
            **context_options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.problems = []
        """Errors in the console, failed requests and alerts."""
        self.outside_requests = []
        """Addresses beyond the test's server that were asked for, and blocked."""
        self.context.route(lambda url: not url.startswith(server.origin + "/"), self._block)
        if not moving_cover:
            self.context.add_init_script(STILL_COVER)
        if init_script:
            self.context.add_init_script(init_script)
        self.page = self.context.new_page()
        self.frame = self.page.main_frame
        self.devtools = self.context.new_cdp_session(self.page)
        self._fingers = {}
        self._watch_for_problems()

    def _block(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def _watch_for_problems(self):
        note = self.problems.append
        self.page.on("pageerror", lambda error: note(str(error)))
        self.page.on("console", lambda line: line.type == "error" and note(line.text))
        self.page.on("response", lambda answer: answer.status >= 400 and note(answer.url))
        self.page.on("requestfailed", lambda request: note(f"{request.url} {request.failure}"))
        self.page.on("dialog", lambda dialog: (note(dialog.message), dialog.dismiss()))

    def visit(self, suffix=""):
        self.page.goto(self.server.url + suffix, wait_until="commit")

    def visit_embedded(self):
        """Open a long page that has a text box `#outside` and the game in a frame."""
        html = f"""<!doctype html><link rel="icon" href="data:,">
            <body style="margin: 0; height: 4000px">
            <iframe src="{self.server.url}" style="border: 0; width: 800px; height: 600px"></iframe>
            <input id="outside">"""
        url = self.server.origin + "/embedding.html"
        self.page.route(url, lambda route: route.fulfill(body=html, content_type="text/html"))
        self.page.goto(url)
        self.frame = self.page.query_selector("iframe").content_frame()

    @property
    def screen(self):
        return self.frame.get_attribute("body", "data-screen")

    def wait_for_screen(self, name=None):
        """Wait for the screen `name`, or for any. Fails at once if the game has stopped."""
        shown = f'body[data-screen="{name}"]' if name else "body[data-screen]"
        self.frame.wait_for_selector(f"{shown}, #cover.stopped", state="attached")
        assert not self.frame.is_visible("#retry"), self.problems

    def wait_frames(self, count=2):
        self.frame.evaluate(WAIT_FRAMES, count)

    def resize(self, width, height, ratio):
        """Playwright alone cannot change the pixel ratio of an open tab."""
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio}
        self.devtools.send("Emulation.setDeviceMetricsOverride", metrics | {"mobile": self.touch})
        self.frame.wait_for_function(
            "(size) => `${[innerWidth, innerHeight, devicePixelRatio]}` === `${size}`",
            arg=[width, height, ratio],
            polling=20,
        )
        self.wait_frames()

    def screenshot(self):
        """In the device's pixels."""
        wait_for_picture(self.page, self.frame)
        return decode_picture(self.devtools.send("Page.captureScreenshot")["data"])

    def run(self, source):
        """Run Python statements in the game's `__main__`, which has `app` and `host`."""
        self.frame.evaluate(RUN_PYTHON, [textwrap.dedent(source), "None"])

    def value(self, expression):
        """A Python expression's value there, by way of JSON; what JSON lacks comes as its repr."""
        return json.loads(self.frame.evaluate(RUN_PYTHON, ["", expression]))

    def wait_until(self, expression):
        self.frame.wait_for_function(
            "(expression) => python.runPython(`bool(${expression})`)", arg=expression, polling=50
        )

    def finger_down(self, finger, x, y):
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self._touch("touchStart", self._fingers.values())

    def finger_move(self, finger, x, y):
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self._touch("touchMove", self._fingers.values())

    def finger_up(self, finger):
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def lift_fingers(self):
        for finger in list(self._fingers):
            self.finger_up(finger)

    def _touch(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def hold_gamepad(self, buttons=(), axes=(0, 0), mapping="standard"):
        """Plug in a pad, if there is none, and hold exactly these standard-layout buttons."""
        pad = {"buttons": list(buttons), "axes": list(axes), "mapping": mapping}
        self.frame.evaluate(FAKE_GAMEPAD, pad)

    def unplug_gamepad(self):
        self.frame.evaluate("window.fakePad = null")

    def close(self):
        self.context.close()
