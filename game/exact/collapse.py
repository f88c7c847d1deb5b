"""The limit of an inelastic collapse, in exact numbers. See `game.physics.collapse`."""

from collections.abc import Sequence

from game.exact.contacts import Body, Contact
from game.exact.surds import ZERO, Exact, Roots, sign

Vector = list[Exact]
"""An x and a y entry for each ball."""


def collapse(bodies: list[Body], contacts: Sequence[Contact], roots: Roots) -> list[Body]:
    """The bodies with `contacts` closed and at rest. The endless impulses all lie along those
    contacts' normals, so their sum is the least change that does it."""
    masses = [body.mass for body in bodies for _ in "xy"]
    velocities = [v for body in bodies for v in (body.vx, body.vy)]
    gaps, rows = [], []
    for contact in contacts:
        gap, (nx, ny) = contact.gap_and_normal(bodies, roots)
        row: Vector = [ZERO] * len(masses)
        for ball, side in zip(contact.balls, (1, -1), strict=False):
            row[2 * ball : 2 * ball + 2] = side * nx, side * ny
        gaps.append(gap)
        rows.append(row)
    moves = _least_change(rows, [-gap for gap in gaps], masses)
    kicks = _least_change(rows, [-_dot(row, velocities) for row in rows], masses)
    return [
        body._replace(x=body.x + moves[2 * i], y=body.y + moves[2 * i + 1]).moving(
            (body.vx + kicks[2 * i], body.vy + kicks[2 * i + 1])
        )
        for i, body in enumerate(bodies)
    ]


def _least_change(rows: list[Vector], needs: list[Exact], masses: Vector) -> Vector:
    """The x with row·x = need that has the least Σ mass·x², by Gram–Schmidt."""
    change: Vector = [ZERO] * len(masses)
    basis: list[tuple[Vector, Exact]] = []
    for row, need in zip(rows, needs, strict=True):
        new = [entry / mass for entry, mass in zip(row, masses, strict=True)]
        for direction, square in basis:
            new = _plus(new, -_dot(row, direction) / square, direction)
        if sign(square := _dot(row, new)):
            change = _plus(change, (need - _dot(row, change)) / square, new)
            basis.append((new, square))
    return change


def _dot(a: Vector, b: Vector) -> Exact:
    total: Exact = ZERO
    for p, q in zip(a, b, strict=True):
        total += p * q
    return total


def _plus(a: Vector, scale: Exact, b: Vector) -> Vector:
    return [p + scale * q for p, q in zip(a, b, strict=True)]
