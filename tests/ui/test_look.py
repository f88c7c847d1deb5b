"""What the picture promises: readable text, honest hazards and no flicker."""

import io
from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest
from PIL import Image

from game.formats import bundled
from game.physics import Simulation
from game.play import bullets, ship
from game.play.events import ChainChanged, Hit, StageCleared, StarTaken, Threaded
from game.play.modes.campaign import CAMPAIGN
from game.play.run import Run
from game.play.ship import Steer
from game.ui.graphics import geometry, theme
from game.ui.graphics.appearance import Appearance
from game.ui.graphics.clouds import nebula
from game.ui.graphics.commands import Grid, Ribbon
from game.ui.graphics.detail import Detail
from game.ui.graphics.pen import Pen
from game.ui.graphics.skies import SKIES
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.toolkit.box import Box
from game.ui.toolkit.compositor import png
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.camera import Camera
from game.ui.views.effects import Flare
from game.ui.views.marks import Mark
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits
from game.ui.views.play_marks import StarMark
from game.ui.views.run_view import RunView
from game.ui.views.ships import GhostShip, Ship
from game.ui.views.title_view import BOUNDS, LOGO_WIDTH, TitleView
from game.ui.views.world_view import WorldView

BOX = Box(0, 0, 404, 404)
LAYOUT = bundled.read(bundled.stage_files(1)[0])


def pixels(widget, sky="waltz"):
    return np.asarray(Image.open(io.BytesIO(png([widget], BOX, 1, sky))).convert("RGB"), int)


