"""What the arrows on the balls stand for, and how long they are."""

from math import hypot, sqrt

from game.lab import totals
from game.lab.space import Vector
from game.physics import World
from game.physics.world import State

KINDS = ("velocity", "momentum", "force")
_LONGEST = 2.0
"""Times the usual length. Past it, all the arrows shrink together."""


def vectors(kind: str, world: World, shown: State) -> list[Vector]:
    if kind == "force":
        return totals.gravity(world, shown)
    masses = [ball.mass if kind == "momentum" else 1.0 for ball in world.balls]
    return [(m * vx, m * vy) for m, (_, _, vx, vy) in zip(masses, shown, strict=True)]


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
