"""Two tabs of one browser, which share a save."""

from copy import copy

from game.formats.codes import decode
from tests.browser.player import Player


def second_tab(tab):
    """In the same context, so it has the same storage and the same block on outside requests."""
    other = copy(tab)
    other.page = tab.context.new_page()
    other.frame = other.page.main_frame
    other.visit()
    return Player(other)


def set_mass(player, mass):
    player.page.bring_to_front()
    player.tap("m1")
    player.keyboard.type(f"{mass}\n")
    player.frames()


def mass(player):
    return player.value("back().scene.world.balls[0].mass")


def test_two_tabs_keep_both_versions_and_each_reloads_to_its_own(open_game):
    here = Player(open_game())
    there = second_tab(here.tab)
    there.tap("observe")
    set_mass(there, 777)
    here.page.bring_to_front()
    here.tap("observe", "speed-up")
    assert mass(here) == 777

    for player, typed in (there, 1), (here, 2), (there, 3), (here, 4), (there, 5):
        set_mass(player, typed)
    here.page.bring_to_front()
    here.page.reload(wait_until="commit")
    here.wait_for_boot()
    here.wait_for_screen("observe")
    assert mass(here) == 4
    scenes = [decode(code).scene for code in here.saved["setups"].values()]
    assert {s.title: s.world.balls[0].mass for s in scenes} == {"": 4, "Set-up 1": 5}
    assert here.tab.problems == here.tab.outside_requests == []
