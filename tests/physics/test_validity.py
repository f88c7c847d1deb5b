import re
from math import inf, nan, sqrt

import pytest

from game.formats.scene_file import parse_scene
from game.physics import Simulation, Wall, World, WorldError
from tests.physics.worlds import CASES, FLOOR, ball, case, run

TRIANGLE = (
    Wall((-sqrt(3), -1), (sqrt(3), -1)),
    Wall((sqrt(3), -1), (0, 2)),
    Wall((0, 2), (-sqrt(3), -1)),
)


@pytest.mark.parametrize(
    ("world", "cause"),
    [
        (World(balls=(ball(0, 0, 1),), box=(2, 10)), "ball 1 is wedged"),
        (World(balls=(ball(0, 4), ball(-1, 0), ball(1, 0)), box=(4, 20)), "ball 2 is wedged"),
        (World(balls=(ball(0, 0),), walls=TRIANGLE), "ball 1 is wedged"),
        (World(balls=(ball(0, 0), ball(1.9, 0))), "ball 1 overlaps ball 2"),
        (World(balls=(ball(0, 0), ball(0, 0))), "ball 1 overlaps ball 2"),
        (World(balls=(ball(0, 0.5),), box=(9, 9), walls=(FLOOR,)), "ball 1 overlaps wall 1"),
        (World(balls=(ball(4.5, 0),), box=(10, 10)), "ball 1 is partly outside the box"),
        (World(balls=(ball(0, 0), ball(50, 0)), box=(10, 10)), "ball 2 is outside the box"),
        (World(balls=(ball(0, 0, nan),)), "ball 1: vx must be a number"),
        (World(balls=(ball(0, 0, mass=-1),)), "ball 1: mass must be greater than 0"),
        (World(balls=(ball(0, 0),), uniform_gravity=inf), "uniform_gravity must be a number"),
        (World(balls=(ball(0, 0),), mutual_gravity=-1), "mutual_gravity must be greater"),
        (World(balls=(ball(0, 0),), walls=(Wall((5, 5), (5, 5)),)), "wall 1 has no length"),
        (World(balls=(ball(0, 0),), collisions="sticky"), "collisions must be"),
        (World(balls=(ball(0, 0),), restitution=1.1), "restitution must be .* between 0 and 1"),
        (World(balls=(ball(0, 0),), wall_restitution=nan), "wall_restitution must be"),
        (World(balls=()), "1 to 2000 balls"),
        (World(balls=tuple(ball(3 * n, 0) for n in range(2001))), "1 to 2000 balls"),
        (World(balls=tuple(ball(3 * n, 0) for n in range(65)), mutual_gravity=1), "at most 64"),
        (World(balls=tuple(ball(2 * n, 0) for n in range(-50, 51)), box=(202, 9)), "leave a gap"),
    ],
)
def test_an_impossible_world_is_refused_with_its_cause(world, cause):
    with pytest.raises(WorldError, match=cause):
        Simulation(world)


def test_a_ball_that_starts_in_a_corner_is_not_wedged():
    state, events = run(World(balls=(ball(4, 4, 1, 2),), box=(10, 10)), 1)
    assert state == ((3, 2, -1, -2),)
    assert len(events) == 2


def test_a_rack_typed_to_six_decimals_is_told_the_radius_that_fits():
    text = (CASES / "rounded-rack.toml").read_text()
    with pytest.raises(ValueError, match=r"overlaps ball \d+ by \d.\de-07") as refusal:
        parse_scene(text.encode(), "rack.toml")
    radius = re.search(r"\((2\.84999\d+) for ball", str(refusal.value))[1]
    parse_scene(text.replace("radius = 2.85", f"radius = {radius}").encode(), "rack.toml")


def test_a_pair_that_falls_too_far_for_floats_is_stopped():
    simulation = Simulation(case("free-fall"))
    simulation.advance(1e4)
    with pytest.raises(WorldError, match="balls 1 and 2 are too far from the origin"):
        simulation.advance(1e7)


def test_balls_that_fly_apart_may_go_any_distance():
    state, _ = run(World(balls=(ball(-2, 0, -5), ball(2, 0, 5)), mutual_gravity=1), 1e20)
    assert state[1][0] == pytest.approx(sqrt(25 - 1 / 4) * 1e20)
