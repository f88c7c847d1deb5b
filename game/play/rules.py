"""The terms on which a run is played."""

from dataclasses import dataclass
from enum import StrEnum

RULES_VERSION = 3
"""Covers every bit of `physics` and `play` that a run depends on. Released ones stay runnable."""


class Goal(StrEnum):
    STARS = "stars"
    """Take every star before the time is up."""
    SURVIVE = "survive"
    """Last until the time is up. Stars are for score: they expire, and their list repeats."""
    OUTLAST = "outlast"
    """Only a scene has this: it is a level, and is played in the ring as SURVIVE."""


class Scoring(StrEnum):
    NONE = "none"
    STAKE = "stake"
    """Version 1's: points are given for each stage, and hits take them away."""
    CHAIN = "chain"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What the tick loop needs to know of a mode."""

    goal: Goal
    scoring: Scoring
    in_ring: bool
    """Whether the ship must stay in the ring. If not, it has the whole box."""
    lives: int | None
    """None is no limit."""
    stage_ticks: int | None
    """How long a stage, level or wave lasts. None is no limit."""
    stages: int = 1
    """How many stages or waves make a whole run."""
    glide_ticks: int = 0
    """If not 0, stages are waves: the ship glides from one to the next for this long, and keeps
    its lives and its chain. Otherwise play stops between stages, and each starts afresh."""
    first_spark_stage: int | None = None
    """From this stage on, a collision between two balls throws sparks."""
    version: int = RULES_VERSION

    def has_sparks(self, stage: int) -> bool:
        return self.first_spark_stage is not None and stage >= self.first_spark_stage
