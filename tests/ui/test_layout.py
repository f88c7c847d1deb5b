from itertools import combinations, product

import pygame
import pytest

from game.ui.graphics import lettering
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.strings import languages
from game.ui.toolkit.widgets import Button, Label, Picture, Slider
from tests.ui.player import Player
from tests.ui.tour import tour

SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1920, 1080), (640, 360), (360, 560)]
QUICK = ((360, 560), "en"), ((640, 360), "ja")


def overlap(a, b):
    across = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    down = min(a.y + a.h, b.y + b.h) - max(a.y, b.y)
    return across > 0.5 and down > 0.5


def faults(player):
    page, widgets = player.app.display.page, player.widgets()
    targets = [w for w in widgets if isinstance(w, Button | Slider)]
    labels = [w for w in widgets if isinstance(w, Label) and w.text]
    pictures = [w for w in widgets if isinstance(w, Picture) and w.box != page.box]
    for widget in widgets:
        x, y, w, h = widget.box
        if min(x, y, page.box.w - x - w, page.box.h - y - h) < -0.5 or min(w, h) <= 0:
            yield f"off the page: {widget}"
    for target in targets:
        if min(target.box.w, target.box.h) * page.zoom < 44:
            yield f"too small to touch: {target.id}"
    # A button with no words of its own is a card, and has its label on it.
    worded = [t for t in targets if not isinstance(t, Button) or t.text or t.icon]
    for a, b in [*combinations(targets + pictures, 2), *combinations(worded + labels, 2)]:
        if overlap(a.box, b.box):
            yield f"overlap: {a} and {b}"


@pytest.mark.parametrize(
    ("size", "language"),
    [
        pytest.param(*case, marks=() if case in QUICK else pytest.mark.slow)
        for case in product(SIZES, languages())
    ],
    ids=str,
)
def test_every_screen_fits(size, language, monkeypatch):
    found, fit = set(), lettering.fit

    def checked_fit(text, *room):
        fitted = fit(text, *room)
        if not fitted.whole:
            found.add(f"cut short: {text}")
        if fitted.size < 12:
            found.add(f"too small to read: {text}")
        return fitted

    monkeypatch.setattr(lettering, "fit", checked_fit)
    player = Player(size=size, language=language)
    for stop in tour(player):
        found.update(f"{stop}: {fault}" for fault in faults(player))
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 1), (30, 20), (2, 900)], ids=str)
def test_every_screen_survives_a_window_squeezed_to_nothing(size):
    # The same way up, because turning the screen would pause the play that the tour expects.
    roomy = (900, 600) if size[0] > size[1] else (500, 700)
    player = Player(size=roomy)
    for stop in tour(player):
        for window in size, roomy:
            player.host.size = window
            player.send()
            assert player.host.surface.size == window, stop


def test_repainting_only_changes_gives_the_same_picture_as_repainting_all():
    player = Player(size=(500, 700))
    for stop in tour(player):
        player.send()
        shown, painter = player.host.surface, SurfacePainter()
        compositor = Compositor(shown.size, player.app.display.page.zoom, player.back.sky)
        painter.paint(shown.size, compositor.compose(player.app.layers()).commands)
        fresh = painter.surface
        ours, whole = (pygame.surfarray.array3d(s).astype(int) for s in (shown, fresh))
        assert abs(ours - whole).max() <= 3, stop  # blits round differently at the ends of a row


@pytest.mark.parametrize("taps", [["help"], ["campaign", "menu"], ["observe"], ["custom"], ["lab"]])
def test_a_still_screen_redraws_nothing(taps):
    player = Player()
    player.tap(*taps)
    player.wait(1)
    player.host.presented = None
    player.wait(1)
    assert player.host.presented is None
