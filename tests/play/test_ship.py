from itertools import product
from math import atan2, cos, dist, hypot, sin
from random import Random

import pytest

from game.play.ship import FULL, Steer, move, steer_toward

DIRECTIONS = [(x, y) for x, y in product((-FULL, 0, FULL), repeat=2) if x or y]


def hold(steer, ticks, start=(0.0, 0.0), in_ring=False):
    path = [start]
    for _ in range(ticks):
        path.append(move(path[-1], steer, in_ring))
    return path


@pytest.mark.parametrize(("focus", "speed"), [(False, 240), (True, 120)])
def test_all_eight_directions_have_the_same_speed(focus, speed):
    for x, y in DIRECTIONS:
        end = hold(Steer(x, y, focus), 30)[-1]
        assert hypot(*end) == pytest.approx(speed / 2)
        assert atan2(end[1], end[0]) == pytest.approx(atan2(y, x))


def test_a_drag_is_proportional_up_to_the_speed_limit():
    for x, y in product(range(-FULL, FULL + 1), repeat=2):
        stride = hypot(*move((0.0, 0.0), Steer(x, y), in_ring=False))
        assert stride == pytest.approx(4 * min(1, hypot(x, y) / 16))


def test_outside_the_campaign_the_ship_reaches_the_corners_and_no_further():
    assert hold(Steer(FULL, -FULL), 200)[-1] == (200 - 6, -200 + 6)


def test_the_ship_slides_along_the_ring():
    path = hold(Steer(FULL, 0), 400, start=(0.0, 150.0), in_ring=True)
    assert max(hypot(*point) for point in path) == pytest.approx(160)
    assert max(map(dist, path, path[1:])) == pytest.approx(4)
    assert path[-1] == pytest.approx((160, 0), abs=0.1)


def test_following_a_finger_never_turns_back_and_comes_to_rest():
    rng = Random(1)
    for _ in range(200):
        position, target = ((rng.uniform(-190, 190), rng.uniform(-190, 190)) for _ in range(2))
        steer = Steer(rng.randint(-16, 16), rng.randint(-16, 16))
        for _ in range(int(dist(position, target) / 3.6) + 7):
            steer = steer_toward(position, target, steer)
            assert max(abs(steer.x), abs(steer.y)) <= FULL
            before, position = position, move(position, steer, in_ring=False)
            assert dist(position, target) <= dist(before, target)
        assert steer_toward(position, target, steer) == Steer()
        assert dist(position, target) < 0.36  # a sixteenth of a stride on each axis


@pytest.mark.parametrize("speed", [20, 60, 120, 200])
def test_the_ship_keeps_within_its_own_radius_of_a_moving_finger(speed):
    position, steer = (80.0, 0.0), Steer()
    for tick in range(1, 400):
        angle = speed * tick / 60 / 80
        finger = 80 * cos(angle), 80 * sin(angle)
        steer = steer_toward(position, finger, steer)
        position = move(position, steer, in_ring=False)
        assert dist(position, finger) < 6
