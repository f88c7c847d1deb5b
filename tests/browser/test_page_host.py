"""BrowserHost and the page's scripts, driven directly while the game's loop is parked."""

import io

import pygame
import pytest
from playwright.sync_api import expect

from game.formats.storage import MAX_FILE_BYTES
from game.ui.toolkit.inputs import (
    Copied,
    FileOpened,
    FocusLost,
    Key,
    KeyHeld,
    LinkOpened,
    Pasted,
    TextEntered,
    Typed,
)
from tests.browser.harness import wait_for_picture

# The game waits for ever for its first frame, so the tests have the host to themselves.
PARK_THE_GAME = """
    let page;
    Object.defineProperty(window, "gamePage", {
        get: () => page,
        set(value) {
            const takeInputs = () => (window.parked ? value.takeInputs() : "");
            page = { ...value, takeInputs, nextFrame() {} };
        },
    });
"""


def park(tab):
    tab.frame.wait_for_function("window.python?.globals.has('app')")
    tab.frame.evaluate("window.parked = true")
    tab.run("""
        import pygame
        from game.ui.toolkit.requests import CopyCode, PickFile
        host.show_screen("test", "en")
        host.present([])
    """)


@pytest.fixture(scope="module")
def parked_tab(new_shared_tab):
    tab = new_shared_tab(touch=True, ratio=2, locale="ja-JP", init_script=PARK_THE_GAME)
    tab.visit("?level=happy#ab%20c")
    park(tab)
    tab.first_inputs = tab.value("host.poll()")
    return tab


@pytest.fixture
def tab(parked_tab):
    parked_tab.run("host.poll()")
    return parked_tab


def assert_inputs(tab, *expected):
    assert tab.value("host.poll()") == [repr(item) for item in expected]


def await_inputs(tab, *expected):
    tab.wait_until("(polled := host.poll())")
    assert tab.value("polled") == [repr(item) for item in expected]


def pressed(name):
    return Key(name, True), Key(name, False)


def test_the_host_knows_its_device(tab):
    assert tab.value("host.can_go_fullscreen")
    assert tab.value("host.language") == "ja-JP"
    assert tab.value("host.viewport()") == [960, 720, 2]


def test_the_fragment_arrives_decoded_and_leaves_the_address(tab):
    assert tab.first_inputs == [repr(LinkOpened("ab c"))]
    assert tab.page.url == tab.server.url
    tab.page.evaluate("location.hash = 'cut%E3%8'")
    await_inputs(tab, LinkOpened("cut%E3%8"))


def test_a_printable_key_is_a_key_then_text_and_does_not_repeat(tab):
    tab.page.keyboard.down("w")
    tab.page.keyboard.down("w")
    tab.page.keyboard.up("w")
    tab.page.keyboard.press("ArrowUp")
    assert_inputs(tab, Key("KeyW", True), Typed("w"), Key("KeyW", False), *pressed("ArrowUp"))
    assert tab.value("pygame.event.get()") == []


def test_shortcuts_are_the_browsers_except_for_copy_and_paste(tab):
    tab.page.keyboard.press("Alt+KeyW")
    tab.page.keyboard.press("Control+c")
    control = pressed("ControlLeft")
    assert_inputs(tab, *pressed("AltLeft"), control[0], *pressed("Copy"), control[1])
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.run("host.request(CopyCode('CODE'))")
    await_inputs(tab, Copied())
    tab.page.keyboard.press("Control+v")
    await_inputs(tab, control[0], Pasted(tab.server.url + "#CODE"), control[1])


@pytest.mark.parametrize(
    ("fields", "command"),
    [
        ({"key": "z", "code": "KeyW"}, "Undo"),
        ({"key": "Z", "code": "KeyZ", "shiftKey": True}, "Redo"),
        ({"key": "с", "code": "KeyC"}, "Copy"),
    ],
    ids=["French", "with Shift", "Russian"],
)
def test_commands_go_by_the_letter_or_else_by_its_place(tab, fields, command):
    tab.page.dispatch_event("body", "keydown", fields | {"ctrlKey": True})
    assert_inputs(tab, *pressed(command))


def test_only_claimed_keys_are_cancelled(tab):
    def is_cancelled(**fields):
        return tab.page.evaluate(
            """(fields) => !document.body.dispatchEvent(
                new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...fields }))""",
            fields,
        )

    tab.run("host.claim_keys(frozenset({'KeyR'}))")
    assert is_cancelled(code="KeyR", key="r", repeat=True)
    assert not is_cancelled(code="KeyR", key="r", ctrlKey=True)
    assert not is_cancelled(code="F5", key="F5", keyCode=116, repeat=True)


