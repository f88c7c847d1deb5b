"""Draws assets/icon.png with the game's own pen: python -m tools.make_icon"""

from math import cos, sin

import pygame

from game.resources import ASSETS
from game.ui.graphics import skies, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.views.camera import Camera
from game.ui.views.ships import Ship

SIZE = 512
SIDE = 128
"""In points. All but the trails stays in the middle four fifths, which a home screen never cuts."""
ORBIT, RADIUS = 33, 16


def main() -> None:
    scale, middle = 2 * SIZE / SIDE, SIDE / 2  # drawn large and shrunk, for smooth edges
    pen = Pen(scale, skies.SKIES["title"].palette)
    pen.fill((0, 0, SIDE, SIDE), theme.PANEL)
    for index, angle in enumerate((3.93, 0.79)):
        turns = [angle - 2.6 * step / 60 for step in range(60, -1, -1)]
        trail = [(middle + ORBIT * cos(turn), middle + ORBIT * sin(turn)) for turn in turns]
        colour = theme.ball_colour(index)
        pen.glow(trail[-1:], 3 * RADIUS, colour, 0.9)
        pen.ribbon(trail, colour, 1.1 * RADIUS, 0.55)
        pen.balls(index, trail[-1:], RADIUS)
    Ship((0, 0), heading=0.125).draw(pen, Camera(1.1, middle, middle))
    painter = SurfacePainter()
    painter.paint((2 * SIZE, 2 * SIZE), pen.commands)
    pygame.image.save(
        pygame.transform.smoothscale(painter.surface, (SIZE, SIZE)), ASSETS / "icon.png"
    )


if __name__ == "__main__":
    main()
