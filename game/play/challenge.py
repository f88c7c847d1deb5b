"""What a run is played on, what it leaves behind, and how it came out."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.play import arena
from game.play.rules import RULES_VERSION, Mode, Rules
from game.play.scene import Scene
from game.play.ship import Steer


@dataclass(frozen=True)
class Challenge:
    """Rules and the layouts to play under them. Each file in `modes` makes its own kind."""

    rules: Rules
    layouts: tuple[Scene, ...]
    first_stage: int = 1
    """The number of the first layout's stage or wave."""
    course: str = ""
    """Such as "classic". In a replay it is only a claim: `formats.courses.course_of` checks it."""
    seed: int = 0
    """What Endless drew its waves from."""

    @property
    def is_whole(self) -> bool:
        """Whether it has every stage, unlike a practice or a run continued part way."""
        return self.first_stage == 1 and len(self.layouts) == self.rules.stages

    @property
    def record_name(self) -> str:
        """Where its best is saved, or "" if it sets none."""
        return record_name(self.course, self.rules.version) if self.course else ""

    def layout(self, stage: int) -> Scene:
        return self.layouts[stage - self.first_stage]


@dataclass(frozen=True)
class Replay:
    """All that it takes to play a run again, whatever layouts are shipped by then."""

    challenge: Challenge
    inputs: tuple[Steer, ...]
    """One for every tick, the glides between waves included."""


class Outcome(StrEnum):
    PLAYING = "unfinished"
    STAGE_CLEAR = "stage clear"
    GAME_OVER = "game over"
    VICTORY = "victory"


@dataclass(frozen=True, kw_only=True)
class Result:
    outcome: Outcome
    stage: int
    ticks: int
    score: int
    rank: str | None
    """Only a whole campaign has one."""
    hits: int
    near_misses: int
    stars: int
    threads: int
    best_chain: int
    mode: Mode
    rules: int
    """The version."""
    state_hash: str


def record_name(course: str, version: int = RULES_VERSION) -> str:
    """Scores under different rules cannot be compared, so each version has its own records."""
    return course if version == 1 else f"v{version}/{course}"


def essentials(layout: Scene) -> Scene:
    """Only what decides how a layout plays, with the ship's start made explicit."""
    start = layout.ship_start or arena.ship_start(layout)
    return replace(
        layout, title="", caption="", duration=None, route=(), par=None, ship_start=start
    )
