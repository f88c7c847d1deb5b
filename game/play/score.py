"""What a run is worth. Each way of scoring reads a tick's events, and fills in their points."""

from dataclasses import replace

from game.play.events import (
    ChainChanged,
    GameEvent,
    Grazed,
    Hit,
    NearMiss,
    StageCleared,
    StarTaken,
    Threaded,
)
from game.play.rules import Scoring
from game.play.ship import TICKS_PER_SECOND

MAX_CHAIN = 5
CHAIN_TICKS = 3 * TICKS_PER_SECOND

_FEATS = {StarTaken: 100, Threaded: 150, NearMiss: 20}
_GRAZE = 10


class Score:
    """A score that stays at 0, for play that has none."""

    def __init__(self) -> None:
        self.points = 0
        self.chain = 1
        """The multiplier, from 1 to MAX_CHAIN."""
        self.best_chain = 1
        self._chain_ticks = 0

    @property
    def chain_left(self) -> float:
        """The share of its time that the chain has left."""
        return self._chain_ticks / CHAIN_TICKS

    def end_chain(self) -> None:
        self.chain, self._chain_ticks = 1, 0

    def count(self, events: list[GameEvent]) -> list[GameEvent]:
        """Score one whole tick."""
        return events


class ChainScore(Score):
    """Starts at 0 and never falls. Each feat is multiplied by the chain, and then raises it."""

    STAGE = 1000

    def count(self, events: list[GameEvent]) -> list[GameEvent]:
        before = self.chain
        if self._chain_ticks > 1:
            self._chain_ticks -= 1
        else:
            self.end_chain()
        scored = [self._award(event) for event in events]
        if self.chain != before:
            scored.append(ChainChanged(self.chain))
        return scored

    def _award(self, event: GameEvent) -> GameEvent:
        match event:
            case Hit():
                self.end_chain()
            case StageCleared():
                self.points += self.STAGE
                return replace(event, points=self.STAGE)
            case Grazed():  # it holds the chain, and does not raise it
                self.points += _GRAZE * self.chain
                self._chain_ticks = CHAIN_TICKS if self.chain > 1 else 0
                return replace(event, points=_GRAZE * self.chain)
            case StarTaken() | Threaded() | NearMiss():
                points = _FEATS[type(event)] * self.chain
                self.points += points
                self.chain, self._chain_ticks = min(MAX_CHAIN, self.chain + 1), CHAIN_TICKS
                self.best_chain = max(self.best_chain, self.chain)
                return replace(event, points=points)
        return event


class StakeScore(Score):
    """Version 1's score. The stake covers three hits, so it is never negative."""

    STAKE = 1500
    PER_SECOND = 10

    def __init__(self) -> None:
        super().__init__()
        self.points = self._from_events = self.STAKE
        self._ticks = 0

    def count(self, events: list[GameEvent]) -> list[GameEvent]:
        scored = [self._award(event) for event in events]
        self._ticks += 1
        self.points = self._from_events + self.PER_SECOND * self._ticks // TICKS_PER_SECOND
        return scored

    def _award(self, event: GameEvent) -> GameEvent:
        if not isinstance(event, Hit | NearMiss | StageCleared):
            return event
        points = {Hit: -500, NearMiss: 100, StageCleared: self.STAKE}[type(event)]
        self._from_events += points
        return replace(event, points=points)


SCORES = {Scoring.NONE: Score, Scoring.STAKE: StakeScore, Scoring.CHAIN: ChainScore}
