"""Worlds for the engine's tests, and the checks that every path has to pass."""

from itertools import combinations, product
from math import ceil, cos, hypot, pi, sin, sqrt
from pathlib import Path
from random import Random

from game.formats.opening import load_scene
from game.physics import Ball, Simulation, Wall, World, energy, kinetic_energy

CASES = Path(__file__).with_name("cases")
FLOOR = Wall((0, 0), (1, 0))
G = 9.8
LAWS = ("normal", "componentwise")

ENERGY_BOUND = 1e-7
"""As stated in docs/physics.md: a share of `energy_scale`."""
OVERLAP_BOUND = 1e-8
"""In radii."""


def ball(x, y, vx=0.0, vy=0.0, mass=1.0, radius=1.0):
    return Ball(x=x, y=y, vx=vx, vy=vy, mass=mass, radius=radius)


def case(name):
    return load_scene(CASES / f"{name}.toml").world


def run(world, until):
    """The final state and the events. The budget turns a hang into a failure."""
    simulation = Simulation(world)
    progress = simulation.advance(until, 200_000 * len(world.balls) ** 2)
    assert progress.finished
    return simulation.state, progress.events


def gas(count, seed=0, fill=0.1, **more):
    """Unit balls on a jittered lattice in a box, of whose area they cover the share `fill`."""
    rng, side, pitch = Random(seed), ceil(sqrt(count)), sqrt(pi / fill)
    cells = rng.sample(list(product(range(side), repeat=2)), count)
    balls = tuple(
        ball(
            *((k + 0.5 - side / 2) * pitch + rng.uniform(-0.49, 0.49) * (pitch - 2) for k in cell),
            rng.gauss(0, 5),
            rng.gauss(0, 5),
            mass=rng.uniform(1, 1.5),
        )
        for cell in cells
    )
    return World(balls=balls, box=(side * pitch, side * pitch), **more)


def editable_world(rng):
    """A set-up within the editable ranges, drawn to their ends, to walls and to touching."""

    def place():
        return rng.choice([180, -180, 140, 0, rng.uniform(-180, 180)])

    def speed():
        return rng.choice([0, 5000, -5000, rng.uniform(-5000, 5000), rng.uniform(-1, 1)])

    while True:
        x, y, angle = place(), place(), rng.choice([0, pi / 4, pi / 2, pi, rng.uniform(0, 2 * pi)])
        other = rng.choice([(x + 40 * cos(angle), y + 40 * sin(angle)), (place(), place())])
        if max(map(abs, other)) <= 180 and hypot(x - other[0], y - other[1]) > 40 - 1e-12:
            break
    moving = rng.random() < 0.8
    balls = tuple(
        ball(
            *centre,
            moving * speed(),
            moving * speed(),
            mass=rng.choice([1, 1e8, 1e10, 10 ** rng.uniform(0, 10)]),
            radius=20,
        )
        for centre in ((x, y), other)
    )
    return World(balls=balls, box=(400, 400), mutual_gravity=1, collisions=rng.choice(LAWS))


def heaped_world(rng):
    """Up to five balls that touch each other and the floor, some of them at rest."""
    cells = rng.sample([(2 * i - 4, 2 * j - 4) for i in range(3) for j in range(2)], 5)
    balls = tuple(
        ball(
            *cell,
            rng.choice([0, 0, rng.uniform(-3, 3)]),
            rng.choice([0, 0, rng.uniform(-3, 3)]),
            mass=rng.choice([1, 10 ** rng.uniform(-1, 1)]),
        )
        for cell in cells[: rng.randint(1, 5)]
    )
    return World(
        balls=balls,
        box=(10, 10),
        walls=rng.choice([(), (Wall((1, -5), (5, -3)),)]),
        uniform_gravity=rng.choice([0, G, G]),
        mutual_gravity=rng.choice([0, 0, 1]),
        collisions=rng.choice(LAWS),
    )


def deepest_overlap(world, state):
    """In radii. A ball that has passed through a wall counts as deep inside it."""
    depths = [0.0]
    for body, (x, y, _, _) in zip(world.balls, state, strict=True):
        for wall in world.all_walls:
            side = 1 if _distance_from(wall, body.x, body.y) > 0 else -1
            depths.append(1 - side * _distance_from(wall, x, y) / body.radius)
    for (a, p), (b, q) in combinations(zip(world.balls, state, strict=True), 2):
        distance = hypot(p[0] - q[0], p[1] - q[1])
        depths.append((a.radius + b.radius - distance) / min(a.radius, b.radius))
    return max(depths)


def _distance_from(wall, x, y):
    (x1, y1), (x2, y2) = wall.start, wall.end
    return ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / hypot(x2 - x1, y2 - y1)


def energy_scale(world, state):
    """Kinetic energy, plus each ball's weight times its radius, plus that of pairs at a touch."""
    scale = kinetic_energy(world, state)
    scale += sum(b.mass * abs(world.uniform_gravity) * b.radius for b in world.balls)
    for a, b in combinations(world.balls, 2):
        scale += world.mutual_gravity * a.mass * b.mass / (a.radius + b.radius)
    return scale


def assert_sound(world, until, legs=400):
    """Follow `world` until that time or for that many legs: nothing overlaps, energy holds."""
    simulation, start = Simulation(world), energy(world, world.start)
    scale = energy_scale(world, world.start)
    for sample in range(1, 21):
        simulation.advance(until * sample / 20, legs / 20 * len(world.balls) ** 2)
        scale = max(scale, energy_scale(world, simulation.state))
        assert deepest_overlap(world, simulation.state) <= OVERLAP_BOUND, world
        now = energy(world, simulation.state) + simulation.energy_lost
        assert abs(now - start) <= ENERGY_BOUND * scale, world
    return simulation
