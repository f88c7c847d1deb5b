import numpy as np

from game.analysis.routes import daring, find_route
from game.analysis.track import Track, follow
from game.formats import bundled
from game.play.dodge import Dodge
from game.play.modes import campaign
from game.play.ship import Steer


def standing(blue, red):
    positions = np.full((121, 2), [blue, red], dtype=complex)
    return Track(positions, np.zeros_like(positions), [])


def test_a_calm_route_stays_put_when_nothing_comes_near():
    assert find_route(standing(150, -150), (0, 0)) == (Steer(),) * 120


def test_there_is_no_route_from_inside_a_ball():
    assert find_route(standing(0, -150), (0, 0)) is None


def test_both_styles_keep_clear_and_only_the_daring_one_scores():
    scene = bundled.read(bundled.stage_files(1)[0])
    track = follow(scene, 360)
    calm, bold = Dodge(scene, in_ring=True), Dodge(scene, campaign.RULES)
    routes = find_route(track, scene.ship_start), find_route(track, scene.ship_start, daring)
    for dodge, route in zip((calm, bold), routes, strict=True):
        for steer in route:
            dodge.tick(steer)
            assert min(dodge.clearances) >= 6
    assert calm.near_misses == 0
    assert bold.near_misses >= 3
