"""A film's colours, which follow the game's, its type, and its layout on a 2560×1440 sheet.
The sheet is shrunk to the film's size, which smooths every edge."""

from functools import cache

from PIL import ImageFont

from game.resources import ASSETS

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""

NIGHT: Colour = (7, 11, 30)
FIELD: Colour = (13, 21, 52)
GRID: Colour = (28, 39, 82)
WALL: Colour = (152, 166, 210)
MUTED: Colour = (152, 166, 210)
WHITE: Colour = (238, 243, 255)
KINETIC: Colour = (255, 216, 74)
BALLS: tuple[Colour, ...] = (
    *((63, 169, 255), (255, 77, 109), (84, 226, 170)),
    *((178, 140, 255), (255, 156, 84), (255, 150, 220)),
)
SPEEDS: tuple[Colour, ...] = ((58, 96, 235), (63, 199, 255), (255, 238, 170), (255, 77, 109))
"""From slow to fast, for a gas."""

SHEET = 2560, 1440
TITLE: Box = 64, 40, 2496, 150
STAGE: Box = 64, 170, 1856, 1376
PANEL: Box = 1930, 170, 2496, 1376

SMALL, LARGE, HEADING = 40, 76, 64


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ASSETS / "fonts" / "text.ttf", size)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
