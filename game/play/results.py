"""How a run came out, and which of two runs is the better."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto

_MERIT_OF_A_STAGE = 100
"""More than the hits that a whole campaign can hold."""


class Outcome(StrEnum):
    PLAYING = "unfinished"
    STAGE_CLEAR = "stage clear"
    GAME_OVER = "game over"
    VICTORY = "victory"

    @property
    def is_won(self) -> bool:
        return self in (Outcome.STAGE_CLEAR, Outcome.VICTORY)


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
    grazes: int
    best_chain: int
    assisted: bool
    """Whether it slowed more ticks than the Focus meter could pay for."""
    mode: str
    rules: int
    """The version."""
    state_hash: str

    @property
    def stages_cleared(self) -> int:
        return self.stage if self.outcome.is_won else self.stage - 1


class Medal(IntEnum):
    """Each includes those before it, so its value is the number of medals won."""

    NONE = 0
    CLEARED = 1
    NO_HIT = 2
    PAR = 3


class Measure(Enum):
    """What decides between two runs of one challenge."""

    SCORE = auto()
    WINNING_SCORE = auto()
    TIME = auto()
    """Like the one above, but only a run that wins counts."""
    PROGRESS = auto()
    """Stages cleared, and then fewest hits: for runs whose scores do not compare."""

    def merit(self, result: Result) -> int | None:
        """More is better. None for a run that does not count."""
        if result.assisted:
            return None
        match self:
            case Measure.SCORE:
                return result.score
            case Measure.WINNING_SCORE:
                return result.score if result.outcome is Outcome.VICTORY else None
            case Measure.TIME:
                return -result.ticks if result.outcome is Outcome.VICTORY else None
            case Measure.PROGRESS:
                return _MERIT_OF_A_STAGE * result.stages_cleared - result.hits


def progress_of(merit: int) -> tuple[int, int]:
    """The stages cleared and the hits that make up a merit of PROGRESS."""
    stages = -(-merit // _MERIT_OF_A_STAGE)
    return stages, _MERIT_OF_A_STAGE * stages - merit
