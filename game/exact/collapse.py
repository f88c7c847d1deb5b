"""The limit of an inelastic collapse, in exact numbers. See `game.physics.collapse`."""

from collections.abc import Container, Sequence
from math import sqrt

from game.exact.contacts import Body, Contact
from game.exact.surds import ONE, ZERO, Exact, Roots, sign
from game.physics import WorldError
from game.physics.constraints import active_set
from game.physics.contacts import NOISE
from game.physics.work import finish

Vector = list[Exact]
"""An x and a y entry for each ball."""


def collapse(
    bodies: list[Body], cluster: Sequence[Contact], struck: Container[object], roots: Roots
) -> list[Body]:
    """The bodies after the least impulses that leave no contact of `cluster` approaching.

    The balls with a mass are settled first, and then the probes, which cannot move them.
    """
    with_probe = [c for c in cluster if not all(bodies[ball].mass for ball in c.balls)]
    if without := [contact for contact in cluster if contact not in with_probe]:
        give = [ONE / body.mass if body.mass else ZERO for body in bodies for _ in "xy"]
        bodies = _settled(bodies, without, struck, give, roots)
    if with_probe:
        give = [ZERO if body.mass else ONE for body in bodies for _ in "xy"]
        bodies = _settled(bodies, with_probe, struck, give, roots)
    return bodies


def _settled(
    bodies: list[Body],
    contacts: list[Contact],
    struck: Container[object],
    give: Vector,
    roots: Roots,
) -> list[Body]:
    """`give` is how far an impulse moves each entry: the inverse of the mass."""
    velocities = [v for body in bodies for v in (body.vx, body.vy)]
    gaps, rows = [], []
    for contact in contacts:
        gap, (nx, ny) = contact.gap_and_normal(bodies, roots)
        row: Vector = [ZERO] * len(give)
        for ball, side in zip(contact.balls, (1, -1), strict=False):
            row[2 * ball : 2 * ball + 2] = side * nx, side * ny
        gaps.append(gap)
        rows.append(row)
    needs = [-_dot(row, velocities) for row in rows]
    loaded, possible = _loaded(rows, needs, give)
    probes = [ball for k in loaded for ball in contacts[k].balls if not bodies[ball].mass]
    if probes and not possible:
        raise WorldError("crushed", number=probes[0] + 1)
    kicks = _least_change([rows[k] for k in loaded], [needs[k] for k in loaded], give)
    # The endless impulses also close the gaps of the contacts that they bring to rest.
    closed = [
        k
        for k, contact in enumerate(contacts)
        if k in loaded or (contact in struck and not _dot(rows[k], kicks) - needs[k])
    ]
    moves = _least_change([rows[k] for k in closed], [-gaps[k] for k in closed], give)
    return [
        body._replace(x=body.x + moves[2 * i], y=body.y + moves[2 * i + 1]).moving(
            (body.vx + kicks[2 * i], body.vy + kicks[2 * i + 1])
        )
        for i, body in enumerate(bodies)
    ]


def _loaded(rows: list[Vector], needs: list[Exact], give: Vector) -> tuple[list[int], bool]:
    """Which contacts push, as the engine's `active_set` finds them. Floats are enough for that."""
    scales = [sqrt(float(entry)) for entry in give]
    scaled = [{k: float(n) * scales[k] for k, n in enumerate(row) if n and give[k]} for row in rows]
    rounded = [float(need) for need in needs]
    return finish(active_set(scaled, rounded, NOISE * max(0.0, *rounded)))


def _least_change(rows: list[Vector], needs: list[Exact], give: Vector) -> Vector:
    """The x with row·x = need that has the least Σ mass·x², by Gram–Schmidt."""
    change: Vector = [ZERO] * len(give)
    basis: list[tuple[Vector, Exact]] = []
    for row, need in zip(rows, needs, strict=True):
        new = [entry * share for entry, share in zip(row, give, strict=True)]
        for direction, square in basis:
            new = _plus(new, -_dot(row, direction) / square, direction)
        if sign(square := _dot(row, new)):
            change = _plus(change, (need - _dot(row, change)) / square, new)
            basis.append((new, square))
    return change


def _dot(a: Vector, b: Vector) -> Exact:
    total: Exact = ZERO
    for p, q in zip(a, b, strict=True):
        if p and q:
            total += p * q
    return total


def _plus(a: Vector, scale: Exact, b: Vector) -> Vector:
    return [p + scale * q if q else p for p, q in zip(a, b, strict=True)]
