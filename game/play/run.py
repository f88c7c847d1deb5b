"""One go at a challenge, in any mode."""

import hashlib
import struct
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import reduce
from operator import add
from typing import NamedTuple, Self

from game.physics.world import Point, State
from game.play import ship
from game.play.challenge import Challenge, Replay
from game.play.dodge import Dodge
from game.play.events import GameEvent, StageCleared, WaveBegan
from game.play.results import Outcome, Result
from game.play.rules import RULES_VERSION, Goal
from game.play.scene import Scene
from game.play.score import SCORES
from game.play.ship import TICKS_PER_SECOND, Steer


class _Tally(NamedTuple):
    """All that a result needs of one stage."""

    balls: State
    ship: Point
    bullets: Sequence[float]
    counts: Counter[str]
    overdrawn: bool

    @classmethod
    def of(cls, dodge: Dodge) -> "_Tally":
        counts = Counter(ticks=dodge.ticks, hits=dodge.hits, near_misses=dodge.near_misses)
        counts.update(stars=dodge.stars.taken, threads=dodge.threads.count, grazes=dodge.grazes)
        bullets = dodge.stretch.bullets.motions
        return cls(dodge.state, dodge.ship, bullets, counts, dodge.meter.overdrawn)


class Run:
    """Plays a challenge's layouts in turn, and keeps the lives, the score and the inputs.

    Call `tick` until `is_over`. A screen draws `dodge` (ship, balls, stars, sparks) and `score`
    (points and chain), and takes its sounds and effects from the events that `tick` returns.
    Raises ValueError for a version of the rules that this release does not have.
    """

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.rules = challenge.mode.stage_rules(challenge, challenge.first_stage)
        """Those of the present stage."""
        if self.rules.version not in range(1, RULES_VERSION + 1):
            raise ValueError(f"rules {self.rules.version} come from a newer version of the game")
        self.dodge = Dodge(challenge.layouts[0], self.rules, challenge.first_stage)
        self.score = SCORES[self.rules.scoring]()
        self.inputs: list[Steer] = []
        self._cleared: tuple[_Tally, ...] = ()
        self._hits_carried = 0

    @property
    def stage(self) -> int:
        """The number of the stage or wave."""
        return self.challenge.first_stage + len(self._cleared)

    @property
    def layout(self) -> Scene:
        return self.challenge.layout(self.stage)

    @property
    def lives(self) -> int | None:
        """None if there is no limit, as with `seconds_left`."""
        if self.rules.lives is None:
            return None
        return self.rules.lives - self._hits_carried - self.dodge.hits

    @property
    def seconds_left(self) -> float | None:
        if self.rules.stage_ticks is None:
            return None
        return (self.rules.stage_ticks - self.dodge.ticks) / TICKS_PER_SECOND

    @property
    def outcome(self) -> Outcome:
        """A level that runs out of time is a game over with lives left."""
        if self.lives == 0:
            return Outcome.GAME_OVER
        time_is_up = self.dodge.ticks == self.rules.stage_ticks
        is_won = self.dodge.stars.live is None if self.rules.goal is Goal.STARS else time_is_up
        if not is_won:
            return Outcome.GAME_OVER if time_is_up else Outcome.PLAYING
        if len(self._cleared) + 1 < len(self.challenge.layouts):
            return Outcome.STAGE_CLEAR
        return Outcome.VICTORY

    @property
    def is_assisted(self) -> bool:
        return self.dodge.meter.overdrawn or any(tally.overdrawn for tally in self._cleared)

    @property
    def is_over(self) -> bool:
        return self.outcome in (Outcome.GAME_OVER, Outcome.VICTORY)

    def tick(self, steer: Steer) -> list[GameEvent]:
        """Play to the end of a tick, however much work that takes. Not once the run is over."""
        events = self.step(steer)
        while self.dodge.mid_tick:
            events += self.step(steer)
        return events

    def step(self, steer: Steer) -> list[GameEvent]:
        """As `Dodge.step`, for a screen that cannot wait. Not once the run is over."""
        if self.outcome is Outcome.STAGE_CLEAR:
            self.next_stage()
        if self.dodge.glide:
            self.inputs.append(Steer())
            return self.dodge.step(steer)
        # A run with no end has no replay, and its inputs would grow for ever.
        if not self.dodge.mid_tick and self.rules.stage_ticks is not None:
            self.inputs.append(steer)
        events = self.dodge.step(steer)
        if self.dodge.mid_tick:
            return events
        outcome = self.outcome
        if outcome.is_won:
            events.append(StageCleared(self.stage))
        events = self.score.count(events)
        if outcome is Outcome.STAGE_CLEAR and self.rules.glide_ticks:
            self.next_stage()
            events.append(WaveBegan(self.stage))
        return events

    def next_stage(self) -> None:
        """Set out the next stage, once the outcome is STAGE_CLEAR. The next `tick` would too."""
        last = self.dodge
        self._cleared += (_Tally.of(last),)
        self.rules = self.challenge.mode.stage_rules(self.challenge, self.stage)
        if self.rules.glide_ticks:
            self._hits_carried += last.hits
            self.dodge = Dodge(self.layout, self.rules, self.stage, glide_from=last.ship)
        else:
            self.score.end_chain()
            self.dodge = Dodge(self.layout, self.rules, self.stage)

    def copy(self) -> Self:
        """An independent run at the same moment."""
        duplicate = copy(self)
        duplicate.dodge, duplicate.score = self.dodge.copy(), copy(self.score)
        duplicate.inputs = [*self.inputs]
        return duplicate

    def flight(self) -> list[Point]:
        """The ship's path through the last stage."""
        path = [self.dodge.start]
        for steer in self.inputs[len(self.inputs) - self.dodge.ticks :]:
            path.append(ship.move(path[-1], steer, self.dodge.in_ring))
        return path

    def replay(self) -> Replay:
        layouts = self.challenge.mode.layouts_to_keep(self.challenge, self.stage)
        return Replay(replace(self.challenge, layouts=layouts), tuple(self.inputs))

    def result(self) -> Result:
        challenge, tallies = self.challenge, (*self._cleared, _Tally.of(self.dodge))
        counts = reduce(add, (tally.counts for tally in tallies))
        rank = challenge.mode.rank(challenge, self.outcome, self.score.points)
        return Result(
            outcome=self.outcome,
            stage=self.stage,
            ticks=counts["ticks"],
            score=self.score.points,
            rank=None if self.is_assisted else rank,
            hits=counts["hits"],
            near_misses=counts["near_misses"],
            stars=counts["stars"],
            threads=counts["threads"],
            grazes=counts["grazes"],
            best_chain=self.score.best_chain,
            assisted=self.is_assisted,
            mode=challenge.mode.name,
            rules=self.rules.version,
            state_hash=self._state_hash(tallies),
        )

    def _state_hash(self, tallies: Sequence[_Tally]) -> str:
        numbers: list[float] = []
        for tally in tallies:
            counts = tally.counts
            numbers += [number for ball in tally.balls for number in ball]
            numbers += [*tally.ship, counts["ticks"], counts["hits"], counts["near_misses"]]
            if self.rules.version > 1:
                numbers += [counts["stars"], counts["threads"], self.score.points]
            if self.rules.version > 2:
                numbers += [counts["grazes"], *tally.bullets]
        return hashlib.sha256(struct.pack(f"<{len(numbers)}d", *numbers)).hexdigest()[:16]
