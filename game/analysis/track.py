"""Where a layout's balls are at each tick of a stage, as arrays.

The balls ignore the ship, so one track serves every ship that is tried against it.
A point is the complex number x + iy.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.physics import Simulation
from game.play import arena, ship
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]

LIVES, STAGE_TICKS = 3, 1800
TOUCH = arena.BALL_RADIUS + ship.RADIUS
"""The distance between centres at which a ball hits the ship."""


@dataclass(frozen=True)
class Track:
    positions: Points
    """By tick and ball. Row 0 is the start, and row n is the end of tick n."""
    velocities: Points
    """Likewise, in units a real second."""
    contacts: list[tuple[int, tuple[int, ...]]]
    """The tick of each impulse, and its balls: one for a wall, two for a collision."""

    @property
    def collisions(self) -> list[int]:
        """The tick of each collision between the balls."""
        return [tick for tick, balls in self.contacts if len(balls) == 2]


def follow(scene: Scene, ticks: int = STAGE_TICKS) -> Track:
    simulation = Simulation(scene.world)
    states = [simulation.state]
    contacts = []
    for tick in range(1, ticks + 1):
        # Time is added up as Dodge adds it, so these are the very bits that a player meets.
        progress = simulation.advance(simulation.t + scene.time_scale / TICKS_PER_SECOND)
        contacts += [(tick, event.balls) for event in progress.events]
        states.append(simulation.state)
    pairs = np.array(states).view(np.complex128)
    return Track(pairs[..., 0], pairs[..., 1] * scene.time_scale, contacts)
