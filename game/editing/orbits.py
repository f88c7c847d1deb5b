"""Two balls as Kepler's problem, and velocities that make tidy orbits."""

from dataclasses import replace
from math import dist, hypot, sqrt, tau
from typing import NamedTuple

from game.editing.limits import Limits, significant
from game.physics import World, WorldError, momentum
from game.physics.world import Point

_DIGITS = 6
_SAME_SPEED = 1e-4


class BoundOrbit(NamedTuple):
    """What a bound pair would do with no walls and no other balls."""

    period: float
    collides: bool
    """Whether its closest approach is less than the sum of the radii."""


def partner(world: World, index: int) -> int:
    """The ball that this one would orbit: that with the most mass over distance cubed.

    By pull alone, the Moon's partner would be the Sun.
    """
    ball = world.balls[index]

    def tide(other: int) -> float:
        there = world.balls[other]
        return there.mass / dist((ball.x, ball.y), (there.x, there.y)) ** 3

    return max((other for other in range(len(world.balls)) if other != index), key=tide)


def orbit_of(world: World, index: int, other: int) -> BoundOrbit | None:
    """None if the pair is not bound."""
    a, b = world.balls[index], world.balls[other]
    mu = world.mutual_gravity * (a.mass + b.mass)
    dx, dy, dvx, dvy = a.x - b.x, a.y - b.y, a.vx - b.vx, a.vy - b.vy
    energy = (dvx * dvx + dvy * dvy) / 2 - mu / hypot(dx, dy)
    if energy >= 0:
        return None
    axis = -mu / (2 * energy)
    latus = (dx * dvy - dy * dvx) ** 2 / mu
    closest = latus / (1 + sqrt(max(0.0, 1 - latus / axis)))
    return BoundOrbit(tau * axis * sqrt(axis / mu), closest < a.radius + b.radius)


def in_circular_orbit(world: World, index: int, other: int, limits: Limits) -> World:
    """The pair keeps its momentum and its sense of turning. One already circling turns round.

    Raises WorldError if that takes too much speed.
    """
    a, b = world.balls[index], world.balls[other]
    mass, distance = a.mass + b.mass, dist((a.x, a.y), (b.x, b.y))
    tx, ty = (b.y - a.y) / distance, (a.x - b.x) / distance
    speed = sqrt(world.mutual_gravity * mass / distance)
    relative = a.vx - b.vx, a.vy - b.vy
    if relative[0] * tx + relative[1] * ty < 0:
        speed = -speed
    if dist(relative, (speed * tx, speed * ty)) < _SAME_SPEED * abs(speed):
        speed = -speed
    vx, vy = (a.mass * a.vx + b.mass * b.vx) / mass, (a.mass * a.vy + b.mass * b.vy) / mass
    shares = {index: speed * b.mass / mass, other: -speed * a.mass / mass}
    velocities = {ball: (vx + share * tx, vy + share * ty) for ball, share in shares.items()}
    return _with_velocities(world, velocities, limits)


def with_centre_stopped(world: World, limits: Limits) -> World:
    """The same motion, seen from the centre of mass. Raises WorldError for too much speed."""
    mass = sum(ball.mass for ball in world.balls)
    px, py = momentum(world, world.start)
    velocities = {i: (b.vx - px / mass, b.vy - py / mass) for i, b in enumerate(world.balls)}
    return _with_velocities(world, velocities, limits)


def centre_is_still(world: World) -> bool:
    """As nearly as rounded velocities allow."""
    scale = sum(ball.mass * hypot(ball.vx, ball.vy) for ball in world.balls)
    return hypot(*momentum(world, world.start)) <= _SAME_SPEED * scale


def _with_velocities(world: World, velocities: dict[int, Point], limits: Limits) -> World:
    balls, most = list(world.balls), limits.ranges["vx"][1]
    for index, (vx, vy) in velocities.items():
        if max(abs(vx), abs(vy)) > most:
            raise WorldError("too_fast", most=most)
        # What is left of a cancellation, such as 1e-14, is zero.
        least = 1e-12 * hypot(vx, vy, balls[index].vx, balls[index].vy)
        vx, vy = (significant(part, _DIGITS) if abs(part) > least else 0.0 for part in (vx, vy))
        balls[index] = replace(balls[index], vx=vx, vy=vy)
    return replace(world, balls=tuple(balls))
