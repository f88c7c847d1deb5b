from dataclasses import replace

import pytest

from game.play.events import ChainChanged, Hit, NearMiss, StarExpired, StarTaken, Threaded
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.first_campaign import FIRST_CAMPAIGN
from game.play.results import Outcome
from game.play.run import Run
from game.play.score import ChainScore
from tests.play.layouts import CALM

HERE = (0.0, 0.0)
STAR, THREAD, MISS = StarTaken(HERE), Threaded(HERE, (0, 1)), NearMiss(HERE, 0)


def wait(score, ticks):
    return [event for _ in range(ticks) for event in score.count([])]


def test_each_feat_is_multiplied_by_the_chain_and_then_raises_it():
    score = ChainScore()
    assert score.count([STAR]) == [replace(STAR, points=100), ChainChanged(2)]
    points = [score.count([feat])[0].points for feat in (THREAD, MISS, STAR, STAR, STAR)]
    assert points == [2 * 150, 3 * 20, 4 * 100, 5 * 100, 5 * 100]
    assert (score.points, score.chain) == (1860, 5)


def test_the_chain_fades_in_three_seconds():
    score = ChainScore()
    score.count([STAR])
    assert (wait(score, 90), score.chain_left) == ([], 0.5)
    assert (wait(score, 89), score.chain) == ([], 2)
    assert (wait(score, 1), score.chain, score.best_chain) == ([ChainChanged(1)], 1, 2)


def test_a_hit_ends_the_chain_and_takes_no_points():
    score = ChainScore()
    score.count([STAR, STAR])
    assert score.count([Hit(HERE, 0)]) == [Hit(HERE, 0), ChainChanged(1)]
    assert (score.points, score.chain_left) == (300, 0)


def test_a_star_that_expires_earns_nothing():
    score = ChainScore()
    assert (score.count([StarExpired(HERE)]), score.points) == ([StarExpired(HERE)], 0)


@pytest.mark.parametrize(
    ("mode", "thresholds"),
    [(FIRST_CAMPAIGN, [3800, 6500, 9000, 12_000]), (CAMPAIGN, [3000, 12_000, 24_000, 36_000])],
)
def test_ranks_begin_where_the_manual_says(mode, thresholds):
    def rank(points):
        run = Run(mode.challenge([CALM] * 3))
        return mode.rank(run.challenge, Outcome.VICTORY, points)

    assert [rank(least) for least in thresholds] == list("CBAS")
    assert [rank(least - 1) for least in thresholds] == list("DCBA")
