"""The game as Chromium's accessibility tree shows it to a screen reader."""

import pytest

DEVICE = {"viewport": (900, 620)}

COUNT_CHANGES = """() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => (changes += records.length)).observe(outline, everything);
}"""


def tree(player):
    nodes = player.tab.devtools.send("Accessibility.getFullAXTree")["nodes"]
    return [node for node in nodes if not node["ignored"]]


def names(player, *roles):
    return [node["name"]["value"] for node in tree(player) if node["role"]["value"] in roles]


def focused(player):
    def has_focus(node):
        return any(p["name"] == "focused" and p["value"]["value"] for p in node["properties"])

    node = [node for node in tree(player) if has_focus(node)][-1]
    return node["role"]["value"], node["name"]["value"]


def activate(player, name):
    """As a reader does: a click with no pointer."""
    player.page.get_by_role("button", name=name).first.dispatch_event("click")
    player.frames()


def test_settings_can_be_read_and_changed(player):
    activate(player, "Settings")
    assert names(player, "dialog") == names(player, "heading") == ["Settings"]
    assert {"Sound: On", "Keyboard: On", "Close"} <= set(names(player, "button"))
    assert "Campaign" not in names(player, "button")
    activate(player, "Sound: On")
    assert focused(player) == ("button", "Sound: Off")
    assert player.saved["settings"]["sound"] is False
    activate(player, "Language")
    assert names(player, "dialog") == ["設定"]


def test_moving_the_focus_moves_the_readers_and_enter_acts_once(player):
    player.tap("settings")
    assert focused(player) == ("dialog", "Settings")
    player.press("Tab")
    assert focused(player) == ("button", "Volume − (70%)")
    player.press("ArrowDown")
    assert focused(player) == ("button", "Sound: On")
    for key, name in ("Enter", "Sound: Off"), ("Space", "Sound: On"):
        player.press(key)
        assert focused(player) == ("button", name)
    player.page.get_by_role("button", name="Close").focus()
    player.press("Enter")
    assert player.screen == "title"


def test_each_element_lies_over_its_control(player):
    player.tap("settings")
    box = player.page.get_by_role("button", name="Close").bounding_box()
    assert [round(n) for n in box.values()] == [round(n) for n in player.boxes()["close"]]


def test_the_labs_slider_can_be_moved_and_its_table_read(player):
    activate(player, "Lab")
    activate(player, "Head-on, 1 and 2")
    player.wait_until("top().playback.ready")
    slider = player.page.get_by_role("slider", name="Time")
    start = slider.get_attribute("aria-valuetext")
    slider.fill(slider.get_attribute("max"))
    player.frames()
    assert slider.get_attribute("aria-valuetext") != start
    activate(player, "Table")
    assert "Momentum" in names(player, "table")
    assert {"Before", "After"} <= set(names(player, "columnheader"))
    first, second = (
        [float(cell.replace("−", "-")) for cell in row.get_by_role("cell").all_inner_texts()[:2]]
        for row in (player.page.get_by_role("row", name=name) for name in ("px1", "px2"))
    )
    assert first[0] != first[1]
    assert first[0] + second[0] == pytest.approx(first[1] + second[1], abs=1e-3)


def test_play_changes_nothing_and_its_result_can_be_read(player):
    player.resize(360, 560, 1)
    activate(player, "Campaign")
    player.wait_for_go()
    assert focused(player)[0] == "application"
    player.page.evaluate(COUNT_CHANGES)
    player.hold("ArrowLeft", 1)
    assert player.page.evaluate("changes") == 0
    player.wait_for_screen("result")
    assert f"{player.result['score']:,}" in names(player, "StaticText")
    activate(player, "Retry")
    assert player.screen == "campaign"
    player.resize(*DEVICE["viewport"], 1)
