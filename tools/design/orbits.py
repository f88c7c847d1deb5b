"""Random starts for the stage search, in round numbers that keep files and links short."""

from itertools import combinations
from math import cos, dist, sin, sqrt, tau
from random import Random

from game.physics import Ball, World, energy
from game.play import arena

Range = tuple[float, float]
Body = tuple[float, float]
"""A mass and a radius."""


def bound_pair(
    rng: Random, blue: Body, red: Body, separation: Range, speed: Range, drift: Range, offset: float
) -> World:
    """At the far end of an ellipse. `speed` and `drift` are shares of the circular speed."""
    total, apart = blue[0] + red[0], rng.uniform(*separation)
    circular = sqrt(total / apart)
    while True:
        axis = _direction(rng)
        across = rng.choice((1j, -1j)) * axis * circular * rng.uniform(*speed)
        # It starts off centre and drifts back across, so that it visits the whole ring.
        centre = _direction(rng) * rng.uniform(10, offset)
        carried = (-centre / abs(centre) + _direction(rng) / 2) * circular * rng.uniform(*drift)
        balls = [
            _ball(centre + share * apart * axis, carried + share * across, body)
            for body, share in ((blue, red[0] / total), (red, -blue[0] / total))
        ]
        if all(map(_is_inside, balls)):
            return _world(balls)


def planets(rng: Random, sun: Body, bodies: list[Body], distance: Range, speed: Range) -> World:
    """Blue and the rest circle red either way round. `speed` is a share of the circular speed."""
    while True:
        balls, momentum = [], 0j
        for body in bodies:
            axis, away = _direction(rng), rng.uniform(*distance)
            velocity = rng.choice((1j, -1j)) * axis * sqrt(sun[0] / away) * rng.uniform(*speed)
            balls.append(_ball(away * axis, velocity, body))
            momentum += body[0] * velocity
        balls.insert(1, _ball(0j, -momentum / sun[0], sun))
        if _are_apart(balls, distance[0]):
            return _world(balls)


def time_scale_for(world: World, speed: float) -> float:
    """What gives ball 1 of a bound pair about that mean speed, in units a real second."""
    blue, red = world.balls
    total = blue.mass + red.mass
    semi_major_axis = -blue.mass * red.mass / (2 * energy(world, world.start))
    return round(speed / (sqrt(total / semi_major_axis) * red.mass / total), 2)


def scattered(rng: Random, bodies: list[Body], separation: float, speed: Range) -> World:
    """At least `separation` apart, each heading anywhere."""
    while True:
        balls = [
            _ball(
                complex(rng.uniform(-160, 160), rng.uniform(-160, 160)),
                _direction(rng) * rng.uniform(*speed),
                body,
            )
            for body in bodies
        ]
        if _are_apart(balls, separation):
            return _world(balls)


def _direction(rng: Random) -> complex:
    angle = rng.uniform(0, tau)
    return complex(cos(angle), sin(angle))


def _ball(place: complex, velocity: complex, body: Body) -> Ball:
    x, y, vx, vy = (float(round(part)) for z in (place, velocity) for part in (z.real, z.imag))
    return Ball(x=x, y=y, vx=vx, vy=vy, mass=body[0], radius=body[1])


def _are_apart(balls: list[Ball], separation: float) -> bool:
    """And inside the box."""
    distances = [dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(balls, 2)]
    return min(distances) >= separation and all(map(_is_inside, balls))


def _is_inside(ball: Ball) -> bool:
    return max(abs(ball.x), abs(ball.y)) + ball.radius < arena.SIDE / 2


def _world(balls: list[Ball]) -> World:
    box = arena.SIDE, arena.SIDE
    return World(balls=tuple(balls), box=box, mutual_gravity=1.0, collisions="componentwise")
