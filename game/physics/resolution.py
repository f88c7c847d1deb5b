"""Far from the origin, floats are too coarse to hold the distance between two nearby balls."""

from game.physics.neighbours import close_pairs
from game.physics.world import State, World, WorldError

FINEST = 1e-12
"""A distance under this share of the coordinates has fewer than four digits left."""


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
            raise WorldError(
                "too_far",
                number=i + 1,
                other=j + 1,
                t=t,
            )
