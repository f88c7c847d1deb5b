"""Totals over the balls. Written as loops because `sum()` rounds differently since Python 3.12."""

from itertools import combinations
from math import sqrt

from game.physics.world import Changes, Motions, Point, State, World


def kinetic_energy(world: World, state: State) -> float:
    total = 0.0
    for ball, (_, _, vx, vy) in zip(world.balls, state, strict=True):
        total += ball.mass * (vx * vx + vy * vy) / 2
    return total


def energy(world: World, state: State) -> float:
    """Kinetic plus potential energy, the latter zero at y = 0 and at infinite distance."""
    total = kinetic_energy(world, state)
    placed = list(zip(world.balls, state, strict=True))
    for ball, (_, y, _, _) in placed:
        total += ball.mass * world.uniform_gravity * y
    if world.mutual_gravity:
        for (first, p), (second, q) in combinations(placed, 2):
            dx, dy = p[0] - q[0], p[1] - q[1]
            total -= world.mutual_gravity * first.mass * second.mass / sqrt(dx * dx + dy * dy)
    return total


def momentum(world: World, state: State) -> Point:
    px = py = 0.0
    for ball, (_, _, vx, vy) in zip(world.balls, state, strict=True):
        px += ball.mass * vx
        py += ball.mass * vy
    return px, py


def centre_of_mass(world: World, state: State) -> Point:
    mass = moment_x = moment_y = 0.0
    for ball, (x, y, _, _) in zip(world.balls, state, strict=True):
        mass += ball.mass
        moment_x += ball.mass * x
        moment_y += ball.mass * y
    return moment_x / mass, moment_y / mass


def energy_lost(world: World, before: Motions, after: Changes) -> float:
    """The kinetic energy that an impulse on the balls in `after` takes."""
    lost = 0.0
    for ball, (_, _, ux, uy) in after.items():
        _, _, vx, vy = before[ball]
        lost += world.balls[ball].mass * ((vx - ux) * (vx + ux) + (vy - uy) * (vy + uy)) / 2
    return lost
