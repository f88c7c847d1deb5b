"""Contacts too slow to be worth bouncing.

A ball lying on the floor would collide without end. So a contact comes to rest when gravity would
keep its next hop under HOP radii, provided that stopping it costs no more energy than lifting the
balls that far. The proviso keeps a slow, heavy ball from being stopped by a light one it squeezes.
"""

from collections.abc import Sequence
from math import sqrt

from game.physics.constraints import Basis, Vector, add_to, dot
from game.physics.contacts import Contact, WallContact
from game.physics.forces import Forces
from game.physics.work import Work
from game.physics.world import Motions, State, World

HOP = 1e-8


def is_slow(contact: Contact, rate: float, pull: float) -> bool:
    return rate * rate <= 2 * HOP * contact.radius * pull


def lies_on(world: World, contact: Contact, state: Motions) -> bool:
    """Whether a touching contact is a wall that uniform gravity may hold the ball against."""
    if not (isinstance(contact, WallContact) and contact.fall > 0.0):
        return False
    return is_slow(contact, contact.rate(state), abs(world.uniform_gravity))


def settle(
    forces: Forces, state: State, touching: Sequence[Contact]
) -> Work[tuple[State, list[Contact]]]:
    """The state with slow contacts stopped, and those contacts. None stop if a bounce is due."""
    pulls = [sqrt(ax * ax + ay * ay) for ax, ay in forces.free(state)]
    yield forces.cost_of_gravity + len(touching) / 2
    slow = []
    for contact in touching:
        if is_slow(contact, contact.rate(state), max(pulls[ball] for ball in contact.balls)):
            slow.append(contact)
        elif contact.approaching(state):
            return state, []
    if not slow:
        return state, []

    weight = 0.0
    for inertia, pull in zip(forces.inertias, pulls, strict=True):
        weight += inertia * pull
    settled, resting = yield from _stop(forces, state, slow, weight)
    if any(contact.approaching(state) for contact in touching) and any(
        contact.approaching(settled) for contact in touching if contact not in resting
    ):
        return state, []
    return settled, resting


def _stop(
    forces: Forces, state: State, slow: list[Contact], weight: float
) -> Work[tuple[State, list[Contact]]]:
    """Stop the contacts that can be stopped cheaply enough, slowest first."""
    basis, change, resting = Basis(), Vector(), []
    for contact in sorted(slow, key=lambda contact: abs(contact.rate(state))):
        row = forces.row(contact, state)
        new, square, parts = yield from basis.split(row)
        rate = contact.rate(state) + dot(row, change)
        if square:
            if rate * rate / (2 * square) > HOP * contact.radius * weight:
                continue
            add_to(change, -rate / square, new)
            basis.add(new, square, parts)
        resting.append(contact)
    changes = zip(state, forces.per_ball(change), strict=True)
    return tuple((x, y, vx + dvx, vy + dvy) for (x, y, vx, vy), (dvx, dvy) in changes), resting
