"""3, 2, 1, before a ship is put in play."""

from math import ceil, dist

from game.play.dodge import Dodge
from game.ui.audio.speaker import Speaker
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.camera import Camera
from game.ui.views.world_view import ARENA

COUNTS = 3
SECONDS_TO_A_COUNT, BRIEF_SECONDS_TO_A_COUNT = 0.9, 0.4

_SPOTS = [(x, y) for x in (0, -90, 90) for y in (0, 80, -80)]
"""Where in the arena the count may stand, the best first."""
_ENOUGH_ROOM = 80
"""A spot this far from the ship and the balls gains nothing by being farther."""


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

    def widgets(self, box: Box, dodge: Dodge, heading: str = "", hint: str = "") -> list[Widget]:
        """The count and the hint go where they hide least of the ship and the balls."""
        if not self.running:
            return []
        taken = [dodge.ship, *(ball[:2] for ball in dodge.simulation.state)]
        spot = max(_SPOTS, key=lambda at: min(_ENOUGH_ROOM, *(dist(at, place) for place in taken)))
        middle = Box(*Camera.showing(ARENA, *box).place(*spot), 0, 0)
        heights = [y for _, y in taken]
        top_is_freer = max(heights) < -min(heights)
        edge = box.bottom(ROW - UNIT) if hint and top_is_freer else box.top(ROW - UNIT)
        return [
            Label(middle.inset(-ROW), str(ceil(self._left)), theme.HUGE),
            Label(edge[0], heading, theme.HEADING),
            *(parts.notice(box, hint, at_top=top_is_freer) if hint else ()),
        ]
