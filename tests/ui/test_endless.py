import pytest

from game.formats import codes
from game.formats.courses import course_of, endless_pool
from game.play.playback import verify
from game.play.ship import FULL, Steer
from game.ui.toolkit.strings import strings
from tests.ui.flying import SMALL, fly, result
from tests.ui.player import Player


def in_endless(course):
    player = Player(size=SMALL)
    player.tap("endless", course, "play")
    return player


def test_a_run_sets_a_record_and_its_link_verifies():
    player = in_endless("shuffle")
    run = player.back.run
    while not run.is_over:  # straight for each star
        star = run.dodge.stars.place(run.dodge.stars.live, run.dodge.state)
        fly(
            player,
            [
                Steer(
                    *(
                        FULL if to > at else -FULL
                        for at, to in zip(run.dodge.ship, star, strict=True)
                    )
                )
            ]
            * 6,
        )
    lost = result(player)
    player.tap("share", "copy")
    replay = codes.decode(player.host.clipboard)
    assert (verify(replay), course_of(replay)) == (lost, "endless")
    assert player.session.save.saved.records == {"v3/endless": lost.score}


def test_retry_draws_new_waves_except_on_the_daily():
    for course, is_same in ("shuffle", False), ("daily", True):
        player = in_endless(course)
        first = player.back.run.challenge.layouts
        player.press("KeyR")
        assert (player.back.run.challenge.layouts == first) is is_same


def test_waves_follow_without_a_countdown_and_say_what_is_new():
    player = in_endless("daily")
    player.start_playing()
    run, told = player.back.run, []
    while run.stage < 3:
        run.dodge.grace = run.rules.stage_ticks
        stage = run.stage
        player.wait_for(lambda stage=stage: run.stage > stage, rate=1)
        assert not player.back.player.countdown.running
        told.append(player.back.hint())
    assert told == [strings("en")[f"pattern.{each.title}"] for each in run.challenge.layouts[1:3]]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_pattern_has_its_words(language):
    names = {f"pattern.{name}" for name, layout in endless_pool().items() if layout.bullets}
    assert names == {key for key in strings(language) if key.startswith("pattern.")}
