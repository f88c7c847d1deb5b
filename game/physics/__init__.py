"""Balls under gravity, with every contact located in time.

Only + - * / and sqrt are used, so a path has the same bits on every platform. Stages and replays
depend on those bits: see docs/physics.md before changing the arithmetic.
"""

from game.physics.events import Event, Tally
from game.physics.measures import centre_of_mass, energy, kinetic_energy, momentum
from game.physics.simulation import Simulation
from game.physics.world import Ball, Wall, World, WorldError

__all__ = [
    "Ball",
    "Event",
    "Simulation",
    "Tally",
    "Wall",
    "World",
    "WorldError",
    "centre_of_mass",
    "energy",
    "kinetic_energy",
    "momentum",
]
