"""What fills the page behind each stage, world and mode, and the palette that goes with it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.ui.graphics import theme
from game.ui.graphics.clouds import Cloud, nebula
from game.ui.graphics.commands import Drawing, Size
from game.ui.graphics.palette import PAPER, Palette, tinted
from game.ui.graphics.pen import Pen
from game.ui.graphics.scenery import Corona, Galaxy, Landmark, Meteors, Planet, Tunnel, draw_stars
from game.ui.graphics.theme import Colour

_NARROWEST, _WIDEST = 0.3, 4.0


class Sky(NamedTuple):
    palette: Palette
    clouds: tuple[Cloud, ...] = ()
    landmark: Landmark | None = None


def _boss_sky(tint: Colour, accent: Colour, cloud: Colour, rays: int) -> Sky:
    """Its world's colour above, and embers below."""
    clouds = Cloud(cloud, 0.85, 0.05, 0.8, True), Cloud((230, 20, 40), 0.2, 0.95, 0.95, True)
    return Sky(tinted(tint, accent), clouds, Corona(rays))


SKIES = {
    "title": Sky(
        tinted((60, 60, 190), (130, 170, 255)),
        (Cloud((96, 40, 220), 0.85, 0.15, 0.75), Cloud((0, 100, 200), 0.1, 0.95, 0.65)),
    ),
    "waltz": Sky(
        tinted((70, 64, 200), (165, 160, 255)),
        (Cloud((40, 60, 240), 0.1, 0.1, 0.75), Cloud((170, 40, 220), 0.9, 0.9, 0.75)),
        Planet(0.24, 0.8, 0.36),
    ),
    "comet": Sky(
        tinted((10, 120, 140), (90, 235, 225)),
        (Cloud((0, 170, 170), 0.95, 0.1, 0.85), Cloud((10, 70, 200), 0.1, 0.9, 0.7)),
        Meteors(1.3, -0.4),
    ),
    "storm": Sky(
        tinted((112, 24, 120), (255, 130, 220)),
        (Cloud((190, 10, 70), 0.1, 0.9, 0.85), Cloud((180, 30, 240), 0.8, 0.1, 0.95, True)),
    ),
    "world-1": Sky(
        tinted((30, 100, 200), (130, 210, 255)),
        (Cloud((10, 100, 240), 0.5, 0.9, 0.9), Cloud((230, 80, 120), 0.95, 0.1, 0.5)),
        Planet(0.5, 0.74, 1.6),
    ),
    "world-2": Sky(
        tinted((20, 125, 80), (140, 245, 170)),
        (Cloud((0, 150, 120), 0.1, 0.85, 0.8), Cloud((70, 220, 70), 0.9, 0.1, 0.75, True)),
        Planet(0.85, 0.66, 0.22),
    ),
    "world-3": Sky(
        tinted((160, 76, 30), (255, 184, 120)),
        (Cloud((240, 90, 10), 0.9, 0.15, 0.8), Cloud((160, 20, 70), 0.1, 0.85, 0.75)),
        Planet(0.16, 0.74, 0.12, ringed=True),
    ),
    "world-4": Sky(
        tinted((115, 45, 190), (210, 160, 255)),
        (Cloud((110, 30, 230), 0.1, 0.15, 0.8), Cloud((230, 50, 150), 0.9, 0.5, 0.5)),
        Galaxy(0.88, 0.76, 0.5),
    ),
    "world-5": Sky(
        tinted((56, 80, 124), (200, 228, 255)),
        (Cloud((120, 150, 200), 0.1, 0.85, 0.8, True), Cloud((50, 60, 110), 0.9, 0.2, 0.7)),
        Planet(0.8, 0.74, 0.3, ringed=True),
    ),
    "boss-1": _boss_sky((120, 36, 84), (255, 170, 160), (10, 100, 240), 12),
    "boss-2": _boss_sky((96, 70, 40), (235, 220, 150), (0, 170, 110), 16),
    "boss-3": _boss_sky((150, 44, 20), (255, 170, 110), (250, 120, 10), 20),
    "boss-4": _boss_sky((110, 24, 130), (235, 165, 255), (120, 30, 240), 24),
    "boss-5": _boss_sky((110, 20, 36), (255, 215, 205), (170, 180, 220), 32),
    "endless": Sky(
        tinted((84, 34, 170), (80, 235, 255)),
        (Cloud((240, 10, 150), 0.1, 0.95, 0.75), Cloud((0, 130, 240), 0.9, 0.05, 0.75)),
        Tunnel(),
    ),
    "workshop": Sky(tinted((44, 78, 160), (120, 190, 255)), (Cloud((16, 48, 120), 0.3, 0.2, 0.9),)),
    "lab": Sky(tinted((50, 84, 130), (120, 215, 235))),
    "paper": Sky(PAPER),
}


@lru_cache(maxsize=2)
def backdrop(name: str, size: Size, scale: float) -> Drawing:
    sky, rng = SKIES[name], Random(name)
    pen, w, h = Pen(scale, sky.palette), size[0] / scale, size[1] / scale
    pen.fill((0, 0, w, h), theme.NIGHT)
    if sky.clouds:
        aspect = max(_NARROWEST, min(_WIDEST, round(w / h, 1)))
        pen.picture(nebula(sky.palette.shown(theme.NIGHT), sky.clouds, name, aspect), (0, 0, w, h))
        draw_stars(pen, rng, w, h)
    if sky.landmark is not None:
        sky.landmark.draw(pen, rng, w, h)
    return Drawing(size, pen.commands)
