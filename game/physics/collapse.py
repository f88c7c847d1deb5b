"""Inelastic collapse: balls that would collide without end in a finite time.

Their gaps shrink until all of them touch, and the impulses then go on within one instant. Each
scales whatever rebound is still to come by the restitution. Once none can be left, the endless rest
is replaced by its limit: one plastic impulse on the whole cluster, which keeps its momentum.
"""

from collections.abc import Hashable, Sequence
from math import sqrt

from game.physics.constraints import least_norm
from game.physics.contacts import NOISE, Contact
from game.physics.forces import Forces
from game.physics.work import Work
from game.physics.world import Changes, Motions

NO_REBOUND = 1e-9

_LEAST_FADE = 0.25
"""A low restitution counts as this, so that a burst of a few impulses is always taken in full."""


class Burst(dict[Hashable, float]):
    """For each contact struck in this instant, the product of its impulses' restitutions."""

    def strike(self, contact: Hashable, restitution: float) -> None:
        self[contact] = self.get(contact, 1.0) * max(restitution, _LEAST_FADE)

    def has_collapsed(self, contact: Hashable) -> bool:
        return self.get(contact, 1.0) < NO_REBOUND


def collapse(forces: Forces, state: Motions, cluster: Sequence[Contact]) -> Work[Changes]:
    """The motions after the least impulses that leave no contact of `cluster` approaching."""
    rows = [forces.row(contact, state) for contact in cluster]
    needs = [-contact.rate(state) for contact in cluster]
    loaded = yield from forces.loaded(cluster, rows, needs, NOISE * max(needs))
    change = yield from least_norm([rows[k] for k in loaded], [needs[k] for k in loaded])

    balls = sorted(
        {i for contact in cluster for ball in contact.balls for i in forces.clumps.of(ball)}
    )
    twice_energy = fastest = 0.0
    for ball in balls:
        _, _, vx, vy = state[ball]
        twice_energy += forces.inertias[ball] * (vx * vx + vy * vy)
        fastest = max(fastest, abs(vx) + abs(vy))
    after = {}
    for ball in balls:
        (x, y, vx, vy), root = state[ball], forces.root_masses[ball]
        vx += change.get(2 * ball, 0.0) / root
        vy += change.get(2 * ball + 1, 0.0) / root
        # Rounding error would set off another burst in a cluster that a wall has stopped.
        noise = (
            NOISE * sqrt(twice_energy) / root if forces.world.balls[ball].mass else NOISE * fastest
        )
        after[ball] = x, y, vx if abs(vx) > noise else 0.0, vy if abs(vy) > noise else 0.0
    return after
