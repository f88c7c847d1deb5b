"""One go at a challenge, in any mode."""

import hashlib
import struct
from copy import copy
from dataclasses import replace
from math import inf
from typing import Self

from game.play.challenge import Challenge, Outcome, Replay, Result, essentials
from game.play.dodge import Dodge
from game.play.events import GameEvent, StageCleared, WaveBegan
from game.play.rules import RULES_VERSION, Goal, Mode
from game.play.scene import Scene
from game.play.score import SCORES
from game.play.ship import TICKS_PER_SECOND, Steer


class Run:
    """Plays a challenge's layouts in turn, and keeps the lives, the score and the inputs.

    Call `tick` until `is_over`. A screen draws `dodge` (ship, balls, stars, sparks) and `score`
    (points and chain), and takes its sounds and effects from the events that `tick` returns.
    Raises ValueError for a version of the rules that this release does not have.
    """

    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.rules = challenge, challenge.rules
        if self.rules.version not in range(1, RULES_VERSION + 1):
            raise ValueError(f"rules {self.rules.version} come from a newer version of the game")
        self.dodge = Dodge(challenge.layouts[0], self.rules, challenge.first_stage)
        self.score = SCORES[self.rules.scoring]()
        self.inputs: list[Steer] = []
        self._cleared: tuple[Dodge, ...] = ()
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
    def is_over(self) -> bool:
        return self.outcome in (Outcome.GAME_OVER, Outcome.VICTORY)

    def tick(self, steer: Steer, budget: float = inf) -> list[GameEvent]:
        """Play one tick, or go on with one that ran out of `budget`. Not once the run is over."""
        if self.outcome is Outcome.STAGE_CLEAR:
            self.next_stage()
        if self.dodge.glide:
            self.inputs.append(Steer())
            return self.dodge.tick(steer)
        if not self.dodge.mid_tick:
            self.inputs.append(steer)
        events = self.dodge.tick(steer, budget)
        if self.dodge.mid_tick:
            return events
        outcome = self.outcome
        if outcome in (Outcome.STAGE_CLEAR, Outcome.VICTORY):
            events.append(StageCleared(self.stage))
        events = self.score.count(events)
        if outcome is Outcome.STAGE_CLEAR and self.rules.glide_ticks:
            self.next_stage()
            events.append(WaveBegan(self.stage))
        return events

    def next_stage(self) -> None:
        """Set out the next stage, once the outcome is STAGE_CLEAR. The next `tick` would too."""
        last = self.dodge
        self._cleared += (last,)
        if self.rules.glide_ticks:
            self._hits_carried += last.hits
            self.dodge = Dodge(self.layout, self.rules, self.stage, glide_from=last.ship)
        else:
            self.score.end_chain()
            self.dodge = Dodge(self.layout, self.rules, self.stage)

    def copy(self) -> Self:
        """An independent run at the same moment."""
        twin = copy(self)
        twin.dodge, twin.score, twin.inputs = self.dodge.copy(), copy(self.score), [*self.inputs]
        return twin

    def replay(self) -> Replay:
        layouts = tuple(map(essentials, self._layouts_to_keep()))
        if self.rules.mode is Mode.LEVEL:
            layouts = (replace(layouts[0], title=self.layout.title, par=self.layout.par),)
        return Replay(replace(self.challenge, layouts=layouts), tuple(self.inputs))

    def _layouts_to_keep(self) -> tuple[Scene, ...]:
        if self.rules.mode is not Mode.ENDLESS:
            return self.challenge.layouts
        # Sixty would make a long link, and the seed gives the rest. But a run that was lost on the
        # last tick of the last wave kept would look like one that had been cut short to win.
        return self.challenge.layouts[: len(self._cleared) + 2]

    def result(self) -> Result:
        ticks = hits = near_misses = stars = threads = 0
        for dodge in (*self._cleared, self.dodge):
            ticks += dodge.ticks
            hits += dodge.hits
            near_misses += dodge.near_misses
            stars += dodge.stars.taken
            threads += dodge.threads.count
        return Result(
            outcome=self.outcome,
            stage=self.stage,
            ticks=ticks,
            score=self.score.points,
            rank=self._rank(),
            hits=hits,
            near_misses=near_misses,
            stars=stars,
            threads=threads,
            best_chain=self.score.best_chain,
            mode=self.rules.mode,
            rules=self.rules.version,
            state_hash=self._state_hash(),
        )

    def _rank(self) -> str | None:
        if not self.challenge.is_whole:
            return None
        return next((rank for rank, least in self.rules.ranks if self.score.points >= least), None)

    def _state_hash(self) -> str:
        numbers: list[float] = []
        for dodge in (*self._cleared, self.dodge):
            numbers += [number for ball in dodge.simulation.state for number in ball]
            numbers += [*dodge.ship, dodge.ticks, dodge.hits, dodge.near_misses]
            if self.rules.version > 1:
                numbers += [dodge.stars.taken, dodge.threads.count, self.score.points]
        return hashlib.sha256(struct.pack(f"<{len(numbers)}d", *numbers)).hexdigest()[:16]
