from dataclasses import replace
from math import dist
from random import Random

from game.editing import balls, levels
from game.editing.limits import arena_limits, is_set_up
from game.formats import bundled, codes
from game.formats.scene_file import format_scene, parse_scene
from game.physics import Ball
from game.play.arena import arena_world
from game.play.bullets import Volley
from game.play.rules import Goal
from game.play.scene import Scene
from game.play.stars import FixedStar, RidingStar
from tests.play.layouts import ball, in_arena

ARENA = arena_limits(0.4)
PAIR = replace(in_arena(ball(-100, 0), ball(100, 0)), title="Pair")


def test_a_riding_star_is_measured_along_and_across_its_pair():
    assert levels.star_at(PAIR, (0, 173), (0, 1)) == RidingStar((0, 1), 0.5, 0.865)
    assert levels.star_at(PAIR, (-150, -20), (1, 0)) == RidingStar((1, 0), 1.25, 0.1)


def test_stars_follow_their_balls_numbers_or_stay_behind():
    trio = levels.with_world(PAIR, replace(PAIR.world, balls=(*PAIR.world.balls, ball(100, 100))))
    trio = replace(trio, stars=(RidingStar((0, 1), 0.25), RidingStar((1, 2), 0.5)))
    rest = levels.with_world(trio, balls.without_ball(trio.world, 0))
    assert rest.stars == (FixedStar(-50, 0), RidingStar((0, 1), 0.5))


def test_any_level_that_is_made_comes_back_whole_from_its_code_and_its_file():
    rng, scene = Random(1), PAIR
    for _ in range(150):
        count, roll = len(scene.world.balls), rng.random()
        place = rng.uniform(-250, 250), rng.uniform(-250, 250)
        if roll < 0.1 and count < 5:
            scene = levels.with_world(scene, balls.with_new_ball(scene.world, ARENA))
        elif roll < 0.2 and count > 2:
            scene = levels.with_world(scene, balls.without_ball(scene.world, rng.randrange(count)))
        elif roll < 0.4:
            scene = levels.with_ship_at(scene, place)
        elif roll < 0.7 and scene.stars:
            scene = levels.without_star(scene, rng.randrange(len(scene.stars)))
        else:
            pair = rng.choice([None, tuple(rng.sample(range(count), 2))])
            scene = levels.with_new_star(scene, levels.star_at(scene, place, pair))
            reachable = [max(-194, min(194, part)) for part in place]
            assert dist(levels.star_place(scene, scene.stars[-1]), reachable) < 3
        assert is_set_up(scene)
        assert codes.decode(codes.encode(codes.SetUp(scene))).scene == scene
        assert parse_scene(format_scene(scene).encode(), "level.toml") == scene


def test_a_removed_ball_takes_its_bullets_and_the_others_keep_theirs():
    balls = tuple(Ball(x=x, y=0, mass=1e6, radius=10) for x in (-100, 0, 100))
    volleys = tuple(Volley(around=around, radius=40) for around in (0, 1, 2, None))
    scene = Scene(world=replace(arena_world(*balls[:2]), balls=balls), bullets=volleys)
    changed = levels.with_world(scene, arena_world(balls[0], balls[2]))
    assert [volley.around for volley in changed.bullets] == [0, 1, None]


def test_a_new_star_does_not_change_how_a_survival_level_is_won():
    scene = replace(bundled.scene("binary"), goal=Goal.OUTLAST)
    assert levels.with_new_star(scene, FixedStar(0, 100)).goal is Goal.OUTLAST
