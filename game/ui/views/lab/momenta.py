"""The balls' momenta drawn tip to tail, before the latest collision and now."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.formats.numbers import format_number
from game.lab.experiment import denoised
from game.lab.space import to_polar
from game.lab.units import labelled
from game.physics import World
from game.physics.world import Point, State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Picture
from game.ui.views.marks import arrowhead

_FLAT = 0.02
"""A chain this flat is spread over rows, so that its arrows do not hide each other."""
_ROW_PITCH = 3 * UNIT


class TipToTail:
    def __init__(self, world: World, unit: str, say: Say) -> None:
        self._world, self._unit, self._say = world, unit, say

    def picture(self, box: Box, now: State, before: State | None) -> Picture:
        """`before` is None until there has been a collision."""
        named = {"lab.before": before, "lab.after": now} if before else {"lab.now": now}
        self.chains = {self._say(name): self._chain(state) for name, state in named.items()}
        return Picture(box, self, self.chains)

    def _chain(self, state: State) -> list[complex]:
        """The tail of the first arrow, and then each tip."""
        pairs = zip(self._world.balls, state, strict=True)
        return [*accumulate((b.mass * complex(vx, vy) for b, (_, _, vx, vy) in pairs), initial=0j)]

    def draw(self, pen: Pen, box: Box) -> None:
        """The chains are side by side, on one scale, so that their totals can be compared."""
        pen.fill(box, theme.NIGHT)
        pen.plate(box, theme.PANEL, theme.RAISED)
        heading, body = box.inset(1.5 * UNIT, 0).top(LINE)
        title = labelled(self._say("chart.momenta"), self._unit)
        pen.text(title, heading, theme.SMALL, theme.WHITE, "left")
        points = [point for chain in self.chains.values() for point in chain]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        for cell, (name, chain) in zip(
            body.grid(len(self.chains)), self.chains.items(), strict=True
        ):
            foot, rest = cell.bottom(1.5 * LINE)
            pen.text(f"{name}\n{self._total(chain)}", foot, theme.SMALL, theme.MUTED)
            room = rest.inset(2.5 * UNIT)
            if reach := max(width / max(1, room.w), height / max(1, room.h)):
                places = [complex(*room.centre) + (p - middle).conjugate() / reach for p in chain]
                pitch = min(_ROW_PITCH, room.h / len(chain)) if height <= _FLAT * width else 0
                self._draw_chain(pen, places, pitch)

    def _total(self, chain: list[complex]) -> str:
        scale = max(map(abs, chain))
        size, angle = to_polar(
            *(denoised(p, 1e4 * scale) for p in (chain[-1].real, chain[-1].imag))
        )
        text = f"Σp = {format_number(size, 3)}"
        return text if angle is None else f"{text} ∠ {format_number(round(angle, 1), 4)}°"

    def _draw_chain(self, pen: Pen, places: Sequence[complex], pitch: float) -> None:
        """Each arrow lies `pitch` below the one before it, and the total comes last."""
        rows = [1j * pitch * (row - (len(places) - 1) / 2) for row in range(len(places))]
        _arrow(
            pen,
            places[0] + rows[-1],
            places[-1] + rows[-1],
            pen.mix(theme.PANEL, theme.WHITE, 0.45),
            5,
        )
        centre = sum(places) / len(places) + (1j if pitch else 0.01j)
        for index, (tail, tip) in enumerate(pairwise(places)):
            colour, length = theme.ball_colour(index), abs(tip - tail)
            _arrow(pen, tail + rows[index], tip + rows[index], colour, 2)
            if length > 2 * UNIT:
                aside = 1j * (tip - tail) / length
                aside *= -1 if ((centre - tail) / aside).real > 0 else 1
                place = (tail + tip) / 2 + rows[index] + 1.4 * UNIT * aside
                label = Box(*_point(place), 0, 0).inset(-LINE / 2)
                pen.text(str(index + 1), label, theme.SMALL, colour)


def _point(place: complex) -> Point:
    return place.real, place.imag


def _arrow(pen: Pen, tail: complex, tip: complex, colour: Colour, width: float) -> None:
    if (length := abs(tip - tail)) >= 2:
        ends = _point(tail), _point(tip)
        pen.line(ends, colour, width)
        pen.line(arrowhead(*ends, min(length / 2, 6 + 1.5 * width)), colour, min(width, 3))
