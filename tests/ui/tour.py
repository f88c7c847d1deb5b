"""A walk through every screen and dialog, for checks that must hold on all of them."""

from dataclasses import replace

from game.formats import bundled, codes
from game.lab.catalogue import EXPERIMENTS
from game.play.challenge import Replay
from game.play.modes import campaign
from game.play.ship import Steer
from game.ui.screens.error import ErrorScreen
from game.ui.toolkit.inputs import FileOpened, Pasted


def tour(player):
    """Yields a name at each stop."""
    for walk in _menus, _campaign, _workshops, _lab:
        player.session.navigator.go("title")
        player.wait(0.1, 10)
        yield from walk(player)


def _visit(player, *buttons):
    for button in buttons:
        player.tap(button)
        yield button
        player.press("Escape")


def _menus(player):
    for course in "daily", "shuffle", "classic":
        player.tap(course)
        yield course
    yield from _visit(player, "help", "open", "practice")
    player.tap("settings")
    yield "settings"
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


def _campaign(player):
    player.press("Enter")
    yield "countdown"
    player.press("Escape")
    yield "pause"
    player.tap("title")
    yield "leave"
    player.press("Escape", "Escape")
    player.start_playing()
    yield "playing"
    player.back.campaign.dodge.hits = 3
    player.wait(0.1, 10)
    yield "game over"
    player.wait_for(lambda: player.host.screen == "result")
    yield "result"
    yield from _visit(player, "share")
    player.tap("show-me")
    yield "show me"
    player.tap("back")
    player.wait(0.1, 10)
    player.tap("practise")
    yield "practice"
    layout = bundled.read(bundled.stage_files(2)[0])
    replay = Replay(campaign.challenge((replace(layout, route=()),), 2), (Steer(),))
    player.send(Pasted(codes.encode(replay)))
    yield "replay"
    player.wait_for(lambda: player.host.screen == "result")
    yield "end of replay"


def _workshops(player):
    player.tap("observe")
    yield "observe"
    yield from _visit(player, "presets", "options", "share")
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


def _lab(player):
    player.tap("lab")
    yield "lab"
    for name in EXPERIMENTS:
        player.tap(name)
        player.wait_for(lambda: player.top.playback.measurements)
        for tab in [w.id for w in player.widgets() if getattr(w, "id", "").startswith("tab-")]:
            player.tap(tab)
            yield f"{name} {tab}"
        player.press("Escape")
    player.send(FileOpened("mine.toml", b"[[ball]]\nx = 0\ny = 0\nradius = 1\nmass = 1"))
    yield "own scene"
    yield from _visit(player, "share")
