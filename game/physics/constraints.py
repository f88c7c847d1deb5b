"""The least change to the balls' motion that satisfies some contacts (Gauss's principle).

Vectors have an x and a y entry for each ball, scaled by the root of its mass. Then "least" is plain
distance, and a mass ratio of 1e10 costs five digits of precision instead of ten.
"""

from collections.abc import Sequence
from math import inf

from game.physics.work import FEW, Work

Vector = dict[int, float]
"""Only the entries that are not zero: a contact involves one or two balls."""

DEPENDENT = 1e-20
"""A row repeats others if they leave less than this share of its squared length."""


_LITTLE_CANCELLED = 0.01
"""A row that keeps this share of its squared length has lost too few digits to need mending."""

_ENTRIES_IN_UNIT = 30
"""So many entries of a vector are multiplied for one unit of `Work`."""


def dot(a: Vector, b: Vector) -> float:
    total = 0.0
    for key, value in a.items():
        if key in b:
            total += value * b[key]
    return total


def add_to(target: Vector, scale: float, other: Vector) -> None:
    for key, value in other.items():
        target[key] = target.get(key, 0.0) + scale * value


class Basis:
    """Rows made orthogonal by Gram–Schmidt, so that a new row is met without upsetting the old."""

    def __init__(self) -> None:
        self._directions: list[tuple[Vector, float, Vector]] = []
        """Each with its squared length, and the parts of earlier ones that its row had."""

    def split(self, row: Vector) -> Work[tuple[Vector, float, list[float]]]:
        """What is new in `row`, its squared length (0 if nothing is), and the old parts' sizes."""
        new, parts, whole = dict(row), [0.0] * len(self._directions), dot(row, row)
        if len(self._directions) <= 2 * FEW:
            yield self._remove_parts(new, new, parts)
            needs_second_pass = True
        else:
            # In a heap, `row` is far sparser than `new` becomes, so measure the parts on that.
            yield self._remove_parts(new, row, parts)
            needs_second_pass = dot(new, new) < _LITTLE_CANCELLED * whole
        if needs_second_pass:  # it removes what rounding left of the first
            yield self._remove_parts(new, new, parts)
        square = dot(new, new)
        return new, square if square > DEPENDENT * whole else 0.0, parts

    def _remove_parts(self, new: Vector, measured: Vector, parts: list[float]) -> float:
        """Take from `new` what `measured` has of each direction. Returns the cost."""
        entries = 0
        for index, (direction, square, _) in enumerate(self._directions):
            entries += len(measured) + 2
            if part := dot(measured, direction) / square:
                add_to(new, -part, direction)
                parts[index] += part
                entries += 2 * len(direction)
        return entries / _ENTRIES_IN_UNIT

    def add(self, new: Vector, square: float, parts: list[float]) -> None:
        if square:
            self._directions.append(
                (new, square, {k: part for k, part in enumerate(parts) if part})
            )

    def in_rows(self, parts: list[float]) -> Work[list[float]]:
        """Turn amounts of the orthogonal directions into amounts of the rows they came from."""
        amounts = list(parts)
        for index in reversed(range(len(amounts))):
            if amount := amounts[index]:
                earlier_parts = self._directions[index][2]
                for earlier, part in earlier_parts.items():
                    amounts[earlier] -= amount * part
                yield (len(earlier_parts) + 10) / _ENTRIES_IN_UNIT
        return amounts


def least_norm(rows: Sequence[Vector], needs: Sequence[float]) -> Work[Vector]:
    """The shortest x with row·x = need for every row."""
    basis, x = Basis(), Vector()
    for row, need in zip(rows, needs, strict=True):
        new, square, parts = yield from basis.split(row)
        if square:
            add_to(x, (need - dot(row, x)) / square, new)
            basis.add(new, square, parts)
    return x


def active_set(
    rows: Sequence[Vector], needs: Sequence[float], noise: float
) -> Work[tuple[list[int], bool]]:
    """The rows that bear load in the shortest x with row·x ≥ need, and whether such an x exists.

    Goldfarb and Idnani's method: push on the worst row, and let go of any that would have to pull.
    """
    basis, x = Basis(), Vector()
    loads: dict[int, float] = {}
    for _ in range(10 * len(rows)):  # exact arithmetic cannot cycle, but rounding might
        unmet = [(needs[k] - dot(row, x), -k) for k, row in enumerate(rows) if k not in loads]
        yield len(rows) / 3
        if not unmet or max(unmet)[0] <= noise:
            break
        worst, load = -max(unmet)[1], 0.0
        while worst not in loads:
            new, square, parts = yield from basis.split(rows[worst])
            shares = yield from basis.in_rows(parts)
            relief = dict(zip(loads, shares, strict=True))
            until_met = (needs[worst] - dot(rows[worst], x)) / square if square else inf
            until_slack, slack = min(
                ((loads[k] / share, k) for k, share in relief.items() if share > 1e-12),
                default=(inf, -1),
            )
            push = min(until_met, until_slack)
            if push == inf:
                return sorted([worst, *(k for k, share in relief.items() if share < -1e-12)]), False
            add_to(x, push, new)
            load += push
            for k, share in relief.items():
                loads[k] -= push * share
            if until_met <= until_slack:
                basis.add(new, square, parts)
                loads[worst] = load
            else:
                del loads[slack]
                basis = Basis()
                for k in loads:
                    basis.add(*(yield from basis.split(rows[k])))
    return sorted(loads), True
