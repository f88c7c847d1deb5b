"""A world, and how it is shown and played."""

from dataclasses import dataclass

from game.physics.world import Point, World
from game.play.ship import Steer


@dataclass(frozen=True, kw_only=True)
class Scene:
    world: World
    title: str = ""
    caption: str = ""
    time_scale: float = 1.0
    """Simulated seconds to a real second."""
    duration: float | None = None
    """How many simulated seconds the Lab shows."""
    ship_start: Point | None = None
    route: tuple[Steer, ...] = ()
    """For a campaign layout, inputs that clear it without a hit."""
