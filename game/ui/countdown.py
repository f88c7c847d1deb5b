"""3, 2, 1, before a ship is put in play."""

from math import ceil

from game.ui import theme
from game.ui.box import Box
from game.ui.sound import Speaker
from game.ui.theme import ROW
from game.ui.widgets import Label, Widget

COUNTS = 3
SECONDS_TO_A_COUNT, BRIEF_SECONDS_TO_A_COUNT = 0.9, 0.4


class Countdown:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._left, self._pace, self._sounded = 0.0, SECONDS_TO_A_COUNT, 0

    @property
    def running(self) -> bool:
        return self._left > 0

    def start(self, brief: bool = False) -> None:
        self._left, self._sounded = COUNTS, COUNTS + 1
        self._pace = BRIEF_SECONDS_TO_A_COUNT if brief else SECONDS_TO_A_COUNT

    def update(self, dt: float) -> None:
        self._left = max(0.0, self._left - dt / self._pace)
        if (count := ceil(self._left)) < self._sounded:
            self._sounded = count
            self._speaker.play("count" if count else "go")

    def widgets(self, arena: Box) -> list[Widget]:
        count = Label(arena.centred(2 * ROW, 2 * ROW), str(ceil(self._left)), theme.HUGE)
        return [count] if self.running else []
