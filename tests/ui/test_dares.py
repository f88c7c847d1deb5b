"""Links to runs: their card, the ghost, who won, and watching."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.formats import codes
from game.formats.courses import level_challenge
from game.physics import Ball
from game.play import arena
from game.play.challenge import Replay
from game.play.playback import verify
from game.play.scene import Scene
from game.play.ship import FULL, Steer
from game.play.stars import FixedStar
from game.ui.screens.play.level import play_level
from game.ui.toolkit.inputs import FileOpened, Pasted
from game.ui.toolkit.strings import strings
from tests.ui.flying import SMALL, fly, lose, result
from tests.ui.player import Player

EN = strings("en")
CASES = Path(__file__).parents[1] / "formats/cases"
RIGHT, REST = Steer(FULL, 0), Steer()
STILL_BALLS = [Ball(x=x, y=150, mass=1, radius=20) for x in (-100, 100)]
# At 4 units a tick, the ship comes within 16 of the star in (256 − 16) / 4 = 60 ticks.
DASH = Scene(
    world=arena.arena_world(*STILL_BALLS),
    title="Dash",
    ship_start=(-128, 0),
    stars=(FixedStar(128, 0),),
)


def dash(wait):
    return (REST,) * wait + (RIGHT,) * 60


def opened(code):
    player = Player(size=SMALL)
    player.send(Pasted(code))
    player.wait_for(lambda: player.host.screen != "dare" or player.top.card)
    return player


def dared(wait=30):
    return opened(codes.encode(Replay(level_challenge(DASH), dash(wait))))


def test_a_level_can_be_sent_as_a_dare_only_once_its_maker_has_cleared_it():
    maker = Player(size=SMALL)
    play_level(maker.session, DASH)
    lose(maker)
    result(maker)
    maker.press("Copy")
    assert maker.host.clipboard is None
    assert EN["dare.offer"] not in maker.texts()
    maker.tap("retry")
    fly(maker, dash(30))
    result(maker)
    assert EN["dare.offer"] in maker.texts()
    maker.tap("share")
    assert "Custom: Dash · 1.50 s" in maker.texts()
    maker.tap("copy")
    assert {"Custom: Dash", "1.50 s", "Play", "Watch"} <= set(opened(maker.host.clipboard).texts())


@pytest.mark.parametrize(
    ("wait", "verdict"),
    [(0, "You win by 0.50 s!"), (30, "A dead heat!"), (45, "Your friend wins by 0.25 s")],
)
def test_the_result_says_who_won_and_offers_to_send_it_back(wait, verdict):
    player = dared()
    player.press("Enter")
    assert "Custom: Dash · To beat: 1.50 s" in player.texts()
    fly(player, dash(wait))
    result(player)
    assert {verdict, "Send it back"} <= set(player.texts())
    player.tap("share", "copy")
    assert verify(codes.decode(player.host.clipboard)).ticks == wait + 60


def test_the_ghost_flies_the_senders_run_tick_for_tick_and_again_at_a_retry():
    player = dared()
    player.press("Enter")
    for _ in range(2):
        fly(player, [REST] * 50)
        assert player.back.player.ghost.run.dodge.ship == (-128 + 4 * 20, 0)
        player.press("KeyR")


def test_a_dare_is_still_there_after_a_reload_in_play():
    player = dared()
    player.press("Enter")
    assert player.reloaded().host.screen == "dare"


def test_a_run_that_does_not_clear_its_level_is_no_dare():
    player = opened(codes.encode(Replay(level_challenge(DASH), dash(0)[:-1])))
    assert EN["dare.not_cleared"] in player.texts()


def test_a_run_that_goes_on_after_its_end_is_refused():
    player = opened(codes.encode(Replay(level_challenge(DASH), dash(0) * 2)))
    assert EN["code.altered"] in player.texts()


def test_a_strangers_title_stays_text_and_cannot_pass_for_the_voyage():
    level = replace(DASH, title="1-1 {title}\n<b>")
    player = opened(codes.encode(Replay(level_challenge(level), dash(0))))
    assert "Custom: 1-1 {title} <b>" in player.texts()


@pytest.mark.parametrize(
    ("case", "course"),
    [
        ("honest-classic", "Classic"),
        ("invented-layouts", "Custom layouts"),
        ("frozen-balls", "Custom layouts"),
        ("stage-1-thrice", "Custom layouts"),
        ("stage-1-only", "Custom layouts"),
    ],
)
def test_a_released_replay_is_named_for_the_layouts_it_really_has(case, course):
    player = opened((CASES / f"{case}.replay").read_text())
    assert f"{course} (old rules)" in player.texts()
    player.tap("watch")
    player.wait(5, 2)
    assert f"Replay · {course} (old rules)" in player.texts()


def test_a_replay_that_takes_too_much_work_is_refused_on_screen():
    player = opened((CASES / "slow-refusal.replay").read_text())
    assert (player.back.name, player.host.screen) == ("title", "message")


def test_your_own_best_can_be_the_ghost():
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    fly(player)
    best = result(player)
    player.choose("race")
    assert f"To beat: {best.ticks / 60:.2f} s" in player.back.caption()
    fly(player, player.back.run.layout.route[:90])
    assert player.back.player.ghost.run.dodge.ship == player.back.run.dodge.ship


def test_a_replay_pauses_seeks_and_marks_its_hits():
    sender = Player(size=SMALL)
    sender.tap("campaign")
    lost = result(sender)
    sender.tap("share", "file")
    player = Player(size=SMALL)
    player.send(FileOpened("run.replay", sender.host.files["two-body-dodge.replay"]))
    player.wait_for(lambda: player.top.card)
    assert player.top.card.result == lost
    player.tap("watch", "pause")
    bar = player.control("seek")
    assert (len(bar.marks), bar.marks[-1]) == (3, 1)

    for share, hits in (bar.marks[1] + 0.01, 2), (0, 0):
        bar.on_slide(share)
        player.wait(1, 10)
        run = player.back.run
        assert (run.dodge.ticks, run.dodge.hits) == (round(share * (lost.ticks - 1)), hits)
    player.tap("pause", "speed-up")
    player.wait(1)
    assert player.back.run.dodge.ticks in (119, 120)
    player.press("Escape")
    assert player.host.screen == "dare"


def test_the_result_is_saved_as_a_picture_with_both_orbits_and_the_flight(tmp_path):
    player = Player(size=SMALL)
    player.tap("voyage", "play")
    fly(player)
    result(player)
    player.tap("share", "png")
    (tmp_path / "result.png").write_bytes(player.host.files["two-body-dodge.png"])
    picture = Image.open(tmp_path / "result.png").convert("RGB")
    assert picture.size == (1200, 630)
    colours = picture.crop((0, 0, 620, 630)).getcolors(1 << 24)

    def pixels(is_wanted):
        return sum(count for count, colour in colours if is_wanted(*colour))

    assert pixels(lambda r, g, b: b > 150 > r) > 1000
    assert pixels(lambda r, g, b: r > 150 > g) > 1000
    assert pixels(lambda r, g, b: min(r, g) > 150 > b) > 1000


def test_a_level_whose_work_comes_late_is_refused_in_play():
    """A ball of 1e10 crushes one of 1 against the floor, about two seconds in."""
    crush = (Path(__file__).parents[1] / "physics" / "cases" / "standstill.toml").read_text()
    level = crush.replace("time_scale = 0.4", "time_scale = 0.05") + "[[star]]\nx = 0\ny = 150"
    player = Player()
    player.send(FileOpened("crush.toml", level.encode()))
    assert player.host.screen == "level"
    player.start_playing()
    player.wait_for(lambda: player.host.screen == "message", seconds=10)
    assert "too much work" in player.top.text
