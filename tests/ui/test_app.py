import asyncio

import pytest

from game.formats import saves
from game.ui.graphics.detail import Detail, DetailGovernor
from game.ui.screens.title import TitleScreen
from game.ui.toolkit.inputs import Closed, Key
from tests.ui import endurance, monkey
from tests.ui.player import MemoryStorage, Player


def test_a_little_random_input_raises_nothing():
    assert len(monkey.run(300, seed=1)) > 3


@pytest.mark.slow
def test_random_input_raises_nothing():
    seen = monkey.run(3000, seed=2)
    assert {"title", "campaign", "voyage", "level", "endless", "dare", "replay"} <= set(seen)
    assert {"observe", "custom", "lab", "experiment"} <= set(seen)


def test_an_unexpected_error_shows_a_way_back_with_the_save_intact(monkeypatch, capsys):
    player = Player()
    player.session.change_settings(volume=30)
    stored, screens = dict(player.host.storage), []
    script = iter([[], [], [Key("Enter", True)], [Closed()]])

    def poll():
        screens.append(player.host.screen)
        if len(screens) == 2:
            monkeypatch.undo()
        return next(script)

    monkeypatch.setattr(TitleScreen, "update", lambda self, dt: 1 / 0)
    player.host.poll = poll
    asyncio.run(player.app.run())
    assert screens == ["title", "title", "error", "title"]
    assert player.host.storage == stored
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_damaged_save_is_mentioned_and_the_game_starts():
    player = Player(storage=MemoryStorage({saves.NAME: "{oops"}))
    assert player.host.screen == "title"
    assert any("kept aside" in text for text in player.texts())


def test_effects_thin_out_before_frames_are_dropped_and_come_back():
    governor = DetailGovernor()
    governor.note(1.0)
    assert governor.detail is Detail.FULL
    for _ in range(60):
        governor.note(0.013)  # still within a frame of 16.7 ms
    assert governor.detail is Detail.BARE
    for _ in range(600):
        governor.note(0.002)
    assert governor.detail is Detail.FULL


def test_waiting_for_the_display_does_not_thin_the_effects(monkeypatch):
    player, clock = Player(size=(360, 560)), [0.0]
    monkeypatch.setattr("game.ui.shell.app.perf_counter", lambda: clock[0])
    player.host.present = lambda changed: clock.insert(0, clock[0] + 1 / 60)
    player.wait(1)
    assert player.session.appearance.governor.detail is Detail.FULL


def test_the_rules_do_not_depend_on_the_detail():
    def result(detail):
        player = Player(size=(360, 560))
        player.session.appearance.governor.note = lambda seconds: None
        player.session.appearance.governor.detail = detail
        player.tap("campaign")
        player.start_playing()
        player.wait_for(lambda: player.host.screen == "result")
        return player.top.result

    assert result(Detail.BARE) == result(Detail.FULL)


@pytest.mark.slow
@pytest.mark.parametrize("mode", endurance.MODES)
def test_memory_is_flat(mode):
    *_, warm, _, last = endurance.floors_in_a_new_process(mode, 5)
    frames_between = 120 * endurance.FRAMES_PER_SECOND
    assert last - warm < frames_between / 2  # so one object kept from each frame is too many
