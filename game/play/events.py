"""What a tick reports. Sound, effects and the score all follow from these.

A `place` is where to show the event, and `points` already include the chain's multiplier.
"""

from dataclasses import dataclass

from game.physics import Event
from game.physics.world import Point


@dataclass(frozen=True)
class Hit:
    place: Point
    ball: int | None
    """None for a spark or a bullet."""
    points: int = 0
    """Negative under version 1, and otherwise 0."""


@dataclass(frozen=True)
class NearMiss:
    place: Point
    ball: int
    points: int = 0


@dataclass(frozen=True)
class Grazed:
    """A bullet, at `place`, came close."""

    place: Point
    points: int = 0


@dataclass(frozen=True)
class StarTaken:
    place: Point
    points: int = 0


@dataclass(frozen=True)
class StarExpired:
    """A star was left too long, and gave way to the next."""

    place: Point


@dataclass(frozen=True)
class Threaded:
    """The ship flew between two balls."""

    place: Point
    balls: tuple[int, int]
    points: int = 0


@dataclass(frozen=True)
class ChainChanged:
    multiplier: int
    """1 when the chain has ended."""


@dataclass(frozen=True)
class SparksThrown:
    place: Point


@dataclass(frozen=True)
class StageCleared:
    """A stage, level or wave was won."""

    stage: int
    points: int = 0


@dataclass(frozen=True)
class WaveBegan:
    """`Run.dodge` is now the next wave's or phase's, and the ship has begun its glide."""

    wave: int


GameEvent = (
    Event
    | Hit
    | NearMiss
    | Grazed
    | StarTaken
    | StarExpired
    | Threaded
    | ChainChanged
    | SparksThrown
    | StageCleared
    | WaveBegan
)
"""`Event` is the engine's own: a ball met a wall or another ball."""
