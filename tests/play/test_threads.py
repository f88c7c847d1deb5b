from dataclasses import replace
from math import sqrt

import pytest

from game.play.dodge import Dodge
from game.play.events import Threaded
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.first_campaign import FIRST_CAMPAIGN
from game.play.ship import FULL, Steer
from game.play.stars import FixedStar
from tests.play.layouts import PAIR, ball, in_arena

REST, EAST, WEST = Steer(), Steer(FULL, 0), Steer(-FULL, 0)
SPEED = sqrt(5e7 / (2 * 140))
BINARY = in_arena(ball(70, 0, vy=SPEED, mass=5e7), ball(-70, 0, vy=-SPEED, mass=5e7), 0.4)


def threads(scene, inputs, rules=CAMPAIGN.rules):
    dodge = Dodge(scene, rules)
    return [event for steer in inputs for event in dodge.tick(steer) if type(event) is Threaded]


def test_a_thread_counts_once_the_ship_is_well_past_the_line():
    assert threads(PAIR, [EAST] * 30) == [Threaded((76, 0), (0, 1))]
    assert threads(PAIR, [EAST] * 18 + [WEST] * 18) == []
    assert threads(PAIR, [EAST] * 30, FIRST_CAMPAIGN.rules) == []


@pytest.mark.parametrize(("apart", "count"), [(149, 1), (151, 0)])
def test_the_balls_must_be_under_150_apart(apart, count):
    scene = in_arena(ball(60, apart / 2), ball(60, -apart / 2))
    assert len(threads(scene, [EAST] * 30)) == count


@pytest.mark.parametrize("height", [90.0, 40.0])
def test_passing_outside_the_pair_or_through_a_ball_is_no_thread(height):
    assert threads(replace(PAIR, ship_start=(0.0, height)), [EAST] * 30) == []


def test_only_one_thread_counts_between_stars():
    to_and_fro = ([EAST] * 30 + [WEST] * 30) * 3
    assert len(threads(PAIR, to_and_fro)) == 1
    stars = (FixedStar(120, 0), FixedStar(0, 100))
    assert len(threads(replace(PAIR, stars=stars), to_and_fro)) == 2


@pytest.mark.parametrize(
    "inputs", [[REST] * 8, [EAST] * 4 + [WEST] * 4], ids=["parked", "trembling"]
)
@pytest.mark.parametrize("offset", [0.0, 16.0, 25.0])
def test_a_turning_tether_that_sweeps_over_the_ship_is_no_thread(offset, inputs):
    assert threads(replace(BINARY, ship_start=(offset, 10.0)), inputs * 60) == []
