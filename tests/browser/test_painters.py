"""The canvas and pygame paint the same picture from the same commands."""

import io
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image, ImageFilter

from game.ui.graphics import commands
from game.ui.graphics.canvas_painter import CanvasPainter
from game.ui.graphics.pen import Pen
from game.ui.graphics.skies import SKIES
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.graphics.theme import BLUE, HEADING, NIGHT, RED, WHITE
from game.ui.toolkit.compositor import Compositor
from game.ui.views.camera import Camera
from tests.browser.harness import canvas_picture
from tests.ui.clocks import steady_clocks
from tests.ui.player import Player
from tools.web.project import WEB_ASSETS

CURVE = [(10 + 4 * step, 60 + 45 * np.sin(step / 4)) for step in range(26)]
LOOP = [(60 + 45 * np.sin(step / 8), 60 + 45 * np.sin(step / 4)) for step in range(-8, 40)]


def clipped(pen):
    with pen.clipped((20, 20, 70, 70)):
        with pen.clipped((50, 0, 99, 60)):
            pen.fill((0, 0, 120, 120), WHITE)
        pen.circle((20, 90), 30, RED)
    pen.fill((100, 100, 9, 9), WHITE)


SHAPES = {
    "clips": clipped,
    "text": lambda pen: pen.text("Dodge 1,204", (0, 0, 120, 120), HEADING, WHITE, alpha=0.8),
    "balls": lambda pen: pen.balls(1, [(30.4, 30), (80, 85.3)], 22),
    "stretched": lambda pen: pen.haze((5, 30, 110, 60), BLUE, 0.9),
    "plate": lambda pen: pen.plate((10, 20, 100, 70), BLUE, WHITE, 2, 0.5),
    "huge": lambda pen: pen.plate((-1e300, 40, 2e300, 1e300), BLUE, WHITE, 2, 0.5),
    "disc": lambda pen: pen.circle((60, 60), 40, RED, alpha=0.6),
    "ring": lambda pen: pen.circle((60, 60), 40, WHITE, 3),
    "thin line": lambda pen: pen.line(CURVE, WHITE, 1, 0.8),
    "wide line": lambda pen: pen.line(CURVE, WHITE, 4, 0.5),
    "dashes": lambda pen: pen.dashes(LOOP[::3], WHITE, 2, 0.8),
    "parts of dashes": lambda pen: pen.dashes(LOOP[::6], WHITE, 2, 1, part=(-0.3, 0.6)),
    "caption": lambda pen: pen.caption("+1,250", (60, 50), HEADING, WHITE, 0.8),
    "in the world": lambda pen: pen.line(CURVE, WHITE, 2, 1, Camera(0.7, 20, 100)),
    "polygon": lambda pen: pen.polygon([(10, 10), (110, 30), (60, 50), (40, 110)], BLUE, 0.7),
    "ribbon": lambda pen: pen.ribbon(LOOP, WHITE, 12, 0.6),
    "bullets": lambda pen: pen.bullets(
        [-20, 10, 2, 1, 25, -20, 0, -3, 0, 30, 0, 0], [(2, 2), (1, 0.5)], 5, -0.5, 55, (1, 60, 60)
    ),
    "warnings": lambda pen: pen.bullets(
        [-99, 0, 9, 2, 9, 99, 0, -2, 99, 99, -9, 0], [(3, 2)], 12, 0, 55, (1, 60, 60)
    ),
    "grid": lambda pen: pen.grid((0, 0, 120, 120), 12, 1, [(40, 50, 30, 0.8)], [(80, 70, 35, 9)]),
}


class Page:
    """The real scripts in a bare page, called as the game calls it."""

    def __init__(self, page):
        self._page = page
        page.set_content("<canvas id=canvas></canvas>")
        for name in "painter.js", "painter-thread.js":
            page.add_script_tag(path=WEB_ASSETS / "scripts" / name)
        with page.expect_worker():
            page.evaluate("void (window.gamePage = { painter: startPainter() })")

    def __getattr__(self, name):
        return lambda *values: self._page.evaluate(f"v => gamePage.painter.{name}(...v)", [*values])

    def picture(self):
        return canvas_picture(self._page, self._page.main_frame)


