"""The colours, type scale and spacing unit. Lengths are points: CSS pixels times the zoom.

Screens and views name these colours. The sky's `Palette` decides how each is shown.
"""

from typing import NamedTuple

Colour = tuple[int, int, int]

NIGHT: Colour = (7, 11, 30)
FIELD: Colour = (13, 21, 52)
PANEL: Colour = (16, 24, 56)
RAISED: Colour = (28, 39, 82)
EDGE: Colour = (54, 70, 128)
MUTED: Colour = (152, 166, 210)
GRID: Colour = (80, 130, 230)
ACCENT: Colour = (110, 200, 255)
WHITE: Colour = (238, 243, 255)
BLUE: Colour = (63, 169, 255)
RED: Colour = (255, 77, 109)
YELLOW: Colour = (255, 216, 74)
GREEN: Colour = (84, 226, 170)
VIOLET: Colour = (178, 140, 255)
ORANGE: Colour = (255, 156, 84)
PINK: Colour = (255, 150, 220)
GOLD: Colour = (255, 238, 170)
MINT: Colour = (128, 255, 222)
MAGENTA: Colour = (255, 72, 200)

BALLS = (BLUE, RED, GREEN, VIOLET, ORANGE, PINK)
SHIP = YELLOW
"""Nothing else in the arena has it."""
REWARD = MINT
"""Stars, gates, points, and the effects of earning them."""
BULLET = MAGENTA
CHAIN = (MUTED, WHITE, WHITE, MINT, MINT)
"""For each multiplier."""
RANKS = {"S": YELLOW, "A": GREEN, "B": BLUE, "C": VIOLET, "D": MUTED}
SCRIM_ALPHA = 0.72


class Type(NamedTuple):
    size: float
    display: bool = False
    """Whether it is set in the arcade face, for text that face has letters for."""


SMALL = Type(12)
BODY = Type(15)
CONTROL = Type(16, display=True)
HEADING = Type(22, display=True)
FIGURE = Type(30, display=True)
BANNER = Type(48, display=True)
HUGE = Type(84, display=True)

UNIT = 6.0
LINE = 4 * UNIT
ROW = 8 * UNIT
"""The least size of anything that can be pressed."""
CORNER = 1.5 * UNIT


def mix(a: Colour, b: Colour, share_of_b: float) -> Colour:
    red, green, blue = a
    return (
        int(red + (b[0] - red) * share_of_b),
        int(green + (b[1] - green) * share_of_b),
        int(blue + (b[2] - blue) * share_of_b),
    )


def ball_colour(index: int) -> Colour:
    return BALLS[index % len(BALLS)]
