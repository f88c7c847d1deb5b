"""A stand-in host, and a player who drives the whole game through it without a window."""

from contextlib import nullcontext

from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.shell.app import App
from game.ui.toolkit.actions import Action
from game.ui.toolkit.host import Viewport
from game.ui.toolkit.inputs import Copied, Key, LinkOpened, Pointer, Typed
from game.ui.toolkit.requests import CopyCode
from game.ui.toolkit.widgets import Button, Control, Label


class MemoryStorage(dict):
    def read(self, name):
        return self.get(name)

    def write(self, name, text):
        self[name] = text

    def locked(self):
        return nullcontext()


class LazyPainter:
    """Paints only when the picture is asked for, and skips the frames that were painted over."""

    def __init__(self):
        self._painter, self._pending = SurfacePainter(), {}

    def paint(self, size, commands):
        self._pending["latest"] = size, commands

    def note_areas(self, areas):
        """Those that the latest frame covers."""
        if latest := self._pending.pop("latest", None):
            covered = latest[0], *map(tuple, areas)
            self._pending.pop(covered, None)
            if (0, 0, *latest[0]) in covered:
                self._pending.clear()
            self._pending[covered] = latest
        if len(self._pending) > 20:
            self.catch_up()

    def catch_up(self):
        for size, commands in self._pending.values():
            self._painter.paint(size, commands)
        self._pending.clear()
        return self._painter.surface


class FakeMusic:
    def __init__(self):
        self.started, self.playing, self.levels = [], None, None

    def start(self, tune, loops):
        self.started.append(tune)
        self.playing = tune
        return True

    def set_levels(self, levels):
        self.levels = levels

    def stop(self):
        self.playing = None


class FakeHost:
    prefers_reduced_motion = False
    can_pick_file = can_go_fullscreen = True
    has_share_sheet = can_send_picture = has_text_prompt = False
    moving_pixels = None

    def __init__(self, size=(1120, 680), language="en", storage=None):
        self.size, self.language = size, language
        self.storage = MemoryStorage() if storage is None else storage
        self.inputs, self.presented, self.announced, self.files = [], [], [], {}
        self.screen = self.clipboard = None
        self.painter = LazyPainter()
        self.claimed, self.requests, self.triggers = frozenset(), [], []
        self.outline = self.bookmark = self.catches_back = self.text_input = self.prompt = None
        self.music = FakeMusic()
        self.clock, self.legends = 0.0, {}

    async def next_frame(self):
        self.clock += 1 / 60
        return self.clock

    def poll(self):
        inputs, self.inputs = self.inputs, []
        return inputs

    def viewport(self):
        return Viewport(*self.size)

    @property
    def surface(self):
        return self.painter.catch_up()

    def present(self, changed):
        self.presented = list(changed)
        if isinstance(self.painter, LazyPainter):
            self.painter.note_areas(changed)

    def show_screen(self, name, language):
        self.screen = name

    def announce(self, text):
        self.announced = [*self.announced[-20:], text]

    def claim_keys(self, names):
        self.claimed = names

    def key_legends(self):
        return self.legends

    def show_outline(self, outline):
        self.outline = outline

    def keep_bookmark(self, text):
        self.bookmark = text

    def catch_back(self, wanted):
        self.catches_back = wanted

    def expect(self, triggers):
        self.triggers = triggers

    def request(self, request):
        self.requests.append(request)
        if isinstance(request, CopyCode):
            self.clipboard = f"{request.line} {request.code}".lstrip()
            self.inputs.append(Copied())

    def set_text_input(self, on):
        self.text_input = on

    def ask_for_text(self, prompt, text, limit):
        self.prompt = prompt, text, limit

    def save_file(self, name, content):
        self.files[name] = content
        return name

    def ask_to_paste(self):
        pass


class Player:
    def __init__(self, opening=None, **host):
        self.host = FakeHost(**host)
        self.app = App(self.host, opening)
        self.app.transition.seconds = 0  # so that a picture shows each screen whole
        self.session = self.app.session
        self.app.frame(0)

    @property
    def top(self):
        return self.session.navigator.top

    @property
    def back(self):
        return self.session.navigator.base

    def widgets(self):
        return self.top.widgets(self.app.display.page)

    def control(self, name):
        return next(w for w in self.widgets() if isinstance(w, Control) and w.id == name)

    def texts(self):
        return [w.text for w, _ in self.app.layers() if isinstance(w, Label | Button)]

    def send(self, *inputs):
        """After a look at the screen. The game's clock stands still, so tests can count ticks."""
        self.app.dispatcher.update(1)
        self.rush(*inputs)

    def rush(self, *inputs):
        """With no look at the screen first, as the second half of a double tap."""
        self.host.inputs += inputs
        self.app.frame(0)

    def tap_blindly(self, place, times=2, interval=0.15):
        """At one place, whatever comes to lie there."""
        x, y = (part * self.app.display.page.zoom for part in place)
        self.send()
        for finger in range(times):
            self.rush(*(Pointer(finger, phase, x, y, touch=True) for phase in ("down", "up")))
            self.wait(interval, rate=20)

    def wait(self, seconds, rate=60):
        for _ in range(round(seconds * rate)):
            self.app.frame(1 / rate)

    def wait_for(self, condition, seconds=120, rate=10):
        for _ in range(seconds * rate):
            if condition():
                return
            self.app.frame(1 / rate)
        raise AssertionError(f"still waiting on {self.host.screen}")

    def press(self, *keys):
        for key in keys:
            self.send(Key(key, True), Key(key, False))

    def type(self, text):
        self.send(*(Typed(character) for character in text))

    def point(self, phase, place, pointer=1):
        zoom = self.app.display.page.zoom
        self.send(Pointer(pointer, phase, place[0] * zoom, place[1] * zoom, touch=True))

    def tap(self, *names):
        for name in names:
            place = self.control(name).box.centre
            self.point("down", place)
            self.point("up", place)

    def reloaded(self):
        """A new game on the same storage, as after a reload of the page."""
        player = Player(size=self.host.size, storage=self.host.storage)
        if self.host.bookmark:
            player.send(LinkOpened(self.host.bookmark))
        return player

    def choose(self, name):
        """One of a result's choices, wherever it is kept."""
        is_shown = any(getattr(widget, "id", "") == name for widget in self.widgets())
        self.tap(*([] if is_shown else ["more"]), name)

    def start_playing(self):
        """A run that waits to be steered gets left and right at once, which move nothing."""
        if self.back.player.waits_for_steering:
            self.session.steering.tap([Action.LEFT, Action.RIGHT])
            self.wait_for(lambda: not self.back.player.waits_for_steering, rate=60)
            self.session.steering.forget()
        self.wait_for(lambda: not self.back.player.countdown.running, rate=60)
