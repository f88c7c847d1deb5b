"""Clipboard, share sheet and file picker under Safari's rule: in the gesture or never."""

import pytest
from playwright.sync_api import expect

from game.formats import codes

LIKE_SAFARI = """
    window.calls = [];
    const inGesture = () => ["pointerup", "keydown", "click"].includes(window.event?.type);
    const guarded = (name) => async (content) => {
        const allowed = inGesture() && !window.refusal;
        calls.push([name, allowed, content?.files?.[0].size ?? content]);
        if (!allowed) throw new DOMException("", window.refusal ?? "NotAllowedError");
    };
    navigator.canShare = () => true;
    navigator.share = guarded("share");
    navigator.clipboard.writeText = guarded("copy");
    HTMLInputElement.prototype.click = guarded("pick");
"""
DEVICE = {"viewport": (360, 640), "touch": True, "init_script": LIKE_SAFARI}

OFFER = """
    from game.formats import bundled
    from game.ui.screens.dialogs.sharing import offer_share, picture_choice

    picture = picture_choice(app.session, "orbit.png", bytes(range(256)))
    offer_share(app.session, codes.SetUp(bundled.scene("comet")), picture, line="今日 · A")
"""


@pytest.fixture
def player(player):
    player.page.evaluate("calls.length = 0, window.refusal = null")
    return player


def calls(player):
    return player.page.evaluate("calls")


def says_copied(player):
    player.frames()
    return any("Copied" in text for text in player.texts())


@pytest.mark.parametrize("way", ["tap", "keys", "reader"])
def test_copying_is_done_once_within_the_gesture(player, way):
    player.tab.run(OFFER)
    player.look()
    if way == "tap":
        player.tap("copy")
    elif way == "keys":
        player.press("ArrowDown", "Enter")
    else:
        player.page.get_by_role("button", name="Copy to send").dispatch_event("click")
    assert says_copied(player)
    [(name, allowed, text)] = calls(player)
    assert (name, allowed) == ("copy", True)
    assert text.startswith(f"今日 · A {player.tab.server.url}#2BD")


def test_the_share_sheet_gets_the_line_and_link_or_the_picture(player):
    for choice in "send", "png":
        player.tab.run(OFFER)
        player.tap(choice)
    (*link_call, content), picture_call = calls(player)
    assert (link_call, picture_call) == (["share", True], ["share", True, 256])
    assert content["text"] == "今日 · A"
    assert codes.decode(content["url"]).scene.title == "Comet"


def test_closing_the_share_sheet_is_the_end_of_it(player):
    player.page.evaluate("window.refusal = 'AbortError'")
    player.tab.run(OFFER)
    player.tap("send")
    assert not says_copied(player)
    assert player.page.is_hidden("#copy-dialog")


def test_when_all_is_refused_there_is_a_box_with_a_copy_button_and_no_claim(player):
    player.page.evaluate("window.refusal = 'NotAllowedError'")
    player.tab.run(OFFER)
    player.tap("send")
    expect(player.page.locator("#copy-dialog")).to_be_visible()
    assert not says_copied(player)
    player.page.get_by_role("button", name="Copy", exact=True).tap()
    assert says_copied(player)
    player.tab.context.grant_permissions(["clipboard-read"])
    assert player.page.evaluate("navigator.clipboard.readText()") == calls(player)[-1][2]


def test_the_file_picker_opens_within_the_gesture(player):
    player.tap("open", "file")
    assert [call[:2] for call in calls(player)] == [["pick", True]]


def test_a_finger_that_slides_off_the_button_asks_for_nothing(player):
    player.tap("open")
    player.tab.finger_down(1, *player.place("file"))
    player.tab.finger_move(1, 5, 5)
    player.tab.finger_up(1)
    player.frames()
    assert (player.screen, calls(player)) == ("open", [])
