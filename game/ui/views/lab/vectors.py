"""What the arrows on the balls stand for, and how long they are."""

from itertools import combinations
from math import dist, hypot, inf, sqrt

from game.lab import totals
from game.lab.space import Vector
from game.physics import World
from game.physics.world import State

KINDS = ("velocity", "momentum", "force")
_LONGEST = 2.0
"""Times the usual length. Past it, all the arrows shrink together."""
_IMMOVABLE = 1000
"""A body that outweighs all the others by this factor, as a planet does a satellite, gets no
arrow of force. It would only cross the satellite's."""


def vectors(kind: str, world: World, shown: State) -> list[Vector]:
    if kind == "force":
        forces = zip(totals.gravity(world, shown), _is_moved(world), strict=True)
        return [force if is_moved else (0.0, 0.0) for force, is_moved in forces]
    masses = [ball.mass if kind == "momentum" else 1.0 for ball in world.balls]
    return [(m * vx, m * vy) for m, (_, _, vx, vy) in zip(masses, shown, strict=True)]


def _is_moved(world: World) -> list[bool]:
    total = sum(ball.mass for ball in world.balls)
    if world.uniform_gravity:
        return [True for _ in world.balls]
    return [ball.mass < _IMMOVABLE * (total - ball.mass) for ball in world.balls]


def room_for_forces(world: World) -> float:
    """How long an arrow of attraction can start out, and not pass the ball that it points at."""
    if not world.mutual_gravity:
        return inf
    nearest = min((dist(a[:2], b[:2]) for a, b in combinations(world.start, 2)), default=inf)
    return nearest * (0.35 if all(_is_moved(world)) else 0.75)


def usual_size(kind: str, world: World, start: State, height: float) -> float:
    """From the start alone, so that the arrows' scale gives nothing away."""
    largest = max(hypot(*vector) for vector in vectors(kind, world, start))
    if kind == "force":
        return largest
    falling = sqrt(abs(world.uniform_gravity) * height)
    heaviest = max(ball.mass for ball in world.balls)
    return max(largest, falling * heaviest if kind == "momentum" else falling)


def scale(arrows: list[Vector], usual: float, length: float) -> float:
    """Points to a unit, such that a vector of the `usual` size is `length` long."""
    reference = max(usual, *(hypot(*arrow) / _LONGEST for arrow in arrows))
    return length / reference if reference else 0.0
