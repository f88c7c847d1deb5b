from math import dist

import pytest

from game.formats import bundled
from game.play.dodge import Dodge
from game.play.guide import Guide
from game.play.modes.custom import CUSTOM
from game.play.ship import Steer
from tests.play.layouts import SQUEEZE, ball, in_arena


def lines_of(scene):
    return Guide(Dodge(scene, CUSTOM.rules).cursor).lines()


def test_a_line_ends_40_units_past_the_edge_or_half_a_second_ahead():
    fast, slow = lines_of(in_arena(ball(-100, 100, vx=333), ball(0, -100, vy=50)))
    assert (fast[0], fast[-1]) == ((-100, 100), pytest.approx((-40, 100), abs=1e-3))
    assert slow[-1] == pytest.approx((0, -75), abs=1e-3)


def test_a_line_turns_where_its_ball_will_meet_the_wall():
    line, _ = lines_of(in_arena(ball(155, 100, vx=333), ball(0, -100)))
    assert (max(x for x, _ in line), line[-1][0]) == pytest.approx((180, 145))


def test_a_line_is_the_path_that_its_ball_then_takes():
    dodge = Dodge(bundled.scene("chaotic"), CUSTOM.rules)
    guide, lines, states = Guide(dodge.cursor), [], []
    for _ in range(400):
        lines.append(guide.lines())
        dodge.tick(Steer())
        states.append(dodge.state)
    for now, later in zip(lines, states[3:], strict=False):
        for line, (x, y, _, _) in zip(now, later, strict=True):
            assert (x, y) in line
            assert sum(map(dist, line, line[1:])) <= 60 + 1e-9


def test_a_guide_that_has_followed_a_run_shows_what_a_new_one_would():
    dodge = Dodge(bundled.scene("chaotic"), CUSTOM.rules)
    guide = Guide(dodge.cursor)
    for step, ticks in enumerate([1, 1, 0, 2, 50, 1, 7] * 6):
        for _ in range(ticks):
            dodge.tick(Steer())
        if step % 5 == 4:
            dodge.cursor.change_speed(0.2 + step / 100)
        for ours, fresh in zip(guide.lines(), Guide(dodge.cursor).lines(), strict=True):
            assert ours[:-1] == fresh[:-1]
            assert ours[-1] == pytest.approx(fresh[-1])


def test_a_squeeze_cuts_the_lines_short_and_does_not_stall():
    assert all(len(line) < 100 for line in lines_of(SQUEEZE))
