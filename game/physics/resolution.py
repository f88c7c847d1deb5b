"""Where the engine stops rather than give a wrong number: when floats are too coarse to hold the
distance between two balls, and when its steps have failed to keep the energy."""

from itertools import combinations
from math import sqrt
from typing import NamedTuple

from game.physics.forces import Forces
from game.physics.neighbours import close_pairs
from game.physics.world import State, World, WorldError

FINEST = 1e-12
"""A distance under this share of the coordinates has fewer than four digits left."""

MOST_DRIFT = 1e-6
"""The steps may change the energy by this share of its terms: kinetic, potential and lost."""


def check_fall(world: World, t: float, state: State) -> None:
    """For those who sample a path: a fall may be one endless leg, which the engine never checks."""
    if world.uniform_gravity and not world.box:
        check_resolution(world, t, state)


def check_resolution(world: World, t: float, state: State) -> None:
    """Raise WorldError if a pair is too close, for its distance from the origin, to go on."""
    coarseness = FINEST * max([abs(x) + abs(y) for x, y, _, _ in state])
    if coarseness < min([ball.radius for ball in world.balls]):
        return
    for i, j in close_pairs(world, state, coarseness):
        (x1, y1, _, _), (x2, y2, _, _) = state[i], state[j]
        if abs(x1 - x2) + abs(y1 - y2) < FINEST * (abs(x1) + abs(y1)):
            raise WorldError("too_far", number=i + 1, other=j + 1, t=t)


class EnergyDrift(NamedTuple):
    """What the legs so far have wrongly added to the energy."""

    state: State
    """Where the last leg ended."""
    energy: float
    drift: float = 0.0
    lost: float = 0.0
    """Between legs, which is no error."""

    @classmethod
    def at(cls, forces: Forces, state: State) -> "EnergyDrift":
        return cls(state, _energy_and_size(forces, state)[0])

    def after_legs(self, forces: Forces, start: State, end: State, t: float) -> "EnergyDrift":
        """For legs with no impulse between them. Raises WorldError past the bound."""
        before = self.energy if start is self.state else _energy_and_size(forces, start)[0]
        after, size = _energy_and_size(forces, end)
        drift, lost = self.drift + (after - before), self.lost + (self.energy - before)
        if abs(drift) > MOST_DRIFT * (size + abs(lost)):
            raise WorldError("drift", t=t, most=MOST_DRIFT)
        return EnergyDrift(end, after, drift, lost)


def _energy_and_size(forces: Forces, state: State) -> tuple[float, float]:
    """The energy, and the sum of its terms' sizes."""
    kinetic = height = weight = binding = 0.0
    world, placed = forces.world, []
    for ball, mass, (x, y, vx, vy) in zip(world.balls, forces.inertias, state, strict=True):
        kinetic += mass * (vx * vx + vy * vy) / 2
        height += mass * y
        weight += mass * (abs(y) + ball.radius)
        placed.append((mass, x, y))
    for (m1, x1, y1), (m2, x2, y2) in combinations(placed, 2):
        binding += m1 * m2 / sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2))
    g, binding = world.uniform_gravity, binding * world.mutual_gravity
    return kinetic + g * height - binding, kinetic + abs(g) * weight + binding
