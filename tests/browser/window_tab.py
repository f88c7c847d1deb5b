"""The game in any browser's window on an X screen, for `Player` to play as it does a `Tab`.

Keys, clicks, the clipboard and the file dialog are the real ones, so the browser applies its own
rules about gestures. A script added to the page lets the test read it.
"""

import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from tests.browser.harness import PATIENCE_MS, Tab
from tests.host.screen import wait_until
from tools.web.server import ANY_PORT, LOOPBACK

PATIENCE = PATIENCE_MS / 1000
X_KEYS = {"Enter": "Return", "ArrowUp": "Up", "ArrowRight": "Right"}

READER = """<script>
    window.seen = { keydown: 0, keyup: 0, pointerup: 0, errors: [] };
    for (const type of ["keydown", "keyup", "pointerup"]) {
        addEventListener(type, () => seen[type]++, true);
    }
    addEventListener("pointermove", ({ x, y }) => (seen.place = [x, y]), true);
    addEventListener("error", (event) => seen.errors.push(event.message));
    addEventListener("unhandledrejection", (event) => seen.errors.push(`${event.reason}`));
    console.error = (...words) => seen.errors.push(words.join(" "));
    (async (answer) => {
        for (;;) {
            const asked = await fetch("RELAY", { method: "POST", body: JSON.stringify(answer) });
            const [source, argument] = await asked.json();
            try {
                const found = window.eval(source);
                answer = { value: await (typeof found === "function" ? found(argument) : found) };
            } catch (error) {
                answer = { error: `${error}` };
            }
        }
    })(null);
</script>"""


class Relay(ThreadingHTTPServer):
    """Carries scripts to the page and their values back. As a proxy, it refuses everything."""

    def __init__(self):
        super().__init__((LOOPBACK, ANY_PORT), RelayHandler)
        self.scripts, self.answers = Queue(), Queue()
        self.reader = READER.replace("RELAY", f"http://{LOOPBACK}:{self.server_port}/")
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def evaluate(self, source, argument=None):
        self.scripts.put([source, argument])
        answer = self.answers.get(timeout=PATIENCE)
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def stop(self):
        self.shutdown()
        self.server_close()


class RelayHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        if self.path != "/":
            return self.refuse()
        answer = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if answer is not None:
            self.server.answers.put(answer)
        script = json.dumps(self.server.scripts.get()).encode()
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        return self.wfile.write(script)

    def refuse(self):
        self.send_error(403)

    do_GET = do_CONNECT = refuse

    def log_message(self, *_):
        pass


class Window:
    """Stands in for Playwright's page, keyboard and mouse. Each input waits for its arrival."""

    def __init__(self, screen, relay):
        self.screen, self.evaluate = screen, relay.evaluate
        self.keyboard = self.mouse = self

    def down(self, key):
        self._send("keydown", "keydown", X_KEYS.get(key, key))

    def up(self, key):
        self._send("keyup", "keyup", X_KEYS.get(key, key))

    def press(self, key):
        self._send("keyup", "key", X_KEYS.get(key, key))

    def click(self, x, y):
        left, top = self._corner()
        self._send("pointerup", "mousemove", round(left + x), round(top + y), "click", 1)

    def _corner(self):
        """Where the page begins on the screen, by what it makes of a point in the window."""
        window = self.screen.xdotool("getactivewindow")
        self.evaluate("seen.place = null")
        self.screen.xdotool("mousemove", "--window", window, 7, 301)
        place = wait_until(lambda: self.evaluate("seen.place"), PATIENCE)
        x, y = (int(field[2:]) for field in self.screen.xdotool("getmouselocation").split()[:2])
        return x - place[0], y - place[1]

    def _send(self, event, *command):
        before = self.evaluate(f"seen.{event}")
        self.screen.xdotool(*command)
        wait_until(lambda: self.evaluate(f"seen.{event}") > before, PATIENCE)

    def clipboard(self):
        command = ["xclip", "-selection", "clipboard", "-out"]
        options = {"env": self.screen.environment(), "timeout": PATIENCE}
        return subprocess.run(command, capture_output=True, text=True, **options).stdout

    def choose_file(self, path):
        """Answer GTK's file dialog."""

        def is_in_dialog():
            return "File" in self.screen.xdotool("getactivewindow", "getwindowname")

        def takes_the_path():
            """A dialog that has just opened may lose keys, so each try types over the last."""
            self.screen.xdotool("key", "ctrl+a", "type", "--delay", 30, path)
            self.screen.xdotool("sleep", 0.5, "key", "Return", "sleep", 1)
            return not is_in_dialog()

        wait_until(is_in_dialog, PATIENCE)
        self.screen.xdotool("sleep", 1, "key", "slash", "sleep", 1.5)  # opens the box for a path
        wait_until(takes_the_path, PATIENCE)


class WindowTab(Tab):
    touch = False

    def __init__(self, screen, relay):
        self.frame, self.page = relay, Window(screen, relay)

    @property
    def screen(self):
        return self.frame.evaluate("document.body?.dataset.screen")

    @property
    def problems(self):
        return self.frame.evaluate("seen.errors")

    def wait_for_screen(self):
        wait_until(lambda: self.screen or self.problems, PATIENCE)
        assert self.problems == []
