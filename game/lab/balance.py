"""Velocities, momenta and kinetic energy at two moments, such as before and after a collision."""

from typing import NamedTuple

from game.lab import totals
from game.lab.experiment import denoised
from game.lab.space import Space, Vector, plus, to_polar
from game.physics import World
from game.physics.world import State

_MOST_ROWS = 7


class Entry(NamedTuple):
    """One row of a table. An angle is None where its vector is zero."""

    symbol: str
    ball: int | None
    """None for a total."""
    before: float | None
    after: float | None
    change: float | None
    is_angle: bool = False
    is_constant: bool = False
    """Whether a conservation law gives it, so that it is known even where the path is not."""


class Balance(NamedTuple):
    velocities: list[Entry]
    momenta: list[Entry]
    """A ball's change is the impulse on it."""
    kinetic: Entry


def balance(
    world: World, space: Space, before: State, after: State, involved: set[int], polar: bool = False
) -> Balance:
    """For all the balls or, if that makes too many rows, for the first of those `involved`.

    With `polar`, each vector has a size and an angle, and so has its change.
    """
    moving = [space.velocity(ball) for ball in (*before, *after)]
    axes = [a for a in range(len(space.axes)) if any(v[a] for v in moving)] or [0]

    def entries(
        symbol: str, ball: int | None, old: Vector, new: Vector, scale: float
    ) -> list[Entry]:
        name = "" if ball is None else world.balls[ball].name
        number, name = ("", name and f" {name}") if name or ball is None else (str(ball + 1), "")
        vectors = [[denoised(part, scale) for part in v] for v in (old, new, plus(new, old, -1))]
        if polar:
            sizes, angles = zip(*(to_polar(*vector) for vector in vectors), strict=True)
            return [
                Entry(f"|{symbol}{number}|{name}", ball, *sizes),
                Entry(f"∠{symbol}{number}{name}", ball, *angles)._replace(is_angle=True),
            ]
        parts = list(zip(*vectors, strict=True))
        return [Entry(f"{symbol}{space.axes[a]}{number}{name}", ball, *parts[a]) for a in axes]

    balls, room = list(range(len(before))), _MOST_ROWS // (2 if polar else len(axes))
    if len(balls) > room:
        balls = sorted(involved or balls)[:room]
    velocities, momenta = [], []
    for ball in balls:
        old, new = space.velocity(before[ball]), space.velocity(after[ball])
        mass, scale = world.balls[ball].mass, max(map(abs, (*old, *new)))
        velocities += entries("v", ball, old, new, scale)
        old, new = (tuple(mass * part for part in velocity) for velocity in (old, new))
        momenta += entries("p", ball, old, new, mass * scale)
    if len(before) > 1:
        old, new = (totals.momentum(world, space, state) for state in (before, after))
        total = entries("Σp", None, old, new, totals.momentum_scale(world, space, before))
        is_free = not (world.all_walls or world.uniform_gravity)
        momenta += (entry._replace(is_constant=is_free) for entry in total)
    had, has = (totals.kinetic(world, space, state) for state in (before, after))
    is_kept = world.is_elastic and not (world.mutual_gravity or world.uniform_gravity)
    kinetic = Entry("K", None, had, has, denoised(has - had, had), is_constant=is_kept)
    return Balance(velocities, momenta, kinetic)
