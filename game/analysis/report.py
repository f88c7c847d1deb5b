"""How a run ended, for people and for programs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, inf, log10
from typing import NamedTuple

from game.formats.text import printable
from game.play.bullets import Swarm

LISTED_COLLISIONS = 10
_COLUMNS = ("x", "y", "vx", "vy")
_WIDEST_CELL = 30
_MOST_DIGITS = 10
_MARGIN = 10
"""The last digit that is written is worth at least this many times the error."""
_DOUBT = "after that, the path depends on rounding or on the step's length"


class Estimate(NamedTuple):
    value: float
    error: float
    """How far a second run is from `value`. Infinite if nothing is known."""


Quantity = float | Estimate | str
"""A string is an exact number written out, such as "8*sqrt(3)/3"."""


@dataclass(frozen=True, kw_only=True)
class Report:
    title: str
    names: Sequence[str]
    """Of the balls. Any may be empty."""
    t: float | str
    balls: Sequence[Sequence[Quantity]]
    """x, y, vx and vy for each ball."""
    collisions: Sequence[tuple[Quantity, tuple[int, ...]]]
    """Every impulse."""
    visible: Sequence[tuple[Quantity, tuple[int, ...]]]
    """The collisions that a person would see."""
    start_energy: Quantity
    end_energy: Quantity
    energy_lost: Quantity | None = None
    """To collisions, in a world where they are not all elastic."""
    bullets: Swarm | None = None
    """At the last whole tick, if the scene has any."""
    trusted_until: float | str | None = None
    known: "Report | None" = None
    """What the check leaves of this report: estimates, for `t` or else for `trusted_until`."""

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
        if self.bullets is not None:
            fields["bullets"] = json.dumps([{"x": x, "y": y} for x, y in self.bullets.places])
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
        known, trusted = self.known or self, self.trusted_until
        heading = f"{printable(self.title)} at t = {_written(self.t)}"
        doubt = f"Check: trusted only until t = {_written(trusted or 0)}; {_DOUBT}"
        numbers = [known._ball_lines(), known._collision_lines(), [known._energy_line()]]
        if swarm := self.bullets:
            count = (
                f"{len(swarm.tags):,} in flight at t = {_written(self.t)}, of {swarm.births:,} born"
            )
            numbers.append([f"Bullets: {count}" + " (not checked)" * (trusted is not None)])
        if known.t != self.t:
            last = f"The last moment that is known is t = {_written(known.t)}:"
            sections = [[f"{heading}: no digit is known", doubt], [last], *numbers]
        elif trusted is None or isinstance(trusted, str):
            sections = [[heading], *numbers]
        elif trusted == self.t:
            sections = [[heading], *numbers, ["Check: trusted to the end, to the digits shown"]]
        else:
            sections = [[heading], *numbers, [f"{doubt}, so fewer digits are shown"]]
        return "\n\n".join("\n".join(lines) for lines in sections)

    def _ball_lines(self) -> list[str]:
        rows = [[str(number), *map(_written, ball)] for number, ball in enumerate(self.balls, 1)]
        names = [*map(printable, self.names)]
        if any(len(cell) > _WIDEST_CELL for row in rows for cell in row):
            return [
                f"{name or f'Ball {number}'}: {column} = {cell}"
                for name, (number, *cells) in zip(names, rows, strict=True)
                for column, cell in zip(_COLUMNS, cells, strict=True)
            ]
        rows.insert(0, ["Ball", *_COLUMNS])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        # Names come last, where characters of any width leave the columns straight.
        named = zip(rows, ["", *names], strict=True)
        return ["  ".join([*map(str.rjust, row, widths), name]).rstrip() for row, name in named]

    def _collision_lines(self) -> list[str]:
        count, impulses = len(self.visible), len(self.collisions)
        about = "" if self.trusted_until in (None, self.t) else "about "
        lines = [f"Collisions: {about}{count:,}"]
        if impulses > count:
            lines[0] += f" that can be seen, in {impulses:,} impulses"
        for t, balls in self.visible[:LISTED_COLLISIONS]:
            first, other, *_ = *map(self._name, balls), "a wall"
            lines.append(f"  {first} and {other} at t = {_written(t)}")
        if count > LISTED_COLLISIONS:
            lines.append(f"  and {count - LISTED_COLLISIONS:,} more, which --json lists")
        return lines

    def _name(self, ball: int) -> str:
        return printable(self.names[ball]) or f"ball {ball + 1}"

    def _energy_line(self) -> str:
        line = f"Energy: {_written(self.start_energy)} at the start, "
        line += f"{_written(self.end_energy)} at the end"
        energies = self.start_energy, self.end_energy
        start, end = (e.value if isinstance(e, Estimate) else e for e in energies)
        if self.energy_lost is not None:
            line += f" ({_written(self.energy_lost)} lost in collisions)"
        elif isinstance(start, float) and isinstance(end, float) and start != end:
            line += f" (a change of {end - start:.2g})"
        return line


def _written(quantity: Quantity) -> str:
    """An estimate ends at its last digit that holds, even if that is a zero."""
    if isinstance(quantity, str):
        return quantity
    value, error = quantity if isinstance(quantity, Estimate) else (quantity, 0.0)
    if error == inf:
        return "?"
    if error:
        place = ceil(log10(_MARGIN * error))
        if not (rounded := round(value, -place)):
            return "0"
        if (digits := floor(log10(abs(rounded))) - place + 1) < _MOST_DIGITS:
            return f"{rounded:#.{digits}g}".replace(".e", "e").removesuffix(".")
    return f"{value + 0.0:.{_MOST_DIGITS}g}"
