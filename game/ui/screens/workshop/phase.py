"""Whether a set-up is being edited or has been started."""

from enum import Enum, auto


class Phase(Enum):
    EDITING = auto()
    RUNNING = auto()
    PAUSED = auto()
