"""A phone in real hands: two thumbs, a palm, a bar that comes and goes, and names in any script."""

import io

import pytest
from PIL import Image

from game.ui.toolkit.inputs import Typed

DEVICE = {"viewport": (390, 760), "touch": True}
PIXELS_TO_A_UNIT = (390 - 12) / 404
PALM, THUMB = 1, 2

ASK_FOR_NAME = """
    from game.ui.screens.dialogs.naming import ask_for_name

    names = []
    ask_for_name(app.session, "Old", names.append)
"""
DRAW = """
    import pygame
    from game.ui.graphics import lettering

    def ink(text):
        [line] = lettering.fit(text, 40, 40, False, 2000, 100).lines
        [piece] = lettering.pieces(line, 40, False, (255, 255, 255))
        cropped = piece.surface.subsurface(piece.surface.get_bounding_rect())
        return cropped.size, pygame.image.tobytes(cropped, "RGBA").hex()
"""


@pytest.fixture
def flying(player):
    player.resize(390, 760, 1)
    player.tab.run("app.session.navigator.go('campaign')")
    player.wait_for_go()
    yield player
    player.tab.lift_fingers()


def stroke(player, finger, x, y, units):
    """To the right, with a finger that is down at x, y. Returns how far the ship went."""
    before = player.ship
    for step in range(1, 5):
        player.tab.finger_move(finger, x + units * PIXELS_TO_A_UNIT * step / 4, y)
        player.frames(1, 1 / 30)
    player.wait(0.2)
    return pytest.approx([now - was for now, was in zip(player.ship, before, strict=True)], abs=1)


def test_the_moving_thumb_steers_beside_a_palm_and_through_a_change_of_height(flying):
    tab = flying.tab
    tab.finger_down(PALM, 15, 400)
    tab.finger_down(THUMB, 200, 300)
    assert stroke(flying, THUMB, 200, 300, 40) == [40, 0]
    tab.finger_up(PALM)
    assert stroke(flying, THUMB, 200 + 40 * PIXELS_TO_A_UNIT, 300, -40) == [-40, 0]
    flying.resize(390, 704, 1)
    tab.finger_move(THUMB, 200, 244)  # the page has moved down under a thumb that has not
    flying.frames()
    assert stroke(flying, THUMB, 200, 244, 40) == [40, 0]
    assert flying.value("top() is back()")


def test_a_second_thumb_holds_focus_before_and_after_dragging_folds_the_arrows(flying):
    tab = flying.tab
    tab.finger_down(THUMB, 200, 300)
    for arrows_shown in True, False:
        assert ("arrow-n" in flying.boxes()) == arrows_shown
        tab.finger_down(PALM, *flying.place("focus"))
        assert stroke(flying, THUMB, 200, 300, 30) == [15, 0]
        tab.finger_up(PALM)
        for x in 140, 260, 200:
            tab.finger_move(THUMB, x, 300)
            flying.frames()
        flying.wait(0.2)
    tab.finger_up(THUMB)
    flying.frames()
    flying.tap("show-arrows")
    assert "arrow-n" in flying.boxes()


def test_voiceovers_tap_and_click_are_one_press(player):
    player.tap("settings")
    switch = player.page.get_by_role("button", name="Sound: On").element_handle()
    switch.evaluate("(it) => canvas.addEventListener('pointerup', () => it.click(), {once: true})")
    player.tap("sound")
    assert player.value("app.session.settings.sound") is False
    switch.dispatch_event("click")  # as other readers do
    player.frames()
    assert player.value("app.session.settings.sound") is True


def test_a_name_is_composed_with_a_dead_key_and_an_input_method(player):
    player.press("Tab")
    player.tab.run(ASK_FOR_NAME)
    send = player.tab.devtools.send
    for steps, result in (["´"], "é"), (["か", "かん", "かんじ"], "漢字"), (["ㅎ", "하"], "한"):
        for text in steps:
            send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        player.frames()
        assert player.value("names") == []
        send("Input.insertText", {"text": result})
    player.press("Enter")
    assert player.value("names") == ["é漢字한"]


def test_altgr_types_its_letter(player):
    """Windows reports it as Ctrl and Alt."""
    player.page.evaluate("""canvas.dispatchEvent(new KeyboardEvent("keydown", {
        key: "ż", code: "KeyZ", ctrlKey: true, altKey: true, modifierAltGraph: true }))""")
    assert repr(Typed("ż")) in player.value("host.poll()")
    player.keyboard.up("KeyZ")


def test_each_script_has_glyphs_of_its_own(player):
    def ink(text):
        size, pixels = player.value(f"ink({text!r})")
        return Image.frombytes("RGBA", size, bytes.fromhex(pixels))

    player.tab.run(DRAW)
    letters = [*"한국鬱𠮷ąaęe😀□", "\U000f0123"]
    assert len({ink(letter).tobytes() for letter in letters}) == len(letters)
    red, _, blue, _ = ink("😀").resize((1, 1)).getpixel((0, 0))
    assert red > 2 * blue
    assert ink("مرحبا").width < 0.9 * ink("\u200c".join("مرحبا")).width  # joined
    assert ink("مرحبا").width == pytest.approx(ink("\ufee3\ufeae\ufea3\ufe92\ufe8e").width, abs=2)


def test_a_saved_picture_has_the_emoji_of_its_title(player):
    def greens(title):
        player.tab.run(f"""
            from dataclasses import replace
            from game.formats import bundled
            from game.ui.shell import inbox

            scene = replace(bundled.scene("pi"), title={title!r})
            inbox.open_shared(app.session, codes.SetUp(scene))
        """)
        player.wait(0.5)
        picture = Image.open(io.BytesIO(player.download("sheet").path().read_bytes())).convert(
            "RGB"
        )
        return sum(n for n, (r, g, b) in picture.getcolors(1 << 24) if g > 1.2 * r and g > 2 * b)

    assert greens("🟩🟩🟩") > greens("한국어") + 500
