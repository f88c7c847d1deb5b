"""The frozen arithmetic, as one hash. No test framework here, so a browser can run this too."""

import hashlib
import struct

from game.formats import bundled
from game.physics import Simulation

CHAOTIC_HASH = "240fd6f3498f64f700f600da5ab83de4b73217e898d615f7a5a1ae7393200d10"


def chaotic_hash():
    """The state after 60 s of `chaotic`, by when a change to any one bit has changed them all."""
    simulation = Simulation(bundled.scene("chaotic").world)
    simulation.advance(60.0)
    numbers = [number for ball in simulation.state for number in ball]
    return hashlib.sha256(struct.pack("<8d", *numbers)).hexdigest()
