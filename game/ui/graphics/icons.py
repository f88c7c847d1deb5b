"""Icons, as strokes and solid shapes in a square from −1 to 1 with y down."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from game.physics.world import Point
from game.ui.graphics.commands import Image
from game.ui.graphics.sprites import oversampled, stroke
from game.ui.graphics.theme import Colour

Shape = list[Point]

COMPASS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")


def _turned(shape: Shape, angle: float) -> Shape:
    return [(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)) for x, y in shape]


def _arc(start: float, end: float, radius: float) -> Shape:
    angles = (start + (end - start) * step / 24 for step in range(25))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def _bar(left: float, right: float) -> Shape:
    return [(left, -0.7), (right, -0.7), (right, 0.7), (left, 0.7)]


STAR = tuple(_turned([(0, -0.46 if k % 2 else -1)], k * pi / 5)[0] for k in range(10))
"""Five points at a distance of 1, with one straight up."""
_STAR = [(0.88 * x, 0.88 * y + 0.08) for x, y in STAR]
_SHIELD: Shape = [(0, -0.85), (0.7, -0.55), (0.62, 0.3), (0, 0.87), (-0.62, 0.3), (-0.7, -0.55)]
_BOLT: Shape = [(0.3, -0.9), (-0.6, 0.15), (-0.08, 0.15), (-0.3, 0.9), (0.6, -0.2), (0.08, -0.2)]
_SHIP: Shape = [(0, -0.85), (0.7, 0.75), (0, 0.35), (-0.7, 0.75)]
_ARROW: list[Shape] = [[(-0.7, 0), (0.7, 0)], [(0.15, -0.55), (0.7, 0), (0.15, 0.55)]]
_UNDO: list[Shape] = [
    [(-0.7, -0.3), *((x + 0.25, y + 0.18) for x, y in _arc(-pi / 2, pi / 2, 0.48)), (-0.2, 0.66)],
    [(-0.3, -0.72), (-0.72, -0.3), (-0.3, 0.12)],
]
_BIN: Shape = [(-0.55, -0.5), (-0.45, 0.8), (0.45, 0.8), (0.55, -0.5)]
_DASH: Shape = [(-0.6, 0), (0.6, 0)]

_STROKES: dict[str, list[Shape]] = {
    **{
        name: [_turned(part, index * pi / 4) for part in _ARROW]
        for index, name in enumerate(COMPASS)
    },
    "menu": [[(-0.75, y), (0.75, y)] for y in (-0.55, 0, 0.55)],
    "close": [_turned(_DASH, pi / 4), _turned(_DASH, -pi / 4)],
    "up": [[(-0.6, 0.3), (0, -0.3), (0.6, 0.3)]],
    "down": [[(-0.6, -0.3), (0, 0.3), (0.6, -0.3)]],
    "back": [[(0.3, -0.6), (-0.3, 0), (0.3, 0.6)]],
    "erase": [
        [(-0.87, 0), (-0.4, -0.65), (0.87, -0.65), (0.87, 0.65), (-0.4, 0.65), (-0.87, 0)],
        [(-0.1, -0.25), (0.4, 0.25)],
        [(-0.1, 0.25), (0.4, -0.25)],
    ],
    "minus": [_DASH],
    "plus": [_DASH, _turned(_DASH, pi / 2)],
    "retry": [_arc(-0.72 * pi, 0.88 * pi, 0.7)],
    "share": [
        [(-0.7, 0.15), (-0.7, 0.75), (0.7, 0.75), (0.7, 0.15)],
        [(0, 0.3), (0, -0.75)],
        [(-0.4, -0.35), (0, -0.75), (0.4, -0.35)],
    ],
    "focus": [_arc(0, 2 * pi, 0.75)],
    "lost_life": [[*_SHIP, _SHIP[0]]],
    "lock": [[(-0.4, 0), *((x, y - 0.35) for x, y in _arc(pi, 2 * pi, 0.4)), (0.4, 0)]],
    "help": [[*((x, y - 0.35) for x, y in _arc(pi, 2.3 * pi, 0.42)), (0, 0.15), (0, 0.3)]],
    "settings": [
        _arc(0, 2 * pi, 0.48),
        *(_turned([(0.55, 0), (0.8, 0)], tooth * pi / 4) for tooth in range(8)),
    ],
    "open": [
        [
            (-0.8, -0.6),
            (-0.25, -0.6),
            (0, -0.3),
            (0.8, -0.3),
            (0.8, 0.65),
            (-0.8, 0.65),
            (-0.8, -0.6),
        ]
    ],
    "trash": [[(-0.75, -0.5), (0.75, -0.5)], [(-0.25, -0.8), (0.25, -0.8)], _BIN],
    "undo": _UNDO,
    "redo": [[(-x, y) for x, y in part] for part in _UNDO],
    "next": [[(-0.3, -0.6), (0.3, 0), (-0.3, 0.6)]],
}
_SOLIDS: dict[str, list[Shape]] = {
    "play": [[(-0.5, -0.75), (0.75, 0), (-0.5, 0.75)]],
    "pause": [_bar(-0.6, -0.18), _bar(0.18, 0.6)],
    "step": [[(-0.7, -0.7), (0.3, 0), (-0.7, 0.7)], _bar(0.38, 0.7)],
    "step_back": [[(0.7, -0.7), (-0.3, 0), (0.7, 0.7)], _bar(-0.7, -0.38)],
    "retry": [[(-0.9, -0.95), (-0.9, -0.1), (-0.05, -0.1)]],
    "focus": [_arc(0, 2 * pi, 0.25)],
    "life": [_SHIP],
    "help": [[(x, y + 0.72) for x, y in _arc(0, 2 * pi, 0.15)]],
    "star": [_STAR],
    "shield": [_SHIELD],
    "bolt": [_BOLT],
    "lock": [[(-0.68, -0.1), (0.68, -0.1), (0.68, 0.85), (-0.68, 0.85)]],
}


@lru_cache(maxsize=96)
def icon(name: str, size: int, colour: Colour) -> Image:
    def draw(surface: pygame.Surface, half: float) -> None:
        def placed(shape: Shape) -> Shape:
            return [(half + x * half, half + y * half) for x, y in shape]

        for shape in _SOLIDS.get(name, ()):
            pygame.draw.polygon(surface, colour, placed(shape))
        for shape in _STROKES.get(name, ()):
            stroke(surface, colour, placed(shape), 0.24 * half)

    return oversampled(size, colour, draw)
