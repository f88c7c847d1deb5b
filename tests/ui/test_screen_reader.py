"""The outline that a screen reader gets of each screen, and what it can do with it."""

from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import KeypadDialog
from game.ui.screens.dialogs.naming import NameDialog
from game.ui.toolkit.box import Box
from game.ui.toolkit.inputs import Key, Pointer, ReaderCommand
from game.ui.toolkit.outline import nodes_of
from game.ui.toolkit.widgets import Button, Description, Label, Slider, SpokenTable
from tests.ui.player import Player
from tests.ui.tour import tour


def names(player):
    return {node.id: node.name for node in player.host.outline.nodes if node.id}


def test_every_control_of_every_screen_has_a_name():
    """Name an icon under [icon] in reader.toml, or give the control `name=`."""
    player, nameless = Player(size=(360, 640)), set()
    for stop in tour(player):
        player.app.dispatcher.acted = True
        player.send(Pointer(0, "move", 0, 0))
        controls = [w.id for w in player.widgets() if isinstance(w, Button | Slider)]
        assert player.host.outline.title, stop
        assert sorted(controls) == sorted(names(player)), f"{stop}: missing, or an id used twice"
        nameless |= {f"{stop}: {key}" for key, name in names(player).items() if not name.strip()}
    assert not nameless


def test_words_are_read_once_whether_on_a_card_in_a_table_or_described():
    card, table, picture, loose = Box(0, 0, 400, 100).grid(4)
    rows = ("", "Before"), ("v1", "2")
    widgets = [
        Button(card, "card"),
        *(Label(box, text) for box, text in zip(card.rows(2), ("Comet", "Gold"), strict=True)),
        Label(table, "2"),
        SpokenTable(table, "Speeds", rows),
        Label(picture, "x"),
        Description(picture, "A plot"),
        Label(loose, "Lab"),
    ]
    assert [(n.role, n.name, n.rows) for n in nodes_of(widgets, "Lab", str)] == [
        ("button", "Comet, Gold", ()),
        ("table", "Speeds", rows),
        ("text", "A plot", ()),
        ("heading", "Lab", ()),
    ]


def test_a_reader_presses_buttons_and_hears_their_new_state():
    player = Player()
    player.send(ReaderCommand("press", "settings"))
    assert (player.host.outline.kind, names(player)["sound"]) == ("dialog", "Sound: On")
    player.rush(ReaderCommand("press", "sound"))
    assert (names(player)["sound"], player.host.outline.focus) == ("Sound: Off", "sound")


def test_the_games_focus_and_the_readers_are_one():
    player = Player()
    player.send(ReaderCommand("focus", "help"))
    player.press("Tab")
    assert player.host.outline.focus == "settings"
    player.press("Enter")
    assert player.host.screen == "settings"


def test_a_number_is_spoken_as_it_is_entered():
    player, mass = Player(), Field("mass", "Mass", 3, 1, 100, set=lambda value: None)
    player.session.navigator.open(KeypadDialog(player.session, mass))
    player.send()
    player.tap("erase", "key-4", "key-2", "erase", "step-up")
    assert player.host.announced[-5:] == ["Enter a number.", "4", "42", "4", "5"]


def test_a_name_is_spoken_as_it_is_entered():
    player = Player()
    player.session.navigator.open(NameDialog(player.session, "Old", lambda name: None))
    player.send()
    player.type("Io")
    player.press("Backspace")
    assert player.host.announced[-3:] == ["I", "Io", "I"]


def test_steering_a_ship_makes_no_outline(monkeypatch):
    player = Player(size=(360, 560))
    player.tap("campaign")
    player.start_playing()
    assert (player.host.outline.kind, names(player)["menu"]) == ("play", "Pause")
    monkeypatch.setattr("game.ui.shell.reporter.nodes_of", None)
    player.send(Key("KeyA", True), Pointer(1, "down", 99, 99, True), Pointer(1, "move", 9, 9, True))
    player.wait(1, rate=10)
    player.send(Key("KeyA", False), Pointer(1, "up", 9, 9, True))
    assert player.host.screen == "campaign"
