"""Bosses and survival levels on screen, in a Voyage of short levels."""

import pytest

from game.formats import codes
from game.formats.saves import Saved
from game.play.playback import verify
from game.play.results import Outcome
from game.play.ship import Steer
from game.ui.toolkit.inputs import Pasted
from game.ui.views.boss import ENTRANCE_SECONDS, Entrance, PhaseCard, PhaseGauge, StarShower
from tests.ui.flying import SMALL, fly, result
from tests.ui.player import Player
from tests.ui.short_voyage import REST, RIGHT, short_voyage  # noqa: F401
from tests.ui.test_results import reloaded

BOSS = "voyage/1/1-10"
PAR = 1000 + 1100 + 1000


@pytest.fixture
def player(short_voyage):  # noqa: F811
    player = Player(size=SMALL)
    player.session.save.add_progress(Saved(medals={f"voyage/1/1-{n}": 1 for n in range(1, 10)}))
    return player


def shown(player, kind):
    return next((widget for widget in player.widgets() if isinstance(widget, kind)), None)


def fly_phase(player, inputs=None):
    player.wait_for(lambda: not player.back.is_entering)
    player.wait_for(lambda: not player.back.run.dodge.glide, rate=120)
    fly(player, inputs)


def win(player):
    while not player.back.run.is_over:
        fly_phase(player)
    return result(player)


def lose_in_phase_two(player):
    player.tap("play")
    fly_phase(player)
    fly_phase(player, [REST] * 120)
    return result(player)


def saved(player):
    return player.session.save.saved


def test_a_boss_enters_announces_each_phase_and_opens_the_next_world(player):
    player.tap("play")
    screen = player.back
    assert (player.host.screen, screen.sky, screen.music) == ("boss", "boss-1", None)
    assert (shown(player, Entrance).name, shown(player, Entrance).epithet) == (
        "Big",
        "The terrible",
    )
    player.wait(ENTRANCE_SECONDS + 0.1, 10)
    assert (screen.run.dodge.ticks, screen.music) == (0, "boss-1")
    cards, rings = [], []
    while not screen.run.is_over:
        card = shown(player, PhaseCard)
        cards.append((card.number, card.name, card.goal, shown(player, PhaseGauge).phase))
        rings.append(screen.player.view.world_view.ring)
        fly_phase(player)
    assert cards == [
        ("Phase 1 of 3", "Act 1", "Survive for 1.5 seconds.", 1),
        ("Phase 2 of 3", "Act 2", "Take the stars: 1 in all.", 2),
        ("Phase 3 of 3", "Act 3", "Survive for 1.5 seconds.", 3),
    ]
    assert rings == [True, False, True]
    assert "Phase 2 of 3. Act 2. Take the stars: 1 in all." in player.host.announced
    assert result(player).score == PAR
    assert {"Boss Defeated", "Par 3,100"} <= set(player.texts())
    assert saved(player).medals[BOSS] == 3
    player.press("Enter")
    assert player.back.level.course.name == "voyage/2/2-1"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_its_bullets_turn_to_stars_which_fly_only_with_motion(player, reduced_motion):
    player.session.change_settings(reduced_motion=reduced_motion)
    player.tap("play")
    for _ in range(3):
        fly_phase(player)
    effects = player.back.player.view.world_view.effects._playing
    *_, shower = (effect for effect in effects if isinstance(effect, StarShower))
    assert (len(shower.stars), shower.flies) == (1, not reduced_motion)
    assert any(effect.sweeps for effect in effects) != reduced_motion


def test_enter_skips_the_entrance_and_a_retry_has_none(player):
    player.tap("play")
    player.press("Enter")
    assert shown(player, Entrance) is None
    player.session.navigator.go("play")
    player.press("KeyR")
    assert shown(player, Entrance) is None


def test_going_on_from_a_lost_phase_earns_the_first_medal_only_even_after_a_reload(player):
    assert lose_in_phase_two(player).stage == 2
    player = reloaded(player)
    player.press("Enter")
    assert (player.back.run.stage, player.back.run.lives) == (2, 3)
    assert win(player).hits == 0
    assert (saved(player).medals[BOSS], saved(player).records, player.back.shared()) == (
        1,
        {},
        None,
    )
    player = reloaded(player)
    assert {"1-10 Big (continued)", "Next"} <= set(player.texts())
    player.press("KeyR")
    assert player.back.run.stage == 1


