"""Draws assets/icon.png with the game's own sprites: python -m tools.make_icon"""

import pygame

from game.formats.bundled import ASSETS
from game.ui.graphics import sprites, theme
from game.ui.graphics.shapes import stamp

SIZE = 512


def main() -> None:
    icon = pygame.Surface((SIZE, SIZE))
    icon.fill(theme.FIELD)
    # Everything stays in the middle four fifths, which a home screen's mask never cuts.
    for index, centre in enumerate([(162, 178), (350, 334)]):
        stamp(icon, sprites.glow(theme.ball_colour(index), 70), *centre)
        stamp(icon, sprites.ball(index, 76), *centre)
    stamp(icon, sprites.ship(23, 3, theme.YELLOW), 338, 160)
    pygame.image.save(icon, ASSETS / "icon.png")


if __name__ == "__main__":
    main()
