"""Accelerations: from gravity, and from the contacts that hold balls up."""

from collections.abc import Sequence
from copy import copy
from itertools import combinations
from math import sqrt

from game.physics.clumps import Clumps
from game.physics.constraints import Vector, active_set, add_to, dot, least_norm
from game.physics.contacts import Contact
from game.physics.work import Work
from game.physics.world import Changes, Motions, Point, State, World, WorldError

BALANCED = 1e-11
"""Forces that cancel to within this share of their size cancel exactly."""

PROBE_INERTIA = 1e-30
"""Contacts push a probe as if it had this share of the lightest mass, which rounding hides."""


class Forces:
    """A world's gravity, the pushes of its contacts, and the hold of its `clumps`."""

    def __init__(self, world: World) -> None:
        self.world = world
        probe = PROBE_INERTIA * min([ball.mass for ball in world.balls if ball.mass])
        self.inertias = [ball.mass or probe for ball in world.balls]
        self.root_masses = [sqrt(inertia) for inertia in self.inertias]
        self.clumps = Clumps(self.inertias)
        pulls = [world.mutual_gravity * ball.mass for ball in world.balls]
        attracting = combinations(range(len(pulls)), 2) if world.mutual_gravity else ()
        self._pairs = [(i, j, pulls[i], pulls[j]) for i, j in attracting]
        self.cost_of_gravity = (len(self._pairs) + len(pulls)) / 3

    def with_bond(self, contact: Contact) -> "Forces":
        """The forces once the balls of `contact` have stuck."""
        forces = copy(self)
        forces.clumps = clumps = self.clumps.joined(contact)
        forces._pairs = [pair for pair in self._pairs if not clumps.together(pair[:2])]
        forces.cost_of_gravity += 4
        return forces

    def free(self, state: State) -> list[Point]:
        """Each ball's acceleration while no contact pushes."""
        result = [(0.0, -self.world.uniform_gravity)] * len(state)
        for i, j, pull_of_i, pull_of_j in self._pairs:
            x, y = state[i][0] - state[j][0], state[i][1] - state[j][1]
            square = x * x + y * y
            cube = square * sqrt(square)
            x, y = x / cube, y / cube
            result[i] = (result[i][0] - pull_of_j * x, result[i][1] - pull_of_j * y)
            result[j] = (result[j][0] + pull_of_i * x, result[j][1] + pull_of_i * y)
        return self.clumps.accelerations(state, result) if self.clumps.bonds else result

    def accelerations(self, state: State, held: Sequence[Contact]) -> Work[list[Point]]:
        """Gravity, plus whatever push keeps each of the `held` gaps as it is."""
        free = self.free(state)
        yield self.cost_of_gravity + len(held)
        if not held:
            return free
        rows = [self.row(contact, state) for contact in held]
        pushes = yield from least_norm(rows, _needs(held, state, free))
        result = []
        for (ax, ay), (push_x, push_y) in zip(free, self.per_ball(pushes), strict=True):
            x, y = ax + push_x, ay + push_y
            # Otherwise rounding would topple a stack that stands exactly upright.
            still = abs(x) + abs(y) <= BALANCED * (abs(ax) + abs(ay))
            result.append((0.0, 0.0) if still else (x, y))
        return result

    def pressed(self, state: State, resting: Sequence[Contact]) -> Work[list[Contact]]:
        """Those of the `resting` contacts that have to push."""
        needs = _needs(resting, state, self.free(state))
        rows = [self.row(contact, state) for contact in resting]
        noise = BALANCED * max(abs(need) for need in needs)
        return [resting[k] for k in (yield from self.loaded(resting, rows, needs, noise))]

    def loaded(
        self, contacts: Sequence[Contact], rows: list[Vector], needs: list[float], noise: float
    ) -> Work[list[int]]:
        """As `active_set`. Raises WorldError if only a probe stands between a ball and a wall or
        another ball, since it can neither stop them nor get away."""
        loaded, possible = yield from active_set(rows, needs, noise)
        if not possible:
            for ball in (ball for k in loaded for ball in contacts[k].balls):
                if not self.world.balls[ball].mass:
                    raise WorldError("crushed", number=ball + 1)
        return loaded

    def bounce(self, contact: Contact, state: State) -> Changes:
        """As `contact.bounce`, but a ball that is in a clump moves all of it."""
        if len(self.clumps.of(contact.balls[0])) == 1:
            return contact.bounce(state)
        row, change = self.row(contact, state), Vector()
        add_to(change, -(1 + contact.restitution) * contact.rate(state) / dot(row, row), row)
        kicks = enumerate(zip(state, self.per_ball(change), strict=True))
        return {i: (x, y, vx + du, vy + dv) for i, ((x, y, vx, vy), (du, dv)) in kicks}

    def row(self, contact: Contact, state: Motions) -> Vector:
        """The direction in which `contact` pushes, in the coordinates of `constraints`."""
        row = Vector()
        for ball, nx, ny in contact.normals(state):
            if self.clumps.bonds:
                for moved, kick in self.clumps.kicks(state, ball, (nx, ny)).items():
                    add_to(
                        row, self.root_masses[moved], {2 * moved: kick[0], 2 * moved + 1: kick[1]}
                    )
                continue
            for key, entry in (2 * ball, nx), (2 * ball + 1, ny):
                if entry:
                    row[key] = entry / self.root_masses[ball]
        return row

    def per_ball(self, vector: Vector) -> list[Point]:
        """A vector of `constraints`, as a plain (x, y) for each ball."""
        return [
            (vector.get(2 * ball, 0.0) / root, vector.get(2 * ball + 1, 0.0) / root)
            for ball, root in enumerate(self.root_masses)
        ]


def _needs(contacts: Sequence[Contact], state: State, free: list[Point]) -> list[float]:
    """How fast each gap would accelerate shut if its contact did not push."""
    needs = []
    for contact in contacts:
        opening = contact.curvature(state)
        for ball, nx, ny in contact.normals(state):
            opening += nx * free[ball][0] + ny * free[ball][1]
        needs.append(-opening)
    return needs
