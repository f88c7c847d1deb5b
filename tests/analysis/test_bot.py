from dataclasses import replace

import numpy as np

from game.analysis import bot, fleet
from game.analysis.track import follow
from game.formats import bundled
from game.play.dodge import Dodge
from game.play.modes import campaign

SCENE = bundled.read(bundled.stage_files(3)[0])


def play(track, runs, seed=0):
    return bot.play(track, SCENE.ship_start, runs, np.random.default_rng(seed))


def test_its_hits_are_those_that_the_real_rules_give_its_keys():
    pressed, hits = play(follow(SCENE), runs=4)
    real = []
    for keys in pressed.T:
        dodge = Dodge(SCENE, campaign.RULES)
        for key in keys:
            dodge.tick(fleet.KEYS[key])
        real.append(dodge.hits)
    assert list(hits) == real
    assert sum(real) > 0


def test_it_reacts_a_quarter_of_a_second_late():
    track = follow(SCENE, 240)
    jump = 105
    positions = track.positions.copy()
    positions[jump:] *= -1
    usual, _ = play(track, runs=20)
    surprised, _ = play(replace(track, positions=positions), runs=20)
    assert np.flatnonzero((usual != surprised).any(axis=1))[0] == jump + 15


def test_runs_differ_but_a_seed_repeats_them():
    track = follow(SCENE, 240)
    pressed, _ = play(track, runs=2)
    assert np.array_equal(pressed, play(track, runs=2)[0])
    assert not np.array_equal(pressed[:, 0], pressed[:, 1])
