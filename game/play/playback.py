"""Playing a replay again: to check it, to watch it, or as a ghost."""

from copy import copy
from math import inf
from typing import Self

from game.play.challenge import Replay, Result
from game.play.events import GameEvent, Hit
from game.play.limits import WorkLimit
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND, Steer

_CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND


class Playback:
    """Feeds a replay's inputs to `run`, and can seek. A seek replaces `run` with another."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.run = Run(replay.challenge)
        self.hit_ticks: set[int] = set()
        """The positions of the hits that it has played through so far."""
        self._checkpoints = [self.run.copy()]

    @property
    def position(self) -> int:
        """How many of the inputs have been played to their end."""
        return len(self.run.inputs) - 1 if self.run.dodge.mid_tick else len(self.run.inputs)

    @property
    def finished(self) -> bool:
        return self.position == len(self.replay.inputs) or self.run.is_over

    @property
    def steer(self) -> Steer:
        """The input that the next `tick` plays. Not once it has finished."""
        return self.replay.inputs[self.position]

    def from_start(self) -> Self:
        """Another playback of the replay. The two share the hits and checkpoints they find."""
        twin = copy(self)
        twin.run = self._checkpoints[0].copy()
        return twin

    def tick(self, budget: float = inf) -> list[GameEvent]:
        """As `Run.tick`. Not once it has finished."""
        events = self.run.tick(self.steer, budget)
        if any(isinstance(event, Hit) for event in events):
            self.hit_ticks.add(self.position)
        if self.position == len(self._checkpoints) * _CHECKPOINT_TICKS:
            checkpoint = self.run.copy()
            checkpoint.inputs = []  # `seek` restores them; kept, they would grow as the square
            self._checkpoints.append(checkpoint)
        return events

    def seek(self, position: int, budget: float = inf) -> bool:
        """Take one step toward `position`, and say whether it is there. Call until it is."""
        nearest = min(position // _CHECKPOINT_TICKS, len(self._checkpoints) - 1)
        known = nearest * _CHECKPOINT_TICKS
        if not known <= self.position <= position:
            self.run = self._checkpoints[nearest].copy()
            self.run.inputs = [*self.replay.inputs[:known]]
        elif self.position < position and not self.finished:
            self.tick(budget)
        return self.position == position or self.finished


class Verifier:
    """Checks a replay a tick at a time, so that a screen can do it between its frames."""

    def __init__(self, replay: Replay) -> None:
        self.playback = Playback(replay)
        self._work = WorkLimit()

    def step(self) -> bool:
        """Say whether the end is reached. Raises ValueError as `verify` does."""
        playback = self.playback
        if playback.finished:
            if playback.position < len(playback.replay.inputs):
                raise ValueError("the replay has inputs after the end of its run")
            return True
        budget = self._work.begin_tick(playback.run.layout.world)
        playback.tick(budget)
        while playback.run.dodge.mid_tick:
            self._work.overrun()
            playback.tick(budget)
        return False


def verify(replay: Replay) -> Result:
    """Run `replay` again. Raises ValueError if it is not a run that the game could have made."""
    verifier = Verifier(replay)
    while not verifier.step():
        pass
    return verifier.playback.run.result()
