"""A path as numpy arrays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.analysis.run import AnyRun, BoundedRun, sample_times
from game.formats.opening import load_scene
from game.physics import World, energy, momentum
from game.physics.world import State
from game.play.scene import Scene

Array = NDArray[np.float64]


class Collision(NamedTuple):
    """One impulse. `balls` has one index for a wall, two for a pair."""

    t: float
    balls: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Trajectory:
    t: Array
    """Shape (samples,)."""
    positions: Array
    """Shape (samples, balls, 2)."""
    velocities: Array
    """Shape (samples, balls, 2)."""
    energy: Array
    """Kinetic plus potential. Shape (samples,)."""
    momentum: Array
    """Shape (samples, 2)."""
    collisions: list[Collision]
    """Every impulse, whether or not a sample falls on it."""
    trusted_until: float | None
    """Samples after this time may be wrong. None if the run was not checked."""


def simulate(
    scene: str | Path | Scene | World,
    until: float,
    every: float | None = None,
    *,
    check: bool = True,
) -> Trajectory:
    """Sample a scene's path from t = 0, `every` seconds apart or else in 1000 intervals.

    `scene` may be a file or the name of a bundled scene. Bad input raises ValueError.
    """
    if isinstance(scene, str | Path):
        scene = load_scene(scene)
    world = scene.world if isinstance(scene, Scene) else scene
    run = BoundedRun(world, until, check=check)
    times = sample_times(until, every, len(world.balls))

    def samples() -> Iterator[tuple[float, State]]:
        yield from ((t, run.state_at(t)) for t in times)
        run.state_at(until)  # collisions may follow the last sample

    return tabulate(world, samples(), run)


def tabulate(world: World, samples: Iterable[tuple[float, State]], run: AnyRun) -> Trajectory:
    rows = (
        (t, energy(world, state), *momentum(world, state), *chain(*state)) for t, state in samples
    )
    table = np.fromiter(chain.from_iterable(rows), np.float64).reshape(-1, 4 + 4 * len(world.balls))
    balls = table[:, 4:].reshape(len(table), -1, 4)
    return Trajectory(
        t=table[:, 0],
        positions=balls[..., :2],
        velocities=balls[..., 2:],
        energy=table[:, 1],
        momentum=table[:, 2:4],
        collisions=list(starmap(Collision, run.log.impulses)),
        trusted_until=run.trusted_until,
    )
