"""Playing a replay again: to check it, to watch it, or as a ghost."""

from copy import copy
from typing import Self

from game.play.challenge import Replay
from game.play.events import GameEvent, Hit
from game.play.results import Result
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
        duplicate = copy(self)
        duplicate.run = self._checkpoints[0].copy()
        return duplicate

    def step(self) -> list[GameEvent]:
        """As `Run.step`. Not once it has finished."""
        events = self.run.step(self.steer)
        if any(isinstance(event, Hit) for event in events):
            self.hit_ticks.add(self.position)
        is_due = self.position == len(self._checkpoints) * _CHECKPOINT_TICKS
        if is_due and not self.run.dodge.mid_tick:
            checkpoint = self.run.copy()
            checkpoint.inputs = []  # `seek` restores them; kept, they would grow as the square
            self._checkpoints.append(checkpoint)
        return events

    def seek(self, position: int) -> bool:
        """Take one step toward `position`, and say whether it is there. Call until it is."""
        nearest = min(position // _CHECKPOINT_TICKS, len(self._checkpoints) - 1)
        known = nearest * _CHECKPOINT_TICKS
        if not known <= self.position <= position:
            self.run = self._checkpoints[nearest].copy()
            self.run.inputs = [*self.replay.inputs[:known]]
        elif self.position < position and not self.finished:
            self.step()
        return self.position == position or self.finished

    def check_more(self) -> bool:
        """Take one step toward the end, and say whether it is reached. Raises as `verify` does."""
        if not self.finished:
            self.step()
            return False
        if self.position < len(self.replay.inputs):
            raise ValueError("the replay has inputs after the end of its run")
        return True


def verify(replay: Replay) -> Result:
    """Run `replay` again. Raises ValueError if it is not a run that the game could have made."""
    playback = Playback(replay)
    while not playback.check_more():
        pass
    return playback.run.result()
