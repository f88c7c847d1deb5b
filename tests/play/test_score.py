import pytest

from game.play.score import RANKS, rank, score


def test_the_formula():
    assert score(stages_cleared=2, ticks=75 * 60, near_misses=7, hits=4) == 4500 + 750 + 700 - 2000


def test_a_hit_costs_more_than_its_grace_could_earn():
    with_hit = score(0, ticks=61, near_misses=2, hits=1)  # even were both balls to count
    assert with_hit < score(0, ticks=0, near_misses=0, hits=0)


@pytest.mark.parametrize("cleared", range(3))
def test_the_worst_run_is_not_negative(cleared):
    assert score(cleared, ticks=0, near_misses=0, hits=2 * cleared + 3) >= 0


def test_each_rank_begins_at_its_threshold():
    assert [rank(least) for _, least in RANKS] == list("SABCD")
    assert [rank(least - 1) for _, least in RANKS[:-1]] == list("ABCD")
