"""What a collision does to velocities.

The laws take vectors of any length and numbers of any kind, so the same lines serve the game's
floats, 3-D vectors and exact arithmetic. `d` points from the centre of ball 2 to that of ball 1.
The relative speed is reversed and multiplied by `restitution`.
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
        restitution: Number | int = 1,
    ) -> tuple[list[Number], list[Number]]: ...


def colliding_masses(m1: Number, m2: Number) -> tuple[Number, Number]:
    """The masses to give a law: two probes, which have none, collide as equals."""
    return (m1, m2) if m1 or m2 else (m1 + 1, m2 + 1)


def componentwise(
    m1: Number,
    m2: Number,
    v1: Sequence[Number],
    v2: Sequence[Number],
    d: Sequence[Number],
    restitution: Number | int = 1,
) -> tuple[list[Number], list[Number]]:
    """A head-on collision along every axis, wherever the balls touch."""
    total, e = m1 + m2, restitution
    after1, after2 = [], []
    for axis in range(len(d)):
        after1.append(((m1 - e * m2) * v1[axis] + (1 + e) * m2 * v2[axis]) / total)
        after2.append(((1 + e) * m1 * v1[axis] + (m2 - e * m1) * v2[axis]) / total)
    return after1, after2


def normal(
    m1: Number,
    m2: Number,
    v1: Sequence[Number],
    v2: Sequence[Number],
    d: Sequence[Number],
    restitution: Number | int = 1,
) -> tuple[list[Number], list[Number]]:
    """Billiard balls: an impulse along the line of centres."""
    axes = range(len(d))
    closing = length_squared = 0 * m1
    for axis in axes:
        closing += (v2[axis] - v1[axis]) * d[axis]
        length_squared += d[axis] * d[axis]
    kick = (1 + restitution) * closing / (length_squared * (m1 + m2))
    after1, after2 = [*v1], [*v2]
    for axis in axes:
        after1[axis] += m2 * kick * d[axis]
        after2[axis] -= m1 * kick * d[axis]
    return after1, after2


def reflect(
    vx: Number, vy: Number, nx: Number, ny: Number, restitution: Number | int = 1
) -> tuple[Number, Number]:
    """The velocity after meeting a wall whose unit normal is (nx, ny)."""
    change = (1 + restitution) * (vx * nx + vy * ny)
    return vx - change * nx, vy - change * ny


LAWS: dict[str, Law] = {"normal": normal, "componentwise": componentwise}
