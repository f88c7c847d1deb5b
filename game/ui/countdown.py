"""3, 2, 1, before a ship is put in play."""

from math import ceil

from game.physics.world import Point
from game.ui import parts, theme
from game.ui.box import Box
from game.ui.sound import Speaker
from game.ui.theme import LINE, ROW, UNIT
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

    def widgets(self, arena: Box, ship: Point, heading: str = "", hint: str = "") -> list[Widget]:
        """In the half of the arena that the ship is not in."""
        if not self.running:
            return []
        half = arena.rows(2)[ship[1] > 0]
        words, count = half.centred(half.w, 2 * ROW + LINE).top(LINE + UNIT)
        widgets: list[Widget] = [
            Label(words, heading, theme.HEADING),
            Label(count.centred(2 * ROW, 2 * ROW), str(ceil(self._left)), theme.HUGE),
        ]
        return widgets + (parts.notice(arena, hint, at_top=ship[1] > 0) if hint else [])