def test_two_fingers_are_told_apart_and_a_tap_is_not_also_a_click(tab):
    tab.finger_down(1, 10, 20)
    tab.finger_down(2, 300, 400)
    tab.finger_up(1)
    tab.finger_move(2, 350, 400)
    tab.wait_frames()
    tab.finger_up(2)
    tab.wait_frames()
    pointers = tab.value("[(p.id, p.phase, p.x, p.y, p.touch) for p in host.poll()]")
    first, second = pointers[0][0], pointers[1][0]
    assert first != second
    assert pointers == [
        [first, "down", 10, 20, True],
        [second, "down", 300, 400, True],
        [first, "up", 10, 20, True],
        [second, "move", 350, 400, True],
        [second, "up", 350, 400, True],
    ]


def test_only_the_main_mouse_button_counts_even_among_others(tab):
    mouse = tab.page.mouse
    mouse.click(5, 5, button="right")
    mouse.down()
    mouse.down(button="right")
    mouse.up()
    mouse.up(button="right")
    assert tab.value("[p.phase for p in host.poll() if p.phase != 'move']") == ["down", "up"]


def test_a_gamepad_is_keys_until_it_is_unplugged(tab):
    tab.hold_gamepad(axes=(0.2, -0.2))
    assert_inputs(tab)
    tab.hold_gamepad(axes=(0.9, -0.3))
    assert_inputs(tab, Key("PadRight", True))
    tab.hold_gamepad(buttons=[0], axes=(0.6, -0.6))
    assert_inputs(tab, Key("PadA", True), Key("PadUp", True))
    tab.unplug_gamepad()
    assert_inputs(tab, Key("PadA", False), Key("PadRight", False), Key("PadUp", False))


def test_a_pad_of_unknown_layout_holds_nothing_by_itself(tab):
    tab.hold_gamepad(buttons=[13], axes=(0, -1), mapping="")
    assert_inputs(tab)
    tab.hold_gamepad(buttons=[0, 13], axes=(0, 0), mapping="")
    assert_inputs(tab, Key("PadA", True))
    tab.hold_gamepad(axes=(1, 0), mapping="")
    assert_inputs(tab, Key("PadA", False), Key("PadRight", True))
    tab.unplug_gamepad()


def test_a_keys_legend_is_learnt_from_a_press(tab):
    for kind in "keyDown", "keyUp":
        tab.devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": "KeyQ", "key": "a"})
    assert tab.value("host.key_legends()")["KeyQ"] == "a"


def test_a_refused_clipboard_shows_the_link_as_text(tab):
    tab.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    tab.run("host.request(CopyCode('<b>'))")
    expect(tab.page.locator("#copy-text")).to_have_value(tab.server.url + "#<b>")
    tab.page.get_by_role("button", name="Close").tap()
    tab.page.evaluate("delete navigator.clipboard.writeText")
    assert_inputs(tab)


def test_the_paste_dialog_keeps_its_keys_from_the_game(tab):
    tab.run("host.claim_keys(frozenset({'KeyW', 'Enter'})); host.ask_to_paste()")
    tab.page.keyboard.type("wasd\n")
    assert_inputs(tab, Pasted("wasd"))
    tab.run("host.ask_to_paste()")
    tab.page.keyboard.type("no")
    tab.page.get_by_role("button", name="Cancel").tap()
    assert_inputs(tab)


def test_the_text_prompt_offers_the_old_text_and_returns_the_new(tab):
    tab.run("host.ask_for_text('名前 <b>', '軌道', 4)")
    expect(tab.page.get_by_label("名前 <b>")).to_have_value("軌道")
    tab.page.keyboard.type("彗星 abc\n")
    assert_inputs(tab, TextEntered("彗星 a"))


def test_keys_that_went_down_elsewhere_are_found_to_be_held(tab):
    tab.run("host.ask_to_paste()")
    tab.page.keyboard.down("Shift")
    tab.page.keyboard.down("ArrowUp")
    tab.page.get_by_role("button", name="Cancel").tap()
    tab.page.keyboard.down("ArrowUp")  # its repeat
    tab.page.keyboard.up("ArrowUp")
    tab.page.keyboard.up("Shift")
    held = "ShiftLeft", "ArrowUp"
    assert_inputs(tab, *map(KeyHeld, held), *(Key(name, False) for name in reversed(held)))


