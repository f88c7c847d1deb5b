"""A walk through every screen and dialog, for checks that must hold on all of them."""

from game.formats import codes
from game.ui.screens.error import ErrorScreen
from game.ui.toolkit.inputs import FileOpened, Pasted
from tests.ui import tour_of_play


def tour(player):
    """Yields a name at each stop."""
    for walk in _menus, tour_of_play.walk, _workshops, _editor, _lab:
        player.session.navigator.go("title")
        player.wait(0.1, 10)
        yield from walk(player)


def _visit(player, *buttons):
    for button in buttons:
        player.tap(button)
        yield button
        player.press("Escape")


def _menus(player):
    yield "title"
    player.tap("help")
    for page in "controls", "physics", "playing":
        player.tap(f"help-{page}")
        yield f"help on {page}"
    player.press("Escape")
    yield from _visit(player, "open")
    player.tap("settings")
    yield "settings"
    yield from _visit(player, "backup")
    player.tap("keys")
    yield "keys"
    player.tap("key-up")
    yield "waiting for a key"
    player.press("Escape", "Escape", "Escape")
    player.send(Pasted("2BDAEAC"))
    yield "bad code"
    player.send(FileOpened("mine.toml", b"[[ball]]\nx = 0\ny = 0\nraduis = 1\nmass = 1"))
    yield "bad file"
    player.session.navigator.show(ErrorScreen(player.session))
    player.wait(0.1, 10)
    yield "error"


def _workshops(player):
    player.tap("observe")
    yield "observe"
    yield from _visit(player, "presets", "share")
    player.tap("ring", "add-ring")
    yield "rings"
    player.tap("remove-ring", "remove-ring")
    player.tap("m1")
    yield "keypad"
    for text in "1,5", "abc", "1e11":
        player.press(*["Backspace"] * 4)
        player.type(text)
        player.press("Enter")
        yield f"keypad with {text}"
    player.press("Escape")
    player.tap("start")
    player.wait(0.2, 10)
    yield from _visit(player, "options")
    for _ in range(5):
        player.tap("chart-next")
        yield "observing"
    player.session.navigator.go("custom")
    player.wait(0.1, 10)
    yield "custom"
    player.tap("start")
    yield "dodging"
    player.session.change_settings(drag_steering=True)
    player.wait(0.1, 10)
    yield "dragging"
    player.session.change_settings(drag_steering=False)


def _editor(player):
    player.tap("custom", "randomise")
    yield "two balls, with undo"
    player.tap("presets", "binary", "more")
    yield "balls"
    player.tap("tab-bullets")
    yield "no bullets"
    player.tap("add-ring", "add-ring")
    yield "bullets"
    yield from _visit(player, "bullets-speed")
    player.tap("remove-ring", "remove-ring", "tab-stars")
    yield "no stars"
    player.tap("goal")
    yield "survival"
    player.tap("goal")
    player.tap("tab-balls", *["add-ball"] * 3)
    yield "five balls"
    player.tap("tab-stars", "add-star", "star-kind")
    yield "kinds of star"
    player.tap("rides-4-5")
    yield "riding star"
    yield from _visit(player, "time-limit")
    player.tap("tab-set_up")
    yield "set-up"
    yield from _visit(player, "name", "wall_restitution")
    player.tap("set-ups", *["duplicate"] * 6, "delete")
    yield "set-ups"
    player.tap("close", "presets", "periodic", "more")


def _lab(player):
    player.tap("lab")
    yield "lab"
    for topic in _ids(player, "topic-"):
        player.tap(topic)
        yield topic
    # One of each kind of set-up, table and equation. A short run is enough for most.
    for name, length in (
        ("oblique-equal", 2),
        ("crash", 1),
        ("spheres", 4),
        ("bouncing-ball", 3),
        ("gas", 0.1),
    ):
        player.send(Pasted(codes.encode(codes.ExperimentValues(name, {"duration": length}))))
        yield name
        player.tap("reveal")
        player.wait_for(lambda: player.top.playback.ready)
        yield from _tabs(player, name)
        if _ids(player, "why"):
            player.tap("why")
            yield f"{name} derivation"
    player.send(FileOpened("mine.toml", b"[[ball]]\nx = 0\ny = 0\nradius = 1\nmass = 1"))
    yield from _tabs(player, "own scene")
    player.tap("tab-setup", "world")
    yield "own scene's world"
    yield from _visit(player, "units")
    yield from _visit(player, "question")
    yield from _visit(player, "share")


def _ids(player, prefix):
    return [w.id for w in player.widgets() if getattr(w, "id", "").startswith(prefix)]


def _tabs(player, name):
    for tab in _ids(player, "tab-")[::-1]:
        player.tap(tab)
        yield f"{name} {tab}"
        if _ids(player, "page-next"):
            player.tap("page-next")
            yield f"{name} {tab}, page 2"
