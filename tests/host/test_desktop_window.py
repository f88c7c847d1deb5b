"""The host in a real window, driven by real key and mouse events."""

import subprocess

import pygame
import pytest

from game.ui.toolkit.inputs import Closed, Copied, Exposed, FocusLost, Key, Pasted, Pointer, Typed
from game.ui.toolkit.requests import CopyCode, ToggleFullscreen
from tests.host.screen import SIZE, running, virtual_screen, wait_until


@pytest.fixture(scope="module")
def screen():
    with virtual_screen() as screen:
        yield screen


@pytest.fixture
def host(screen, open_host):
    host = open_host(DISPLAY=screen.display, SDL_VIDEODRIVER="x11")
    screen.game_window()
    host.poll()
    return host


def inputs_until(host, last):
    seen = []
    wait_until(lambda: seen.extend(host.poll()) or last in seen)
    return seen


def keyboard_inputs(screen, host, *actions):
    screen.xdotool(*actions)
    screen.xdotool("key", "F1")
    seen = inputs_until(host, Key("F1", False))
    return [one for one in seen if isinstance(one, Key | Typed | Pasted)][:-2]


def wait_for_size(host, size):
    wait_until(lambda: (host.poll(), host.viewport()[:2])[1] == size)


def test_the_window_appears_once(screen, open_host):
    _host = open_host(DISPLAY=screen.display, SDL_VIDEODRIVER="x11")  # keeps the window open
    screen.game_window()
    assert [event.type for event in pygame.event.get()].count(pygame.WINDOWSHOWN) == 1


def test_the_legends_are_those_of_the_layout(screen, open_host):
    subprocess.run(["setxkbmap", "fr"], env=screen.environment(), check=True)
    try:
        legends = open_host(DISPLAY=screen.display, SDL_VIDEODRIVER="x11").key_legends()
    finally:
        subprocess.run(["setxkbmap", "us"], env=screen.environment(), check=True)
    assert [legends[key] for key in ("KeyW", "KeyA", "Semicolon", "Quote")] == ["z", "q", "m", "ù"]


def test_a_printable_key_is_reported_and_then_typed_only_if_text_is_wanted(screen, host):
    assert keyboard_inputs(screen, host, "key", "w") == [Key("KeyW", True), Key("KeyW", False)]
    host.set_text_input(True)
    assert keyboard_inputs(screen, host, "key", "w") == [
        Key("KeyW", True),
        Typed("w"),
        Key("KeyW", False),
    ]


def test_a_dead_key_puts_its_accent_on_the_next_letter(screen, open_host):
    subprocess.run(["setxkbmap", "fr"], env=screen.environment(), check=True)
    try:
        host = open_host(DISPLAY=screen.display, SDL_VIDEODRIVER="x11")
        screen.game_window()
        host.set_text_input(True)
        seen = keyboard_inputs(screen, host, "key", "dead_circumflex", "e")
    finally:
        subprocess.run(["setxkbmap", "us"], env=screen.environment(), check=True)
    assert [one for one in seen if isinstance(one, Typed)] == [Typed("ê")]


def test_a_held_key_does_not_repeat(screen, host):
    seen = keyboard_inputs(screen, host, "keydown", "Left", "sleep", 1, "keyup", "Left")
    assert seen == [Key("ArrowLeft", True), Key("ArrowLeft", False)]


def test_shortcuts_press_and_type_nothing_but_their_modifiers(screen, host):
    host.set_text_input(True)
    seen = keyboard_inputs(screen, host, "key", "ctrl+1", "alt+w")
    releases = {Key(name, False) for name in ("ControlLeft", "Digit1", "AltLeft", "KeyW")}
    assert set(seen) == releases | {Key("ControlLeft", True), Key("AltLeft", True)}


def test_copy_and_paste_reach_other_programs(screen, host):
    xclip = ["xclip", "-selection", "clipboard"]
    assert Key("Copy", True) in keyboard_inputs(screen, host, "key", "ctrl+c")
    host.request(CopyCode("2BDOURS"))
    assert Copied() in host.poll()
    with running([*xclip, "-out"], env=screen.environment(), stdout=subprocess.PIPE) as reader:
        wait_until(lambda: (host.poll(), reader.poll())[1] is not None)
        assert reader.stdout.read() == b"2BDOURS"

    with running([*xclip, "-quiet"], env=screen.environment(), stdin=subprocess.PIPE) as writer:
        writer.stdin.write("見て 2BDTHEIRS".encode())
        writer.stdin.close()
        pasted = Pasted("見て 2BDTHEIRS")
        assert wait_until(lambda: pasted in keyboard_inputs(screen, host, "key", "ctrl+v"))


def test_only_the_left_button_presses_and_its_release_outside_is_heard(screen, host):
    window = screen.game_window()
    screen.xdotool("mousemove", "--window", window, 30, 40, "click", 3, "click", 4, "mousedown", 1)
    seen = []

    def presses():
        seen.extend(one for one in host.poll() if isinstance(one, Pointer))
        return [one for one in seen if one.phase != "move"]

    assert [(one.phase, one.x, one.y, one.touch) for one in wait_until(presses)] == [
        ("down", 30, 40, False)
    ]
    screen.xdotool("mousemove", 1, 1, "mouseup", 1)
    assert wait_until(lambda: presses()[1:])[0].phase == "up"


def test_the_window_resizes_down_to_its_minimum(screen, host):
    assert host.viewport() == (1120, 680, 1.0)
    screen.xdotool("windowsize", screen.game_window(), 500, 700)
    inputs_until(host, Exposed())
    wait_for_size(host, (500, 700))
    screen.xdotool("windowsize", screen.game_window(), 100, 100)
    wait_for_size(host, (360, 360))


@pytest.mark.parametrize("canvas_size", [SIZE, (320, 200)])
def test_full_screen_shows_the_canvas_from_corner_to_corner(screen, host, canvas_size):
    host.request(ToggleFullscreen())
    wait_for_size(host, SIZE)
    host.painter.paint(canvas_size, [])
    canvas = host.painter.surface
    canvas.fill((10, 20, 200))
    host.present([])
    corner = canvas.fill((250, 200, 0), pygame.Rect(0, 0, 10, 10))

    def corners():
        host.poll()
        host.present([corner])
        picture = screen.picture()
        return picture.getpixel((0, 0)), picture.getpixel((SIZE[0] - 1, SIZE[1] - 1))

    wait_until(lambda: corners() == ((250, 200, 0), (10, 20, 200)))
    host.request(ToggleFullscreen())
    wait_for_size(host, (1120, 680))


def test_minimising_loses_the_focus(screen, host):
    screen.xdotool("windowminimize", screen.game_window())
    assert Closed() not in inputs_until(host, FocusLost())


def test_closing_is_reported(screen, host):
    screen.xdotool("key", "alt+F4")
    assert inputs_until(host, Closed()).count(Closed()) == 1
