"""How the theme's colours are shown under one sky."""

from dataclasses import dataclass
from functools import cached_property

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

    @cached_property
    def rgb(self) -> dict[Colour, int]:
        """Any colour as it is shown, written 0xRRGGBB."""
        return _RgbTable(self)


class _RgbTable(dict[Colour, int]):
    def __init__(self, palette: Palette) -> None:
        self._palette = palette

    def __missing__(self, colour: Colour) -> int:
        red, green, blue = self._palette.shown(colour)
        return self.setdefault(colour, red << 16 | green << 8 | blue)


def luminance(colour: Colour) -> float:
    """From 0 to 1, as WCAG defines it."""
    shares = [value / 255 for value in colour]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def tinted(tint: Colour, accent: Colour) -> Palette:
    """Grounds and panels in shades of `tint`. The balls and the ship keep their colours."""
    return Palette(
        {
            theme.NIGHT: mix(BLACK, tint, 0.13),
            theme.FIELD: mix(BLACK, tint, 0.17),
            theme.PANEL: mix((4, 4, 8), tint, 0.22),
            theme.RAISED: mix((8, 8, 14), tint, 0.38),
            theme.EDGE: mix(mix(BLACK, tint, 0.6), accent, 0.22),
            theme.MUTED: mix((196, 202, 220), accent, 0.2),
            theme.GRID: mix(tint, accent, 0.45),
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
        theme.GRID: (120, 140, 190),
        theme.ACCENT: (24, 92, 190),
        theme.WHITE: (17, 22, 42),
        theme.BLUE: (10, 104, 214),
        theme.RED: (206, 24, 64),
        theme.YELLOW: (138, 88, 0),
        theme.GREEN: (0, 124, 84),
        theme.VIOLET: (112, 62, 212),
        theme.ORANGE: (184, 78, 0),
        theme.PINK: (184, 40, 140),
        theme.GOLD: (140, 104, 0),
        theme.MINT: (0, 122, 110),
        theme.MAGENTA: (190, 0, 130),
    },
    glows=False,
)
"""Dark on white, for a projector or a handout."""
