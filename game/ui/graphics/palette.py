"""How the theme's colours are shown under one sky."""

from dataclasses import dataclass

from game.ui.graphics import theme
from game.ui.graphics.theme import Colour, mix

BLACK: Colour = (0, 0, 0)


@dataclass(frozen=True, eq=False)
class Palette:
    substitutes: dict[Colour, Colour]
    glows: bool = True
    """False where the ground is light, so that a halo would be a smudge."""

    def shown(self, colour: Colour) -> Colour:
        return self.substitutes.get(colour, colour)


def tinted(tint: Colour, accent: Colour) -> Palette:
    """Grounds and panels in shades of `tint`. The balls and the ship keep their colours."""
    return Palette(
        {
            theme.NIGHT: mix(BLACK, tint, 0.13),
            theme.FIELD: mix(BLACK, tint, 0.17),
            theme.PANEL: mix((4, 4, 8), tint, 0.22),
            theme.RAISED: mix((8, 8, 14), tint, 0.38),
            theme.EDGE: mix(mix(BLACK, tint, 0.6), accent, 0.22),
            theme.MUTED: mix((178, 184, 204), accent, 0.25),
            theme.ACCENT: accent,
        }
    )


PAPER = Palette(
    {
        theme.NIGHT: (255, 255, 255),
        theme.FIELD: (250, 251, 254),
        theme.PANEL: (244, 246, 251),
        theme.RAISED: (224, 229, 241),
        theme.EDGE: (140, 151, 180),
        theme.MUTED: (78, 88, 118),
        theme.ACCENT: (24, 92, 190),
        theme.WHITE: (17, 22, 42),
        theme.BLUE: (10, 104, 214),
        theme.RED: (206, 24, 64),
        theme.YELLOW: (150, 96, 0),
        theme.GREEN: (0, 124, 84),
        theme.VIOLET: (112, 62, 212),
        theme.ORANGE: (184, 78, 0),
        theme.PINK: (184, 40, 140),
        theme.GOLD: (140, 104, 0),
    },
    glows=False,
)
"""Dark on white, for a projector or a handout."""
