"""A run through the stages, and its replay."""

import hashlib
import struct
from dataclasses import dataclass
from enum import StrEnum
from math import inf

from game.play.dodge import Dodge, Happening
from game.play.scene import Scene
from game.play.score import rank, score
from game.play.ship import TICKS_PER_SECOND, Steer

RULES_VERSION = 1
"""Covers every bit of `physics` and `play` that a run depends on. Released ones stay runnable."""

STAGES = 3
LIVES = 3
STAGE_TICKS = 30 * TICKS_PER_SECOND

MAX_REPLAY_WORK = 600_000
"""The budget for checking a replay: over ten times what shipped layouts need."""


class Outcome(StrEnum):
    PLAYING = "unfinished"
    STAGE_CLEAR = "stage clear"
    GAME_OVER = "game over"
    VICTORY = "victory"


@dataclass(frozen=True, kw_only=True)
class Replay:
    """All that it takes to run a campaign again, whatever layouts are shipped by then."""

    layouts: tuple[Scene, ...]
    inputs: tuple[Steer, ...]
    first_stage: int = 1
    course: str = ""
    rules: int = RULES_VERSION


@dataclass(frozen=True, kw_only=True)
class Result:
    outcome: Outcome
    stage: int
    ticks: int
    score: int
    rank: str
    hits: int
    near_misses: int
    state_hash: str


class Campaign:
    """`layouts` are the stages to play, the first of which is stage number `first_stage`."""

    def __init__(self, layouts: tuple[Scene, ...], first_stage: int = 1, course: str = "") -> None:
        self.layouts, self.first_stage, self.course = layouts, first_stage, course
        self._dodges = [Dodge(layouts[0], in_ring=True)]
        self.inputs: list[Steer] = []

    @property
    def dodge(self) -> Dodge:
        return self._dodges[-1]

    @property
    def stage(self) -> int:
        return self.first_stage + len(self._dodges) - 1

    @property
    def layout(self) -> Scene:
        return self.layouts[len(self._dodges) - 1]

    @property
    def lives(self) -> int:
        return LIVES - self.dodge.hits

    @property
    def seconds_left(self) -> float:
        return (STAGE_TICKS - self.dodge.ticks) / TICKS_PER_SECOND

    @property
    def outcome(self) -> Outcome:
        if self.lives <= 0:
            return Outcome.GAME_OVER
        if self.dodge.ticks < STAGE_TICKS:
            return Outcome.PLAYING
        return Outcome.VICTORY if len(self._dodges) == len(self.layouts) else Outcome.STAGE_CLEAR

    @property
    def score(self) -> int:
        cleared = len(self._dodges) - (self.outcome in (Outcome.PLAYING, Outcome.GAME_OVER))
        return score(cleared, *self._totals())

    def tick(self, steer: Steer, budget: float = inf) -> list[Happening]:
        """Play one tick, or go on with it. Only while the outcome is PLAYING."""
        if not self.dodge.mid_tick:
            self.inputs.append(steer)
        return self.dodge.tick(steer, budget)

    def next_stage(self) -> None:
        """Only once the outcome is STAGE_CLEAR."""
        self._dodges.append(Dodge(self.layouts[len(self._dodges)], in_ring=True))

    def replay(self) -> Replay:
        layouts = tuple(
            Scene(world=scene.world, time_scale=scene.time_scale, ship_start=scene.ship_start)
            for scene in self.layouts
        )
        return Replay(
            layouts=layouts,
            inputs=tuple(self.inputs),
            first_stage=self.first_stage,
            course=self.course,
        )

    def result(self) -> Result:
        ticks, near_misses, hits = self._totals()
        digest = hashlib.sha256()
        for dodge in self._dodges:
            balls = [number for ball in dodge.simulation.state for number in ball]
            numbers = [*balls, *dodge.ship, dodge.ticks, dodge.hits, dodge.near_misses]
            digest.update(struct.pack(f"<{len(numbers)}d", *numbers))
        return Result(
            outcome=self.outcome,
            stage=self.stage,
            ticks=ticks,
            score=self.score,
            rank=rank(self.score),
            hits=hits,
            near_misses=near_misses,
            state_hash=digest.hexdigest()[:16],
        )

    def _totals(self) -> tuple[int, int, int]:
        ticks = near_misses = hits = 0
        for dodge in self._dodges:
            ticks += dodge.ticks
            near_misses += dodge.near_misses
            hits += dodge.hits
        return ticks, near_misses, hits


def verify(replay: Replay) -> Result:
    """Run `replay` again. Raises ValueError if it is not a run that the game could have made."""
    campaign = Campaign(replay.layouts, replay.first_stage, replay.course)
    budget = MAX_REPLAY_WORK / (STAGES * STAGE_TICKS)
    spare_calls = STAGES * STAGE_TICKS
    for steer in replay.inputs:
        if campaign.outcome is Outcome.STAGE_CLEAR:
            campaign.next_stage()
        if campaign.outcome is not Outcome.PLAYING:
            raise ValueError("the replay has inputs after the end of its run")
        campaign.tick(steer, budget)
        while campaign.dodge.mid_tick:
            if (spare_calls := spare_calls - 1) < 0:
                raise ValueError("the replay's layouts take too much work to simulate")
            campaign.tick(steer, budget)
    return campaign.result()