@pytest.fixture
def page(browser):
    with browser.new_page() as blank:
        yield Page(blank)


def by_pygame(size, listed):
    painter = SurfacePainter()
    painter.paint(size, listed)
    return Image.open(io.BytesIO(painter.png())).convert("RGB")


def softened(picture):
    """The two smooth their edges differently, by under a pixel."""
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(2)), float)


def test_the_shapes_cover_every_kind_of_command():
    pen = Pen(1, SKIES["title"].palette)
    for draw in SHAPES.values():
        draw(pen)
    assert {type(command) for command in pen.commands} == set(commands.KINDS)


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_differs_by_a_small_share_of_its_ink(page, name):
    pen, size = Pen(2, SKIES["title"].palette), (240, 240)
    pen.fill((0, 0, 120, 120), NIGHT)
    ground = softened(by_pygame(size, pen.commands))
    SHAPES[name](pen)
    CanvasPainter(page).paint(size, pen.commands)
    ours, theirs = softened(by_pygame(size, pen.commands)), softened(page.picture())
    assert np.abs(ours - theirs).sum() < 0.2 * np.abs(theirs - ground).sum()


@pytest.mark.parametrize("place", ["title", "campaign", "observe"])
@steady_clocks()
def test_a_screen_painted_frame_by_frame_matches_pygames_whole_picture(page, place):
    player = Player(size=(390, 700, 2))
    player.session.navigator.go(place)
    player.wait(4.5, rate=20)
    player.host.painter = CanvasPainter(page)
    player.app.display.invalidate()
    player.press("KeyZ")
    player.wait(0.1)
    size = 780, 1400
    whole = Compositor(size, 2 * player.app.display.page.zoom, player.back.sky)
    ours = by_pygame(size, whole.compose(player.app.layers()).commands)
    difference = np.abs(softened(ours) - softened(page.picture()))
    assert difference.mean() < 2
    assert difference.max() < 48


def small_pen():
    return Pen(1, SKIES["title"].palette)


def showing(drawing):
    pen = small_pen()
    pen.picture(drawing, (0, 0, 4, 4))
    return pen.commands


def test_pictures_are_sent_once_and_grow_by_what_is_added(page):
    painter, pen = CanvasPainter(page), small_pen()
    drawing = commands.Drawing((4, 4), pen.commands)

    def shown():
        painter.paint((4, 4), showing(drawing))
        return page.picture().getpixel((1, 1))[0]

    pen.fill((0, 0, 4, 4), (255, 255, 255), 0.5)
    assert [shown(), shown()] == pytest.approx([128, 128], abs=1)
    pen.fill((0, 0, 4, 4), (255, 255, 255), 0.5)
    assert shown() == pytest.approx(191, abs=2)
    painter.forget_pictures()
    assert shown() == pytest.approx(191, abs=2)


def test_a_picture_is_dropped_from_the_page_once_the_game_has_no_use_for_it():
    """Without Playwright, which keeps its callers' variables alive."""
    page, drawing = Mock(), commands.Drawing((4, 4), commands.CommandList())
    painter = CanvasPainter(page)
    painter.paint((4, 4), showing(drawing))
    painter.paint((4, 4), commands.CommandList())
    page.discard.assert_not_called()
    del drawing
    painter.paint((4, 4), commands.CommandList())
    page.discard.assert_called_once_with(1)


def test_the_game_waits_for_a_painter_that_is_behind(open_game):
    tab = open_game()
    tab.run("frames = []; app.frame = frames.append")
    tab.frame.evaluate("gamePage.painter.unpainted += 5")
    tab.wait_frames(3)
    before = tab.value("len(frames)")
    tab.wait_frames(10)
    assert tab.value("len(frames)") == before
    tab.frame.evaluate("gamePage.painter.unpainted -= 5")
    tab.wait_until(f"len(frames) > {before}")
