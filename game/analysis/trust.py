"""How long a path can be trusted: for as long as rounding and the step's length hardly move it."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from math import copysign, dist, ulp
from random import Random

from game.analysis.progress import OnProgress
from game.analysis.run import DEFAULT_INTERVALS, BoundedRun, LimitError
from game.physics import World, WorldError
from game.physics.world import State

AGREEMENT = 1e-6
"""As a share of the scene's size."""

_EARLY_GROWTH = 1.02


def trusted_until(world: World, until: float, on_progress: OnProgress | None = None) -> float:
    """The last time looked at, up to `until`, before a second run parts from the first. The second
    has half the step, and starts a rounding error away."""
    first, agreed = BoundedRun(world, until, forecast=False), 0.0
    size = _size(world, world.start)
    try:
        second = BoundedRun(_nudged(world), until, step_scale=0.5, forecast=False)
        for t in _times(until):
            ours, theirs = first.state_at(t), second.state_at(t)
            size = max(size, _size(world, ours))
            apart = max(dist(p[:2], q[:2]) for p, q in zip(ours, theirs, strict=True))
            if apart > AGREEMENT * size:
                break
            agreed = t
            if on_progress:
                on_progress(t / until, "checked")
    except (LimitError, WorldError):
        pass  # a rounding error led the second run where the first never went
    return agreed


def _times(until: float) -> Iterator[float]:
    """Closer together at first, so that a short time is still found to within a few percent."""
    t = until * 1e-9
    while 0 < t < until:
        yield t
        t = min(t * _EARLY_GROWTH, t + until / DEFAULT_INTERVALS)
    if until:
        yield until


def _size(world: World, state: State) -> float:
    """The longer side of the box, or else of the rectangle round the balls now and at first."""
    if world.box:
        return max(world.box)
    xs, ys, _, _ = zip(*world.start, *state, strict=True)
    width: float = max(max(xs) - min(xs), max(ys) - min(ys))
    return width + 2 * max(ball.radius for ball in world.balls)


def _nudged(world: World) -> World:
    balls = [
        replace(
            ball, **{key: _nudge(value) for key, value in asdict(ball).items() if key != "name"}
        )
        for ball in world.balls
    ]
    return replace(world, balls=tuple(balls))


def _nudge(value: float) -> float:
    """As in real rounding, 0 stays 0 and equal sizes stay equal, so a straight row stays one."""
    if not value:
        return value
    size = abs(float(value))
    return copysign(size + Random(size.hex()).choice((-2, -1, 1, 2)) * ulp(size), value)
