"""A scene as the Lab shows it: an experiment with its values, or a scene of the user's own."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from game.formats.codes import ExperimentValues, SetUp, ViewSettings
from game.lab.annotations import Annotation
from game.lab.charts import HISTOGRAM, MOMENTA
from game.lab.derivations import Step
from game.lab.experiment import Experiment, Measurement, Values
from game.lab.sampling import MOST_BALLS_PLOTTED
from game.lab.space import PLANE, Space
from game.lab.timeline import Timeline
from game.lab.units import SI, Units, units_of
from game.physics import World
from game.physics.validity import SMALLEST, check
from game.play.scene import Scene

DEFAULT_SECONDS = 20.0
"""How long a run lasts on screen if nothing says otherwise."""
_WATCHABLE_SECONDS = 1.0, 120.0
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
        values |= {p.key: round(values[p.key]) for p in experiment.parameters() if p.whole}
        world = experiment.build(values)
        world = replace(world, collisions=collisions or world.collisions)
        check(world)
        usual = experiment.duration(world, values)
        scene = Scene(
            world=world, duration=usual, time_scale=experiment.time_scale(usual), units=SI[:]
        )
        return cls(
            _lasting(scene, values[LENGTH]) if LENGTH in values else scene, experiment, values
        )

    @property
    def world(self) -> World:
        return self.scene.world

    @property
    def duration(self) -> float:
        return self.scene.duration or DEFAULT_SECONDS * self.scene.time_scale

    @cached_property
    def time_scale(self) -> float:
        """A scene's own is 1 unless it says otherwise, which does not suit a run of years."""
        is_unset = self.experiment is None and self.scene.time_scale == 1
        return (_lasting(self.scene, self.duration) if is_unset else self.scene).time_scale

    @cached_property
    def units(self) -> Units:
        return units_of(self.scene)

    @cached_property
    def space(self) -> Space:
        return self.experiment.space(self.values) if self.experiment else PLANE

    @cached_property
    def has_defaults(self) -> bool:
        """Whatever the run's length."""
        return self.experiment is not None and self.world == self.experiment.base

    @property
    def is_changed(self) -> bool:
        """Whether it is an experiment with any value or word of the player's."""
        return self.experiment is not None and self != Scenario.of(self.experiment)

    @cached_property
    def charts(self) -> tuple[str, ...]:
        if self.experiment:
            return self.experiment.charts
        general = "x", "y", "xy", "vx", "vy", "px", "py", "energy", "count"
        masses = {ball.mass for ball in self.world.balls}
        is_gas = len(self.world.balls) >= _FEWEST_IN_A_GAS and len(masses) == 1
        if len(self.world.balls) in range(2, MOST_BALLS_PLOTTED + 1):
            return (*general, MOMENTA)
        return (*general, HISTOGRAM) if is_gas else general

    def with_values(
        self, changes: Values, collisions: str | None = None, drop: str = ""
    ) -> "Scenario":
        """The value called `drop` goes back to its default."""
        assert self.experiment
        kept = {key: value for key, value in self.values.items() if key != drop}
        law, scene = collisions or self.world.collisions, self.scene
        changed = Scenario.of(self.experiment, kept | changes, law)
        return changed.with_words(title=scene.title, question=scene.question)

    def with_words(self, **words: Any) -> "Scenario":
        """Another title, question or units."""
        return replace(self, scene=replace(self.scene, **words))

    def freed(self) -> "Scenario":
        """The experiment as a scene, in which anything can be changed."""
        assert self.experiment
        return Scenario(replace(self.scene, world=self.experiment.freed(self.world)))

    def with_length(self, seconds: float) -> "Scenario":
        if self.experiment:
            return self.with_values({LENGTH: seconds})
        return Scenario(_lasting(self.scene, seconds))

    def with_world(self, world: World) -> "Scenario":
        """For a dragged ball or arrow. An experiment takes only what its parameters can express."""
        if self.experiment is None:
            check(world)
            return Scenario(replace(self.scene, world=world))
        changes = {}
        for key, _, low, high, _, ball, dragged, _ in self.experiment.parameters():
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

    def remark(self, timeline: Timeline, results: list[Measurement]) -> str:
        """A run that was cut short says so itself."""
        if self.experiment is None or timeline.cut_short:
            return ""
        return self.experiment.remark(timeline, self.values, results)

    def derivation(self) -> tuple[Step, ...]:
        return self.experiment.derivation(self.world) if self.experiment else ()

    def shared(self, view: ViewSettings | None = None) -> SetUp | ExperimentValues:
        if self.experiment is None:
            return SetUp(self.scene, view=view or ViewSettings())
        name, scene = self.experiment.name, self.scene
        law = self.world.collisions
        return ExperimentValues(name, self.values, law, scene.title, scene.question, view)


def _lasting(scene: Scene, duration: float) -> Scene:
    """It keeps its pace, unless the run would then be too quick or too slow to watch."""
    shortest, longest = _WATCHABLE_SECONDS
    if shortest <= duration / scene.time_scale <= longest:
        return replace(scene, duration=duration)
    return replace(scene, duration=duration, time_scale=max(SMALLEST, duration / DEFAULT_SECONDS))
