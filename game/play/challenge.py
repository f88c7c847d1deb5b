"""What a run is played on, in which mode, and what it leaves behind."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.play import arena
from game.play.courses import Course
from game.play.results import Measure, Medal, Outcome, Result
from game.play.rules import Rules
from game.play.scene import Scene
from game.play.ship import Steer


class Mode:
    """How runs of one kind are played, ranked and shown. Each file in `modes` has one."""

    name: str
    """As replays hold it, and as `verify` prints it."""
    rules: Rules
    stage_word = "stage"
    """What one of its layouts is called on screen: the words `play.WORD` and `result.WORD`."""
    record_version = 2
    """The oldest rules whose records compare with today's."""

    def __repr__(self) -> str:
        return f"<mode {self.name}>"

    def rules_for(self, layouts: Sequence[Scene]) -> Rules:
        return self.rules

    def challenge(
        self, layouts: Sequence[Scene], course: Course | None = None, seed: int = 0
    ) -> "Challenge":
        return Challenge(self, self.rules_for(layouts), tuple(layouts), course=course, seed=seed)

    def stage_rules(self, challenge: "Challenge", stage: int) -> Rules:
        """Where each stage has a goal and a length of its own."""
        return challenge.rules

    def is_whole(self, challenge: "Challenge") -> bool:
        return challenge.first_stage == 1 and len(challenge.layouts) == challenge.rules.stages

    def measure(self, challenge: "Challenge") -> Measure:
        """What decides between two runs, and so which gauges and figures are shown."""
        return Measure.SCORE

    def rank(self, challenge: "Challenge", outcome: Outcome, score: int) -> str | None:
        return None

    def medal(self, challenge: "Challenge", result: Result) -> Medal | None:
        """None in a mode that has no medals."""
        return None

    def sky(self, challenge: "Challenge", stage: int) -> str:
        """The name of the sky and of the music."""
        raise NotImplementedError

    def layouts_to_keep(self, challenge: "Challenge", stage: int) -> tuple[Scene, ...]:
        """What the replay of a run that has reached `stage` holds."""
        return tuple(map(essentials, challenge.layouts))


@dataclass(frozen=True)
class Challenge:
    """A mode's rules, and the layouts to play under them."""

    mode: Mode
    rules: Rules
    layouts: tuple[Scene, ...]
    first_stage: int = 1
    """The number of the first layout's stage or wave."""
    course: Course | None = None
    """In a replay it is only a claim: `formats.courses.confirmed` checks it."""
    seed: int = 0
    """What Endless drew its waves from."""

    @property
    def is_whole(self) -> bool:
        """Whether it has every stage, unlike a practice or a run continued part way."""
        return self.mode.is_whole(self)

    @property
    def sets_records(self) -> bool:
        return self.course is not None and self.is_whole

    @property
    def measure(self) -> Measure:
        return self.mode.measure(self)

    def layout(self, stage: int) -> Scene:
        return self.layouts[stage - self.first_stage]

    def continued(self, stage: int) -> "Challenge":
        """From `stage` to the end."""
        return replace(self, layouts=self.layouts[stage - self.first_stage :], first_stage=stage)

    def only(self, stage: int) -> "Challenge":
        """One stage, to practise."""
        return replace(self, layouts=(self.layout(stage),), first_stage=stage)


@dataclass(frozen=True)
class Replay:
    """All that it takes to play a run again, whatever layouts are shipped by then."""

    challenge: Challenge
    inputs: tuple[Steer, ...]
    """One for every tick, the glides between waves included."""
    code: str = field(default="", compare=False)
    """The text that it was read from. Earlier rules are never written, so it is what is shared."""

    @classmethod
    def of_route(cls, whole: Challenge, stage: int) -> "Replay":
        """That stage's proven route, for Show me. It has no inputs if the layout has no route."""
        return cls(whole.only(stage), whole.layout(stage).route)


def essentials(layout: Scene) -> Scene:
    """Only what decides how a layout plays, with the ship's start made explicit."""
    start = layout.ship_start or arena.ship_start(layout)
    return replace(
        layout,
        title="",
        caption="",
        duration=None,
        route=(),
        par=None,
        par_score=None,
        ship_start=start,
    )
