"""Where the energy is, as bars in a corner of the view."""

from game.formats.numbers import format_number
from game.lab import totals
from game.lab.experiment import denoised
from game.lab.space import Space
from game.lab.units import with_unit
from game.physics import World
from game.physics.world import State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say

_PITCH = 3 * UNIT
_WIDTH = 34 * UNIT
_SCALE_BAR = 22 * UNIT
"""The room that it takes in the other top corner."""
_COLOURS = {"kinetic": theme.GREEN, "potential": theme.VIOLET, "lost": theme.ORANGE}


class EnergyBars:
    def __init__(self, world: World, space: Space, unit: str, say: Say) -> None:
        self._world, self._space, self._unit, self._say = world, space, unit, say
        start = totals.kinetic(world, space, world.start), totals.potential(world, world.start)
        self._total, self._largest = sum(start), sum(map(abs, start))

    def energies(self, state: State) -> dict[str, float]:
        world = self._world
        found = {"kinetic": totals.kinetic(world, self._space, state)}
        if world.mutual_gravity or world.uniform_gravity:
            found["potential"] = totals.potential(world, state)
        if not world.is_elastic:
            found["lost"] = self._total - sum(found.values())
        self._largest = max(self._largest, *map(abs, found.values()))
        return {name: denoised(value, 100 * self._largest) for name, value in found.items()}

    def draw(self, pen: Pen, view: Box, state: State) -> None:
        energies = self.energies(state)
        if view.w < _WIDTH + _SCALE_BAR:
            view = view.top(_PITCH)[1]
        corner = view.inset(UNIT).right(min(_WIDTH, view.w - 2 * UNIT))[0]
        box = corner.top(len(energies) * _PITCH + UNIT)[0]
        pen.plate(box, theme.PANEL, theme.RAISED, alpha=0.85)
        rows = box.inset(UNIT, UNIT / 2).rows(len(energies))
        for row, (name, value) in zip(rows, energies.items(), strict=True):
            label, rest = row.left(9.5 * UNIT)
            number, room = rest.right(11 * UNIT)
            colour, room = _COLOURS[name], room.inset(1, 4)
            pen.text(self._say(f"series.{name}"), label, theme.SMALL, colour, "left")
            pen.text(
                with_unit(format_number(value, 3), self._unit if len(self._unit) < 3 else ""),
                number,
                theme.SMALL,
                theme.WHITE,
                "right",
            )
            pen.fill(room, theme.RAISED)
            if value:  # hollow if negative, as a bound pair's potential energy is
                bar = room.left(room.w * abs(value) / self._largest)[0]
                pen.rectangle(bar, colour, 1 if value < 0 else 0)
