"""Sums over the balls, in two or three dimensions."""

from math import hypot

from game.lab.space import Space, Vector, dot
from game.physics import World, energy, kinetic_energy
from game.physics.world import State


def ball_kinetic(world: World, space: Space, state: State, ball: int) -> float:
    velocity = space.velocity(state[ball])
    return world.balls[ball].mass * dot(velocity, velocity) / 2


def kinetic(world: World, space: Space, state: State) -> float:
    if len(space.axes) == 2:
        return kinetic_energy(world, state)
    return sum(ball_kinetic(world, space, state, ball) for ball in range(len(state)))


def potential(world: World, state: State) -> float:
    if not (world.mutual_gravity or world.uniform_gravity):
        return 0.0
    return energy(world, state) - kinetic_energy(world, state)


def momentum(world: World, space: Space, state: State) -> Vector:
    masses = [ball.mass for ball in world.balls]
    return tuple(dot(tuple(masses), axis) for axis in zip(*map(space.velocity, state), strict=True))


def momentum_scale(world: World, space: Space, state: State) -> float:
    """The sum of the momenta's sizes, which sets the rounding in their total."""
    pairs = zip(world.balls, state, strict=True)
    return sum(ball.mass * hypot(*space.velocity(motion)) for ball, motion in pairs)


def angular_momentum(world: World, state: State) -> float:
    """About the origin."""
    pairs = zip(world.balls, state, strict=True)
    return sum(ball.mass * (x * vy - y * vx) for ball, (x, y, vx, vy) in pairs)


def gravity(world: World, state: State) -> list[Vector]:
    """The force of gravity on each ball."""
    placed = list(zip(world.balls, state, strict=True))
    forces: list[Vector] = []
    for ball, (x, y, _, _) in placed:
        fx, fy = 0.0, -ball.mass * world.uniform_gravity
        for other, (other_x, other_y, _, _) in placed if world.mutual_gravity else ():
            if distance := hypot(other_x - x, other_y - y):
                pull = world.mutual_gravity * ball.mass * other.mass / distance**3
                fx, fy = fx + pull * (other_x - x), fy + pull * (other_y - y)
        forces.append((fx, fy))
    return forces
