"""What makes each stage deserve its name, and keeps all of them easy to read."""

from dataclasses import dataclass
from itertools import groupby
from math import inf

import numpy as np

from game.analysis.track import Flags, Track
from game.physics import World
from game.play.ship import TICKS_PER_SECOND

RATTLE_COLLISIONS = 4
RATTLE_TICKS = TICKS_PER_SECOND
"""That many collisions within this time are a rattle."""
HUDDLE = 100.0
"""Balls whose centres are closer than this look like one clump."""
CORNER = 100.0
"""A ball this far out on both axes is in a corner."""
LONGEST_SPELL_TICKS = 2 * TICKS_PER_SECOND


@dataclass(frozen=True, kw_only=True)
class Character:
    """Each pair is the least and the most allowed."""

    name: str
    mass_ratio: tuple[float, float]
    """Red's mass over blue's."""
    pace: tuple[float, float]
    collisions: tuple[float, float]
    clear_rate: float
    """The share of its runs that the bot should clear."""

    def fits(self, world: World, track: Track) -> bool:
        blue, red = world.balls
        return (
            self.mass_ratio[0] <= red.mass / blue.mass <= self.mass_ratio[1]
            and self.pace[0] <= pace(track) <= self.pace[1]
            and self.collisions[0] <= len(track.collisions) <= self.collisions[1]
        )


CHARACTERS = {
    1: Character(
        name="Waltz", mass_ratio=(1, 1), pace=(0, 310), collisions=(2, 15), clear_rate=0.9
    ),
    2: Character(
        name="Heavy and Light",
        mass_ratio=(3, 5),
        pace=(310, 350),
        collisions=(2, 20),
        clear_rate=0.6,
    ),
    3: Character(
        name="Storm", mass_ratio=(0.5, 2), pace=(360, inf), collisions=(16, 35), clear_rate=0.3
    ),
}


def pace(track: Track) -> float:
    """The balls' mean speed, in units a real second."""
    return float(np.abs(track.velocities).mean())


def is_readable(track: Track) -> bool:
    """Whether the balls never rattle, nor stay long in a huddle or a corner."""
    collisions = track.collisions
    bursts = zip(collisions, collisions[RATTLE_COLLISIONS - 1 :], strict=False)
    blue, red = paths = track.positions.T
    cornered = np.minimum(np.abs(paths.real), np.abs(paths.imag)) > CORNER
    return all(last - first > RATTLE_TICKS for first, last in bursts) and all(
        _longest_spell(flags) <= LONGEST_SPELL_TICKS
        for flags in (np.abs(blue - red) < HUDDLE, *cornered)
    )


def _longest_spell(flags: Flags) -> int:
    return max((len(list(spell)) for flag, spell in groupby(flags) if flag), default=0)