def test_a_picked_file_is_read_no_further_than_the_limit(tab):
    with tab.page.expect_file_chooser() as chooser:
        tab.run("host.request(PickFile())")
    content = bytes(range(256)) * (MAX_FILE_BYTES // 256 + 9)
    chooser.value.set_files({"name": "big.toml", "mimeType": "text/plain", "buffer": content})
    await_inputs(tab, FileOpened("big.toml", content[: MAX_FILE_BYTES + 1]))


def test_a_dropped_file_is_opened(tab):
    transfer = tab.page.evaluate_handle("new DataTransfer()")
    transfer.evaluate("(transfer) => transfer.items.add(new File(['x = 1'], '場面.toml'))")
    tab.page.dispatch_event("#canvas", "drop", {"dataTransfer": transfer})
    await_inputs(tab, FileOpened("場面.toml", b"x = 1"))


def test_a_saved_file_is_a_download(tab):
    with tab.page.expect_download() as download:
        tab.run(r"host.save_file('run.replay', b'\x00\xff')")
    assert download.value.suggested_filename == "run.replay"
    assert download.value.path().read_bytes() == b"\x00\xff"


def test_storage_keeps_text_and_keeps_it_when_full(tab):
    assert tab.value("host.storage.read('note')") is None
    tab.run("host.storage.write('note', '記録')")
    with pytest.raises(Exception, match="OSError: QuotaExceededError"):
        tab.run("host.storage.write('note', 'x' * 6_000_000)")
    assert tab.value("host.storage.read('note')") == "記録"
    assert tab.page.evaluate("localStorage['two-body-dodge/note']") == "記録"


def test_announcements_stay_text(tab):
    tab.run("host.announce('<img src=x>')")
    expect(tab.page.locator("[aria-live]")).to_have_text("<img src=x>")


def test_the_canvas_is_stretched_and_only_changed_areas_are_painted(tab):
    def colours_at(*points):
        wait_for_picture(tab.page, tab.frame)
        picture = pygame.image.load(io.BytesIO(tab.page.screenshot(scale="css")))
        return [tuple(picture.get_at(point))[:3] for point in points]

    tab.run("""
        from game.ui.graphics.commands import CLIP, RECTANGLE, UNCLIP, CommandList
        all_blue = RECTANGLE, 0x0A14C8, 1, 0, 0, 0, 480, 360, 0
        host.painter.paint((480, 360), CommandList([*all_blue]))
    """)
    assert colours_at((0, 0), (959, 719)) == [(10, 20, 200)] * 2
    tab.run("""
        all_red = RECTANGLE, 0xFA1E00, 1, 0, 0, 0, 480, 360, 0
        host.painter.paint((480, 360), CommandList([CLIP, 400, 300, 500, 500, *all_red, UNCLIP]))
    """)
    assert colours_at((0, 0), (959, 719)) == [(10, 20, 200), (250, 30, 0)]


def test_the_viewport_follows_a_rotation(tab):
    for width, height in (720, 960), (960, 720):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.wait_until(f"(host.poll(), host.viewport())[1] == ({width}, {height}, 2)")


def test_in_a_frame_keys_follow_the_focus_and_unclaimed_arrows_scroll(new_tab):
    tab = new_tab(init_script=PARK_THE_GAME)
    tab.visit_embedded()
    park(tab)
    keyboard = tab.page.keyboard
    tab.run("host.claim_keys(frozenset({'ArrowDown'}))")

    tab.page.mouse.click(100, 100)
    keyboard.down("ArrowDown")
    tab.page.click("#outside")
    keyboard.up("ArrowDown")
    inputs = tab.value("[item for item in host.poll() if not hasattr(item, 'phase')]")
    assert inputs == [repr(Key("ArrowDown", True)), repr(FocusLost())]

    tab.page.mouse.click(100, 100)
    tab.run("host.poll()")
    keyboard.press("ArrowDown")
    tab.wait_frames(10)
    assert_inputs(tab, *pressed("ArrowDown"))
    assert tab.page.evaluate("scrollY") == 0

    tab.run("host.claim_keys(frozenset())")
    keyboard.press("ArrowDown")
    tab.page.wait_for_function("scrollY > 0")
