"""What an experiment provides. Each family of them is a subclass."""

from dataclasses import replace
from math import hypot
from typing import Literal, NamedTuple

from game.formats import bundled
from game.lab.timeline import Timeline
from game.physics import World
from game.physics.world import State

Values = dict[str, float]


class Parameter(NamedTuple):
    key: str
    unit: str
    low: float
    high: float
    default: float
    ball: int | None = None


class Measurement(NamedTuple):
    """`measured` is None if it did not happen, and `formula` if there is none for these values."""

    name: str
    measured: float | None
    formula: float | None
    relation: Literal["=", "≤"] = "="


class Experiment:
    family: str
    """Names the words that hold for any values."""
    charts: tuple[str, ...]
    seconds = 8.0
    """How long a run lasts on screen."""
    has_ghost = False
    compares_laws = False

    def __init__(self, name: str) -> None:
        self.name = name

    @property
    def base(self) -> World:
        """The world of the bundled scene, which the parameters' defaults make again."""
        return bundled.scene(self.name).world

    def parameters(self) -> list[Parameter]:
        raise NotImplementedError

    def build(self, values: Values) -> World:
        raise NotImplementedError

    def duration(self, world: World) -> float:
        raise NotImplementedError

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        """For a finished timeline."""
        raise NotImplementedError

    def masses(self, high: float = 1e6) -> list[Parameter]:
        balls = enumerate(self.base.balls)
        return [Parameter(f"m{i + 1}", "kg", 0.001, high, ball.mass, i) for i, ball in balls]

    def radii(self, low: float = 0.01, high: float = 100) -> list[Parameter]:
        balls = enumerate(self.base.balls)
        return [Parameter(f"r{i + 1}", "m", low, high, ball.radius, i) for i, ball in balls]

    def velocities(self, axis: str, limit: float) -> list[Parameter]:
        balls = enumerate(self.base.balls)
        return [
            Parameter(f"{axis}{i + 1}", "m/s", -limit, limit, getattr(b, axis), i) for i, b in balls
        ]

    def with_balls(self, values: Values, **more: list[float]) -> World:
        """The base world with whichever of m1, r1, vx1, vy1, m2… are in `values`.

        `more` gives other fields, with one value for each ball.
        """
        fields = {"mass": "m", "radius": "r", "vx": "vx", "vy": "vy"}
        balls = []
        for index, ball in enumerate(self.base.balls):
            keys = {field: f"{prefix}{index + 1}" for field, prefix in fields.items()}
            changes = {field: values[key] for field, key in keys.items() if key in values}
            changes |= {field: each[index] for field, each in more.items()}
            balls.append(replace(ball, **changes))
        return replace(self.base, balls=tuple(balls))


def speed(state: State, ball: int) -> float:
    return hypot(*state[ball][2:])


def denoised(value: float, scale: float) -> float:
    """Zero for what is only the rounding left by sums of numbers as large as `scale`."""
    return 0.0 if abs(value) <= 1e-11 * scale else value
