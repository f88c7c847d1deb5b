"""Bullets, Focus and gates can be read at a glance, by any eye and under any sky."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.formats import bundled, voyage
from game.formats.codes import SetUp
from game.play import bullets, focus
from game.play.events import ChainChanged, Grazed, Hit, StarTaken, Threaded
from game.play.modes.custom import CUSTOM
from game.play.run import Run
from game.play.ship import Steer
from game.play.track import Cursor, Dynamics
from game.ui.graphics import geometry, theme
from game.ui.graphics.appearance import Appearance
from game.ui.graphics.commands import Comets
from game.ui.graphics.pen import Pen
from game.ui.graphics.skies import SKIES
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.toolkit.box import Box
from game.ui.views import backdrop, moments
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.camera import Camera
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits
from game.ui.views.play_marks import Gates, StarMark
from game.ui.views.run_view import RunView
from game.ui.views.ships import Ship
from tests.play.layouts import ball, in_arena
from tests.ui.player import Player

BOX = Box(0, 0, 404, 404)
SOLID, HOLLOW = [(1, 2.0)], [(1, 0.5)]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def new_pen(sky="waltz"):
    return Pen(1, SKIES[sky].palette)


def painted(pen, side):
    painter = SurfacePainter()
    painter.paint((side, side), pen.commands)
    return pygame.surfarray.array3d(painter.surface).transpose(1, 0, 2).astype(int)


def comets_in(draw):
    pen = new_pen()
    draw(pen)
    return [command for command in pen.commands if isinstance(command, Comets)]


def brightness(colours, eye):
    """WCAG's luminance plus its 0.05, so that a ratio of two is a contrast."""
    shares = np.asarray(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return 0.05 + np.clip(linear @ np.transpose(EYES[eye]), 0, 1) @ [0.2126, 0.7152, 0.0722]


def bullet_on(ground, runs, sky="waltz"):
    """Its pixels to the right of its centre, 10 to its radius."""
    pen = new_pen(sky)
    pen.fill((0, 0, 80, 80), ground)
    BulletMarks([0, 0, 0, 0], runs).draw(pen, Camera(2.5, 40, 40))
    return painted(pen, 80)[40, 40:]


@pytest.mark.parametrize("eye", EYES)
def test_a_bullet_stands_out_from_the_field_and_grid_of_every_sky(eye):
    for name, sky in SKIES.items():
        if sky.palette.glows:
            pen = new_pen(name)
            pen.fill((0, 0, 60, 60), max([c.colour for c in sky.clouds] or [theme.NIGHT], key=sum))
            backdrop.draw_field(pen, Box(0, 0, 60, 60))
            pen.fill((0, 0, 60, 60), theme.GRID, 0.3)
            ground = tuple(painted(pen, 60)[30, 30].tolist())
            solid, hollow = (brightness(bullet_on(ground, r, name), eye) for r in (SOLID, HOLLOW))
            assert solid[0] / brightness(ground, eye) >= 4.5, name
            assert hollow[9] / hollow[0] >= 3, name
            assert solid[0] / hollow[0] >= 7, name


@pytest.mark.parametrize("eye", EYES)
def test_a_bullet_keeps_its_outline_over_any_ball_star_effect_or_other_bullet(eye):
    for ground in *theme.BALLS, theme.REWARD, theme.SHIP, theme.WHITE, theme.BULLET:
        seen = brightness(bullet_on(ground, SOLID), eye)
        assert seen[0] / seen[11] >= 7


def test_bullets_are_hollow_exactly_while_they_are_harmless_and_take_one_command():
    for stretch in Cursor.on(Dynamics.of(bundled.scene("pinwheel"))).ticks(150):
        swarm, mark = stretch.bullets, BulletMarks.of(stretch.bullets)
        looks = [readiness for count, readiness in mark.runs for _ in range(count)]
        assert [look < 1 for look in looks] == [swarm.tick - t.born < 45 for t in swarm.tags]
    assert len(set(looks)) > 3
    assert len(comets_in(lambda pen: mark.draw(pen, Camera(1, 202, 202)))) == 1


def test_only_a_bullet_about_to_come_in_is_marked_on_the_wall_and_none_shows_beyond_it():
    coming, leaving, passing, distant = (
        [230, 0, -1, 1],
        [0, 210, 0, 1],
        [230, 190, -1, 1],
        [-290, 0, 1, 0],
    )
    mark, pen = BulletMarks([*coming, *leaving, *passing, *distant], [(4, 2.0)]), new_pen()
    mark.draw(pen, Camera(1, 300, 300))
    inked = np.argwhere(painted(pen, 600).any(axis=2))
    assert inked.min() >= 100 and inked.max() < 500
    assert inked.mean(axis=0) == pytest.approx((270, 498), abs=2)


def test_between_ticks_a_bullet_lies_on_the_line_from_its_last_place():
    run = Run(CUSTOM.challenge([bundled.scene("gates")]))
    view = RunView(run, Appearance())
    before = np.array(run.dodge.stretch.bullets.places)
    view.follow(Steer(), run.tick(Steer()))
    view.show(0.25)
    (comets,) = comets_in(lambda pen: view.world_view.draw(pen, BOX))
    shown = [view.camera(BOX).world_at(*head) for head in geometry.comet_parts(comets).heads]
    wanted = 0.75 * before + 0.25 * np.array(run.dodge.stretch.bullets.places)
    assert np.abs(shown - wanted).max() < 0.05 * bullets.RADIUS


def test_observe_shows_the_bullets_of_the_track():
    scene = bundled.scene("gates")
    player = Player(SetUp(scene), size=(360, 560))
    player.press("Enter")
    player.wait(0.5)
    (mark,) = player.back.view.bullets
    *_, stretch = Cursor.on(Dynamics.of(scene)).ticks(30)
    shown = np.reshape(mark.motions, (-1, 4))
    assert np.abs(shown[:, :2] + mark.ticks_on * shown[:, 2:] - stretch.bullets.places).max() < 0.1


def test_a_thumbnail_waits_for_a_stream_to_form():
    scene = bundled.scene("necklace")
    trace_orbits([scene], whole=True)
    (comets,) = comets_in(lambda pen: OrbitPicture(BOX, scene).draw(pen, None))
    assert len(comets.motions) > 20 * len(Cursor.on(Dynamics.of(scene)).stretch.bullets.tags)


def picture_after(steer, ticks, ticks_in_meter):
    run = Run(
        CUSTOM.challenge([replace(in_arena(ball(-150, 150), ball(150, 150)), ship_start=(0, 0))])
    )
    run.dodge.meter = focus.Meter(ticks_in_meter)
    view, pen = RunView(run, Appearance()), new_pen()
    for _ in range(ticks):
        view.follow(steer, run.tick(steer))
        view.animate(1 / 30)
    view.show(1)
    view.world_view.draw(pen, BOX)
    return painted(pen, 404)


def test_the_slowed_sky_changes_the_whole_arena_and_an_empty_meter_only_the_ship():
    plain = picture_after(Steer(), 9, focus.FULL)
    slowed, empty = picture_after(Steer(slow=True), 9, 40), picture_after(Steer(focus=True), 9, 0)
    assert (np.abs(slowed - plain).max(axis=2) > 10).mean() > 0.8
    changed = np.argwhere(np.abs(empty - plain).max(axis=2) > 10)
    assert 15 < np.abs(changed - 202).max() < 30


@pytest.mark.parametrize("share", [0.3, 0.5, 0.9])
def test_the_arc_round_the_ship_is_as_long_as_the_meter(share):
    pen = new_pen()
    Ship((0, 0), focusing=True, meter=share).draw(pen, Camera(2, 100, 100))
    turns = np.arange(100) / 100 * 2 * np.pi
    rows, columns = (np.int_(100 + 51.6 * wave) for wave in (-np.cos(turns), np.sin(turns)))
    lit = painted(pen, 200)[rows, columns, 0] > 150
    assert lit.mean() == pytest.approx(share, abs=0.04)


def test_nothing_that_the_ship_takes_or_causes_has_its_colour():
    def is_yellowish(colour):
        red, green, blue = np.moveaxis(np.asarray(colour), -1, 0)
        return np.minimum(red, green) > blue + 25

    place, pen = (0, 0), new_pen()
    events = Grazed(place, 10), StarTaken(place, 9), Threaded(place, (0, 1), 9), Hit(place, 0, -9)
    effects = moments.fireworks(place)
    for event in *events, *map(ChainChanged, range(2, 6)):
        effects += *moments.effects_of(event, place), *moments.score_effects(event, place)
    assert is_yellowish(theme.SHIP)
    assert not any(is_yellowish(e.colour) for e in effects if hasattr(e, "colour"))
    backdrop.draw_ring(pen, Camera(1, 202, 202))
    for mark in StarMark(place), Gates([((-50, 50), (50, 50))], place):
        mark.draw(pen, Camera(1, 202, 202))
    assert not is_yellowish(painted(pen, 404)).any()


@pytest.mark.parametrize(("apart", "gates"), [(45, 0), (100, 1), (149, 1), (151, 0)])
def test_a_level_shows_a_gate_where_the_ship_could_thread_a_pair(apart, gates):
    challenge = voyage.levels()[0].challenge
    world = in_arena(ball(0, 0), ball(apart, 0)).world
    layout = replace(challenge.layouts[0], world=world, bullets=())
    view = RunView(Run(replace(challenge, layouts=(layout,))), Appearance())
    view.show(1)
    assert sum(isinstance(mark, Gates) for mark in view.world_view.marks) == gates
