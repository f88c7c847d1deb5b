import asyncio
import os
import subprocess
import sys
import time

import pygame
import pytest

from game.formats.storage import MAX_FILE_BYTES
from game.host.desktop_keys import KEY_NAMES
from game.ui.shell.app import App
from game.ui.toolkit.inputs import Composing, FileOpened, Key, Pasted, Pointer, Typed

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's variables")


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


@pytest.mark.parametrize(
    ("sdl_name", "name"),
    {
        "A": "KeyA",
        "Z": "KeyZ",
        "1": "Digit1",
        "0": "Digit0",
        "EQUALS": "Equal",
        "APOSTROPHE": "Quote",
        "CAPSLOCK": "CapsLock",
        "F12": "F12",
        "END": "End",
        "UP": "ArrowUp",
        "KP_ENTER": "NumpadEnter",
        "KP_0": "Numpad0",
        "NONUSBACKSLASH": "IntlBackslash",
        "INTERNATIONAL3": "IntlYen",
        "LSHIFT": "ShiftLeft",
        "RGUI": "MetaRight",
    }.items(),
)
def test_keys_have_the_names_that_browsers_use(sdl_name, name):
    assert KEY_NAMES[getattr(pygame, f"KSCAN_{sdl_name}")] == name


@pytest.mark.parametrize(
    ("letter", "place", "modifier"),
    [("v", pygame.KSCAN_PERIOD, pygame.KMOD_LGUI), ("м", pygame.KSCAN_V, pygame.KMOD_LCTRL)],
    ids=["Cmd on Dvorak", "Ctrl on Russian"],
)
def test_paste_works_on_other_layouts(host, letter, place, modifier):
    pygame.scrap.put_text("2BDCODE")
    post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=modifier)
    assert host.poll() == [Pasted("2BDCODE")]


@pytest.mark.parametrize(
    ("letter", "shift", "command"),
    [("z", 0, "Undo"), ("z", pygame.KMOD_LSHIFT, "Redo"), ("y", 0, "Redo")],
)
def test_undo_and_redo_are_keys(host, letter, shift, command):
    post(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_W, mod=pygame.KMOD_LCTRL | shift)
    assert host.poll() == [Key(command, True), Key(command, False)]


def test_a_key_is_named_by_its_place_not_its_letter(host):
    post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0)
    assert host.poll() == [Key("KeyW", True)]


def test_a_tap_arrives_once(host):
    width, height, _ = host.viewport()
    post(pygame.MOUSEBUTTONDOWN, pos=(width // 2, height // 4), button=1, touch=True)
    post(pygame.FINGERDOWN, touch_id=3, finger_id=7, x=0.5, y=0.25)
    assert host.poll() == [Pointer(7, "down", width / 2, height / 4, touch=True)]


def test_a_finger_on_a_trackpad_is_no_tap(host):
    post(pygame.FINGERDOWN, touch_id=-1, finger_id=7, x=0.5, y=0.25)
    assert host.poll() == []


def test_dropped_files_are_read_up_to_the_limit(host, tmp_path):
    (tmp_path / "軌道.toml").write_bytes(b"x" * 2 * MAX_FILE_BYTES)
    (tmp_path / "folder").mkdir()
    for name in "軌道.toml", "folder":
        post(pygame.DROPFILE, file=str(tmp_path / name))
    assert host.poll() == [
        FileOpened("軌道.toml", b"x" * (MAX_FILE_BYTES + 1)),
        FileOpened("folder", b""),
    ]


def test_frames_sleep_out_the_period_and_do_not_race_after_a_stall(open_host, monkeypatch):
    clock = [0.0]

    def sleep(seconds):
        clock[0] += seconds

    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])
    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [100])
    host = open_host(SDL_VIDEODRIVER="dummy")
    readings = []
    for work in 0.002, 0.009, 1.0, 0.001:
        sleep(work)
        readings.append(asyncio.run(host.next_frame()))
    assert readings == pytest.approx([0.01, 0.02, 1.02, 1.03])


class RetinaWindow(pygame.Window):
    """As on macOS, where a window that does not ask has one pixel to a point."""

    def __init__(self, *arguments, allow_high_dpi=False, **options):
        super().__init__(*arguments, **options)
        self.pixels = pygame.Surface([(2 if allow_high_dpi else 1) * side for side in self.size])

    def get_surface(self):
        return self.pixels

    def flip(self):
        pass


@pytest.fixture
def retina_host(open_host, monkeypatch):
    monkeypatch.setattr(pygame, "Window", RetinaWindow)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1440, 900)])
    return open_host(SDL_VIDEODRIVER="dummy")


def test_a_retina_display_gets_all_its_pixels_or_half_each_way_when_frames_are_late(retina_host):
    app = App(retina_host)
    app.frame(0)
    assert retina_host.painter.surface.size == (2240, 1360)
    for _ in range(25):
        app.display.resolution.note(0.1)
    app.frame(0.1)
    app.frame(0.1)
    picture, screen = retina_host.painter.surface, retina_host._window.get_surface()
    assert picture.size == (1120, 680)
    doubled = pygame.transform.scale_by(picture, 2)
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(doubled, "RGB")


def test_an_ordinary_display_keeps_its_pixels(host):
    assert host.moving_pixels is None


def test_windows_is_told_of_high_dpi_before_the_display_starts(open_host, monkeypatch):
    hints, seen, start = (
        ("SDL_WINDOWS_DPI_AWARENESS", "SDL_WINDOWS_DPI_SCALING"),
        [],
        pygame.display.init,
    )
    for hint in hints:
        monkeypatch.delenv(hint, raising=False)
    monkeypatch.setattr(
        pygame.display, "init", lambda: (seen.extend(map(os.environ.get, hints)), start())
    )
    open_host(SDL_VIDEODRIVER="dummy")
    assert seen[:2] == ["permonitorv2", "1"]


def test_an_input_method_keeps_the_enter_that_ends_its_word(host):
    post(pygame.TEXTEDITING, text="かんじ", start=3, length=0)
    post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    post(pygame.TEXTINPUT, text="漢字")
    post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    assert host.poll() == [Composing("かんじ"), Typed("漢字"), Key("Enter", True)]


def test_a_macs_option_key_types(host, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    post(pygame.KEYDOWN, key=pygame.K_c, scancode=pygame.KSCAN_C, mod=pygame.KMOD_LALT)
    post(pygame.TEXTINPUT, text="ç")
    assert host.poll() == [Typed("ç")]


def test_the_language_is_the_systems(open_host, monkeypatch):
    locales = [{"language": "ja", "country": "JP"}, {"language": "en", "country": None}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert open_host(SDL_VIDEODRIVER="dummy").language == "ja-JP"


@linux_only
def test_on_linux_the_language_comes_from_lang(open_host):
    assert open_host(SDL_VIDEODRIVER="dummy", LANG="ja_JP.UTF-8").language == "ja-JP"


@linux_only
@pytest.mark.parametrize("is_named", [False, True], ids=["none named", "the named one is gone"])
def test_with_no_display_there_is_one_line_and_no_banner(tmp_path, is_named):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    if is_named:
        environment |= {"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": "gone"}
    script = (
        "from game.host.desktop import NoDisplayError, play\n"
        "try: play(None)\n"
        "except NoDisplayError as error: print(error)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.stdout, done.stderr) == ("cannot open a window: no display was found\n", "")
