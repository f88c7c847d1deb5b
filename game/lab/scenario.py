"""A scene as the Lab shows it: an experiment with its values, or a scene of the user's own."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from game.formats.codes import ExperimentValues, SetUp, Shared
from game.lab.annotations import Annotation
from game.lab.charts import HISTOGRAM
from game.lab.experiment import Experiment, Measurement, Values
from game.lab.space import PLANE, Space
from game.lab.timeline import Timeline
from game.physics import World
from game.physics.validity import check
from game.play.scene import Scene

DEFAULT_SECONDS = 20.0
"""How long a scene that gives no duration lasts on screen."""
LENGTH = "duration"
"""Among an experiment's values only once the run's length has been set."""
_FEWEST_IN_A_GAS = 30


@dataclass(frozen=True)
class Scenario:
    """What is on the Lab's screen. An edit makes a new one."""

    scene: Scene
    experiment: Experiment | None = None
    values: Values = field(default_factory=dict)

    @classmethod
    def of(
        cls, experiment: Experiment, changes: Values | None = None, collisions: str | None = None
    ) -> "Scenario":
        """Raises WorldError if the values do not fit together."""
        values = experiment.defaults | (changes or {})
        world = experiment.build(values)
        world = replace(world, collisions=collisions or world.collisions)
        check(world)
        usual = experiment.duration(world, values)
        length, time_scale = values.get(LENGTH, usual), experiment.time_scale(usual)
        return cls(Scene(world=world, duration=length, time_scale=time_scale), experiment, values)

    @property
    def world(self) -> World:
        return self.scene.world

    @property
    def duration(self) -> float:
        return self.scene.duration or DEFAULT_SECONDS * self.scene.time_scale

    @cached_property
    def space(self) -> Space:
        return self.experiment.space(self.values) if self.experiment else PLANE

    @cached_property
    def has_defaults(self) -> bool:
        """Whatever the run's length."""
        return self.experiment is not None and self.world == self.experiment.base

    @cached_property
    def charts(self) -> tuple[str, ...]:
        if self.experiment:
            return self.experiment.charts
        general = "x", "y", "xy", "vx", "vy", "px", "py", "energy", "count"
        masses = {ball.mass for ball in self.world.balls}
        is_gas = len(self.world.balls) >= _FEWEST_IN_A_GAS and len(masses) == 1
        return (*general, HISTOGRAM) if is_gas else general

    def with_values(self, changes: Values) -> "Scenario":
        assert self.experiment
        return Scenario.of(self.experiment, self.values | changes, self.world.collisions)

    def with_length(self, seconds: float) -> "Scenario":
        if self.experiment:
            return self.with_values({LENGTH: seconds})
        return Scenario(replace(self.scene, duration=seconds))

    def with_world(self, world: World) -> "Scenario":
        """For a dragged ball or arrow. An experiment takes only what its parameters can express."""
        if self.experiment is None:
            check(world)
            return Scenario(replace(self.scene, world=world))
        changes = {}
        for key, _, low, high, _, ball, dragged in self.experiment.parameters():
            if ball is not None and dragged:
                old, new = (
                    getattr(w.balls[ball], dragged.lstrip("-")) for w in (self.world, world)
                )
                if new != old:
                    moved = old - new if dragged.startswith("-") else new - old
                    changes[key] = max(low, min(high, float(f"{self.values[key] + moved:.3g}")))
        return self.with_values(changes)

    def timeline(self) -> Timeline:
        has_twin = self.experiment is not None and self.experiment.has_twin
        return Timeline(self.world, self.duration, has_twin)

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        return self.experiment.measurements(timeline, self.values) if self.experiment else []

    def annotations(self, timeline: Timeline) -> list[Annotation]:
        return self.experiment.annotations(timeline, self.values) if self.experiment else []

    def shared(self) -> Shared:
        if self.experiment is None:
            return SetUp(self.scene)
        return ExperimentValues(self.experiment.name, self.values, self.world.collisions)
