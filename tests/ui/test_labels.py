"""The masses written beside the Lab's balls."""

import re
from itertools import product
from math import dist

import numpy as np
import pytest

from game.formats.codes import ExperimentValues
from game.lab.catalogue import EXPERIMENTS
from game.ui.graphics.pen import Pen
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views.lab.balls import Disc, label_box
from game.ui.views.lab.lab_view import LabView
from tests.ui.player import Player

LABELLED = [name for name, experiment in EXPERIMENTS.items() if len(experiment.base.balls) <= 3]


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1120, 680)], ids=str)
def test_every_mass_is_in_view_and_clear_of_the_balls(size, monkeypatch):
    letters, discs, text, balls = set(), set(), Pen.text, Pen.balls

    def noted_text(pen, words, box, style, *rest):
        if re.fullmatch(r"\S+ kg", words):
            letters.add(box.centred(pen.width_of(words, box, style), style.size))
        text(pen, words, box, style, *rest)

    def noted_balls(pen, style, centres, radius):
        discs.update((centre, radius) for centre in centres)
        balls(pen, style, centres, radius)

    for name in LABELLED:
        world = EXPERIMENTS[name].base
        player = Player(ExperimentValues(name, {}, world.collisions), size=size)
        letters.clear()
        discs.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Pen, "text", noted_text)
            patch.setattr(Pen, "balls", noted_balls)
            player.host.size = size[0] + 1, size[1]  # so that all is drawn again
            player.send()
        pictures = (widget for widget in player.widgets() if isinstance(widget, Picture))
        view = next(picture.box for picture in pictures if isinstance(picture.view, LabView))
        assert len(letters) == len(discs) == len(world.balls), name
        for x, y, w, h in letters:
            for point in product(np.linspace(x, x + w, 20), np.linspace(y, y + h, 5)):
                assert view.contains(*point), name
                assert all(dist(point, centre) > radius for centre, radius in discs), name


def test_a_ball_that_is_out_of_view_takes_its_label_along():
    view, disc = Box(0, 0, 300, 200), Disc(500, 100, 10)
    assert not label_box(disc, [disc], 40, 6, view).overlaps(view)
