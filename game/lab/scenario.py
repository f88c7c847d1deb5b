"""A scene as the Lab shows it: an experiment with its values, or a scene of the user's own."""

from dataclasses import dataclass, field, replace

from game.formats.codes import SetUp, Shared, Trial
from game.lab.experiment import Experiment, Measurement, Values
from game.lab.timeline import Timeline
from game.physics.validity import check
from game.play.scene import Scene

DEFAULT_SECONDS = 20.0
"""How long a scene that gives no duration lasts on screen."""


@dataclass(frozen=True)
class Scenario:
    scene: Scene
    experiment: Experiment | None = None
    values: Values = field(default_factory=dict)

    @classmethod
    def of(
        cls, experiment: Experiment, changes: Values | None = None, collisions: str | None = None
    ) -> "Scenario":
        """Raises WorldError if the values do not fit together."""
        values = {q.key: q.default for q in experiment.parameters()} | (changes or {})
        world = experiment.build(values)
        world = replace(world, collisions=collisions or world.collisions)
        check(world)
        duration = experiment.duration(world)
        scene = Scene(world=world, duration=duration, time_scale=duration / experiment.seconds)
        return cls(scene, experiment, values)

    @property
    def has_defaults(self) -> bool:
        return self.experiment is not None and self.scene.world == self.experiment.base

    @property
    def charts(self) -> tuple[str, ...]:
        general = "x", "y", "xy", "vx", "vy", "px", "py", "energy", "count"
        return self.experiment.charts if self.experiment else general

    def timeline(self) -> Timeline:
        duration = self.scene.duration or DEFAULT_SECONDS * self.scene.time_scale
        has_ghost = self.experiment is not None and self.experiment.has_ghost
        return Timeline(self.scene.world, duration, has_ghost)

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        return self.experiment.measurements(timeline) if self.experiment else []

    def shared(self) -> Shared:
        if self.experiment is None:
            return SetUp(self.scene)
        return Trial(self.experiment.name, self.values, self.scene.world.collisions)
