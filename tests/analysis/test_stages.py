"""The proofs, for every layout that ships."""

import re
from dataclasses import replace
from functools import cache
from statistics import mean

import numpy as np
import pytest

from game.analysis import bot, proofs
from game.analysis.characters import CHARACTERS, is_readable, pace
from game.analysis.track import follow
from game.formats import bundled
from game.play import arena
from game.play.challenge import Outcome
from game.play.modes import campaign as rules
from game.play.run import Run
from game.play.ship import Steer
from tools import find_stages

STAGES = (1, 2, 3)
CLASSIC = [bundled.stage_files(stage)[0] for stage in STAGES]

every_stage = pytest.mark.parametrize("stage", STAGES)
every_layout = pytest.mark.parametrize(
    "path",
    [path for stage in STAGES for path in bundled.stage_files(stage)],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)


@cache
def track_of(path):
    return follow(bundled.read(path))


@every_stage
def test_a_stage_has_twelve_different_layouts(stage):
    assert len({bundled.read(path).world for path in bundled.stage_files(stage)}) >= 12


@every_layout
def test_is_a_set_up_of_the_game_in_round_numbers(path):
    scene = bundled.read(path)
    assert arena.is_arena(scene)
    assert scene.world.collisions == "componentwise"
    assert scene.time_scale in arena.TIME_SCALES
    assert abs(complex(*scene.ship_start)) < 160
    assert all(number % 10 == 0 for ball in scene.world.start for number in ball)


@every_layout
def test_can_be_won(path):
    assert proofs.route_faults(bundled.read(path)) == []


@every_layout
def test_cannot_be_won_by_standing_still(path):
    assert proofs.parked_hits(track_of(path)).min() >= 3


@every_layout
def test_starts_fairly(path):
    assert proofs.starts_fairly(bundled.read(path))


@every_layout
def test_shows_off_collisions_and_bent_paths(path):
    assert proofs.shows_off(track_of(path))


@every_layout
def test_has_its_stages_character_and_is_readable(path):
    scene, character = bundled.read(path), CHARACTERS[int(path.parent.name)]
    assert scene.title == character.name
    assert character.fits(scene.world, track_of(path))
    assert is_readable(track_of(path))


@every_stage
def test_the_real_rules_end_the_game_on_the_best_parking_spot(stage):
    path = CLASSIC[stage - 1]
    spot = proofs.GRID[proofs.parked_hits(track_of(path)).argmin()]
    scene = bundled.read(path)
    campaign = Run(rules.challenge([replace(scene, ship_start=(spot.real, spot.imag))]))
    while campaign.outcome is Outcome.PLAYING:
        campaign.tick(Steer())
    assert campaign.outcome is Outcome.GAME_OVER


def test_every_layout_is_faster_than_all_of_the_stage_before():
    paces = [[pace(track_of(path)) for path in bundled.stage_files(stage)] for stage in STAGES]
    assert max(paces[0]) < min(paces[1])
    assert max(paces[1]) < min(paces[2])


@pytest.mark.parametrize(("stage", "aim"), [(1, 0.9), (2, 0.6), (3, 0.3)])
def test_the_bot_clears_about_the_intended_share(stage, aim):
    rng = np.random.default_rng(stage)
    rates = [
        bot.clear_rate(track_of(path), bundled.read(path).ship_start, 25, rng)
        for path in bundled.stage_files(stage)
    ]
    # Over three standard errors of 300 runs.
    assert mean(rates) == pytest.approx(aim, abs=0.1)


@every_stage
def test_the_search_makes_the_classic_layout_again(stage):
    text = CLASSIC[stage - 1].read_text(encoding="utf-8")
    candidate = int(re.match(r"# Candidate (\d+)", text)[1])
    assert find_stages.try_candidate(stage, candidate).text() == text
