"""What a collision does to velocities.

The laws take vectors of any length and numbers of any kind, so the same lines serve the game's
floats, 3-D vectors and exact arithmetic. `d` points from the centre of ball 2 to that of ball 1.
"""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

Number = TypeVar("Number", bound=Any)


class Law(Protocol):
    def __call__(
        self,
        m1: Number,
        m2: Number,
        v1: Sequence[Number],
        v2: Sequence[Number],
        d: Sequence[Number],
    ) -> tuple[list[Number], list[Number]]: ...


def componentwise(
    m1: Number, m2: Number, v1: Sequence[Number], v2: Sequence[Number], d: Sequence[Number]
) -> tuple[list[Number], list[Number]]:
    """A head-on elastic collision along every axis, wherever the balls touch."""
    total = m1 + m2
    after1, after2 = [], []
    for axis in range(len(d)):
        after1.append(((m1 - m2) * v1[axis] + 2 * m2 * v2[axis]) / total)
        after2.append((2 * m1 * v1[axis] + (m2 - m1) * v2[axis]) / total)
    return after1, after2


def normal(
    m1: Number, m2: Number, v1: Sequence[Number], v2: Sequence[Number], d: Sequence[Number]
) -> tuple[list[Number], list[Number]]:
    """Billiard balls: an elastic impulse along the line of centres."""
    axes = range(len(d))
    closing = length_squared = 0 * m1
    for axis in axes:
        closing += (v2[axis] - v1[axis]) * d[axis]
        length_squared += d[axis] * d[axis]
    kick = 2 * closing / (length_squared * (m1 + m2))
    after1, after2 = [*v1], [*v2]
    for axis in axes:
        after1[axis] += m2 * kick * d[axis]
        after2[axis] -= m1 * kick * d[axis]
    return after1, after2


def reflect(vx: Number, vy: Number, nx: Number, ny: Number) -> tuple[Number, Number]:
    """The velocity after meeting a wall whose unit normal is (nx, ny)."""
    twice_normal_speed = 2 * (vx * nx + vy * ny)
    return vx - twice_normal_speed * nx, vy - twice_normal_speed * ny


LAWS: dict[str, Law] = {"normal": normal, "componentwise": componentwise}
