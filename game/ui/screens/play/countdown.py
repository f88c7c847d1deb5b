"""3, 2, 1, before a ship is put in play."""

from math import ceil, dist

from game.play.dodge import Dodge
from game.ui.audio.speaker import Speaker
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.camera import Camera

Count = tuple[int, float]
"""How many counts there are, and the seconds to a count."""
FULL, BRIEF, INSTANT = (3, 0.8), (3, 0.4), (1, 0.6)
PHASE = 3, 0.6
"""Long enough to read the name and goal of a boss's first phase."""

_SPOTS = [(x, y) for x in (0, -90, 90) for y in (0, 80, -80)]
"""Where in the arena the count may stand, the best first."""
_ENOUGH_ROOM = 80
"""A spot this far from the ship, the balls and the star gains nothing by being farther."""


class Countdown:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._left, self._pace, self._sounded = 0.0, 1.0, 0
        self._counts = 1

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def share_left(self) -> float:
        return self._left / self._counts

    def start(self, length: Count) -> None:
        self._counts, self._pace = length
        self._left, self._sounded = self._counts, self._counts + 1

    def update(self, dt: float) -> None:
        self._left = max(0.0, self._left - dt / self._pace)
        if (count := ceil(self._left)) < self._sounded:
            self._sounded = count
            self._speaker.play("count" if count else "go")

    def widgets(self, camera: Camera, dodge: Dodge) -> list[Widget]:
        """The count, where it hides least."""
        if not self.running:
            return []
        state = dodge.state
        taken = [dodge.ship, *(ball[:2] for ball in state)]
        if star := dodge.stars.live:
            taken.append(dodge.stars.place(star, state))
        spot = max(_SPOTS, key=lambda at: min(_ENOUGH_ROOM, *(dist(at, place) for place in taken)))
        return [
            Label(Box(*camera.place(*spot), 0, 0).inset(-ROW), str(ceil(self._left)), theme.HUGE)
        ]
