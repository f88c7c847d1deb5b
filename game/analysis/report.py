"""How a run ended, for people and for programs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from game.formats.text import printable

Quantity = float | str
"""A float, or an exact number written out, such as "8*sqrt(3)/3"."""

LISTED_COLLISIONS = 10
_COLUMNS = ("x", "y", "vx", "vy")
_WIDEST_CELL = 30
_DOUBT = "after that, the path depends on rounding or on the step's length"


@dataclass(frozen=True, kw_only=True)
class Report:
    title: str
    t: Quantity
    balls: Sequence[Sequence[Quantity]]
    """x, y, vx and vy for each ball."""
    collisions: Sequence[tuple[Quantity, tuple[int, ...]]]
    start_energy: Quantity
    end_energy: Quantity
    energy_lost: Quantity | None = None
    """To collisions, in a world where they are not all elastic."""
    trusted_until: float | None = None
    """The result of `--check`."""

    def as_json(self) -> str:
        energy = {"start": self.start_energy, "end": self.end_energy}
        if self.energy_lost is not None:
            energy["lost"] = self.energy_lost
        balls = [dict(zip(_COLUMNS, ball, strict=True)) for ball in self.balls]
        fields = {
            "t": json.dumps(self.t),
            "balls": json.dumps(balls),
            "events": self._events_as_json(),
            "energy": json.dumps(energy),
        }
        if self.trusted_until is not None:
            fields["trusted_until"] = json.dumps(self.trusted_until)
        return "{" + ", ".join(f'"{key}": {text}' for key, text in fields.items()) + "}"

    def _events_as_json(self) -> str:
        """Written directly, since a million dicts would take as long as a third of the run."""
        lists = {balls: json.dumps(balls) for balls in {balls for _, balls in self.collisions}}
        write = json.dumps if isinstance(self.t, str) else repr
        events = [f'{{"t": {write(t)}, "balls": {lists[balls]}}}' for t, balls in self.collisions]
        return f"[{', '.join(events)}]"

    def summary(self) -> str:
        heading = f"{printable(self.title)} at t = {_written(self.t)}"
        sections = [[heading], self._ball_lines(), self._collision_lines(), [self._energy_line()]]
        if self.trusted_until == self.t:
            sections.append(["Check: trusted to the end; a second run agrees throughout"])
        elif self.trusted_until is not None:
            sections.append([f"Check: trusted only until t = {self.trusted_until:.3g}; " + _DOUBT])
        return "\n\n".join("\n".join(lines) for lines in sections)

    def _ball_lines(self) -> list[str]:
        rows = [[str(number), *map(_written, ball)] for number, ball in enumerate(self.balls, 1)]
        if any(len(cell) > _WIDEST_CELL for row in rows for cell in row):
            return [
                f"Ball {number}: {name} = {cell}"
                for number, *cells in rows
                for name, cell in zip(_COLUMNS, cells, strict=True)
            ]
        rows.insert(0, ["Ball", *_COLUMNS])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return ["  ".join(map(str.rjust, row, widths)) for row in rows]

    def _collision_lines(self) -> list[str]:
        count = len(self.collisions)
        lines = [f"Collisions: {count:,}"]
        for t, (first, *others) in self.collisions[:LISTED_COLLISIONS]:
            other = f"ball {others[0] + 1}" if others else "a wall"
            lines.append(f"  ball {first + 1} and {other} at t = {_written(t)}")
        if count > LISTED_COLLISIONS:
            lines.append(f"  and {count - LISTED_COLLISIONS:,} more, which --json lists")
        return lines

    def _energy_line(self) -> str:
        start, end = self.start_energy, self.end_energy
        line = f"Energy: {_written(start)} at the start, {_written(end)} at the end"
        if self.energy_lost is not None:
            line += f" ({_written(self.energy_lost)} lost in collisions)"
        elif isinstance(start, float) and isinstance(end, float) and start != end:
            line += f" (a change of {end - start:.2g})"
        return line


def _written(quantity: Quantity) -> str:
    return quantity if isinstance(quantity, str) else f"{quantity + 0.0:.10g}"