def test_show_me_practice_and_edit_take_the_lost_phase(player):
    lose_in_phase_two(player)
    phase = player.back.run.layout
    player.choose("show-me")
    assert player.back.playback.replay.inputs == phase.route
    player.tap("back")
    result(player)
    player.choose("practise")
    assert (player.back.run.layout, player.back.caption()) == (phase, "Practice · Act 2")
    player.tap("menu", "back")
    result(player)
    player.choose("edit")
    assert (player.host.screen, player.back.shared().scene.goal) == ("custom", phase.goal)


def test_the_phases_reached_can_be_practised_from_the_map_and_win_nothing(player):
    lose_in_phase_two(player)
    player = Player(size=SMALL, storage=player.host.storage)
    player.tap("voyage", "practice", "1-10")
    assert [player.control(f"phase-{n}").enabled for n in (1, 2, 3)] == [True, True, False]
    player.tap("phase-2", "speed-up", "speed-up")
    fly(player)
    assert result(player).outcome is Outcome.VICTORY
    assert BOSS not in saved(player).medals
    assert "Boss Defeated" not in player.texts()
    player.press("Enter")
    assert player.host.screen == "boss"


def test_the_last_boss_leads_to_the_finale(player):
    player.session.save.add_progress(Saved(medals={"voyage/2/2-10": 0}, last_level=""))
    player.tap("voyage", "world-2", "2-10")
    win(player)
    player.press("Enter")
    assert player.host.screen == "finale"


@pytest.mark.parametrize(("theirs", "mine"), [(40, 0), pytest.param(0, 40, marks=pytest.mark.slow)])
def test_a_boss_is_one_dare_whose_ghost_begins_each_phase_with_the_player(player, theirs, mine):
    def fly_with_a_delay(player, ticks):
        fly_phase(player)
        fly_phase(player, [REST] * ticks + [RIGHT] * 30)

    player.tap("play")
    fly_with_a_delay(player, theirs)
    sent = win(player)
    player.tap("share", "copy")
    assert verify(codes.decode(player.host.clipboard)) == sent
    friend = Player(size=SMALL)
    friend.session.save.add_progress(Saved(lessons={"steer-level": True}))
    friend.send(Pasted(player.host.clipboard))
    friend.wait_for(lambda: friend.top.card)
    assert "1-10 Big" in friend.texts()
    friend.tap("play")
    fly_with_a_delay(friend, mine)
    fly_phase(friend, [REST] * 10)
    ghost = friend.back.player.ghost.run
    assert (ghost.stage, ghost.dodge.ticks) == (3, 10)
    result(friend)
    assert {"A dead heat!", "Send it back"} <= set(reloaded(friend).texts())


def test_a_survival_level_shows_time_left_par_score_and_grazes_and_its_dare_compares_scores(player):
    player.tap("voyage", "1-3")
    assert {"Time", "1.5", "Par 1,000", "Lives"} <= set(player.texts())
    fly(player, [REST] * 50 + [RIGHT] * 40)
    assert result(player).score == 10 + 100 + 1000
    assert {"1,110", "Grazes 1", "Par 1,000"} <= set(player.texts())
    player.tap("share", "copy")
    player.send(Pasted(player.host.clipboard))
    player.wait_for(lambda: player.top.card)
    player.tap("play")
    fly(player)
    result(player)
    assert "Your friend wins by 110" in reloaded(player).texts()


def test_an_assisted_run_is_marked_earns_one_medal_and_is_no_record_ghost_or_dare(player):
    player.tap("settings", "assist", "close", "voyage", "1-1")
    fly(player, [Steer(slow=True)] * 90)
    assert "Assisted" not in player.texts()
    fly(player, [Steer(slow=True)])
    assert "Assisted" in player.texts()
    fly(player)
    assert result(player).assisted
    assert "Assisted: sets no record" in player.texts()
    now = saved(player)
    assert (now.medals["voyage/1/1-1"], now.best_ticks, now.best_runs) == (1, {}, {})
    assert player.back.shared() is None
    player.send(Pasted(codes.encode(player.back.run.replay())))
    player.wait_for(lambda: player.top.card)
    assert "An assisted run, so not a dare." in player.texts()
    player.tap("play")
    assert player.back.player.ghost is None
