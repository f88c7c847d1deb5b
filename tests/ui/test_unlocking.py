"""Which of the Voyage's levels are open, and what the map says of the others."""

from random import Random

import pytest

from game.formats import voyage
from game.formats.backup import read_backup
from game.formats.saves import Saved
from tests.formats.test_released_runs import RELEASE
from tests.formats.test_released_saves import stored
from tests.ui.flying import fly, result
from tests.ui.player import Player
from tests.ui.short_voyage import short_voyage  # noqa: F401
from tests.ui.test_layout import faults

short = pytest.mark.usefixtures("short_voyage")


def cleared(keys):
    return {f"voyage/{key[0]}/{key}": 1 for key in keys.split()}


def open_keys(medals):
    return [level.key for level in voyage.levels() if voyage.is_open(level, medals)]


@short
@pytest.mark.parametrize(
    ("clears", "others_open"),
    [
        ("", "1-1"),
        ("1-1", "1-2 1-3"),
        ("1-1 1-3", "1-2 1-4 1-5"),
        ("1-1 1-3 1-5 1-7 1-9", "1-2 1-4 1-6 1-8"),
        ("1-1 1-2 1-3 1-4 1-5 1-6", "1-7 1-8 1-10"),
        ("1-1 1-2 1-3 1-4 1-5 1-6 1-10", "1-7 1-8 2-1"),
        ("2-5", "1-1 2-1 2-6 2-7"),
    ],
)
def test_a_clear_opens_two_six_open_the_boss_and_the_boss_opens_a_world(clears, others_open):
    assert set(open_keys(cleared(clears))) == {*clears.split(), *others_open.split()}


@short
def test_no_level_but_a_worlds_first_and_its_boss_is_a_wall():
    for wall in (f"{world}-{number}" for world in (1, 2) for number in range(2, 10)):
        medals = {}
        while fresh := cleared(" ".join(set(open_keys(medals)) - {wall})).items() - medals.items():
            medals |= fresh
        assert "voyage/2/2-10" in medals


def test_play_always_leads_to_an_open_level_and_in_the_end_through_them_all():
    rng, medals, last = Random(1), {}, None
    for _ in voyage.levels():
        level = voyage.next_to_play(medals, last)
        assert voyage.is_open(level, medals) and not voyage.is_cleared(level, medals)
        medals[level.course.name] = 1
        last = rng.choice([None, level, rng.choice(voyage.levels())])


@pytest.mark.parametrize(
    "read", [lambda: stored().saved, lambda: read_backup((RELEASE / "backup.json").read_bytes())]
)
def test_what_the_release_had_opened_stays_open_and_so_does_its_world(read):
    """It had cleared 1, 7, 15 and 25, and skipped to 2 and 11."""
    is_open = set(open_keys(read().medals))
    then = {"01", "02", "07", "08", "11", "15", "16", "25"}
    assert then <= {key[:2] for key in is_open}
    assert {voyage.levels_of(world)[0].key for world in range(1, 6)} <= is_open
    assert not is_open & {"05-wanderers", "20-figure-eight", "23-clover"}
    assert not any(level.is_boss and level.key in is_open for level in voyage.levels())


@short
@pytest.mark.parametrize("size", [(360, 640), (390, 844), (844, 390)], ids=str)
def test_the_map_shows_ten_and_its_locks_say_what_opens_them(size):
    player = Player(size=size)
    player.session.save.add_progress(Saved(medals=cleared("1-1")))
    player.tap("voyage")
    assert [player.control(f"1-{n}").enabled for n in range(1, 11)] == [True] * 3 + [False] * 7
    assert {"Clear 1-2 or 1-3", "Clear 5 more", "Boss"} <= set(player.texts())
    player.tap("world-2")
    assert {"Clear 1-10", "Clear 2-1", "Clear 6 more"} <= set(player.texts())
    assert not list(faults(player))


@short
def test_play_goes_on_where_the_player_left_off():
    player = Player()
    player.session.save.add_progress(Saved(medals=cleared("1-1 2-5")))
    player.tap("voyage", "world-1", "1-3")
    player = Player(storage=player.host.storage)
    assert "Next: 1-3 Small" in player.texts()
    player.press("Enter")
    fly(player)
    result(player)
    player = Player(storage=player.host.storage)
    player.press("Enter")
    assert player.back.level.key == "1-4"
