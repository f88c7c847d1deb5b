"""The books of one collision: velocities, momenta and energy, before and after."""

from typing import NamedTuple

from game.lab import totals
from game.lab.experiment import denoised
from game.lab.space import Space
from game.physics import World
from game.physics.world import State

_MOST_ROWS = 7


class Entry(NamedTuple):
    symbol: str
    ball: int | None
    """None for a total."""
    before: float
    after: float
    change: float


class Balance(NamedTuple):
    velocities: list[Entry]
    momenta: list[Entry]
    """A ball's change is the impulse on it."""
    kinetic: Entry


def balance(world: World, space: Space, before: State, after: State, involved: set[int]) -> Balance:
    """For all the balls or, if that makes too many rows, for the first of those `involved`."""
    moving = [space.velocity(ball) for ball in (*before, *after)]
    axes = [a for a in range(len(space.axes)) if any(v[a] for v in moving)] or [0]
    balls, room = list(range(len(before))), _MOST_ROWS // len(axes)
    if len(balls) > room:
        balls = sorted(involved or balls)[:room]
    velocities, momenta = [], []
    for ball in balls:
        old, new = space.velocity(before[ball]), space.velocity(after[ball])
        mass, scale = world.balls[ball].mass, max(map(abs, (*old, *new)))
        for axis in axes:
            name = f"{space.axes[axis]}{ball + 1}"
            velocities.append(_entry(f"v{name}", ball, old[axis], new[axis], scale))
            momenta.append(
                _entry(f"p{name}", ball, mass * old[axis], mass * new[axis], mass * scale)
            )
    if len(before) > 1:
        old, new = (totals.momentum(world, space, state) for state in (before, after))
        scale = totals.momentum_scale(world, space, before)
        momenta += (_entry(f"Σp{space.axes[a]}", None, old[a], new[a], scale) for a in axes)
    had, has = (totals.kinetic(world, space, state) for state in (before, after))
    return Balance(velocities, momenta, _entry("K", None, had, has, had))


def _entry(symbol: str, ball: int | None, before: float, after: float, scale: float) -> Entry:
    return Entry(symbol, ball, *(denoised(v, scale) for v in (before, after, after - before)))
