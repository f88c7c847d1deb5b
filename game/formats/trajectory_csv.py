"""A path as CSV: one row to a moment, with every digit that a float needs."""

from game.physics import World, energy, momentum
from game.physics.world import State


def header(ball_count: int) -> str:
    balls = [f"x{n},y{n},vx{n},vy{n}" for n in range(1, ball_count + 1)]
    return ",".join(["t", *balls, "energy,px,py"]) + "\n"


def row(world: World, t: float, state: State) -> str:
    balls = [number for ball in state for number in ball]
    numbers = [t, *balls, energy(world, state), *momentum(world, state)]
    return ",".join([repr(number + 0.0) for number in numbers]) + "\n"  # + 0.0 turns −0 into 0
