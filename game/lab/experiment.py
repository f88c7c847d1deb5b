"""What an experiment provides. Each family of them is a subclass."""

from dataclasses import replace
from functools import cached_property
from math import floor, hypot, log10
from typing import Any, Literal, NamedTuple

from game.formats import bundled
from game.lab.annotations import Annotation
from game.lab.derivations import DERIVATIONS, Step
from game.lab.space import PLANE, Space, plus
from game.lab.timeline import Timeline
from game.physics import Event, World, kinetic_energy
from game.physics.world import State

Values = dict[str, float]


class Parameter(NamedTuple):
    key: str
    unit: str
    low: float
    high: float
    default: float
    ball: int | None = None
    dragged: str = ""
    """The coordinate or velocity of that ball that sets it when dragged, such as "y" or "-vx"."""
    whole: bool = False
    """Whether it counts something."""


class Constant(NamedTuple):
    """A value that a formula needs, and that is not one of the parameters."""

    symbol: str
    value: float
    unit: str = ""


class Measurement(NamedTuple):
    """A result of the run, beside what a formula gives for the same values."""

    name: str
    t: float
    """When it has happened. It is not shown before."""
    measured: float | None
    """None if it did not happen in this run."""
    formula: float | None = None
    equation: str = ""
    """The formula, in the LaTeX that `game.lab.equations` reads."""
    relation: Literal["=", "≤", "≈"] = "="


class Experiment:
    """Builds a world from a few values, and knows what theory says of its run."""

    family: str
    """Names the words that hold for any values."""
    charts: tuple[str, ...]
    overlays: tuple[str, ...] = ("velocity",)
    """Those that are on at first."""
    seconds = 8.0
    """How long a run lasts on screen, unless its length is changed."""
    not_asked: tuple[str, ...] = ()
    """The measurements that get no blank on a question sheet, since they need the run."""
    has_twin = False
    compares_laws = False

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def base(self) -> World:
        """The world of the bundled scene, which the parameters' defaults make again."""
        return bundled.scene(self.name).world

    @property
    def defaults(self) -> Values:
        return {parameter.key: parameter.default for parameter in self.parameters()}

    def parameters(self) -> list[Parameter]:
        raise NotImplementedError

    def constants(self, world: World) -> list[Constant]:
        return []

    def objection(self, values: Values) -> str:
        """Names the sentence that says why no run has these values, if none has."""
        return ""

    def build(self, values: Values) -> World:
        raise NotImplementedError

    def duration(self, world: World, values: Values) -> float:
        raise NotImplementedError

    def time_scale(self, duration: float) -> float:
        return duration / self.seconds

    def freed(self, world: World) -> World:
        """The same run, as the start of a scene that can be edited freely."""
        return world

    def answers_question(self, values: Values) -> bool:
        """Whether a run with these values shows what the question asks."""
        return True

    def space(self, values: Values) -> Space:
        return PLANE

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        """For a finished timeline, however short."""
        raise NotImplementedError

    def remark(self, timeline: Timeline, values: Values, results: list[Measurement]) -> str:
        """Names the sentence that takes the caption's place, if what that tells did not happen."""
        if results and all(result.measured is not None for result in results):
            return ""
        return "never_meet" if _never_meet(timeline.world) else "too_short"

    def derivation(self, world: World) -> tuple[Step, ...]:
        return DERIVATIONS.get(self.family, ())

    def annotations(self, timeline: Timeline, values: Values) -> list[Annotation]:
        """For a finished timeline."""
        return []

    def masses(self, high: float = 1e6) -> list[Parameter]:
        balls = enumerate(self.base.balls)
        return [Parameter(f"m{i + 1}", "kg", 0.001, high, ball.mass, i) for i, ball in balls]

    def radii(self, low: float = 0.01, high: float = 100) -> list[Parameter]:
        balls = enumerate(self.base.balls)
        return [Parameter(f"r{i + 1}", "m", low, high, ball.radius, i) for i, ball in balls]

    def components(self, field: str, limit: float) -> list[Parameter]:
        """Each ball's x, y, vx or vy."""
        unit = "m/s" if field.startswith("v") else "m"
        return [
            Parameter(f"{field}{i + 1}", unit, -limit, limit, getattr(ball, field), i, field)
            for i, ball in enumerate(self.base.balls)
        ]

    def with_balls(self, values: Values, **more: list[float]) -> World:
        """The base world with whichever of m1, r1, x1, y1, vx1, vy1, m2… are in `values`.

        `more` gives other fields, with one value for each ball.
        """
        fields = {"mass": "m", "radius": "r", "x": "x", "y": "y", "vx": "vx", "vy": "vy"}
        balls = []
        for index, ball in enumerate(self.base.balls):
            keys = {field: f"{prefix}{index + 1}" for field, prefix in fields.items()}
            changes: dict[str, Any] = {
                field: values[key] for field, key in keys.items() if key in values
            }
            changes |= {field: each[index] for field, each in more.items()}
            balls.append(replace(ball, **changes))
        return replace(self.base, balls=tuple(balls))


def _never_meet(world: World) -> bool:
    """Whether the world is two free balls whose paths keep them apart."""
    if len(world.balls) != 2 or world.all_walls or world.mutual_gravity:
        return False
    x, y, vx, vy = plus(world.start[1], world.start[0], -1)
    reach = sum(ball.radius for ball in world.balls)
    return x * vx + y * vy >= 0 or abs(x * vy - y * vx) >= (1 - 1e-12) * reach * hypot(vx, vy)


def rounded_up(time: float) -> float:
    """To one digit, so that a run that is long enough for its answer does not give that away."""
    power = 10.0 ** floor(log10(time))
    return (time // power + 1) * power


def energy_lost(world: World, hit: Event) -> float:
    before = kinetic_energy(world, hit.before)
    return denoised(before - kinetic_energy(world, hit.after), before)


def elasticity(default: float) -> Parameter:
    return Parameter("e", "", 0, 1, default)


def speed(state: State, ball: int) -> float:
    return hypot(*state[ball][2:])


def denoised(value: float, scale: float) -> float:
    """Zero for what is only the rounding left by sums of numbers as large as `scale`."""
    return 0.0 if abs(value) <= 1e-11 * scale else value
