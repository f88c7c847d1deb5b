"""Reloads, links and Back, as the game's side sees them."""

import pytest

from game.formats import bundled, codes
from game.formats.scene_file import format_scene
from game.ui.shell.places import PLACES
from game.ui.toolkit.inputs import BackPressed, FileOpened, LinkOpened, Pasted
from tests.formats.test_samples import SAMPLES
from tests.ui.player import Player

REPLAY = (SAMPLES / "run-1.replay").read_text().strip()
COMET = bundled.scene("comet")


def enter(player, field, text):
    player.tap(field)
    player.type(text)
    player.press("Enter")


def test_an_edit_is_saved_by_the_end_of_its_frame():
    player = Player()
    player.tap("custom")
    enter(player, "m1", "777")
    again = player.reloaded()
    assert (again.host.screen, again.back.shared().scene.world.balls[0].mass) == ("custom", 777)


def test_a_reload_opens_the_replay_that_was_playing():
    player = Player()
    player.send(LinkOpened(REPLAY))
    player.wait(0.2)
    assert player.reloaded().reloaded().back.shared() == codes.decode(REPLAY)


def test_a_reload_opens_an_experiment_with_its_edits():
    player = Player()
    player.send(LinkOpened(codes.encode(codes.ExperimentValues("oblique-equal", {"m2": 3.0}))))
    again = player.reloaded()
    assert (again.host.screen, again.back.shared().values["m2"]) == ("experiment", 3)


def test_a_scene_opened_from_the_lab_stays_there_through_a_reload():
    player, file = Player(), FileOpened("comet.toml", format_scene(COMET).encode())
    player.tap("lab")
    assert player.reloaded().host.screen == "lab"
    player.send(file)
    assert (player.host.screen, player.reloaded().host.screen) == ("experiment", "experiment")


def test_a_reload_opens_the_title_after_a_run_was_begun_or_a_bad_link_refused():
    for event in LinkOpened("2BDAEAC"), LinkOpened("campaign"):
        player = Player()
        player.send(event)
        assert player.host.screen != "title"
        assert player.reloaded().host.screen == "title"


@pytest.mark.parametrize("place", PLACES)
def test_every_place_opens_by_its_name_alone(place):
    player = Player()
    player.tap("help")
    player.send(LinkOpened(place))
    assert "help" not in [screen.name for screen in player.session.navigator.stack]
    assert player.host.catches_back == (place != "title")


@pytest.mark.parametrize("arrival", [LinkOpened, Pasted])
def test_a_link_opens_though_the_keypad_is_up(arrival):
    player = Player()
    player.tap("observe", "m1")
    player.send(arrival(codes.encode(codes.SetUp(COMET, dodge=True))))
    assert (player.host.screen, player.back.shared().scene) == ("custom", COMET)


def screens_going_back(player, times):
    seen = []
    for _ in range(times):
        assert player.host.catches_back
        player.send(BackPressed())
        seen.append(player.host.screen)
    return seen


def test_back_closes_each_dialog_then_goes_up_to_the_title_which_lets_it_leave():
    player = Player()
    player.tap("lab", "menu", "settings", "keys")
    assert screens_going_back(player, 4) == ["settings", "pause", "lab", "title"]
    assert not player.host.catches_back


def test_back_leads_from_an_experiment_to_the_lab():
    player = Player()
    player.send(LinkOpened(codes.encode(codes.ExperimentValues("oblique-equal", {}))))
    assert screens_going_back(player, 2) == ["lab", "title"]


def test_back_in_a_run_asks_and_back_again_plays_on():
    player = Player()
    player.tap("campaign")
    player.start_playing()
    run = player.back
    assert screens_going_back(player, 2) == ["leave", "campaign"]
    assert player.back is run
