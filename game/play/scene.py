"""A world, and how it is shown and played."""

from dataclasses import dataclass

from game.physics.world import Point, World
from game.play.bullets import Volley
from game.play.rules import Goal
from game.play.ship import Steer
from game.play.stars import Star

DEFAULT_TIME_LIMIT = 30.0


@dataclass(frozen=True, kw_only=True)
class Scene:
    world: World
    title: str = ""
    caption: str = ""
    question: str = ""
    """What the Lab asks. The caption is then the answer, and is hidden until that is revealed."""
    units: tuple[str, str, str] = ("", "", "")
    """The names of the units of length, mass and time. They change no number."""
    time_scale: float = 1.0
    """Simulated seconds to a real second."""
    duration: float | None = None
    """How many simulated seconds the Lab shows."""
    ship_start: Point | None = None
    route: tuple[Steer, ...] = ()
    """For a campaign layout or a level, inputs that clear it without a hit."""
    stars: tuple[Star, ...] = ()
    bullets: tuple[Volley, ...] = ()
    goal: Goal = Goal.STARS
    """What the stars are for. A scene without any can only be survived."""
    time_limit: float = DEFAULT_TIME_LIMIT
    """In real seconds, as is `par`."""
    par: float | None = None
    par_score: int | None = None
    """In place of `par`, for a survival level or a boss's phase."""

    @property
    def is_for_lab(self) -> bool:
        """Whether it has words that only the Lab shows."""
        return bool(self.question) or any(self.units)

    @property
    def is_level(self) -> bool:
        return self.goal is Goal.OUTLAST or (self.goal is Goal.STARS and bool(self.stars))
