"""Accelerations: from gravity, and from the contacts that hold balls up."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt

from game.physics.constraints import Vector, active_set, least_norm
from game.physics.contacts import Contact
from game.physics.work import Work
from game.physics.world import Motions, Point, State, World

BALANCED = 1e-11
"""Forces that cancel to within this share of their size cancel exactly."""


class Forces:
    """A world's gravity, and the pushes of its contacts."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.root_masses = [sqrt(ball.mass) for ball in world.balls]
        pulls = [world.mutual_gravity * ball.mass for ball in world.balls]
        attracting = combinations(range(len(pulls)), 2) if world.mutual_gravity else ()
        self._pairs = [(i, j, pulls[i], pulls[j]) for i, j in attracting]
        self.cost_of_gravity = (len(self._pairs) + len(pulls)) / 3

    def gravity(self, state: State) -> list[Point]:
        result = [(0.0, -self.world.uniform_gravity)] * len(state)
        for i, j, pull_of_i, pull_of_j in self._pairs:
            x, y = state[i][0] - state[j][0], state[i][1] - state[j][1]
            square = x * x + y * y
            cube = square * sqrt(square)
            x, y = x / cube, y / cube
            result[i] = (result[i][0] - pull_of_j * x, result[i][1] - pull_of_j * y)
            result[j] = (result[j][0] + pull_of_i * x, result[j][1] + pull_of_i * y)
        return result

    def accelerations(self, state: State, held: Sequence[Contact]) -> Work[list[Point]]:
        """Gravity, plus whatever push keeps each of the `held` gaps as it is."""
        free = self.gravity(state)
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
        needs = _needs(resting, state, self.gravity(state))
        rows = [self.row(contact, state) for contact in resting]
        loaded, _ = yield from active_set(rows, needs, BALANCED * max(abs(need) for need in needs))
        return [resting[index] for index in loaded]

    def row(self, contact: Contact, state: Motions) -> Vector:
        """The direction in which `contact` pushes, in the coordinates of `constraints`."""
        row = Vector()
        for ball, nx, ny in contact.normals(state):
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