def luminance(colours):
    shares = np.asarray(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("name", SKIES)
def test_text_has_a_contrast_of_4_5_on_the_clouds_and_panels_of_every_sky(name):
    palette, clouds, _ = SKIES[name]
    grounds = [palette.shown(colour) for colour in (theme.NIGHT, theme.PANEL, theme.RAISED)]
    gas = pygame.image.tobytes(nebula(grounds[0], clouds, name, 1.6).surface, "RGB")
    behind = 0.05 + luminance([*grounds, *np.frombuffer(gas, np.uint8).reshape(-1, 3)[::7]])
    for colour in theme.WHITE, theme.MUTED, theme.YELLOW:
        ink = 0.05 + luminance(palette.shown(colour))
        assert np.maximum(ink / behind, behind / ink).min() >= 4.5


def test_the_balls_and_the_ship_keep_their_colours_under_every_dark_sky():
    for sky in SKIES.values():
        if sky.palette.glows:
            for colour in (*theme.BALLS, theme.YELLOW):
                assert sky.palette.shown(colour) == colour


class Ball(Mark):
    def draw(self, pen, camera):
        pen.balls(0, [camera.place(0, 0)], 20 * camera.scale)


@pytest.mark.parametrize(
    ("mark", "radius"),
    [
        (Ball(), 20),
        (Ship((0, 0), charge=1), ship.RADIUS),
        (BulletMarks([0, 0, 0, 0], [(1, 2)]), bullets.RADIUS),
        (GhostShip((0, 0)), 0),
    ],
    ids=["ball", "ship", "bullet", "ghost"],
)
def test_what_hides_the_ground_is_the_disc_that_can_hit(mark, radius):
    opaque = np.argwhere(opacity(mark) > 0.985)
    assert len(opaque) == pytest.approx(np.pi * (8 * radius) ** 2, rel=0.06)
    assert np.hypot(*(opaque - 199.5).T).max(initial=0) <= 8 * radius + 1.5


@pytest.mark.parametrize(
    "mark", [StarMark((0, 0)), BulletMarks([0, 0, 0, 0], [(1, 0.9)])], ids=["star", "hollow bullet"]
)
def test_what_cannot_hit_is_see_through_in_the_middle(mark):
    assert opacity(mark)[190:210, 190:210].max() < 0.8


def opacity(mark):
    """Of each pixel, from the mark's pictures on black and on white, at 8 pixels to a unit."""
    pictures = []
    for ground in (0, 0, 0), (255, 255, 255):
        pen, painter = Pen(1, SKIES["waltz"].palette), SurfacePainter()
        pen.fill((0, 0, 400, 400), ground)
        mark.draw(pen, Camera(8, 200, 200))
        painter.paint((400, 400), pen.commands)
        pictures.append(np.asarray(Image.open(io.BytesIO(painter.png())).convert("RGB"), int))
    return 1 - (pictures[1] - pictures[0]).mean(axis=2) / 255


@pytest.mark.parametrize("detail", Detail)
def test_the_balls_have_trails_at_every_level_of_detail(detail):
    view, simulation = WorldView(LAYOUT.world, Appearance()), Simulation(LAYOUT.world)
    view.appearance.governor.detail = detail
    for step in range(1, 11):
        events = simulation.advance(step / 20).events
        view.follow([(simulation.t, simulation.state)], events)
    pen = Pen(1, SKIES["waltz"].palette)
    view.draw(pen, BOX)
    ribbons = [command for command in pen.commands if isinstance(command, Ribbon)]
    assert max(len(ribbon.points) for ribbon in ribbons) > 10  # a tether has only two


def test_no_effect_covers_a_ball():
    view = RunView(Run(CAMPAIGN.challenge([LAYOUT])), Appearance(reduced_motion=True))
    view.show(1)
    before, ball = pixels(view.picture(BOX)), LAYOUT.world.balls[0]
    place = ball.x, ball.y
    events = [StarTaken(place, 500), Threaded(place, (0, 1), 750), Hit(place, 0, -500)]
    view.follow(Steer(), [*events, ChainChanged(5), StageCleared(1)])
    view.animate(0.1)
    view.show(1)
    changed = np.argwhere(np.abs(pixels(view.picture(BOX)) - before).max(axis=2) > 6)
    x, y = view.camera(BOX).place(*place)
    assert len(changed) > 1000
    assert np.hypot(*(changed - [y, x]).T).min() > ball.radius - 2


def test_a_rattle_flashes_at_most_three_times_a_second():
    clash = next(iter(Simulation(LAYOUT.world).advance(60).events))
    view, flares = WorldView(LAYOUT.world, Appearance()), []
    view.effects.add = lambda *effects: flares.extend(e for e in effects if type(e) is Flare)
    for _ in range(120):
        view.follow([(0.0, LAYOUT.world.start)], [clash])
        view.animate(1 / 60)
    assert 1 <= len(flares) <= 6


def test_wells_draw_the_grid_in_and_never_fold_it():
    rng = Random(1)
    for _ in range(50):
        wells = [(rng.uniform(0, 100), 0, rng.uniform(5, 40), 0.95) for _ in range(5)]
        xs = [x for x, _ in geometry.bent_nodes(Grid(0, 1, -50, 0, 2, 101, 1, wells, []))]
        assert xs == sorted(xs)
        assert -50 < xs[0] < xs[-1] < 150


def test_the_titles_orbit_stays_in_its_box_and_clear_of_the_logo():
    view = TitleView(Appearance())
    radius = 17
    for _ in range(3000):
        view.update(0.1)
        for x, y, _, _ in view.state:
            assert np.hypot(LOGO_WIDTH / 2, LOGO_WIDTH / 4) < np.hypot(x, y) - radius
            assert np.hypot(x, y) + radius < BOUNDS.right


def test_an_orbit_picture_is_worked_out_over_frames_and_then_shows_the_paths():
    scene = replace(LAYOUT, time_scale=LAYOUT.time_scale * 0.99)  # which no other test has traced
    bare = OrbitPicture(BOX, scene)
    before = pixels(bare)
    assert sum(trace_orbits([scene]) for _ in range(700)) in range(1, 700)
    assert OrbitPicture(BOX, scene) != bare
    assert (pixels(OrbitPicture(BOX, scene)) != before).any(axis=2).sum() > 500


@pytest.mark.parametrize("far", [1e6, 1e12])
def test_shapes_far_out_of_view_are_painted_without_a_hang(far):
    pen, painter = Pen(1, SKIES["lab"].palette), SurfacePainter()
    pen.line([(-far, -far), (far, far)], theme.WHITE, 4, 0.5)
    pen.polygon([(-far, far), (far, far), (far, far / 2)], theme.RED)
    pen.circle((far, 0), far / 2, theme.RED, 2)
    pen.balls(0, [(far, -far)], 9)
    painter.paint((50, 50), pen.commands)
    assert painter.surface.get_at((25, 25)).r > 100
    assert painter.surface.get_at((45, 5)).r == 0


@pytest.mark.parametrize("far", [1e6, 3e9, 1e300, float("inf")])
def test_a_box_that_reaches_far_out_of_view_keeps_its_edges_in_view(far):
    pen, painter = Pen(2, SKIES["lab"].palette), SurfacePainter()
    with pen.clipped((-far, -far, 2 * far, 2 * far)):
        pen.plate((10, 10, far, far), theme.RED, theme.RED)
        pen.fill((far, 0, 5, 5), theme.WHITE)
        pen.fill((0, -far, 5, 5), theme.WHITE)
    painter.paint((50, 50), pen.commands)
    inked = pygame.surfarray.array3d(painter.surface).any(axis=2)
    assert inked[40:, 20:].all() and inked[20:, 40:].all()
    assert not inked[:20].any() and not inked[:, :20].any()
