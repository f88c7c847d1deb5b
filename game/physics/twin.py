"""A second run of a world, which shows how far its path depends on rounding and on the step."""

from contextlib import suppress
from dataclasses import replace
from math import copysign, sqrt, ulp
from typing import Any
from zlib import crc32

from game.physics.simulation import Simulation
from game.physics.world import State, World, WorldError

AGREEMENT, NO_AGREEMENT = 1e-6, 1e-2
"""Of `Extent.apart`. A run is trusted up to the first, and past the second no digit holds."""

_ROUNDING = 1e-14
"""A place is known no better than this share of its distance from the origin."""


def twin_of(world: World) -> Simulation:
    """It starts a rounding error away, and takes half the step."""
    with suppress(WorldError):  # balls that touch far from the origin may have no room to move
        return Simulation(_nudged(world, "x", "y", "vx", "vy", "mass", "radius"), step_scale=0.5)
    with suppress(WorldError):  # a number may be at the very end of its range
        return Simulation(_nudged(world, "vx", "vy", "mass"), step_scale=0.5)
    return Simulation(world, step_scale=0.5)


def _nudged(world: World, *keys: str) -> World:
    balls = []
    for ball in world.balls:
        numbers: dict[str, Any] = {key: _nudge(getattr(ball, key)) for key in keys}
        balls.append(replace(ball, **numbers))
    return replace(world, balls=tuple(balls))


def _nudge(value: float) -> float:
    """As in real rounding, 0 stays 0 and equal sizes stay equal, so a straight row stays one."""
    if not value:
        return value
    size = abs(float(value))
    units = (-2, -1, 1, 2)[crc32(size.hex().encode()) % 4]
    return copysign(size + units * ulp(size), value)


class Extent:
    """The scene's `size`: the longest side, so far, of the rectangle round the balls now and at
    the start. Walls do not count, since one may be nowhere near."""

    def __init__(self, world: World) -> None:
        self._start, self.size = world.start, 0.0
        self._diameter = 2 * max([ball.radius for ball in world.balls])
        self.include(self._start)

    def include(self, state: State) -> None:
        xs, ys, _, _ = zip(*self._start, *state, strict=True)
        left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
        coarseness = _ROUNDING * max(-left, right, -bottom, top)
        size = max(right - left, top - bottom) + self._diameter + coarseness / AGREEMENT
        self.size = max(self.size, size)

    def apart(self, ours: State, theirs: State) -> float:
        """The greatest distance between a ball's two places, as a share of `size`."""
        gaps = [(p[0] - q[0], p[1] - q[1]) for p, q in zip(ours, theirs, strict=True)]
        return sqrt(max([x * x + y * y for x, y in gaps])) / self.size
