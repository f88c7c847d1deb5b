"""What fills the page behind each stage, world and mode, and the palette that goes with it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.ui.graphics import theme
from game.ui.graphics.clouds import Cloud, nebula
from game.ui.graphics.commands import Drawing, Size
from game.ui.graphics.palette import PAPER, Palette, tinted
from game.ui.graphics.pen import Pen

_SQUARE_POINTS_TO_A_STAR = 2400
_MOST_STARS = 500


class Sky(NamedTuple):
    palette: Palette
    clouds: tuple[Cloud, ...] = ()


SKIES = {
    "title": Sky(
        tinted((60, 60, 190), (130, 170, 255)),
        (Cloud((96, 50, 220), 0.7, 0.35, 0.8), Cloud((10, 130, 200), 0.3, 0.75, 0.7)),
    ),
    "waltz": Sky(
        tinted((60, 70, 200), (150, 160, 255)),
        (Cloud((60, 80, 240), 0.2, 0.25, 0.75), Cloud((190, 70, 220), 0.8, 0.8, 0.7)),
    ),
    "comet": Sky(
        tinted((10, 110, 130), (90, 235, 225)),
        (Cloud((0, 170, 170), 0.8, 0.2, 0.8), Cloud((20, 90, 200), 0.25, 0.8, 0.7)),
    ),
    "storm": Sky(
        tinted((130, 30, 110), (255, 130, 200)),
        (Cloud((150, 20, 90), 0.3, 0.8, 0.8), Cloud((220, 70, 240), 0.65, 0.25, 0.9, True)),
    ),
    "world-1": Sky(
        tinted((30, 90, 180), (130, 210, 255)),
        (Cloud((30, 120, 230), 0.3, 0.2, 0.8), Cloud((255, 150, 120), 0.7, 0.85, 0.6)),
    ),
    "world-2": Sky(
        tinted((20, 115, 80), (140, 245, 170)),
        (Cloud((10, 150, 100), 0.25, 0.75, 0.8), Cloud((130, 220, 90), 0.75, 0.2, 0.7, True)),
    ),
    "world-3": Sky(
        tinted((140, 72, 36), (255, 184, 120)),
        (Cloud((220, 100, 30), 0.75, 0.25, 0.8), Cloud((140, 40, 60), 0.25, 0.8, 0.75)),
    ),
    "world-4": Sky(
        tinted((105, 45, 175), (210, 160, 255)),
        (Cloud((140, 50, 230), 0.25, 0.25, 0.8), Cloud((240, 90, 170), 0.75, 0.8, 0.65)),
    ),
    "world-5": Sky(
        tinted((66, 78, 100), (210, 230, 250)),
        (Cloud((140, 170, 210), 0.7, 0.75, 0.8, True), Cloud((70, 90, 140), 0.25, 0.2, 0.7)),
    ),
    "endless": Sky(
        tinted((80, 30, 150), (80, 235, 255)),
        (Cloud((240, 30, 160), 0.25, 0.85, 0.75), Cloud((0, 200, 240), 0.75, 0.15, 0.7, True)),
    ),
    "workshop": Sky(tinted((44, 78, 160), (120, 190, 255)), (Cloud((30, 80, 170), 0.3, 0.3, 0.9),)),
    "lab": Sky(tinted((50, 84, 130), (120, 215, 235)), (Cloud((24, 76, 110), 0.7, 0.2, 0.9),)),
    "paper": Sky(PAPER),
}


@lru_cache(maxsize=2)
def backdrop(name: str, size: Size, scale: float) -> Drawing:
    sky = SKIES[name]
    pen, w, h = Pen(scale, sky.palette), size[0] / scale, size[1] / scale
    pen.fill((0, 0, w, h), theme.NIGHT)
    if sky.clouds:
        pen.picture(nebula(sky.palette.shown(theme.NIGHT), sky.clouds, name), (0, 0, w, h))
        _stars(pen, Random(name), w, h)
    return Drawing(size, pen.commands)


def _stars(pen: Pen, rng: Random, w: float, h: float) -> None:
    for _ in range(min(_MOST_STARS, int(w * h / _SQUARE_POINTS_TO_A_STAR))):
        x, y, brightness = rng.random() * w, rng.random() * h, rng.random() ** 3
        side = 0.8 + 0.8 * brightness
        if brightness > 0.75:
            pen.glow([(x + side / 2, y + side / 2)], 6, theme.ACCENT, 0.6)
        pen.fill((x, y, side, side), theme.WHITE, 0.2 + 0.65 * brightness)
