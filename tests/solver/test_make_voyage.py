"""Proving and reporting on levels, and adding up the bot's trials."""

from dataclasses import replace

import numpy as np
import pytest

from game.formats import bundled, voyage
from game.formats.scene_file import format_scene
from game.play.challenge import Replay
from game.play.modes.level import LEVEL
from game.play.playback import verify
from game.play.results import Medal
from game.play.rules import Goal
from game.play.stars import FixedStar
from game.solver.ephemeris import follow
from tests.play.layouts import CALM, SWEEP
from tests.solver.cases import slow_but
from tools import make_voyage
from tools.design import difficulty, levels
from tools.design.trials import Trials

RINGS = replace(bundled.read(bundled.endless_files()["closing"]), time_limit=4)
RACE = replace(RINGS, goal=Goal.STARS, stars=RINGS.stars[:2])
CASES = {
    "survival": (replace(RINGS, goal=Goal.OUTLAST), False),
    "race": (RACE, False),
    "phase": (RACE, True),
}


@pytest.mark.parametrize("name", slow_but(CASES, "race"))
def test_prove_writes_a_par_and_a_route_that_earns_it_and_then_changes_nothing(name, tmp_path):
    scene, is_phase = CASES[name]
    (path := tmp_path / "level.toml").write_text(format_scene(scene))
    make_voyage.prove(path, is_phase)
    proven = make_voyage.read(path)
    assert (proven.par is None, proven.par_score is None) == (name != "race", name == "race")
    challenge = LEVEL.challenge([proven])
    result = verify(Replay(challenge, proven.route))
    if is_phase:
        assert (result.hits, result.stars) == (0, 2) and result.score >= proven.par_score
    else:
        assert LEVEL.medal(challenge, result) is Medal.PAR
    assert levels.proven(proven, is_phase) == proven


def test_an_unfair_level_is_reported_and_not_proven():
    level = replace(SWEEP, stars=(FixedStar(0, 100),), time_limit=2)
    assert "UNFAIR START" in str(levels.check(level, runs=2))
    with pytest.raises(levels.NoProofError, match="not fair"):
        levels.proven(level)


def minutes_with(*hit_ticks):
    """Runs of a phase that lasts a minute, with hits at these ticks."""
    hits = np.array([len(ticks) for ticks in hit_ticks])
    ends = np.array([[*ticks[2:], 3600][0] for ticks in hit_ticks])
    return Trials(follow(CALM, 1), hits < 3, hits, ends, hits, [*hit_ticks], np.zeros(0))


def test_a_bosses_lives_carry_over_and_a_lost_phase_is_tried_again():
    two_hits = minutes_with([600, 1200])
    assert difficulty.rates([two_hits]).cleared == 1
    assert difficulty.rates([two_hits, two_hits]).cleared == 0
    assert difficulty.seconds_to_clear([two_hits, two_hits]) == pytest.approx(60 + 10 + 60)
    one_in_two = minutes_with([], [600, 1200, 1800])
    assert difficulty.seconds_to_clear([one_in_two]) == pytest.approx(60 + 30)


def test_the_easiest_way_leaves_out_a_level_that_cannot_be_cleared_but_not_two_in_a_row():
    seconds = dict.fromkeys(voyage.levels_of(2), 10.0)
    second, third = voyage.levels_of(2)[1:3]
    assert difficulty.easiest_way(seconds | {second: np.inf}) < 10 * len(seconds)
    assert difficulty.easiest_way(seconds | {second: np.inf, third: np.inf}) == np.inf
