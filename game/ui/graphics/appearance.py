"""What the player and the device ask of every moving picture."""

from dataclasses import dataclass, field

from game.ui.graphics.detail import DetailGovernor


@dataclass
class Appearance:
    reduced_motion: bool = False
    governor: DetailGovernor = field(default_factory=DetailGovernor)
